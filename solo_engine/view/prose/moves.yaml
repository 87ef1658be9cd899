# Moves with no roll. A name may be plural, so a thing is never the subject of a verb, and never "it".
lines:
  look: |
    You have seen a good many of those, and this is another.
    Nothing about it has been moved lately, or wanted to be.
    You look as a buyer would, and then as a thief would. Neither is tempted.
    It is the sort of thing that is there so that something can be.
    You get down to its level. It has nothing to confide.
    If it were in a story, there would be something the matter with it.
    You follow it with your eye as far as it goes, and that is where it stops.
    {Onlooker} has seen it every day, and looks now in case it has changed.
    You commit it to memory, where it will not be in the way.
    It is older than you thought, and that is the whole of the news.
    You wait for it to strike you. It does not raise a hand.
    You could draw it now, if anybody could be found to want that.
    One corner seems promising, until you get to it.
    It looks the same with one eye shut.
    You go over it in strips, like mowing.
    Somebody has looked at this before you, you feel, and gone away too.
    There is a scratch on it, which you follow for a while as if it were writing.
    You step back to get the whole of it, and the whole of it is no better.
    "It's always been like that," says {onlooker}.
    You have now ruled that out.
    It does not mind being stared at, and you give up first.
    Nothing is wrong with it. You had been hoping that something would be.
    You notice three things about it, and by the third have forgotten the first.
    It is honest all the way through, so far as you can see in.
    You look for what is missing, and it is all there.
    You rest your eyes on it, and they are the better for the rest.
    You look, and go on looking, and it is all just what it seemed.
    Nothing there repays the attention, though it takes it.
    You give it a fair chance to be remarkable.
    You learn the look of it, which may be all that there is to learn.
    If anything is to be seen there, it is keeping very still.
    You try it from a step to the left. It is the same, from the left.
    Your eye goes over it, finds nothing to catch on, and comes home.
    {Onlooker} looks where you are looking, and then, with some concern, at you.
    You would know it again. That is about all.
    You narrow your eyes, which makes it smaller.
    There is wear, and there is dirt, and both were honestly come by.
    Nobody has hidden anything there, or else somebody very good has.
    You take your time over it, and get nothing back but the time of day.
    It has the look of something that is not going to come up later.
    You count what there is to count, and it comes out even.
    "Lost something?" says {onlooker}.
    Whatever matters here, it is not that.
    You see nothing that you had not seen already, but you see it more thoroughly.
    You look high, and then low, and feel that you have been fair.
    For a moment there seems to be something. It is an eyelash.
    You file it with the other things that turned out to be nothing.
    It stands up to inspection, having nothing else to do.
    You look until it stops making sense, like a word said too often.
    {Onlooker} moves a little, so as not to be in the way of whatever it is.
    A closer look gets you the same thing, closer.
    You find no mark, no seam and no message.
    It is a relief, in a way, to meet something with no more to it.
    You look away and then quickly back. Nothing is caught out.
    Somebody who knew about such things might see more.
    You make sure. Now you are sure.
    The light shifts a little while you look, and that is the main event.
    Your attention slides off, and goes back to the matter in hand.
  look.thing: |
    You go over {thing} from end to end, and find only signs of use.
    There is no more to {thing} than you thought, and no less.
    You look for a maker's mark on {thing}. Nobody has owned up.
    You have seen better than {thing}, but not today.
    Somebody once took trouble over {thing}, and somebody since has not.
    You blow the dust off {thing}, and are no wiser.
    You could describe {thing} to a magistrate now.
    Nothing is written on {thing}, even very small.
  look.person: |
    {Who} has the look of someone who was up early.
    You look {who} over, and are looked over in return.
    {Who} bears it for a while, and then asks whether you would like the other side.
    Whatever {who} is thinking, it is being done well back from the windows.
    {Who} is favouring one side a little, and has been for years.
    You would pick {who} out of a crowd now, if it were a small one.
    {Who} notices, and stands differently.
    There is nothing about {who} that you could put in a report.
  listen: |
    You cup an ear, and get the sound of a hand.
    Somewhere a thing is being dropped and picked up, and that is the whole plot.
    It is the ordinary sort of quiet, with nobody holding it.
    Your own clothes turn out to be making most of it.
    You wait for it to come again, whatever it was, and it was nothing.
    {Onlooker} stops too, and you both listen to that.
    You hold your breath, and hear what that sounds like.
    There are the small noises that any place makes, and nothing underneath them.
    Something ticks, a good way off, and settles.
    You sort the sounds one from another, and each has a dull reason.
    You can hear {onlooker} breathing, and now you cannot stop.
    You tilt your head. The other ear says the same.
    Nobody is saying anything that they should not, or not near enough.
    You listen until your own pulse is the loudest thing in it.
    For a moment there is almost a voice, and then it is only air going round a corner.
    Whatever is coming, it is not making a noise yet.
  unknown: |
    {Who} tries the question from both ends, and it will not go in.
    "There was a man who used to know that," says {who}.
    {Who} shrugs, a slow one, with everything in it.
    "You've got me there," says {who}, quite pleased to be got.
    It is plain from {whose} face that you might as well have asked the ground.
    {Who} knows a song about it, but does not think that the song is accurate.
    "Not since I've been here," says {who}, which is not even an answer.
    {Who} hears the word, and turns it over, and it has nothing written on the back.
    "I've had other things on my mind," says {who}.
    {Who} offers to tell you about something else instead.
    "Who's been telling you that I'd know?" {Who} is a little flattered.
    {Who} begins confidently, and is out of facts by the fourth word.
    You have asked the wrong person, and {who} is the first to agree.
    "I only know what everybody knows," says {who}, "and I missed that."
    {Who} looks inward for some time, and comes back empty-handed.
    "That would be a question for somebody who gets about more," says {who}.
    {Who} gives it honest thought, and comes up with nothing.
    "You'd have to ask somebody else," says {who}, and cannot think who.
    {Who} starts to answer, and finds that it was the answer to something else.
    "No," says {who}, trying it over. "No, that's not one of mine."
    It is news to {who} that there was anything to know.
    {Who} waits, in case there is an easier part to the question.
    "I could make something up," {who} offers.
    {Who} has wondered about that too, though not until now.
    "Before my time," says {who}, "or after it."
    You get a look from {who} with nothing hidden in it, or in it at all.
    {Who} repeats the question slowly, and hands it back.
    "I keep to what's in front of me," says {who}.
    {Who} once knew somebody who would have known.
    "Is that a thing that people know?" {Who} seems worried.
    You have come to the edge of what {who} knows, and you both look over.
    {Who} would plainly like to help, or at least to be seen to know.
    "Couldn't tell you," says {who}, and it is not a refusal.
    {Who} asks why you ask, and is no better off for hearing.
    "Ask me something nearer home," says {who}.
    Nothing stirs in {whose} face. It is not that kind of stillness; there is just nothing there.
    {Who} has heard two stories about that, and forgotten both.
    "If you find out," says {who}, "I shouldn't mind hearing."
    {Who} thinks for so long that you get your hopes up.
    "Nobody tells me anything," says {who}, with some pride.
    That one goes past {who} without touching.
    {Who} looks about, as though the answer might be lying somewhere near.
    "I wouldn't like to say," says {who}, "not knowing."
    {Who} can tell you only that it has never come up.
  call: |
    Your words go out a little way, and lie down.
    Nobody answers. It sounded reasonable, though.
    You leave a pause for the reply, and have it all to yourself.
    It is good to hear a voice, even that one.
    If anyone heard, they are thinking it over.
    You find that you agree with every word.
    Nothing comes back but the end of your own last syllable.
    You say it again more quietly, so that it counts as thinking.
  talk: |
    {Who} nods in the places where one nods.
    "It takes all sorts," says {who}, and looks at you as one of them.
    You exchange a few words with {who}, of about equal value.
    {Who} has heard you, and is letting it cool.
    "There's that," says {who}.
    {Who} tells you something that you are fairly sure you said first.
    You and {who} look at the same thing for a while, which is a kind of conversation.
    "Hm," says {who}, and after some thought, lets that stand.
    {Who} would have more to say to a question.
    "You do like to talk," {who} observes.
    {Who} is of the opinion that things will get worse or better.
    It is the sort of talk that is mostly for checking that the other is still there.
    {Who} answers, but to something that you said before.
    "We'll see," says {who}, who has seen before.
    {Who} lets a decent interval go by, and then does not reply.
    You find that you are explaining yourself, and {who} lets you run down.
    "If you say so," says {who}, putting the responsibility where it belongs.
    {Who} has a saying for that, but cannot get the end of it.
    The two of you get on to the weather, and find that you are agreed.
    {Who} takes it in, and you hear it land, a long way down.
    "I was thinking much the same," says {who}, "about something else."
    {Who} gives you the half of an ear that is not in use.
    Nothing new comes of it, but {who} has now been talked to.
    "Ah, well," says {who}, and you both feel that it has been summed up.
    {Who} hears you out, and lets it stand.
    {Who} makes a noise that could be put down as either yes or no.
    You talk a little, and {who} does not prevent it.
    "That's as may be," says {who}.
    {Who} has said what there was to say, and is waiting to see what you do.
    You and {who} agree that it is a bad business, without going into which.
    {Who} is listening, but with the part that is left over.
    "Well," says {who}, and it seems to cover things.
    The talk goes once round, and comes back to where you are both standing.
    {Who} considers that, and puts it somewhere for later.
    "You'll know best," says {who}, who does not think so.
    There is a silence, and {who} leaves you to look after it.
    {Who} answers with a look at how late it is getting.
    "So you say," says {who}, not unkindly.
    It passes the time, and {who} had some to pass.
    {Who} seems about to add something, but it is only breathing.
  talk.plain: |
    {Who} replies in the voice that is kept for other people's dogs.
    "You'll be wanting to get on," {who} suggests.
    {Who} is polite about it, and keeps a place in what was being done before.
    You are still a stranger to {who}, but a more familiar one.
    {Who} is civil, and gives you exactly as much as you gave.
    "Was there something in particular?" says {who}.
    {Who} has not decided about you, and this does not settle it.
    You get the answer that {who} keeps for people passing through.
    {Who} waits for the part where you want something.
    "I dare say," says {who}.
  talk.warm: |
    {Who} listens properly, which is restful.
    "Go on," says {who}, and means it, though there is not much more.
    You and {who} say a few things that do not need saying, and both feel better.
    {Who} finishes your sentence, wrongly, and you let it be.
    "We'll manage," says {who}. You notice the "we".
    {Who} laughs, a little more than it deserved.
    {Who} has nothing to add, and stays near you while not adding it.
    "Tell me again when this is over," says {who}, "with all the details."
    {Who} takes your side, before hearing quite what it is.
    It is easy to be quiet with {who}, and after a bit you are.
  talk.cold: |
    {Who} lets you get to the end, as one lets a cart go by.
    "Finished?" says {who}.
    {Who} answers a spot just above your head.
    You get one word from {who}, and it has been used before.
    {Who} is keeping a list, and that has gone on it.
    {Who} finds something that needs looking at, in the other direction.
    "I heard you," says {who}, and that is all that is admitted.

  gesture: |
    Nobody stops you.
    It is soon over, and you are glad to have got it out of the way.
    You would not have thought that there was time for that, but there is, just.
    It will not come into the story when you tell it.
    The day makes room for it, and closes up again.
    You do it thoroughly, since you are doing it.
    It answers some small need that you had not been told about.
    Afterwards you stand a moment, like someone who has posted a letter.
    It is the first thing today that has gone exactly as you intended.
    You could not say why, if asked, and you are not asked.
    That makes one thing here that is up to you.
    It leaves no mark, on the place or on you.
    You do, and the world takes it calmly.
    It changes nothing, but it was yours to do.
    {Onlooker} watches, and decides not to ask.
    Nothing comes of it, and you had not really thought that anything would.
    It takes a moment, and you feel slightly more like yourself.
    That is done, then.
    If anyone is keeping an account of the day, that goes in the margin.
    It does no harm that you can see.
    {Onlooker} supposes that it is the custom where you come from.
    You give it a moment, in case of results.
    Things go on much as they were, with that added.
    It seemed called for.
    You have had worse ideas, and acted on those too.
    {Onlooker} glances over, and away, and then over again.
    The matter in hand waits until you have finished.
    It is not progress, but it makes a change.
  gesture.plain: |
    {Who} takes note of it, and of you.
    {Who} is not sure what the reply to that is.
    It gets you a moment of {whose} full attention.
    {Who} lets it pass, like weather.
  gesture.warm: |
    {Who} is used to you by now.
    From you, {who} will put up with that.
    {Who} gives you a look that has some history in it.
    {Who} seems to understand, or is kind enough to seem to.
  gesture.cold: |
    {Who} expected something of the sort.
    It does you no good with {who}.
    {Who} watches as if it might be needed in evidence.
  gesture.thing: |
    You try {thing} this way and that. Nothing here is the better for it.
    There may be a moment for {thing}, but this is not the one.
    You flourish {thing} a little, and feel that you have made your point.
    {Onlooker} looks at {thing}, and waits for the rest of the idea.
    You get the feel of {thing}, at least.
    Nothing here seems to have been waiting for {thing}.
  gesture.sit: |
    Your legs had been meaning to bring it up.
    You ease your back, and several small things in it go home.
    Things look no better from this position, but they look it more comfortably.
    {Onlooker} eyes you with something like envy.
  gesture.eat: |
    It tastes mostly of the bag, and you are glad of it.
    You chew slowly, to make it seem like more.
    {Onlooker} follows each mouthful there and back.
  gesture.drink: |
    There is never as much in a mouthful as you remember.
    You think about it for longer than it could possibly last.
    {Onlooker} swallows too.
  gesture.pray: |
    You keep it short, in case there is a queue.
    No answer comes, but the quiet has a listening sound.
    You get as far as what you want, and find that it has changed since last time.
  gesture.music: |
    It is the one about the miller, and you have never known the middle.
    It starts out defiant, and ends up merely cheerful.
    {Onlooker} knows a different version, and suffers.
    For as long as it lasts, you are somewhere with a floor and a fiddle.
  gesture.dance: |
    You have only the one step, but you have it in both directions.
    {Onlooker} gives you room, and then some more.
    It raises a little dust, and your spirits by about as much.
  gesture.laugh: |
    It uses muscles that have had the day off.
    {Who} very nearly joins in.
    {Onlooker} checks behind, in case that is where the joke is.
    It does not make things funny, but it shows willing.
  gesture.rude: |
    It is not your best work, but it is sincere.
    {Who} takes it without a flicker, and puts it by for later.
    {Onlooker} has heard worse, and seen it better delivered.
    You feel better for about as long as it takes.
  gesture.polite: |
    {Who} returns it, a size smaller.
    {Who} had not expected manners today, and has to look for some.
    It costs nothing, and you do it properly.
    {Onlooker} is not sure who that was for, and accepts it just in case.
  gesture.fond: |
    {Who} goes quite still, like someone on whom a bird has landed.
    {Who} puts up with it, and afterwards does not know where to look.
    It is a small warmth, and you take it with you.
  gesture.weep: |
    It had to go somewhere. Afterwards there is a little more room.
    {Onlooker} studies the distance until you have done.
    You give it a moment, and then you wipe your nose and are in charge again.
  gesture.noise: |
    It goes a long way, and nothing that it meets turns round.
    {Onlooker} jumps, and is cross about having jumped.
    The quiet afterwards is of a better quality.
  gesture.touch: |
    It is about as solid as it looked.
    You learn its temperature.
    Nothing clicks, slides or swings open. It was worth finding out.
    Some of it comes off on you.
  look.sniff: |
    Dust, mostly, and under that, older dust.
    It reminds you of somewhere, and will not say where.
    You find out, and rather wish that you had only wondered.

  wait: |
    You stand about, and get quite good at it.
    A fly does a full tour of you.
    You wait for a sign, and get pins and needles.
    The shadows have moved. You have not.
    You count to a large number, and have no use for it.
    Whatever you were waiting for is evidently waiting for you.
    You wait. It is the one thing here that needs no equipment.
    Time goes by, at its own pace, looking at nothing.
    You shift to the other foot, and later on, back.
    You give things a chance to improve by themselves, and they pass it up.
    {Onlooker} waits too, and is better at it.
    Nothing comes but later.
    You get to know one patch of ground very well.
    You think of several things that you should have said to people years ago.
  wait.sit: |
    You take the weight off, and find out how much there was.
    You shut your eyes, and the day goes on against the lids.
    You get a stone out of your boot that has been with you since the start.
    For a while nobody needs you to be any good at anything.
    Your breath comes back, a little at a time, like a cat.
    You rest until getting up is only a nuisance.
    {Onlooker} lets you be.
    You go over your aches, and they are all present.
  sleep: |
    You mean to lie and think it all through, and it is morning.
    You dream of carrying something up some stairs, and wake with your arms tired.
    You sleep in pieces, but they add up.
    The ground has one lump, and by dawn you have been all round it.
    You wake not knowing where you are, and have a pleasant second or two.
    Night goes over you without stopping.

  step: |
    It is only a few steps.
    You go and see.
    You pick your way over.
    You are there almost before you have decided.
    You move across, minding your head.
    {Onlooker} watches you go, as far as there is to go.
    You shift your ground a little.
    It is hardly a journey, but you make it.
    You take yourself over there.
    A dozen paces do it.
  onward: |
    You go by the way that most feet have gone.
    There is a place halfway where everyone stops, and you stop there.
    You walk with the wind on one cheek, and later on the other.
    You lose sight of where you were some time before you get sight of anywhere else.
    The way forks, and joins again, having made its point.
    You pass a heap of stones that once meant something to somebody.
    You go a long way on one tune.
    Your load finds a new place to rub.
    Twice you think that you are there, and the third time you have stopped thinking so.
    You meet nobody, and have your greeting ready the whole way.
    The ground changes colour under you, so slowly that you miss the place.
    You tell yourself that it is just past the next bend, until it is.
    Somebody has put up a marker, at the one spot where you could not have gone wrong.
    You spend the first half on what you have left, and the second on what is coming.
    Your legs take over, and you are carried along on top, thinking.
    It is a way that nobody would take for the pleasure of it, and you do not.
    You keep something tall on your left hand, and it brings you there.
    You stop once to shake out a boot, and the quiet is enormous.
    The signs of people begin again, with rubbish.
    You arrive with the dust of the last place still on you.
    You settle your load, and go.
    You have not been this way, and your feet pay attention.
    You look back once, to know it from this side.
    The way is longer than it looked, as ways are.
    You walk until what is behind you has stopped making any noise.
    You set off at a pace that you can keep up, and then at one that you cannot.
    There is a stretch with nothing in it, and you are grateful.
    You go on, rehearsing what you will say when you get there.
    Somebody has been along here before you, and has dropped nothing useful.
    The last part is uphill, or feels it.
    You leave {onlooker} looking after you.
    You put one foot in front of the other, and it adds up.
    You smell the place a little before you see it.
    Your shadow has moved round some way by the time that you arrive.
  back: |
    You go back the way you know.
    It is shorter this time, now that nothing in it is a surprise.
    You meet your own footprints, and they look as if they knew what they were doing.
    Your feet remember the way, and leave you free to worry.
    Everything is on the other side, going in this direction.
    You pass the place where you stumbled before, and stumble.
    You cover the same ground, and it does not thank you.
    {Onlooker} sees which way you are going, and makes no remark.
    You know this stretch well enough by now to dislike parts of it.
    You walk it without looking up.
    There is a mark that you noticed last time, and you nod to it.
    You spend the walk thinking of what you might have done instead.
    It is no distance, when you know where it ends.
    You go over the ground again, like someone checking a bill.
    The way has not been improved since you last used it.
    You could do this part with your eyes shut, and for a few steps you do.
    You turn round, which takes some explaining to your legs.
    Nothing has happened along here since you did.
    You count the paces this time, and lose count at the same place as your patience.
    You take the corners a little closer than before.
    It comes into sight just when you expect it to.
    You are wearing a path.
    You make good time, having nothing new to look at.
    Halfway there you think of a reason not to, and keep walking.
  back.triumph: |
    You find yourself walking a little taller as you get near. This is where it went so well.
    The signs of what you did here are still plain, and you go the long way round them, to look.
    You have told this place to yourself several times since, and it is smaller than you made it.
  back.disaster: |
    You had hoped that somebody would have tidied up by now.
    You slow down as you get near. The marks are still there, and they are still yours.
    You know just where not to look, and look.

  take: |
    You help yourself to {thing}.
    Nobody seems to be using {thing}, and now somebody is.
    You get a grip on {thing}, and after that it would look odd to put things back.
    You bring {thing} along, on the chance.
    You pick up {thing}, and nobody says that you cannot.
    You find room for {thing}, by annoying everything else that you carry.
    You take {thing}. There is a clean patch underneath.
    You weigh {thing} in your hand, and can imagine being glad of that later.
    {Onlooker} sees you take {thing}, and lets it go.
    You stow {thing} where you will be able to feel the corners.
    You take charge of {thing}.
    You wipe {thing} on your leg, which makes you the owner.
    You have no plan for {thing} yet, but you have {thing}.
    You gather up {thing}, with a glance round.
    You add {thing} to the load.
    One stoop, and you are a person with {thing}.
  get: |
    You come by {thing} without much trouble.
    You look over what there is, and settle on {thing}.
    It takes a minute to get {thing}, and another to find a place to put things.
    You provide yourself with {thing}, and feel more like an expedition.
    You have {thing} now, for whatever that turns out to be worth.
    {Onlooker} watches you pack {thing}, and forms a theory.
    You tuck {thing} away against the day.
    There is no difficulty about {thing}. You wish that more things were like that.
  receive: |
    {Who} hands over {thing}, and watches to see how you hold things.
    {Who} parts with {thing} after only a short goodbye.
    "Mind how you go with that," says {who}, letting go of {thing} a moment late.
    You take {thing} from {who}, still warm.
    {Who} lets you have {thing}, and seems lighter.
    {Who} holds out {thing} before you have quite finished asking.
  give: |
    {Who} accepts {thing}, and looks for somewhere to put things.
    {Who} had not been hoping for {thing}, but is decent about it.
    You hand over {thing}. {Who} waits to hear what the catch is.
    {Who} looks at {thing}, and at you, and says that you shouldn't have.
    {Who} takes {thing}, as one takes a stranger's baby.
    You press {thing} on {who}, who gives way.
    "For me?" says {who}, and studies {thing} for a clue.
    {Who} puts {thing} by, for some occasion that has not been invented.
  give.wanted: |
    {Who} looks at {thing} for some time, and then has to look at something else.
    {Who} takes {thing} quickly, before you can turn out to be joking.
    "How did you know?" says {who}, holding on to {thing}.
    At the sight of {thing}, {who} looks for a moment about six years old.
    {Who} says nothing about {thing}, and says it with some difficulty.
  hand_over: |
    You pass {thing} across, and the load is that much fairer.
    There is a short discussion of who is carrying what, and of {thing} in particular.
    It is somebody else's turn with {thing}.
    You shift {thing} from one pair of hands to another.
  drop: |
    You put {thing} by, out of the way of feet.
    That is enough of carrying {thing}.
    You leave {thing} behind you, and try not to think of a use.
    You are rid of {thing}, and keep noticing.
    You find a spot for {thing}, and step back as if you had arranged flowers.
    You let go of {thing}. It is that easy.
    Somebody will come upon {thing} here, and wonder.
    You unload {thing}, and your shoulder goes up an inch by itself.
    You put down {thing}, and your hand keeps the shape for a while.
    You leave {thing} where a person could find things again.
    You set {thing} down, and stand a little straighter.
    {Onlooker} looks at {thing}, and at you, and does not like to mention it.
    You have carried {thing} far enough.
    You part with {thing}, without a speech.
    You lay {thing} on the ground, tidily, as though that made it less like leaving.
  use_up: |
    That is the last that you will see of {thing}.
    You have had the good of {thing}.
    So much for {thing}.
    You will go on feeling for {thing} for a day or two.
  trade: |
    You give {thing} and get {other}, and each side feels a little sorry for the other.
    {Who} looks {thing} over twice before letting go of {other}.
    For a moment you both have hold of both. Then you have {other}.
    {Who} takes {thing}, you take {other}, and nobody mentions value.
  meet: |
    You catch the eye of {who}, and it is too late for either of you to be passing by.
    You find {who}, who has been here all along.
    You make yourself known to {who}.
    It takes only a little looking to turn up {who}.
  follow: |
    {Who} falls in beside you, and after a few steps has the pace.
    {Who} has nothing on that will not keep.
    "Which way?" says {who}, already going the wrong one.
    There is one more set of footsteps now, and you keep turning round at it.
  part: |
    {Who} stays behind, and is still standing there when you look.
    You and {who} say the usual things, and one that is not.
    It is quieter without {who}, and not in the way that you had looked forward to.
  promise: |
    You give your word. {Who} looks it over, and keeps it.
    "I'll hold you to that," says {who}, lightly, and will.
    It takes only a breath to say, and you feel it settle on your shoulders.
    {Who} has been promised things before, and tries not to look hopeful.
    You hear yourself promise, and it sounds like someone who means it.
  vow: |
    You say it aloud, so that there will be a witness, if only you.
    It was a wish until just now.
    Nothing thunders. You will have to see to it yourself.
    {Onlooker} hears you swear it, and stands a little farther off.
  resolve: |
    You put that at the top of your mind, and the rest shuffles down.
    That is the thing to be getting on with, then.
    You tie a knot in your memory.
    It helps to have decided.
  kept: |
    You said that you would, and you have. It is an odd, light feeling.
    {Who} had not quite expected you to, and is ashamed of that now.
    That is one thing that will not wake you in the night.
  given_up: |
    You let it go. It does not go far.
    {Who} says that it does not matter, in the voice that people use.
    You had reasons, and you go over them more often than good reasons need.
  brawl: |
    There is a moment when it could still be talked over, and everyone lets it go by.
    It is going to be a fight. You can tell by how the ground has cleared.
    You and {foe} have come to the end of the other possibilities.
    Nobody will agree afterwards on who began it.
    Things that were being held are put down, and other things are picked up.
    You take a proper look at {foe}, for size, and rather late.
    It goes quiet, and then it goes quick.
    Your mouth is dry, your feet are apart, and there is nothing between you and {foe}.
    So it has come to blows.
    You have just time to wish that you had eaten less, or more.
    Whatever else you had to say to {foe} will have to be said this way.
    Somebody's foot scrapes, and that does for a signal.
