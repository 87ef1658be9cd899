lines:
  # Moments of a battle. A unit's name may be singular or plural, so none is ever the subject of a verb.
  battle.hit: |
    {Your} attack has been thought about, and it shows on {foe}.
    It lands on {foe} like a dropped wardrobe.
    {Your} attack finds the join in {foe}, and widens it.
    Nobody has told {foe} about {you}. That is put right.
    It is the dull, correct attack, and it does the dull, correct thing to {foe}.
    {Your} attack takes a corner off {foe}.
    All {foes} attention is to the front, which leaves a good deal for {you}.
    It costs {you} some breath, and {foe} rather more.
    {Your} attack is half stopped, and the other half goes on into {foe}.
    There is a stagger in {foe} that goes from one end to the other.
    It is nothing that would be put in a report, but it hurts {foe}.
    {Your} attack leaves {foe} with something new to allow for.
    {Your} attack goes home, and takes a yard of ground from {foe}.
    There is a gap in {foes} guard for half a second. It is long enough.
    {Your} blow lands with a sound that everyone hears. The next from {foe} will be more careful.
    The first try is only to make room. The second gets through to {foe}.
    It is close, clumsy work, and the worst of it goes to {foe}.
    {Your} attack catches {foe} in the middle of a change of mind.
    Something comes loose from {foe}, and is trodden on.
    It comes at {foe} from the side that was thought to be safe.
    {Your} attack goes in where the last one made a start.
    There is a noise from {foe} that was not meant for {your} ears.
    For a moment there is no order in {foe} at all, and {your} attack makes the most of it.
    It is not where it was aimed, but it is somewhere on {foe}.
    {Your} patience is paid: a wrong step from {foe}, and then the cost of it.
    The shock goes right through {foe}, and some of it comes back to {you}.
    {Your} attack leaves a lean in {foe} that was not there before.
    Most of it is turned by {foe}. The rest is plenty.
    It is quick and unfair, and it works on {foe} as it would on anyone.
    {Your} attack arrives while {foes} last is still being admired.
    A little of the certainty goes out of {foe}, by the hole that has just been made.
    {Your} whole weight goes into {foe}, and finds something that was not built for it.
    That one will be felt by {foe} tomorrow, if there is one.
    {Your} attack drives {foe} back against something hard.
    It takes three tries, close together, and the third is a surprise to {foe}.
    There is less of {foe} in the way than there was.
  battle.fell: |
    {Your} attack leaves a gap in the enemy's line, in the shape of {foe}.
    Nothing more is heard from {foe}.
    It has been coming to {foe} for some time, and it falls to {you} to deliver it.
    When {your} attack has gone by, nobody is asking about {foe}.
    There is no disgrace in it for {foe}, and no getting up from it either.
    {Your} blow takes {foe} off the list.
    The place held by {foe} is suddenly just a place.
    It is soon told: {you}, and {foe}, and then only {you}.
    One hard moment, and there is nothing more to fear from {foe}.
    {Your} attack goes through {foe} and out the other side. That part of the field is quiet.
    It is over for {foe} before the noise of it comes back.
    {Your} blow finds {foe} between one step and the next. There is no next.
    Whatever was holding {foe} together, that was it.
    {Your} next blow is ready, and there is nothing left of {foe} to give it to.
    The fight goes out of {foe} like water out of a boot.
    There is a clatter, and then a view, where the view used to be of {foe}.
    It is no harder than the others. It is only one more than there was room for in {foe}.
    That is the last of {foe}, apart from the tidying.
    {Your} attack settles the question of {foe}.
    A last effort comes from {foe}, and gets about halfway.
  battle.miss: |
    {Your} attack goes in, and is handed back by {foe}, unopened.
    It would have caught anyone less used to it than {foe}.
    {Your} attack shows up one thing: there is no hurry in {foe} at all.
    It is blocked, untidily. There is more weight than wit in {foe}.
    {Your} attack is a yard out, and the yard is {foes} doing.
    Nothing comes of it but a better look at {foe}, which is no comfort.
    {Your} attack spends itself on nothing. There is practice in the way of {foe}: always a step to the left.
    It comes near enough to show {you} the wear on {foe}, and no nearer.
    {Your} blow glances off. No answer comes from {foe} yet, and that is patience, not fear.
    {Your} attack meets the hardest part of {foe}, which was put there to meet it.
    It goes wide, but there is a flinch from {foe}. So there is something there to frighten.
    {Your} attack is expected. Somebody has taken trouble over {foe}, and drilled that very thing.
    Ground is given by {foe}, just enough, and taken back after.
    It falls short. One side of {foe} is being kept turned away, though.
    {Your} rush carries {you} past, and shows how little there is behind {foe}.
    It is a fair attack, and is dealt with by {foe} like a form.
    {Your} attack is late, and still causes more scrambling in {foe} than it should.
    Nothing gets through, but the breathing from {foe} is louder than it was.
    {Your} feint is wasted on {foe}, from wisdom or from not looking.
    It only marks the ground, and the mark gets a long look from {foe}.
  battle.struck: |
    The answer from {foe} comes at once, and rocks {you} where it lands.
    Something from {foe} gets through. The pain will reach {you} in a moment.
    There is no room to get out of {foes} way, and it costs {you}.
    {Foes} attack comes from the side that {your} eye has just left.
    A blow from {foe} fills {your} head with white noise.
    {Your} guard stops the first half of {foes} attack.
    {Foes} attack looks clumsy until it arrives.
    It is over, and then there is one more from {foe}, and that is the one that tells.
    {Foes} weight drives {you} into something with a corner on it.
    The ground jumps. It takes {you} a moment to put that down to {foe}.
    {Foes} attack finds the place that was already sore.
    There is no anger in it, from {foe}. It hurts {you} just the same.
    {Your} step back is a good one, and {foes} reach is better.
    {Foes} attack goes by, and takes a little of {you} along.
    Everything goes sideways for {you}, with {foe} at the edge of it.
    It can be seen coming from {foe} the whole way, and that is no help to {you}.
    {Foes} attack knocks the next idea clean out of {you}.
    A short, practised movement from {foe}, and something is wrong with {your} balance.
    {Foes} attack gets in underneath, where nothing was ready.
    That one from {foe} will have to be looked at, when there is time.
  battle.dodged: |
    {Foes} attack goes by {you}, close enough to smell.
    It all comes at once from {foe}, and none of it tells.
    {Foes} best effort leaves a mark on the ground beside {you}.
    A rush from {foe} breaks on {you}, and draws back.
    {Foes} attack ruins something just behind {you}.
    A stumble takes {you} out of {foes} way better than skill could have.
    {Foes} attack is so well prepared that it gives {you} time to leave.
    There is a trial push from {foe}, to see what {your} answer is.
    {Foes} attack and {your} guard meet halfway, and neither has anything to add.
    The same attack comes from {foe} as before, and it has been introduced.
    It is loud, from {foe}, and all on the outside.
    {Foes} attack is aimed very exactly at where it last saw {you}.
    Fright makes {you} a little quicker than {foe}.
    Something goes wrong at {foes} end, and is passed off as a feint.
    {Foes} attack misses {you} by so little that it stings anyway.
    For three breaths it is all {foe}, and then the fourth is needed for breathing.
  battle.downed: |
    One more from {foe} is too many, and takes {you} out of the battle.
    It does not seem much, from {foe}. It is only that nothing in {you} gets up afterwards.
    {Foes} attack ends {your} part in this, in the middle of a movement.
    The battle goes on somewhere above {you}, with {foe} in it.
    {Foes} last blow leaves {you} with nothing to do but listen.
  battle.work: |
    Behind the fighting there is steady work from {foe}, and it is getting somewhere.
    Nobody is stopping {foe}, and every second of that counts.
    Not a glance comes from {foe}. The job is nearly everything now.
    There is a small, satisfied noise from {foes} direction.
    Another piece of {foes} task is done, and will not need doing again.
    The sound of {foes} work changes to a higher note.
    It is dull, careful work for {foe}, and it is winning.
    While {your} hands are full, {foes} work goes on.
  battle.objective: |
    It is slow work for {you}, and it is work that stays done.
    Something comes free under {your} effort, and shows the next thing.
    {Foes} noise is very near, and is left out of it by {you}.
    It is nearer done than not, or can be thought so.
    It shifts under {your} effort, a little, with {foe} very close.
    {Your} back is to {foe} for three long breaths, and they are well spent.
    It sticks, and sticks, and gives {you} another inch.
    {Your} mind stays on the job, and leaves {foe} to the back of the neck.
    That is one more part of it that is lost to {foe}.
    It would be easy work for {you} on a quiet day. It gets done on this one.
    Something clicks into place for {you}, under all the noise.
    The end of it comes into {your} sight, a good way off.
    {Your} effort tells, and there is a new urgency from {foe}.
    It goes forward by the width of a hand, and stays there.
  battle.move: |
    It is a bad few yards, with {foe} watching, and then they are behind {you}.
    A scramble gives {you} a different view of {foe}.
    The new ground is hard to get to, which will go for {foe} too.
  battle.break_free: |
    Something tears, and it is not part of {you}.
    It lets go of {you} all at once, as if it had lost interest.
    Going limp does for {you} what pulling would not.
  battle.stunt: |
    It is the last thing that anyone expects of {you}, and it works.
    Nobody has trained for that.
    It is understood by {foe} just too late to be of use.
    It is in no manual, and it does as well against {foe} as if it were.
    There is a short pause, while {foes} idea of the battle is corrected.
    It should not work. It is some comfort to {you} that {foes} view was the same.
    The place itself turns out to be on {your} side.
    It takes {you} one second, and will take {foe} a good many.
  battle.botch: |
    It nearly works, and leaves {you} in plain sight of {foe}.
    The moment goes by {you}, unused.
    It would need {foe} a yard to the left.
    It half works, and it is the half that does nothing.
    There is time for it, until there suddenly is not.
    The whole attempt is watched by {foe}, with something like sympathy.
    Something that should have moved for {you} stays where it is.
    {Your} effort goes into it, and is not seen again.
    It would have been much talked of, if it had worked.
    A noise from {foe} comes at just the wrong point, and it all has to be begun again.
  battle.parley: |
    {Your} terms are heard. Nothing comes back from {foe} but the noise of making ready.
    It is a fair offer, and things are not yet bad enough for {foe} to like it.
    There is a pause on {foes} side, but it is only for breath.
  battle.Catastrophic: |
    Something that has never failed {you} fails now, with a small, final sound.
    There is a crack, from {your} side of things, and even {foes} noise stops for it.
  battle.Panic: |
    It is all suddenly too near and too loud, and {your} ground is empty before the choice is made.
    For the first time it comes home to {you} what is meant by {foe}, and the legs take it from there.
  battle.Entangled: |
    Something has hold of {you}, and every pull draws it tighter.
    The ground keeps a part of {you} that the rest was going to need.
  battle.Exposed: |
    One step too far puts {you} in the open, with nothing between there and {foe}.
    What was hiding {you} leans slowly over, and lies down.
  battle.Reversal: |
    It is just what was wanted by {foe}. The whole battle tips the other way.
    {Your} move opens a door, and it is {foes} side that goes through.
  battle.Clean: |
    Exactly as meant, and no trace left.
    It is done so neatly that nobody sees who did it.
    There is no noise to it at all. {Foes} attention is still on the place where it began.
    It takes one movement, and the same movement puts {you} out of sight.
    Nothing is spilt, nothing is wasted, and there is nothing for {foe} to aim at.
  battle.Terrifying: |
    It is a terrible thing to watch, and all the fight goes out of {foe} for a moment.
    The noise of it stops the enemy like a hand on the chest.
    It is done with no expression at all, and that is what gets through to {foe}.
    Nobody had told {foe} that it could be like this.
    Even {your} own side would rather not have seen that.
  battle.Tactical: |
    The same movement carries {you} to a place from which the whole field is plain.
    When the dust clears, the best ground is under {you}.
    It ends with {you} just where {foes} plan had assumed that nobody would be.
    All at once the battle has a shape, and it puts {you} at the top of it.
    It leaves {foe} facing the light, and {you} with something solid behind.
  battle.Collateral: |
    It works, and then something behind it comes down too, on someone else.
    What misses the one finds another. Nobody would believe that it was not meant.
    A piece flies off, goes round two corners, and is not wasted.
    One thing falls against the next, all along the enemy's side.
    There is a second crash, from somewhere that had been feeling safe.
  battle.Unstoppable: |
    It is over so quickly that the enemy is still turning to look. There is time for another.
    Nothing slows {you}. The first action runs straight into a second.
    The battle seems to have stopped to let {you} through.
    There is so much left over from that one that it would be a waste to halt.
    It is still {your} moment, and nobody has come to ask for it back.

  # The two charts outside a battle, by the kind of action. Each follows the words that tell of the try itself.
  Clean: |
    It is exactly as you meant it, with nothing over and nothing to show.
    Anyone coming by a minute later would swear that nothing had happened here.
    There is not so much as a loose end to tuck in.
  Clean.body: |
    You come to rest without a sound, and not a grain has shifted where you passed.
    You have not even disarranged your breathing.
  Clean.arms: |
    One stroke, no noise, and you are there to catch what would have fallen.
    It is over so quietly that the next thing heard is your own step.
  Clean.stealth: |
    You leave the dust as you found it, to the speck.
    Even the air closes up behind you.
  Clean.talk: |
    By tomorrow nobody will recall that you said anything; only that it seemed the thing to do.
    Not a word of it could be quoted against you.
  Clean.mind: |
    You have it whole, at the first look, and without having touched a thing.
    Nothing in your face shows that you know.
  Clean.hands: |
    There is not a scratch on the work. Its own maker would say that it had never been touched.
    You wipe the one place where you leaned, and that is all the tidying that there is.
  Terrifying: |
    It is done with such ease that it is not nice to watch. Word of it goes ahead of you.
    Whoever hears of this will think twice about you, and be slow the second time.
    There is a stillness afterwards, of things hoping not to be next.
  Terrifying.body: |
    Nothing of your size ought to move like that. Whoever has to stop you will have heard.
    You straighten up slowly afterwards, and that is the part that gets talked about.
  Terrifying.arms: |
    It is far more than was needed, and you do not look as if you had noticed.
    The sound of it goes a long way, and everything that hears it sits down.
  Terrifying.stealth: |
    When it is found out, it will be the not knowing how that keeps them up, with a light on.
    They will start at shadows after this, and be looking at the wrong ones.
  Terrifying.talk: |
    You never raise your voice. It will be remembered afterwards that you never raised your voice.
    Something looks out from behind your words for a moment, and is seen.
  Terrifying.mind: |
    You know things now that nobody told you, and it shows. People do not like to be near that.
    You say one detail aloud, and it is as if you had been in the room at the time.
  Terrifying.hands: |
    It took somebody a year to make, and it has taken you no time at all. That will be thought about.
    You do it without looking down, and whoever trusted in it will feel that in the stomach.
  Tactical: |
    It leaves you better placed than you had thought to ask for.
    From where you finish, the next thing is plain, and a little below you.
    You come out of it facing the right way, with a step in hand.
  Tactical.body: |
    The same movement carries you on to the one spot from which everything can be reached.
    You fetch up somewhere high and dry, with a view of what comes next.
  Tactical.arms: |
    You finish with your back to something solid, and the light in everyone else's eyes.
    The follow-through takes you to just the ground that you would have chosen.
  Tactical.stealth: |
    On the way you find a corner that sees everything, and that nothing sees.
    You have the pattern of the watch now, and where the hole in it comes.
  Tactical.talk: |
    You are told one thing more than you asked, and it is the useful one.
    It leaves you owed a little, which is a good place to stand.
  Tactical.mind: |
    You see the next difficulty too, from behind, before it has seen you.
    The answer comes with a plan of the whole place folded inside it.
  Tactical.hands: |
    While you are in there, you leave one part set the way that you will want it later.
    You have learned how its maker thinks, and there is more of the same work ahead.
  Collateral: |
    Somewhere out of sight, something else goes your way because of it.
    It knocks on, in a way that nobody could have planned, and the trouble behind you loses a step.
    Luck, having come all this way, does a second job while it is here.
    Somebody who was on the way to make things worse is called back, and never learns why.
    One of your other troubles was leaning on this one, and goes down with it.
    The news of it gets ahead of you, and somebody decides to wait and see.
    It turns out to have been the short way as well, and you are ahead of the clock.
  Collateral.body: |
    Something that you kicked in passing rolls away, and is heard to fall on the other side's arrangements.
    You bring a little of the place down behind you, just where it will be most in their way.
  Collateral.arms: |
    What you hit goes on to hit something else, which had been going to be a nuisance.
    A piece flies off, and puts an end to a trouble that you had not got round to.
  Collateral.stealth: |
    The only trace that you leave points to somebody else, and time is spent on it.
    A noise that you did not make draws the search off the other way.
  Collateral.talk: |
    It is overheard, and repeated wrongly, and the wrong version does you even more good.
    It starts a quarrel among people who had been agreed about you.
  Collateral.mind: |
    It explains a second thing that you had not asked about, and saves you the going round.
    You see, as well, a mistake that you were about to make, and have the time back.
  Collateral.hands: |
    It was connected to something, it seems. A long way off, a thing that was against you runs down.
    A part drops out, and lodges in the one place where it will do you a favour.
  Unstoppable: |
    It is done so soon that the moment is still open. You can get something else through it.
    You are on to the next thing before this one has heard.
    Everything else seems to be waiting for you to finish, and you have not.
  Unstoppable.body: |
    You come out of it faster than you went in, and it would be more work to stop.
    Your feet have not finished, and you let them go on.
  Unstoppable.arms: |
    The end of one stroke is the start of another, and nobody else has moved yet.
    You are through and turning while the first blow is still being felt.
  Unstoppable.stealth: |
    You are so far inside their blind spot that there is room to do something else there.
    The same turned back will do for a second job.
  Unstoppable.talk: |
    You have the floor, and nobody can remember how one gets it back.
    The yes is still warm, and you could hang something else on it.
  Unstoppable.mind: |
    One answer pulls the next out after it, like handkerchiefs.
    You have thought it all in the time that it takes to blink, and the blink is not over.
  Unstoppable.hands: |
    Your hands are finished before you are, and are looking about for more.
    It goes so fast that the time you had set aside is all still there.
  Catastrophic: |
    Something that you were relying on takes the whole of it, and will not be relied on again.
    There is a small, expensive sound.
  Catastrophic.body: |
    You come down with all your weight on the one thing that could not take it.
    Something cracks underneath you, and you lie there hoping that it was the ground.
  Catastrophic.arms: |
    The blow meets something much harder than itself, and it is your end that breaks.
  Catastrophic.stealth: |
    You squeeze back out of sight, and something of yours does not come with you in one piece.
  Catastrophic.talk: |
    It comes to shoving, and when that is over you have lost more than the argument.
  Catastrophic.mind: |
    You are so sure that you try it, and it is the trying that does the damage.
  Catastrophic.hands: |
    It slips, with all your strength behind it, and breaks the nearest thing that you cared about.
  Panic: |
    Your nerve goes, all at once, like a stair. When you have it back you are some way off, and one way on is lost.
    You find that you have backed away, and that you cannot make yourself go there again.
  Panic.body: |
    You look down, or back, and your limbs lock. Nothing will get you to try it that way now.
  Panic.arms: |
    You see what it would be like to lose, very clearly, and your feet have left before you can argue.
  Panic.stealth: |
    You are sure that you have been seen, and you bolt, and then you have been.
  Panic.talk: |
    You hear yourself gabbling, and cannot find the end. You shut a door with your own mouth.
  Panic.mind: |
    Every answer suddenly looks like a trap, and you throw out a good one with the rest.
  Panic.hands: |
    Your hands begin to shake, and you snatch them back, and something drops shut for good.
  Entangled: |
    You are caught up in it now, and each pull makes it tighter.
    Getting into this took a second. Getting out is going to be a piece of work.
  Entangled.body: |
    One leg goes in somewhere up to the thigh, and the place closes on it.
  Entangled.arms: |
    Your blow goes in and stays in, with you on the end of it.
  Entangled.stealth: |
    The hiding place is a size too small, and has decided to keep you.
  Entangled.talk: |
    You have said two things that cannot both be so, and now you must keep them both up.
  Entangled.mind: |
    The wrong idea has got its hooks in, and everything that you look at seems to prove it.
  Entangled.hands: |
    It closes on your fingers, not quite hard enough to be an accident, and holds on.
  Exposed: |
    It leaves you in the open, hurt, and whoever is against you now knows just where.
    You have been seen, and measured, and it has cost you blood as well.
  Exposed.body: |
    You land hard, in the middle of the only clear space, with a noise that carries.
  Exposed.arms: |
    The swing leaves your whole side open, and the chance is not wasted. They know your reach now.
  Exposed.stealth: |
    Your cover goes over with a crash, and takes some skin along. There you are.
  Exposed.talk: |
    You have let out who you are and what you want, and you are shown off the spot, roughly.
  Exposed.mind: |
    You are so deep in thought that you walk out into full view, and into something at shin height.
  Exposed.hands: |
    It bites, and you yell, and the yell tells everybody what you were doing and where.
  Reversal: |
    It does the very opposite of what you meant, and the other side has the good of it.
    You could not have helped them more if you had been asked to.
  Reversal.body: |
    All that effort goes the wrong way, and you end up farther back than you began.
  Reversal.arms: |
    Your own force is borrowed, turned round, and handed back.
  Reversal.stealth: |
    While you were watching them, you were being watched, and for longer.
  Reversal.talk: |
    Somehow it is you who are answering the questions, and you are doing it rather fully.
  Reversal.mind: |
    You find just what you were meant to find, and lose good time in believing it.
  Reversal.hands: |
    You have made it work perfectly, for the other side.

  # The price of a Partial Success, where no author has named one.
  twist.slow: |
    But it is one of those jobs with another job inside it.
    But nothing else has been waiting for you.
    But it is slow work, and cannot be hurried.
    But it takes three times as long as it should.
    But when you look up, it is a good deal later than you left it.
    But the last part has to be done twice.
    But you have spent time on it that was being saved for something else.
  twist.noise: |
    But there is an echo here, and it tells everybody.
    But you say a word at the end, louder than you knew.
    But somewhere a dog starts up, and then its owner.
    But it makes a noise, and somewhere a head turns.
    But it has been heard, and a long way off somebody stops in the middle of a sentence.
    But the sound of it carries, as sounds do when you would rather they did not.
    But something falls over at the very end, and takes its time about lying still.
  twist.mark: |
    But you have been careless in one small way, and do not yet know which.
    But it will not bear looking at by daylight.
    But somebody is going to ask who did that.
    But you leave a mark that anyone could read.
    But something of yours stays behind, and will be found.
    But it will be noticed, sooner or later, and put together with other things.
    But you have left an end hanging, and someone is going to pull it.
  twist.hurt: |
    But you get a cut that you do not notice until you see it.
    But your head meets something on the way up.
    But it takes its toll in skin.
    But something catches you on the way through, and it bleeds.
    But you turn away too quickly, and meet an edge.
    But there is blood on your sleeve afterwards, and you know whose.
    But it costs you a knock that you will be feeling for some time.
  twist.limping: |
    But something heavy has been on your foot.
    But you turn on a heel that does not turn with you.
    But you will be going down stairs sideways for a while.
    But you land badly, and the leg does not trust you now.
    But you step back on to nothing much, and the ankle goes over.
    But a knee has taken offence, and mentions it at every step.
    But you come away with one leg shorter than the other.
  twist.shaken: |
    But it was nearer than you like, and your hands have found out.
    But you have seen how it could have gone, and you keep seeing it.
    But something about it has got under your ribs.
    But you would not care to do it again, and you may have to.
    But your nerve has been borrowed, and not all of it comes back.
    But for a while afterwards you jump at small things.
    But it leaves you listening for something behind you.
  twist.flustered: |
    But you lose your thread at the end, and cannot find it again.
    But it was not gracefully done, and your ears are burning.
    But you think at once of a better way, and cannot stop thinking of it.
    But it has put everything else out of your head.
    But you make one foolish slip, and go on wincing at it.
    But you come out of it in a hurry, with nothing in particular to hurry to.
    But you are no longer sure what you meant to do next.
  twist.weary: |
    But it has taken the whole of your attention, and you have none left over.
    But afterwards you could sleep where you stand.
    But it uses up the patience that was meant for the rest of the day.
    But it leaves a dull ache behind the eyes.
    But you catch yourself staring at nothing, for some time.
    But the next thing already looks like too much trouble.
    But it is more tiring than it had any right to be.
  twist.winded: |
    But the edges of things go grey for a moment.
    But you could not blow out a candle now.
    But your knees have only just been told.
    But it takes all you have, and your hands will not keep still.
    But you have been holding your breath throughout, and now you cannot find it.
    But afterwards you have to lean on something.
    But it leaves you hollow, with a pulse in your teeth.
