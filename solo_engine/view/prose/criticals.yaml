# A critical's own passage, where no author has written one. It follows the lines that tell of the try.
lines:
  critical_success: |
    Everything that could have gone either way goes yours, one thing after another, like doors opening down a corridor. You stand at the end of it with the feeling of having been somebody else.
    You will try for years to do that again, and to explain it, and you will not manage either. But it was done here, once, and the place will not be quite ordinary afterwards.
    There is a short hush, of the kind that follows a dropped tray, only the other way up. Nothing is broken. Nothing has ever been less broken.
    It is the version that you will tell when you are old, and for once you will not have to improve it.
  critical_failure: |
    Then the thing that went wrong falls against another thing. You stand and listen to it spread, and each time that it seems to be over, there is one more.
    You try to put it right, and that is what turns a mistake into an occasion. There will be no pretending that you were never here.
    There were three ways for this to go badly, and you had thought that they ruled each other out.
    It takes about four seconds. You will be going over them, at odd hours, for the rest of your life.
  critical_success.body: |
    For the space of a breath you weigh nothing, and know where everything is. You finish upright, with one hand out, as if someone might put a drink in it. The mark of your heel will be there for years.
    Nobody of your size can do that. You go back over it, and nobody of your size can; yet there is the place where you started, and here are you.
    It all goes into one movement, with no joins, and the dust comes down afterwards in a neat line. People will pace it out, and call each other liars.
    {Onlooker} has seen it from start to finish, and will be showing people with two fingers and a cup for a long time to come.
  critical_failure.body: |
    You grab at something to save yourself, and it comes too. So does what it was fastened to. When everything has finished arriving, there is a shape in the wreckage that anyone could match to you.
    You go over in instalments, with a chance to recover after each, and you miss them all. The last leaves a long scrape that points at you like an arrow.
    There is a tearing noise, and you have time to hope that it is cloth. Part of it is. The rest stays behind on the spot, and flutters.
    {Onlooker} sees the whole fall, including the part where you say "I'm all right" and then the second half.
  critical_success.arms: |
    It is over before the noise of it starts. You are standing in the right place, not even breathing hard, and everyone who saw it is quietly revising their plans.
    You had only meant it to be good enough. It is the stroke that teachers draw on the wall and say that nobody ever gets, and it leaves its line on the ground.
  critical_failure.arms: |
    You miss so thoroughly that you hit something else, which had been holding up a third thing. The gouge will be pointed out to visitors.
    Your own force takes you round in a full circle and puts you down on one knee, facing away. Nobody who saw it will ever be quite afraid of you again.
  critical_success.stealth: |
    You are so thoroughly not there that a moth settles on you. Afterwards there will be an argument about how it was done, and the winning side will say that it was not.
    You have time, in the very middle of it, to notice something crooked and put it straight. It is the only trace that you leave, and it will keep somebody awake for years.
    {Onlooker} alone sees how it was done, and has the look of someone who has been shown a great painting and may not tell.
  critical_failure.stealth: |
    You freeze, and put out a hand to steady yourself, and what you put it on is the top one of a stack. They go one at a time. The last rolls a long way, and spins before it settles.
    You hold the sneeze for so long that it comes out as a sort of shout. Things take off from ledges. You leave behind a full handprint, with every finger.
    You could not have been more noticed if you had sent cards. {Onlooker} will be able to draw you from memory.
  critical_success.talk: |
    Then you say one thing more, which you had not planned, and it is simply true. It goes in and stays. It will be repeated here after you have gone, by people who think that they made it up.
    Nobody speaks for a moment. You have put into words something that had been going about here without any, and it will not be possible to put it back.
    {Onlooker} is moving both lips slightly, getting it by heart.
    You had been hoping for a grudging yes. What you see instead is the look that people give to someone whom they are going to name a child after, or at least a goat.
  critical_failure.talk: |
    Then, to ease things, you make a small joke about the one subject. You could not have known. It is explained to you, in a very level voice, and it will be explained to everyone who comes by.
    You hear the sentence coming, and it is like watching a child run towards a pond. It is out. By tonight it will be a saying here, with your name on the front.
    You apologise, and the apology has something worse in it. {Onlooker} shuts both eyes, and keeps them shut.
    You get a name wrong, and it is the name of somebody who is not spoken of. The quiet goes outwards in a ring.
  critical_success.mind: |
    And then the rest comes, unasked, like a drawer pulled right out. You see who did what, and in which order, and where they stood to do it. You scratch a mark on the spot, so that it will never be hard for anyone again.
    It is so clear that you look round to see who spoke. For a moment the whole place is a page in large print, and some of that will never wear off.
    You say it aloud before you have finished thinking it, and it is right to the last particular. {Onlooker} takes half a step back.
  critical_failure.mind: |
    Worse, you become certain. You act on it at once, with energy, and by the time that the truth catches up you have trampled everything that might have told you better.
    You explain your conclusion aloud, with gestures, and lean on the one thing that disproves it. It gives way.
    You are wrong in such detail that {onlooker} believes you for a moment, and will not forgive that.
  critical_success.hands: |
    It goes home with a sound like a good full stop. It is better now than when it was new, and some day a person in the trade will come upon it and take off their hat.
    Your hands do something at the end that you have never seen before. You look at them. They are not telling, but the work is there to prove it.
    {Onlooker} asks where you served your time, and will not believe the answer.
  critical_failure.hands: |
    There is a snap, and then a long, busy, descending noise from somewhere inside. What you are holding is no longer attached to anything. Nobody will ever get that back the way it was.
    It comes apart into more pieces than it can have been made from. One of them is still rolling when you have thought of what to say.
    You have found the one way of doing it that makes things permanently worse. {Onlooker} had not known that there was one.
  critical_success.magic: |
    Something very large, which has been half listening for centuries, turns and gives you its whole attention. It is pleased. Where you stood there is a ring in which nothing will ever quite be cold.
    The words go on by themselves after you have stopped, in parts, like a round. They are still going faintly when you put your ear to the ground.
    For a moment everything here shows its true name, in small neat letters. {Onlooker} reads one, and will be gentler for life.
  critical_failure.magic: |
    It comes back. It goes through you the wrong way, turning out the cupboards, and leaves by your feet. Your shadow is scorched on to the ground, in an undignified position, for good.
    Something answers that you did not call. It looks round, using your eyes, remembers the address, and goes. All the flies here will walk in circles from now on.
    Every word that you have said today is said again, backwards, from the ground. {Onlooker} will not stand on that spot afterwards, or near you.
