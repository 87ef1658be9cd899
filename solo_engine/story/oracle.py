"""★ The yes/no oracle and the spark tables, for players who run their own story."""

from solo_engine.core.dice import draw
from solo_engine.core.names import pick
from solo_engine.story.commands import Consult
from solo_engine.story.events import Consulted
from solo_engine.story.turn import Turn

YES_ON = {"remote": 10, "unlikely": 8, "even": 6, "likely": 4, "sure": 2}
"""The lowest face of a d10 that means yes. A second d10 qualifies it, and a pair is a surprise."""

SURPRISES = (
    "Someone you thought was gone is here.",
    "It has already happened, and you are late.",
    "Somebody has been listening.",
    "The weather takes a side.",
    "An ally wants something that you cannot give.",
    "An enemy offers terms.",
    "Something you carry is recognised.",
    "The wrong person gets the blame.",
    "A small debt falls due at the worst time.",
    "There are two of them.",
    "The way back closes.",
    "A stranger needs help now, and is in the way.",
)
ACTIONS = (
    "abandon barter bury confess counterfeit crown divide drown ferry forgive guard hoard imitate inherit lure "
    "measure mend mourn outlive pawn poison postpone rehearse rename ration shelter silence smuggle summon swear "
    "trespass unearth wager wake witness yoke"
).split()
SUBJECTS = (
    "an alibi, an apprentice, a bell, a border, a bridge, a census, a cure, a dowry, an echo, an engine, a feast, a"
    " grudge, a harvest, an heir, a hostage, a key, a ladder, a letter, a lullaby, a map, a mask, a mirror, a name,"
    " an oath, an orchard, a pension, a rumour, a scar, a seed, a shadow, a signal, a toll, a truce, a twin, a "
    "verdict, a well"
).split(", ")


def consult(turn: Turn, command: Consult) -> None:
    dice = turn.dice_from("oracle")
    if not command.question:
        turn.note("spark", text=f"{draw(dice, ACTIONS)} {draw(dice, SUBJECTS)}")
        return
    likelihood = pick(command.likelihood, YES_ON, "likelihood")
    first, second = dice(10), dice(10)
    yes = first >= YES_ON[likelihood]
    answer = "yes" if yes else "no"
    answer += ", but" if second <= 2 else ", and" if second >= 9 else ""
    surprise = draw(dice, SURPRISES) if first == second else ""
    turn.log(Consulted(command.question, likelihood, (first, second), yes, answer, surprise))
