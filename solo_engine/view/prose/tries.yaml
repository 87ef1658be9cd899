# How a try in the player's own words went. A line from results.yaml follows, and says what came of it.
lines:
  effort.won: |
    You begin before you can think of the objections.
    It is not how it is usually done, and that turns out to help.
    There is a bad moment in the middle, which you keep to yourself.
    You take it in three parts, and the third is easier than it looked.
    You pick your moment, and it is the right one by about a second.
    Half of it is a plan, and you supply the other half as it comes up.
    You have seen this done once, from a distance, and you were paying attention.
    It hangs in the balance for long enough to make you sorry that you spoke.
    You go at it steadily, like someone paid by the day.
    The first try shows you what is wrong with the first try.
    Nothing about it is graceful, but nothing is left out.
    You do the difficult part first, while you still believe in it.
    {Onlooker} starts to say that it will not work, and has to stop.
    You can feel {onlooker} watching, and for once that steadies you.
    You give it everything, and have a little left over.
    It wants patience, and you find some that you had been saving.
    You change your mind halfway, and the second thought is the good one.
    Luck comes in at the last moment, like a relative, and takes the credit.
    You keep your mind on the next small thing, until there are none left.
    It goes as you pictured it, which is so unusual that you nearly stop.
  effort.lost: |
    It is a good idea for somewhere slightly different.
    You have allowed for everything but the first thing that happens.
    The beginning goes so well that you start thinking about the end.
    You are a moment early, and then, correcting, a moment late.
    It wants one more hand than you have.
    You see what you should have done very clearly, just afterwards.
    You try it gently, and then hard, and there was probably something in between.
    {Onlooker} can see what is about to go wrong, and has no time to say.
    You catch {onlooker} looking away, out of tact.
    It was simpler in your head, where nothing else was going on.
    You hesitate, only once, and it is at the one place where you must not.
    You hurry the part that looked easy.
    For a while it could go either way, and then it makes up its mind.
    You keep on for some time after it has stopped working.
    One small thing is not where you left it, and the rest was standing on that.
    You do it all correctly, in the wrong order.
    You put your trust in a guess, and the guess has other plans.
    Your nerve holds, but nothing else does.

  body.won: |
    Your body has it worked out before you do, and you go along.
    You get your weight where it is needed, and leave it there.
    It takes some skin, from a place where you had some to spare.
    You throw yourself at it, and arrive in the right order.
    Something in your back files a complaint, to be heard later.
    You breathe out, and go on the empty breath.
    Your feet find the one good place, and the rest follows from your feet.
    It is all knees and elbows, but they are the right ones.
    You move so suddenly that {onlooker} is left looking at where you were.
    You hear a grunt, and it is yours.
    For three heartbeats you are exactly as strong and quick as you tell people.
    You commit to it a little past the point where you could have stopped.
  body.lost: |
    Your top half sets off without the rest.
    Your heel finds the one loose thing for yards around.
    You ask your legs for a little more, and they have spent it.
    Your grip is good, and then it is a memory of a good grip.
    You end up sitting down, with no recollection of deciding to.
    The breath goes out of you all at once, with a noise like a dropped bag.
    You misjudge it by the width of a hand, and the hand gets the worst of it.
    {Onlooker} winces before you have even landed.
    A knee that has never given trouble chooses now.
    You are strong enough and quick enough, but not at the same time.
  climb.won: |
    You move one limb at a time, and consult the other three.
    There is a hold just where you would have put one, and then another.
    You keep your nose to it and your mind off the distance.
    One foot swings out over nothing, thinks better of it, and finds a ledge.
    You do the last yard on your fingernails and your stomach.
    Somebody has been this way before, and has worn the good holds smooth for you.
  climb.lost: |
    The best hold comes away in your hand, and you have time to look at it.
    You get to a place where every limb is busy, and there is nothing to do but go back.
    You slide the whole way, slowly, touching everything that you used before.
    Your forearms give notice at about the halfway mark.
    What looked like a ledge is a shadow.
  heave.won: |
    You get low, and lean until the edges of things go sparkly.
    Nothing happens for a long breath, and then you feel the weight change its mind.
    You put your legs into it, as you were always told, and they were right.
    You gain an inch, keep it, and go back for another.
    A seam goes somewhere in your clothes, but you do not.
  heave.lost: |
    You strain until you can hear your own blood, and only your feet move.
    You have it for a moment, and then it has you.
    There is nowhere to get hold that is not also the place where it pinches.
    The weight shifts a finger's breadth, and settles back more comfortably.
  smash.won: |
    The first blow finds out where it is weak, and the second goes there.
    You aim a foot beyond it, and very nearly get that far.
    There is a crack that you feel in your back teeth.
    It stands up to you twice, which is once more than it was made for.
    Bits are still coming down when you open your eyes.
  smash.lost: |
    It makes a deep, contented sound, and your arm goes dead to the shoulder.
    You leave a mark that could be got off with a thumb.
    You hit it with all that you have, and get it all straight back.
    Something gives, and you think that it was in your wrist.
  swim.won: |
    The cold takes your breath, and you go on without it.
    You stop arguing with the water, and go slantwise.
    You swallow a good deal, but all of it on the way to the right place.
  swim.lost: |
    You work very hard, and the place where you started stays beside you.
    Your clothes fill, and begin to have opinions.
    You breathe in at the wrong end of the stroke.
  leap.won: |
    You take three steps and leave out the fourth.
    There is a quiet moment in the air when nothing can be done about anything.
    You land on more of yourself than you meant to, but you land.
    You go before your knees can put it to a vote.
    {Onlooker} follows you through the air, open-mouthed.
  leap.lost: |
    You take off from the wrong foot, and know it all the way.
    It is a fine jump, and about a foot shorter than the occasion.
    Your fingertips arrive, and the rest of you does not.
    You check at the last step, and go anyway, with half of it.
  dash.won: |
    You put your head down, and things go by.
    You run as you have not since you were nine and had done something.
    Your lungs are a good way behind, but they know where you are going.
    You cut the corner so fine that it takes a button.
  dash.lost: |
    You are fast for ten yards, and it is a matter of twelve.
    A stitch goes in under your ribs like a tent peg.
    You look round to see how you are doing, and that is how.
    The ground rises an inch where you had not thought to ask.
  throw.won: |
    It leaves your hand feeling right, and you do not even lean after it.
    It goes up, considers, and comes down just where you were looking.
    You allow a little for the distance and a little for yourself.
  throw.lost: |
    You let go a moment late, and it goes off on business of its own.
    It falls short, bounces once, and lies there looking at you.
    The line is perfect, and the length belongs to some other throw.
  endure.won: |
    You count to a hundred, and then you find that there is another hundred.
    You send your mind somewhere pleasant, and leave the rest to get on with it.
    You decide to give up a little farther on, and keep deciding it.
    It does not get easier, but it does get over.
  endure.lost: |
    You stop for just a moment, and the moment sits on you.
    Your will is as good as ever, but it has nobody left to give orders to.
    You last a good deal longer than is sensible, and not quite long enough.
  arms.won: |
    You wait for the weight to go on to the wrong foot, and then you do not wait.
    It is short and close, and nothing like the pictures.
    You show one thing and do another.
    You get there first, which is most of it.
  arms.lost: |
    You announce it with your shoulder, well in advance.
    You put everything into the place where the target has just been.
    It lands, but with nothing behind it.
    You start from a step too far away, and spend it all on the journey.

  stealth.won: |
    You make yourself about as interesting as a bucket.
    You move when something else does, and stop when it stops.
    A glance goes over you, and on to something with more to say.
    You breathe through your mouth, and think dull thoughts.
    There is one place where nobody ever looks, and you are the same shape.
    {Who} looks straight at you, and is thinking about something else.
    You do it slowly, since it is speed that catches the eye.
    It all happens in the time that it takes {who} to blink and look back.
  stealth.lost: |
    All of you is out of sight but one foot.
    You are being so careful that it can be felt from some distance.
    Your stomach, which has said nothing all day, speaks.
    You have thought of everything except your shadow.
    {Who} has been watching for some time, with interest.
    You look up to see whether {who} has noticed, and that is what does it.
    Everything else happens to go quiet at once.
  sneak.won: |
    You put each foot down as if it were somebody else's baby.
    You keep to the edges, where the ground has less to say.
    Something clicks under your heel, and you stand on it until it is forgotten.
    You pass close enough to hear {who} swallow.
    You go from one patch of cover to the next, and are never quite between them.
  sneak.lost: |
    You step over the thing that would have made a noise, on to the thing that does.
    A buckle that you had forgotten owning rings like a shop door.
    You run out of cover with one leg in the air.
    You back round the last corner, and {who} is what you back into.
  filch.won: |
    One hand makes a remark, and the other does the work.
    You use two fingers, and look the other way yourself.
    You bump, apologise, and are forgiven.
    {Who} feels a slight draught, and nothing more.
  filch.lost: |
    Your hand goes in like a fish, and comes out like a fist from a jar.
    There is a thread attached, and the thread is attached to everything.
    {Who} looks down at your hand, and then follows the arm up to you.
    Your fingers are cold, and that is what gives them away.
  disguise.won: |
    You change your walk, and the face takes care of itself.
    You look tired and slightly put upon, like anyone with a right to be here.
    It would not fool a child, but no child is consulted.
    {Who} half remembers you from somewhere, and is too polite to ask.
  disguise.lost: |
    Everything is right down to the ankles.
    You are asked an easy question, and answer it in your own voice.
    {Who} knows the sort of person that you are meant to be, and knows that they do not say "greetings".
    The limp changes legs.

  talk.won: |
    You say it plainly, and then, which is harder, you stop.
    You find the thing that they already half think, and agree with it.
    You leave a gap at the end, and let it be filled for you.
    It comes out better than you had it, and you listen with some interest.
    You lower your voice, so that it has to be leaned towards.
    {Who} starts to shake a head that is no longer quite behind it.
    You use {whose} name once, in the right place.
    {Who} has an answer ready for the usual thing, and you say something else.
    You ask what {who} would do in your place, and wait while it is thought about.
    You admit the worst of it first, and after that you are believed.
    By the end {who} is under the impression of having suggested it.
    You make it small: only this, only now, only the once.
    You let {who} say no twice, to get it out of the way.
    Somewhere in your third sentence you feel the listening begin.
  talk.lost: |
    You have them, and then you add one more thing.
    It is a good speech, and you can hear that it is a speech.
    You say "frankly", and it is all downhill from there.
    You get a laugh, at a part where you had not put one.
    {Who} has heard this before, from someone who did it better.
    {Who} waits to be sure that you have finished.
    You watch {whose} face close, like a shop.
    You guess at what {who} cares about, and guess aloud.
    Your voice goes up at the end, and turns the whole thing into a question.
    {Who} agrees with every word, and it makes no difference at all.
    You begin in the wrong place, and have to keep going back for things.
    The silence afterwards is the wrong kind.
  lie.won: |
    You put in one dull detail that nobody would bother to invent.
    You tell it with some reluctance, as if it did you no credit.
    Most of it is true, and the rest travels on the same ticket.
    {Who} supplies the part that you had not thought of, and you agree.
    By the end you are a little moved yourself.
  lie.lost: |
    The story has an uncle in it at the start, and an aunt by the end.
    You explain something that nobody had wondered about, and now they do.
    {Who} asks you to say the middle part again.
    You hold the eye so honestly, and for so long, that it is a confession.
  shout.won: |
    It comes up from your boots, in a voice that you last heard from your mother.
    You use short words, and put the verb first.
    It is obeyed before anybody has asked who you are.
    {Who} has jumped to it before thinking, and it is too late to jump back.
  shout.lost: |
    Your voice cracks across the important word.
    Everyone looks round to see whom you can be talking to.
    It is certainly loud, and when it is over everything is where it was.
  threaten.won: |
    You do not say what you will do, and it is imagined for you.
    You stand a little too close, and speak as if to an invalid.
    {Who} does a short sum, with you on one side of it.
    You look at {who} like someone measuring for a shelf.
  threaten.lost: |
    It would have gone better if you had not had to say it twice.
    {Who} has been frightened by experts, and looks almost nostalgic.
    You get to "or else", and find that you have not prepared anything.
  argue.won: |
    You get a yes to two small things, and the large one is standing behind them.
    You lay it out in order, and it has no loose end to pull.
    {Who} goes all round your reasoning, looking for the door.
    You put the other side's case first, and better, and then take out one brick.
  argue.lost: |
    You are entirely right, and nobody has ever been liked for that.
    {Who} grants you all of it except the first step.
    Your example is so interesting that the point is never seen again.
  bargain.won: |
    You name your terms, and start to turn away.
    You let yourself be beaten down to exactly what you had in mind.
    {Who} looks pained, which is how you know that it is enough.
  bargain.lost: |
    You offer too much too soon, and now it is wondered why.
    {Who} has a price, and is offended by how far off you are.
    You walk away so as to be called back, and it is a long, quiet walk.
  comfort.won: |
    You say very little, and stay where you are.
    You do not say that it will be all right, and that is noticed.
    {Whose} breathing slows down to keep yours company.
  comfort.lost: |
    You say that you know how it feels, and you do not.
    You mention the thing that there is no need to be afraid of, and it had not been thought of.
    {Who} does not want to be soothed, and takes it as a push.
  perform.won: |
    You start small, so that they have to come to you.
    You go wrong once, and do it again on purpose, and it is the best part.
    {Who} is keeping time, and does not know it.
  perform.lost: |
    You pitch it too high at the start, and can see the hard part coming for a long way.
    You finish with a flourish, and hear somebody's shoe creak.
    {Who} watches with the look of someone waiting for a cart to pass.
  distract.won: |
    You stare hard at nothing until it has an audience.
    It is the oldest trick that there is, and it has lasted for a reason.
    {Who} turns to look, and goes on looking, so as not to have been wrong.
  distract.lost: |
    It draws a great deal of attention, all of it to you.
    {Who} looks at your pointing finger, and no farther.
    It works for about as long as a sneeze.

  mind.won: |
    You stop asking what is there, and ask what ought to be.
    Two things that you noticed separately turn out to know each other.
    You go through it again from the other end, and it has a seam.
    You think about something else for a moment, and it walks in.
    It is only difficult if you suppose that it was meant to be.
    You throw out the clever answer, and there is a plain one underneath.
    One detail will not lie flat, and you lift it.
    You say it over under your breath, and hear the place where it limps.
  mind.lost: |
    You arrive at a beautiful explanation, which fits everything but the facts.
    It is on the tip of your mind, and the harder you reach the farther in it goes.
    You go round it three times, and meet your own footprints.
    There are four things that it could mean, and you pick the most interesting.
    You have all the pieces, and one over, from something else.
    A tune gets into your head, and sits in the chair that you needed.
  search.won: |
    You look where you would have put it, if you were in a hurry and ashamed.
    One patch is cleaner than the rest.
    You get down with your cheek to the ground, where things look different.
    You go from left to right and skip nothing, and it is on the far right.
    Your fingers notice before you do, and go back.
    {Onlooker} is carefully not looking at one spot, so you start there.
  search.lost: |
    You look in all the likely places, and then in the same ones again.
    You find a button, and a good deal of dirt.
    After a while everything looks as if it might be hiding something.
    You move one thing to look behind it, and put it down on top of what you want.
    {Onlooker} asks whether you have lost something.
  watch.won: |
    You keep still for long enough to see it happen twice.
    You leave what is being shown to you, and attend to what is not.
    There is a rhythm to it, with a hole in the rhythm.
    {Who} does one small thing that does not go with the rest.
  watch.lost: |
    You see just what you expected to, which should have warned you.
    You blink, and that was it.
    {Who} notices you noticing, and from then on there is nothing to see.
  recall.won: |
    It comes back in the voice of the person who told you, cough and all.
    You can see the page, and the stain on it, and at last the words beside the stain.
    You were made to learn this once, and swore that it would never be of use.
  recall.lost: |
    You remember the room where you learned it, and what there was for lunch.
    It is one way round or the other, and you were always told that it mattered.
    You have the first half by heart, and the first half is all greetings.
  track.won: |
    You get the light low and to one side, and the ground turns into print.
    You lose it, cast about in a ring, and pick it up where anyone tired would have gone.
    You trust the slope, and not your feeling about it.
  track.lost: |
    The signs get fresher and fresher, and are yours.
    You take your bearing from something that turns out to have a twin.
    The ground goes hard, and keeps its own counsel.

  hands.won: |
    You work out what its maker was afraid of, and start there.
    Your fingers go on ahead, and report back.
    You do it with your tongue between your teeth, and it cannot be done otherwise.
    It needs a tool that you have not got, and you find that a thumbnail is that tool.
    There is one piece left over, and it does not seem to be missed.
    You ease it, and ease it, and at the right moment you are rude to it.
    {Onlooker} leans in to see how that was done.
    It is ugly work, and it only has to be right once.
  hands.lost: |
    Something very small goes ping, and is heard to land a long way off.
    You give it one more turn, for luck.
    Your hands are damp, and it is a job for dry ones.
    It was made by somebody who did things the other way round.
    Each part that you put right puts two others wrong.
    {Onlooker} offers advice, at the one moment when you needed quiet.
  lock.won: |
    You listen with your fingertips, and the works give in one at a time.
    It was sold to somebody as the best that there is, and they were robbed.
    There is a click, so small that you feel it more than hear it.
  lock.lost: |
    You get all of it but the last part, and the rest drop back to keep that company.
    It turns a quarter of the way, sweetly, and sets like a tooth.
    Somebody has oiled it lately, and somebody has also improved it.
  rig.won: |
    You use what there is, and some of it is surprised.
    It creaks, takes the strain, and goes quiet.
    You would not want to be asked why it holds.
  rig.lost: |
    It holds beautifully until there is something to hold.
    You have made it strong everywhere except at the join.
    It stays up for just as long as you keep your hand on it.
  cut.won: |
    You find where the strain is, and the edge hardly has to ask.
    It parts a little at a time, and then all at once.
    You take long strokes, and let the edge do the worrying.
  cut.lost: |
    The edge skates, and takes a little of your thumb instead.
    It is tougher inside than out, like an aunt.
    You get a third of the way through, and it closes on the blade.
  burn.won: |
    You feed the flame crumbs until it is old enough for meat.
    There is a thread of smoke, a pause, and a soft thump of heat.
  burn.lost: |
    You get a great deal of smoke, all of it in your own eyes.
    The flame looks over what you have brought it, and goes out.

  magic.won: |
    You say the words, and something a long way down turns over and agrees.
    The air goes tight, and your back teeth taste of coins.
    Every shadow near you leans the same way for a moment.
    You leave a gap in the last line, and it is filled by another voice.
    It goes through you like cold water through a pipe, and leaves you knocking.
    The dust stands up in a ring, and waits to be told.
    You ask properly, by the old name, which is not often done now.
    {Whose} hair lifts, and settles in a different place.
    For a moment you can see how it is all tied on, and you pull one end.
    Nothing seems to happen, and then it has always been so.
  magic.lost: |
    The words go out, and you hear them not being picked up.
    You get the stress wrong in one name, and somebody else answers, briefly.
    There is a smell of burnt hair, and that is all that there is.
    It gathers, and gathers, and goes off down your leg into the ground.
    Whatever you are calling on is with someone else.
    Your nose begins to bleed, by way of a receipt.
    {Onlooker} waits politely to be told when it has started.
    The pattern is nearly closed when you need to cough.

  companion.won: |
    {Actor} says that it cannot be done, and does it.
    You look away for a moment, and miss how {actor} manages it.
    It is not how you would have done it, and {actor} is finished sooner.
    There is a short noise of effort from {actor}, and then a modest cough.
    {Actor} has evidently done this before, and does not say where.
    It takes {actor} two goes, of which the first is afterwards called a test.
    You open your mouth to advise, and {actor} has no further need of it.
    All {actors} fidgeting stops, and for a moment you see a professional.
    You will be hearing about this from {actor} for some time.
    It is done in {actors} own way, with a good deal of muttering.
  companion.lost: |
    You hear {actor} say "Ah," in a tone that you have learned to dread.
    It starts well, and {actor} turns round to say so.
    There is nothing wrong with {actors} method, as is explained to you afterwards.
    You can see it going wrong from here, and cannot get to {actor} in time.
    It gets {actors} very best, and that is the sad part.
    There is a pause, and {actor} asks whether it has to be today.
    It turns out that {actor} had understood something slightly different.
    You find something else to look at, for {actors} sake.
  outright: |
    You have brought the one thing that this needs, and there is nothing left for luck to do.
    The hard part was done some time ago, when you did not know what it was for.
    It fits the case so exactly that you feel you ought to struggle a little, for manners.
    For once, you are simply ready.
