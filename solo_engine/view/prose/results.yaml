# What came of a try. Each line follows one from tries.yaml, and must suit any of them.
lines:
  obstacle.won: |
    You {goal}, and the world does not end.
    So you {goal}, and there is nobody to be told but yourself.
    It was never certain that you would {goal}, and now it is.
    You {goal}. It looks quite easy, from this side.
    Whatever is said about today, it will have to be said that you did {goal}.
    You {goal}, and are already thinking about something else.
    And that is that.
    The difficulty has gone, and left a sort of draught.
    You can go on.
    It holds, and goes on holding, and you begin to believe it.
    You are through the worst, and then through the rest.
    Somebody else will have that trouble tomorrow, but not you.
    You find that your teeth are clenched, and let them go.
    It is behind you now, where you like it.
    That was the thing that you had been dreading, and it is gone.
    There is suddenly nothing to push against.
    You look back once, to see what the fuss was.
    It has cost you some breath, and you have more.
    You straighten up, and it is a different day.
    One of these days such a thing will not work, but it has not come yet.
    The rest is only walking.
    You are past it, and all there.
    And so you {goal}.
    You set out to {goal}, and you have.
    There were other ways to {goal}, and you need never find out about them.
    That, it seems, is how you {goal}.
    If anyone asks how to {goal}, you can tell them now.
    It is enough to {goal}, with nothing over.
    You {goal}, and only then does your pulse arrive.
    You {goal}, and try to look as if you had expected to.
    It works, and you do not stay to ask why.
    The way is open.
    That is one thing fewer between you and the end of the day.
    What was in front of you is behind you, and looks smaller from here.
    It is done, and your hands can shake if they like.
    It will sound more like a plan when you tell it.
    You wait for the catch, and there is none.
    It serves, and you are free to worry about the next thing.
    {Who} is no longer the difficulty.
    {Who} will be some time working out what happened.
    That leaves {who} with nothing to be in the way of.
    {Onlooker} lets out a breath, and pretends that it was a cough.
    {Onlooker} looks at you as if you had been introduced at last.
    You would not care to do it twice, and you do not have to.
    Then it is over, and ordinary noises come back.
    It has worked, and nobody can make it not have.
  obstacle.won.guard: |
    Nobody stops you, and after a few steps it is too late to.
    You are through, with an itch between your shoulder blades.
    The post is still being kept, but you are on the other side of it.
  obstacle.won.crowd: |
    A lane opens, one pair of shoulders at a time.
    The nearest make room, and the rest do as the nearest do.
    What was a crowd is only a number of people, and they let you by.
  obstacle.won.beast: |
    It is not you that gets eaten, or even much considered.
    You are past, with the smell of the creature still in your clothes.
  obstacle.won.barrier: |
    It was put there to stop people, and it has stopped all the others.
    There is a way through now, about the size of you.
  obstacle.won.terrain: |
    The worst of the ground is behind you, and some of it is in your boots.
    The going turns ordinary, and you could kiss it.
  obstacle.won.height: |
    You are on something level again, and you stay close to it for a moment.
    Only afterwards do you look at the drop.
  obstacle.won.restraint: |
    Nothing is holding you, and it takes a moment to get used to.
    You are loose.
  degree.strong: |
    You {goal}, with time in hand to straighten your collar.
    You {goal}, and more thoroughly than was called for.
    It works so well that it looks like cheating.
    It works far better than it had any need to.
    The effect is all that you hoped, and then it goes on.
    Half of that would have been enough.
    {Onlooker} looks round for somebody to tell.
    {Who} never had a chance, and seems to know it.
    The result surprises even you.
    It comes off whole, like the peel from an orange.
    A week of practice could not have bettered the result.
    You decide on the spot that you meant all of it.
  degree.partial: |
    You {goal}, after a fashion.
    It is enough, though not by anything that you could measure.
    It works, in the way that a chair with three legs works.
    You get what you came for, and the bill is on its way.
    You {goal}, and nobody had better ask to see it again.
    It will do, if nobody leans on it.
    It is a near thing, and not a tidy one.
    It just serves.
    You would not get a mark for it.
  obstacle.halfway: |
    That would do for one or two, but there are more of you.
    It is half the job, and the other half is looking at you.
    It makes a start, and somebody will have to make a finish.
    You are partway there, and so is the difficulty.
    One more like that would settle it.
  obstacle.lost: |
    You do not {goal}.
    It is one thing to say that you will {goal}.
    You meant to {goal}, and you still mean to.
    The trouble is still there, and has seen your best idea.
    You are left looking at it, as before, from slightly nearer the ground.
    It would be pleasant to think that nobody saw.
    You begin again to think.
    It comes to nothing, and takes its time about it.
    You have only found out how bad it is.
    There must be a way, and that was not it.
    You will have to {goal} some other way.
    You have still to {goal}, and now you know one way not to.
    Whoever is going to {goal}, it will not be like that.
    It is no way to {goal}.
    You are no nearer, and it is later.
    The difficulty is just where it was, and seems rested.
    That idea is used up.
    You are back at the start, with less to start on.
    Nothing has changed, except that you have been seen to try.
    {Who} is still in the way, and now has your measure.
    {Who} has not moved an inch, and has enjoyed it.
    It only gives {who} something to be right about.
    {Onlooker} says nothing, at some length.
    {Onlooker} had been hoping, and stops.
    It has not worked, and it has not been free.
    You collect yourself, and there seems to be slightly less.
    So much for that.
    It will have to be something else, and soon.
    The way stays shut.
    You would like that minute back.
  obstacle.lost.guard: |
    You are on the same side of the post as before, and better known.
    The watch is kept a little more keenly after that.
  obstacle.lost.crowd: |
    The crowd closes up like porridge behind a spoon.
    There seem to be more of them than there were.
  obstacle.lost.beast: |
    You have the creature's whole attention now.
  obstacle.lost.barrier: |
    It goes on doing the one thing that it was made for.
  obstacle.lost.terrain: |
    There is as much ground ahead as ever, and less of you.
  obstacle.lost.height: |
    The drop has not gone anywhere.
  obstacle.lost.restraint: |
    You are held as fast as ever, and sorer.
  degree.near_miss: |
    Even so, a hair more would have done it.
    For all that, it is within an inch of working.
    And yet for a moment you thought that you had it, and so did {onlooker}.
    The annoying part is that it was nearly enough anyway.
    On another day, with another breakfast, you would have got away with it.
    You can feel the place where it would have gone right.
    Still, it comes close enough to give {who} a fright.
    You very nearly {goal}, all the same.
    As misses go, though, it is of the better sort.
    You will always say that it was nearly, and it was.
    Apart from that, there was nothing wrong with it.
    It is the only thing that goes wrong, and one is enough.

  secret.won: |
    And there it is.
    Once seen, it is hard to see anything else.
    It has been here all along, being walked past.
    So that is how things stand.
    Somebody hoped that nobody would take this much trouble.
    The whole place shifts a little, and makes more sense.
    You keep your face still while you take it in.
    You go over it once more, to be sure, and you are sure.
    {Onlooker} sees you understand, and looks elsewhere.
    It is not what you were expecting, and it is more use.
  secret.lost: |
    If there is anything to know here, it is still to know.
    The place keeps its face straight.
    You are left with the feeling of a stair that is not there.
    Whatever it is, you have probably just had your hand on it.
    You come away knowing what you knew, but less firmly.
    It has taken time, and time is all that it has taken.
    Something here is not being told, and it goes on not being.
    You learn nothing that you could put a name to.
  advantage.won: |
    It settles nothing yet, but the next thing will be easier.
    You have something to stand on now.
    That will be there when you need it.
    The odds move over a little, to make room.
    It is a small thing, and it is on your side.
    Now for the part that it was for.
  advantage.lost: |
    You will have to do the real thing without it.
    It was only meant to help, and it has not.
    The odds stay as they were, and you are a little more tired.
    You are no better placed than before.
    That leaves the hard way.
  change.won: |
    You get your way.
    It comes out as you meant it to.
    Things are a little different now, and you did that.
    {Who} takes it in, and does not argue.
    It is done, and it stays done.
    That is one for you.
    {Who} will have to get used to it.
  change.lost: |
    Things stay as they are, only more so.
    You do not get your way.
    {Who} is having none of it.
    It would have been better not to have tried.
    {Who} will remember that you did that.
    It cannot be taken back, either.
  getting.won: |
    You come away with {thing}.
    A moment later you have {thing}, and an innocent expression.
    That leaves {who} without {thing}, and you with.
    You put {thing} away before there can be second thoughts.
    Your hand closes on {thing}.
    You will be looking after {thing} from now on.
  getting.lost: |
    You are no nearer to owning {thing}.
    {Who} moves {thing} to the side away from you.
    You get a good look at {thing}, and that is all that you get.
    From now on {who} keeps one hand on {thing}.
    Everybody now knows how you feel about {thing}.
  recruiting.won: |
    {Who} takes one look round at what is being left, and it does not take long.
    "Only as far as the next place," says {who}.
    {Who} is already asking who carries what.
    You have company.
  recruiting.lost: |
    {Who} has things to do here, and begins looking for one.
    {Who} wishes you luck, from here.
    You will be going on with the company that you came in.
  asking.won: |
    {Who} looks both ways, and tells you.
    It comes out of {who} all in one piece, like something long held in the mouth.
    "You didn't have this from me," says {who}.
    {Who} has been wanting to tell somebody.
  asking.lost: |
    {Who} knows, and now knows that you want to.
    Whatever {who} was about to say goes back down.
    {Who} talks about something else, firmly.
    You have only shown {who} which door to lock.
  befriending.won: |
    {Who} thaws by about one degree, and it is the one that matters.
    {Who} decides, on the whole, to like you.
    Something in {whose} shoulders comes down an inch.
    You have gone up in {whose} books, in pencil.
  befriending.lost: |
    {Who} wonders what you are after.
    {Who} liked you better before.
    There is a little more room between you and {who} than there was.
  harming.won: |
    {Who} looks more surprised than anything.
    It is quick, and {who} is not ready.
    {Who} makes a small sound that you will hear again, at night.
  harming.lost: |
    {Who} is unharmed, and in no doubt about what you meant.
    {Who} steps back, and looks at you as at a stranger.
    You have done {who} no harm, and yourself a good deal.
