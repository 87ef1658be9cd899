# The kinds of try that a roll may be, by its traits. The first is the usual one.
traits:
  athletics: body climb heave smash swim leap dash throw endure arms
  stealth: stealth sneak filch disguise
  swagger stealth: disguise stealth sneak filch
  investigation: mind search watch track
  insight: mind watch comfort
  swagger insight: comfort talk watch
  suggestion: talk lie shout threaten argue bargain comfort perform distract
  survival: effort track endure swim climb search burn
  craft: hands lock rig cut burn filch
  lore: mind recall argue
  ritualism: magic

# Moments of a fight (blows), and of a showdown (words). {you} and {your} may be a companion, so neither is ever the
# subject of a verb. A foe may be a man, a worm or a ghost.
lines:
  blows.hit: |
    {Your} blow goes in low, and {foe} gives a yard of ground.
    {Foe} turns a moment late. The shock runs up {your} arm to the shoulder.
    {Your} first swing is a lie, and {foe} believes it. The second lands.
    Something gives under {your} blow. {Foe} keeps that side turned away now.
    {Foe} comes forward just as {your} blow does, and gets the worst of the meeting.
    It is not pretty, but {your} whole weight is behind it, and {foe} staggers.
    {Foe} has left a gap about the size of a plate, and {your} blow is smaller than that.
    {Your} blow knocks the dust out of {foe}, years of it.
    {Foe} makes a noise that was not meant to be let out.
    {Your} aim is off, but {foe} dodges into it.
    {Foe} is still finishing the last move when {your} next arrives.
    {Your} blow lands on the same spot as an old one. {Foe} remembers both.
    {Foe} takes it squarely, and stands a moment, adding up.
    It is only a short jab, but it finds a place that {foe} had been keeping private.
    {Foe} expects it from the right. So did everyone, until {your} foot slipped.
    {Your} blow rings, and {foe} goes on ringing after it has stopped.
    {Foe} backs away from one blow, and into the path of its return.
    For the first time {foe} looks at {you} as at something that might matter.
    {Your} blow comes up from below, where {foe} has never had trouble before.
    A piece of {foe} skitters away across the ground. It does not look spare.
    {Foe} pretends that it did not hurt, and is a moment too long about it.
    {Your} timing is right for once, and it feels like no effort at all. It does not feel so to {foe}.
    {Foe} crowds in to smother the blow, and gets the elbow instead.
    {Your} blow folds {foe} a little, along a new line.
    {Foe} wards off most of it. The rest is plenty.
    There is a flat, solid sound, and {foe} is a step out of place.
    {Foe} glances aside, only once, and {your} blow has been waiting for that.
    {Your} knuckles will be sorry tomorrow. {Foe} is sorry now.
    {Foe} rears to make an end of it, and shows {you} the underside.
    That one goes home, and {foe} is slower coming back.
  blows.miss: |
    {Foe} slips {your} blow, going left. It was left the last time anything came near.
    {Your} blow skids off. This close, {foe} is all old scars, and none of them behind.
    {Foe} lets {your} swing go by and does not chase it. This one can wait.
    {Your} blow finds dust. {Foe} is quicker going back than coming on.
    {Foe} turns {your} blow aside, with more force than it needed. That is temper.
    {Your} swing falls a hand short. {Foe} has the measure of that reach, and stays just outside it.
    {Foe} flinches from a blow that was never going to land. So there is something there to frighten.
    {Your} blow goes wide, and takes {you} near enough to smell {foe}: hot stone, and something sour.
    {Foe} does not watch {your} hands, but {your} feet, and is gone in time.
    {Your} blow meets the hardest part of {foe}, which was put there to meet it.
    {Foe} gives way before the blow, no more than is needed. Nothing is being wasted over there.
    {Your} swing parts the air. {Foe} has been swung at by a great many people.
    {Foe} twists clear, and is careful of one side in doing it.
    {Your} feint is ignored. {Foe} is either very wise or did not see it.
    {Foe} is out of the way almost before the blow is thought of, and seems bored.
    {Your} blow clips the ground. {Foe} pauses over the mark, as if pricing it.
    {Foe} ducks, late and badly, and gets away with it. It will not always be so.
    {Your} blow arrives with nothing left in it, and {foe} leans on it a little.
    {Foe} sways back, and for a moment has to hunt for the ground. The footing is no better over there.
    {Your} blow would have done very well a moment ago. {Foe} never stays where the last one went.
    {Foe} knocks the blow down, and does not follow up. That is caution, or tiredness.
    {Your} rush carries {you} past. From behind, {foe} looks older.
    {Foe} draws off from {your} blow, always towards the same patch of ground, as if it were home.
    {Your} blow glances away with a squeal, and {foe} likes the noise no better than anyone.
    {Foe} has seen that one before, and answers it like a dull question.
    Grit gets in {your} eye at the wrong time. When it clears, {foe} is waiting, quite patiently.
    {Foe} shrinks from the blow, and then swells again, to make up for it.
    {Your} swing is too big, and {foe} has time to think about it. The thinking is slow, but it is enough.
    {Foe} catches the blow and holds it a moment, to let {you} feel how strong that is.
    It misses by a whisker, and {foe} stops making that noise.
  blows.fell: |
    {Your} blow takes {foe} square, and there is a gap where the danger was.
    {Foe} starts one more lunge, meets {your} blow, and does not finish it.
    {Foe} goes down. The dust takes longer.
    {Foe} sways, seems to think it over, and drops.
    It is not {your} hardest blow, but it is the one that {foe} had no room for.
    {Foe} sinks by stages, like a tent.
    {Your} arm is drawn back for another, and there is nothing there to give it to.
    {Foe} takes two steps in no particular direction, and is out of it.
    All the purpose goes out of {foe} at once, and what is left is only heavy.
    {Your} blow lands, and the noise that {foe} has been making all this time stops.
    {Foe} tries to rise, finds that it is optional, and stays.
    One moment {foe} is everywhere, and the next in just one place, low down.
    {Foe} goes over backwards, and something small rolls away.
    That is the end of {foes} part in things.
    {Foe} leans on {you} for a moment, almost fondly, and slides off.
    {Your} blow finds the thing that was holding {foe} up.
  blows.immune: |
    {Your} blow is true, and {foe} does not notice it. This needs another way.
    It ought to have hurt. {Foe} does not even turn.
    {Your} blow does to {foe} what it would do to a hill.
    {Foe} cannot be got at like that, however well it is done.
    All that comes of it is a numb hand. Something about {foe} must be undone first.
    {Your} best blow lands, and is not so much as declined.
  blows.struck: |
    {Foe} comes through {your} guard as if it were washing on a line.
    {Foe} catches {you} under the ribs. The next breath has an edge on it.
    {Foe} feints high and hits {you} low. There is grit between {your} teeth.
    The ground jumps, and it takes {you} a moment to know that {foe} did that.
    {Foe} finds the arm that was slow. It hangs from {your} shoulder, fizzing.
    {Foes} blow spins {you} half round.
    {Foe} hits {you} once, without any fuss, like someone shutting a gate.
    Something warm runs into {your} collar. {Foe} is already drawing back.
    {Foe} is nearer than seemed possible, and then {your} ear is singing.
    {Your} guard stops the first half of {foes} blow.
    {Foe} takes {your} legs, and the ground does the rest.
    {Foes} blow is one that {your} eye follows all the way in.
    {Foe} drives {you} into something with a corner on it.
    There is a white flash, and {your} mouth tastes of keys. {Foe} waits to see what it did.
    {Foe} comes again when it ought to have been over, and that is the one that tells.
    {Foe} rakes {you} in passing. It does not hurt yet, which is a bad sign.
    {Your} step back is a good one, and {foe} has a longer reach than that.
    {Foe} leans into it, and {your} heels plough two furrows.
    {Foes} blow lands on {your} hip, and the leg goes off duty.
    {Foe} knocks the wind out of {you}, and it is some time coming back.
    It looks like a clumsy swing until it arrives. {Foe} has got by on that for years.
    {Foe} gets in under {your} elbow, where nothing was being kept but ribs.
    {Your} fingers go dead where {foe} has been at them.
    {Foe} shakes {you} like a mat.
    {Foes} blow clacks {your} teeth together on the edge of {your} tongue.
    {Foe} waits for {your} breath to go out, and strikes then.
  blows.dodged: |
    {Foes} blow goes past {your} ear, near enough to feel the wind.
    {Foe} drives {you} back three steps, and gets nothing else for it.
    {Foe} strikes the place where {your} foot was. It leaves a mark.
    {Your} guard holds, and {your} wrists ring with it.
    {Foe} overreaches, and takes a piece of {your} sleeve.
    {Foe} circles, darts in, and finds {you} ready.
    {Foe} comes on all at once, and a stumble takes {you} out of the way better than skill could have.
    {Foes} blow goes over {your} head, and parts the hair.
    {Foe} gathers for it so plainly that it gives {you} time to be elsewhere.
    {Foe} hits something just behind {you}, which will never be the same.
    {Foes} rush ends a foot short, in a spray of grit.
    {Foe} tries the left, and then the right, and {your} guard is at home to both.
    {Foes} blow lands on a buckle, and spends itself there.
    {Foe} lunges, and gets an armful of the place where {your} shadow was.
    For a moment {foe} has hold of {you}, but only by the cloth.
    {Foe} makes a trial blow, to see what {your} answer is, and notes it.
    {Your} stomach draws in by itself, just far enough. {Foe} goes by.
    {Foe} slips at the start of it, and has to pretend that nothing was meant.
    {Foes} blow and {your} guard meet halfway, and neither has anything to add.
    {Foe} batters away for a while, and it is all on the outside.
    {Foe} misses {you} by so little that the skin stings anyway.
    {Foe} tries the same blow as before. It is a good blow, but it has been introduced.
    A turn of {your} shoulder sends {foe} a little way past, at speed.
    {Foe} looms, and thinks better of it.
    {Foes} blow throws up a fan of dust, and {your} cough is the only harm done.
    {Foe} is quick, and fright makes {you} quicker.
    {Foe} comes in low, and {your} feet are both off the ground at the time.
    {Foe} presses {you} hard for three breaths, and then needs the fourth.
    {Foes} blow whistles. The ones that whistle have gone by.
    {Foe} has {you} cornered, except for the way that there turns out to be.
  blows.downed: |
    {Foe} lands one more, and {your} knees go.
    {Foes} blow puts {you} on the ground, where the fight is only a noise.
    The sky goes by, and then some feet. {Foe} has finished with {you}.
    {Foe} strikes, and {your} arms, which have been so good, do not come up.
    It does not seem a very hard blow. It is just that {your} legs are not there afterwards.
    {Foe} knocks {you} flat, and the ground is wonderfully comfortable.
    {Your} part in this ends in the middle of a step.
    {Foe} hits {you} where the last one went, and the light closes to a dot.
    {Your} hand goes out for something to hold, and {foe} has left nothing.
    {Foe} sweeps {you} aside like crumbs.
  blows.reels: |
    {Foe} casts about, a step behind the fight.
    For one long breath {foe} is no danger to anyone.
    {Foe} is still finding which way is up.
    {Foe} starts something, and forgets what.
    {Foe} strikes out at a place where nobody has been for some time.
    {Foe} stands and lets the world come back.
  blows.impose: |
    {Your} feint draws {foe} on to the wrong foot.
    {Foe} gathers for a blow, and finds {you} in the way of the gathering.
    A kick of grit, a shout from the wrong side, and {foe} loses the thread.
    {Your} hand tugs at just the wrong moment, and {foe} has to begin again.
    {Foe} is made to turn, and turn again, and is never quite facing the fight.
    Wherever {foe} wants to step, {your} foot has just been thinking of it.
    {Your} noise is so sudden and so silly that {foe} checks.
    {Foe} is crowded a little towards the bad footing, and has to attend to it.
    {Your} stare goes past {foe} to something dreadful. {Foe} half turns.
    {Foe} had a plan, and it needed {you} to be somewhere else.
    {Your} jabs do no harm, but {foe} cannot leave them alone.
    {Foe} gets {your} dust full in the face, and goes on by memory.
  blows.support: |
    {Your} eye finds the gap, and holds it until it is plain.
    A step sideways from {you}, and {foe} has one side too many to guard.
    {Your} count is under the breath, and {foe} moves on every third beat.
    It takes {you} only a word: there, when it turns.
    {Your} shoulder is there to push off from.
    {Foe} is kept looking this way, for the sake of what is coming from that.
  blows.defend: |
    {Your} heels dig in. Let {foe} do the walking.
    {Your} guard comes up, and the world narrows to {foes} next move.
    {Your} elbows come in, and there is a good deal less to hit.
    {Your} weight goes on to the back foot, and waits there.
    {Foe} is offered {your} shoulder, and nothing softer.
    {Your} breath slows. There is no hurry about being hit.
    {Your} chin goes down. It has been through this before.
    {Foe} looks for a way in, and {your} whole attention is on there not being one.
  blows.shield: |
    Whatever {foe} sends now must go through {you}.
    One stride puts {you} in {foes} way.
    {Your} arm goes out sideways, like a bar across a door.
    {Foe} had picked somebody else, and gets {you}.
  blows.move: |
    Two quick steps give {you} a different view of {foe}.
    {Your} feet find better ground, and {foe} has to think again.
    The distance between {you} and {foe} is changed, without consultation.
    A short scramble puts {you} somewhere new.
  blows.swap: |
    A hand on a shoulder, a turn, and the line has a new shape.
    {Foe} blinks, and is facing somebody else.
    It is done like two people passing on a stair.
  blows.reach: |
    {Foe} is a moment slow, and that moment takes {you} nearer.
    A few more yards are behind {you}.
    {Your} head goes down, and the distance shrinks.
    {Foe} guards the straight way, so {your} way is crooked.
    It is close enough now for {you} to see the details.
    {Your} back feels very wide, but the ground is gained.
  blows.botch: |
    It is a good idea, and {foe} has it at the same moment.
    {Your} foot turns on something, and the chance goes by.
    {Foe} does not oblige, and now knows what to watch for.
    It needs {foe} a foot to the left, and there is no arranging that.
    {Your} hand closes a moment before there is anything in it.
    {Foe} watches the whole attempt, with something like sympathy.
    It half works, and it is the half that does nothing.
    There is time for it, until there suddenly is not.
    {Foe} blunders through {your} scheme without noticing that it was one.
    It leaves {you} in an interesting position, and {foe} as before.
    {Your} eyes give it away, by going there first.
    It would have been much talked of, if it had worked.
  blows.rebuffed: |
    {Foe} hears {you} out, and comes on.
    {Your} terms hang in the air. {Foe} walks through them.
    {Foe} is not yet hurt enough to be reasonable.
    For a moment {foe} seems to consider it, but it is only a pause for breath.
  blows.triumph: |
    For one breath everything is slow but {you}. {Foe} does just what was wanted, as if asked.
    It could not be done twice. It is done once, and even {foe} stops short.
    The whole fight turns out to have been leading up to this, and only {your} body knew. {Foe} will not get over it.
    {Foe} sees it coming, understands it, admires it, and can do nothing whatever.
  blows.fumble: |
    {Your} ankle goes one way and the plan another. {Foe} could not have arranged it better.
    It goes wrong at the start and gets worse, and leaves {you} on one knee with {foe} very near.
    {Your} sleeve catches on something, and turns {you} round to face the view. {Foe} can hardly believe it.
    There is a moment when {your} two feet want the same piece of ground. {Foe} waits for them to settle it.
  blows.wound: |
    It works. {Foe} was guarding against everything but that.
    Nobody has ever done that to {foe} before, and it shows.
    It is not in any book, and it hurts {foe} just as much as if it were.
    {Foe} works out what is happening just in time to be there for it.
    It lands with a crash, and {foe} comes out of it smaller.
  blows.scatter: |
    One of them runs, and that settles it for the rest.
    They all remember, at the same moment, that they are not being paid much.
    There is a jam at the back, where they are leaving.
  blows.stun: |
    {Foe} stops dead, with no idea what comes next.
    {Foe} is left standing like someone who has come into a room for something.
    It is the last thing that {foe} expected, and there is no answer ready.
    {Foe} goes round once, slowly, looking for the fight.
  blows.disarm: |
    {Foe} reaches for the old sure blow, and it is not there.
    {Foe} will have to make do with second best from now on.
    The worst of {foe} is suddenly out of reach, and is missed.
  blows.break: |
    Something cracks, and {foe} is only as strong as anyone.
    Whatever {foe} was relying on, it has stopped.
    {Foe} feels it go, like a draught from an opened door.

  words.hit: |
    {Your} point goes home. {Foe} starts an answer, and starts it again.
    Somebody at the back repeats {your} words. {Foe} hears that.
    {Foe} grants {you} one small thing, and sees too late what hangs from it.
    {Your} question is short. The silence after it is {foes}.
    {Foe} says "That is not the point," and everyone can see that it is.
    {Your} memory serves up what {foe} said at the start, and lays it beside the latest.
    {Foe} laughs, and looks round, and is the only one.
    It is a plain fact, with a date on it, and {foe} has nowhere to put it down.
    {Foe} asks to have that repeated, and it is no better the second time.
    {Your} voice stays level, and {foes} goes up a note.
    {Foe} begins "With respect," and has nothing to follow it with.
    A listener who had been nodding along with {foe} stops, in mid-nod.
    {Your} example is somebody whom they all know. {Foe} had hoped to keep it general.
    {Foe} has three answers, and giving all three is the mistake.
  words.miss: |
    {Foe} has the answer ready. Too ready: it has been needed before.
    {Foe} turns {your} point aside, and glances round to see who liked it.
    {Foe} lets {you} finish, and corrects one word. Small things matter to this one.
    {Foe} smiles at {your} argument, but has stopped fidgeting.
    {Foe} answers a slightly different question, very well. It is a habit.
    {Your} point is sound, and {foe} agrees with it so warmly that it dies.
    {Foe} does not trouble to reply. It is pride, and it could be used.
    {Foe} has a rule for that, and is happiest among rules.
    {Your} shot goes near something. {Foe} moves the talk along rather quickly.
    {Foe} looks wounded, and has clearly practised.
    {Foe} is glad that it has been brought up, and is the sort who really is.
    {Your} best word is the wrong one here, and {foe} picks it up by the corner.
    {Foe} waits a beat before answering, always the same beat.
    {Foe} knows the figures better than {you}, and loves them more.
  words.fell: |
    {Foe} draws breath, finds nothing to spend it on, and lets it go.
    {Foe} looks down first.
    {Foe} turns to the listeners for help, and they are all looking at {you}.
    "Well," says {foe}, and that turns out to be the whole speech.
    {Foe} goes on for a sentence or two, like a cart after the horse has stopped.
    There is nothing left of {foes} case but the tone of voice.
  words.immune: |
    {Your} words are sound, and nobody here will hear them. This needs another way.
    It cannot touch {foe}, as things stand, however true it is.
    {Foe} need not even answer. Something else must give first.
  words.struck: |
    {Foe} gives {your} own words back, and they sound worse.
    {Foe} asks the one thing that has no good answer. Heads turn to {you}.
    {Foe} gets a laugh, and it is at {you}.
    {Foe} speaks softly, so that everyone leans away from {you} to hear.
    {Foe} wonders aloud what is in it for {you}, and now so does everybody.
    {Foe} is sorry for {you}, publicly.
    {Foe} wants a yes or a no, and it is not that kind of thing.
    {Foe} knows something about {you}. It is small, and it is true.
    {Your} ears grow hot, and {foe} pauses so that it can be seen.
    {Foe} sums up {your} case, fairly, in six words, and it is not much.
    {Foe} mentions where {your} sort come from, and leaves it there.
    The answer comes to {you} just as {foe} has moved on.
  words.dodged: |
    {Foe} lays a trap in a long sentence, and gets a short one from {you}.
    {Foe} grows loud. It moves nobody.
    {Foe} waits for {your} temper, and goes on waiting.
    {Foe} tries a joke, and has to explain it.
    {Foe} makes a charge, and {your} cheerful "Yes" takes all the good out of it.
    {Foe} reaches for a grand word, and brings down the one beside it.
    Somebody sneezes through the best part of {foes} reply.
    {Foe} appeals to custom, and two listeners begin to differ about what it is.
    {Foe} asks what {your} authority is, and is asked the same.
    {Foe} has said that already, and it has not kept well.
    {Your} eyebrow is all the answer that it needs.
    {Foe} goes on a little too long, and feet begin to shift.
    {Foe} hints at something, so delicately that nobody catches it.
    {Foe} attacks a thing that was never claimed, and beats it soundly.
  words.downed: |
    {Your} mouth opens, and nobody is listening any more.
    {Foe} has the last word, and it shuts on {you} like a lid.
    {Your} voice gives out, having nothing further to carry.
    The listeners close up, with {you} on the outside.
  words.reels: |
    {Foe} hunts for the place in the argument.
    {Foe} says "As I was saying," and cannot think what.
    {Foe} needs a moment, and everybody watches it being taken.
  words.impose: |
    {Your} cough comes in the middle of {foes} best sentence.
    {Your} aside leaves {foe} explaining.
    {Foe} is asked to speak up, and then to slow down.
    {Your} lips move along with {foes} speech, a word ahead.
    {Foe} is called by a slightly wrong name, and cannot let it go.
    {Your} gaze settles on {foes} feet, with concern.
  words.support: |
    {Your} nod comes at just the right word.
    {Your} whisper supplies the name, and the year.
    It needs a simple question to set it up, and {your} face is made for those.
  words.defend: |
    {Your} arms fold. Let {foe} do the talking.
    {Your} answers grow short, and have no handles.
    {Foe} is given a pleasant, attentive look, with nothing behind it to hit.
  words.shield: |
    {Your} voice cuts in: any question can be put here.
    {Foe} is invited to say that to {you} instead.
  words.botch: |
    It sounded better in {your} head, and {foe} lets everyone notice.
    {Foe} waits kindly until it is over.
    It needs a gasp at the end, and gets a cough.
    {Foe} has seen it done, and says by whom.
  words.rebuffed: |
    {Foe} thanks {you} for the offer, and goes on.
    {Foe} sees no need to settle for half.
  words.triumph: |
    {Your} words come out whole, as if carved. People will quote them wrongly for years.
    For a moment even {foe} is on {your} side, and has to be reminded.
  words.fumble: |
    The wrong name leaves {your} mouth, and there is no calling it back. {Foe} lets it hang.
    {Your} argument goes on one step too far, and proves {foes} case. {Foe} asks for it to be written down.
  words.wound: |
    It is not an argument at all, and {foe} has only brought answers to arguments.
    Everyone sees it for themselves, and {foe} sees them see.
  words.scatter: |
    {Foes} supporters begin to remember errands.
    One of them edges off, so as not to be counted, and it spreads.
  words.stun: |
    {Foe} stops with one finger raised, and nothing on the end of it.
    There is no place in {foes} notes for that.
  words.disarm: |
    {Foes} best point has been made already, by {you}, in a silly voice.
    {Foe} will not be able to use that line again.
  words.break: |
    The thing that everyone was too polite to doubt is doubted.
    {Foe} is only a person talking now.

  # What each power looks like.
  blows.power.soldier: |
    {Foe} has moved the same way three times. The fourth time, {your} blow is there already.
    {Your} count reaches four, and {foe} is standing just where four said.
    The ground has a slope that nobody else has noticed. {Your} whole plan is that {foe} has not.
  blows.power.strongman: |
    {Your} arms go round the heaviest thing in reach. {Foe} is where it comes down.
    {Your} hands find two places on {foe} that will do as handles.
    {Your} heel comes down, and the ground passes it on to {foe}.
  blows.power.raider: |
    The noise that comes out of {you} has no words in it. {Foe} goes backwards, and goes badly.
    {Your} teeth show, all of them. {Foe} had thought that this was going to be an ordinary fight.
    {Your} howl goes on after any breath should have run out, and something in {foe} looks for a door.
  blows.power.spy: |
    A stoop and another voice make {you} a friend. {Foe} turns to let the friend by.
    {Foe} hears an order in a voice that must be obeyed, and has turned before wondering.
    For a moment there is nobody where {your} face was but a harmless passer-by. {Foe} looks past.
  blows.power.smuggler: |
    A name is enough from {you}. {Foe} owes that name money, and loses interest in all this.
    {Your} whistle is answered from somewhere behind {foe}, by somebody who owes a favour.
    A word from {you} about a certain cellar, and {foe} has somewhere else to be.
  blows.power.killer: |
    {Foe} has not counted {you}. It takes one breath, and makes less noise than that.
    {Foe} looks away to see where the pebble fell. {Your} hand threw the pebble.
    There is a place on {foe} the size of a thumbnail. {Your} eye has been on it since the start.
  blows.power.magi: |
    {Your} fingers tell the air a small lie. It agrees, and {foe} is standing in it.
    {Your} thumb rubs out a little of the distance, and {foe} arrives too soon, in the wrong place.
    There are three of {you} for a moment. {Foe} chooses badly.
  blows.power.believer: |
    {Your} voice is plain, and the words are old. Whatever was driving {foe} lets go.
    {Your} hand goes up, empty, and {foe} cannot look at it.
    {Your} prayer is for {foe}, and it is meant. Nothing could have been less expected.
  blows.power.occultist: |
    Something dead leans to {your} ear, and says where {foe} was hurt before.
    {Your} lips move, and everyone whom {foe} has ever finished is briefly present.
    A cold finger, not {your} own, points out the place on {foe}.
  blows.power.bard: |
    {Your} song is about somewhere cool and far away. {Foe} slows, and drifts out of the fight.
    {Your} verse is about how {foe} lost this fight, and it is too good not to come true.
    {Your} tune is one that {foe} was sung to sleep with.
  blows.power.philosopher: |
    {Your} question is what all this is for. {Foe} makes the mistake of wondering.
    {Your} question is who will be better off tomorrow. {Foe} goes through the list, and is not on it.
    {Foe} is asked by {you} to define winning, and slows down.
  blows.power.merchant: |
    {Your} purse holds just what {foe} is getting for this, and one coin more.
    {Your} offer is for the rest of the afternoon, in cash. {Foe} has never been asked before.
    Coins run from {your} sleeve, and roll away in the direction of home. {Foe} follows the largest.
  blows.power.handyman: |
    A cord, a peg and {your} bootlace make a thing with no name. {Foe} steps in it.
    {Your} hands have been busy all this while, and now there is a click under {foe}.
    One pin, drawn by {you} from something nearby, and {foe} learns what it was holding up.
  blows.power.scholar: |
    {Your} notes have a page on the likes of {foe}, with an arrow. The arrow is right.
    It comes back to {you}: second volume, near the end, with a woodcut. {Foe} is weak just where the woodcut was.
    {Foe} is a well-known kind, and {your} memory supplies what the kind cannot bear.
  blows.power.scout: |
    {Your} eye finds the one bad yard of footing here. A step aside, and {foe} finds it too.
    {Your} retreat is across ground that will bear one. {Foe} makes two.
    {Your} circling ends with the sun just where {foe} has to look.
  blows.power.bushi: |
    {Your} blade is back in its sheath before the sound arrives. {Foe} learns of it later still.
    {Your} hand rests on the hilt, and then rests on it again. {Foe} has missed the part between.
    There is one stroke, and a thread drifts down in halves. {Foe} was behind the thread.
  blows.power.ascetic: |
    {Your} breath goes out, and leaves nothing to push against. {Foe} pushes, and overbalances.
    {Foe} brings everything to bear on {you}, and finds nobody at home to be afraid.
    {Your} stillness spreads, and {foe} wades into it and slows.
  blows.power.mystic: |
    One step takes {you} to the side of the world, and the next comes down inside {foes} guard.
    {Foe} guards every way that there is. {Your} way is not one of them.
    {Your} hand goes into the air here, and comes out of it behind {foe}.
  blows.power: |
    This is the thing that {your} name is known for, and {foe} had not heard.
    It has been kept back all this while, and now {foe} gets the whole of it from {you}.
    {Foe} was ready for a fight, and this is something else.
    {Your} old trick is new to {foe}.
  words.power.soldier: |
    {Foes} case has a flank, like anything else. {Your} next question is standing on it.
  words.power.strongman: |
    The bench goes up in one of {your} hands, with {foe} on it, and is put down outside.
  words.power.raider: |
    {Your} smile goes on a little too long. {Foe} loses a whole page.
  words.power.spy: |
    A voice from {foes} own side calls out the awkward question. It is {your} voice.
  words.power.smuggler: |
    A friend of a friend passes {you} a paper. {Foe} knows it by the fold.
  words.power.magi: |
    {Your} fingers move, and {foes} next words come out as moths.
  words.power.believer: |
    {Your} blessing takes in everyone here, {foe} too. It is hard to go on after that.
  words.power.occultist: |
    {Your} mouth says what only the dead knew. {Foe} had been to the funeral.
  words.power.bard: |
    {Your} answer rhymes. By the second chorus {foe} is arguing with the whole crowd.
  words.power.philosopher: |
    {Your} three questions are short. {Foe} has no comfortable answer to the third.
  words.power.merchant: |
    {Foe} asks who is to pay for it all. {Your} purse lands on the table.
  words.power.handyman: |
    {Your} thumb finds the one peg that matters, and {foes} platform sinks a foot.
  words.power.scholar: |
    {Your} notes have the very passage, and the line after it, which {foe} left out.
  words.power.scout: |
    {Your} finger points to where it can be seen from here. {Foe} looks, and sits down.
  words.power.ascetic: |
    {Your} silence is complete. {Foe} talks into it, and hears how that sounds.
  words.power.mystic: |
    {Foe} turns to deliver the blow, and finds {you} on the other side, listening.
  words.power: |
    It is not strictly an argument, but {foe} cannot answer it.
    {Foe} had prepared for everything that could be said, and this is {your} other talent.
    {Foe} objects that it is irregular. Everyone is too interested to care.

  # A power in a scene, once its usual line has been read.
  power.soldier: |
    You look at it as ground to be taken, and it has a flank.
    Whoever arranged this has never had to defend it. You have.
    You draw it in the dust with a finger, and the way through draws itself.
  power.strongman: |
    You take hold, and wait until it understands.
    It is a question of weight, and you settle it.
    You lift what is in the way, and look round for somewhere to put it.
  power.raider: |
    You begin quite quietly. Nobody stays for the loud part.
    You smile with the whole of your past, and a path clears.
    You make the noise that your village was known for.
  power.spy: |
    You turn your coat, and your age, and go up as somebody who is expected.
    You pick up something that needs carrying, and become the person who carries it.
    You put on a face that has been coming here for years.
  power.smuggler: |
    You chalk a mark on a wall, and wait, and a person with no name asks what you need.
    There is always one who can be got at, and you were at school with him.
    You mention a cousin. It is not your cousin, but it is the right one.
  power.killer: |
    You are over there, and then it has been done.
    You wait for the yawn.
    It is so neat that it could be taken for tiredness.
  power.magi: |
    You borrow a little from what might have been, and spend it here.
    You fold a corner of the light over, and things look otherwise.
    You say a word that the world has not heard lately, and it is startled into obliging.
  power.believer: |
    You ask, as you would ask a neighbour, and it is given.
    You lay your hand on the worst of it, and it is ashamed, and goes.
    You bless it, without much hope, and are reproved by the result.
  power.occultist: |
    Somebody died near here, as somebody has near everywhere, and is glad of the company.
    You shut your eyes, and a dry voice tells you, and asks after its family.
    You pour a little out on the ground, and the ground repays it in gossip.
  power.bard: |
    You put them all in the song, by name, doing the right thing. They can hardly back out.
    You start with one that they know, and change where it is going.
    It is only three notes, but everyone's mother sang them.
  power.philosopher: |
    You agree with everything, and follow it a little farther than it wished to go.
    You ask what exactly is meant by that. It turns out that nobody had looked.
    You tell a story about two farmers, and wait for it to go off.
  power.merchant: |
    You feel in a pocket that you had forgotten, and there it is, to the coin.
    You ask the price, and surprise everybody by paying it.
    It seems that you bought the very thing last year, not knowing why.
  power.handyman: |
    You hit it once, gently. The skill is in knowing where.
    It was made to do one thing, and you interest it in another.
    You take out one piece, blow on it, and put it back the other way round.
  power.scholar: |
    It is in the margin of something else, in your own younger hand.
    You have read the only book on this, and corrected it.
    You turn to the page without looking. It falls open there from use.
  power.scout: |
    You watch where the small birds go, and go there.
    Something with four legs has had this problem before you, and has left its answer.
    You walk away from it for a hundred yards, and from there the way is obvious.
  power.bushi: |
    You bow slightly. It has already happened.
    There is a click, which is the blade going home.
    You take a long time to stand just so, and no time at all for the rest.
  power.ascetic: |
    You have given up larger things than this.
    It looks all through you for something to pull on, and goes away.
    You attend to it completely, and it cannot bear that.
  power.mystic: |
    You remember that it is mostly gaps.
    You go by the way that was here before it was built.
    You are on this side, and you think about what that means, and you are on the other.
