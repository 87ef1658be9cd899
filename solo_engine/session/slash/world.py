"""Commands that show the world, or change it with no roll."""

from collections.abc import Callable, Sequence

from solo_engine.core.errors import Refused
from solo_engine.core.names import fold
from solo_engine.session import corrections, revisions
from solo_engine.session.asides import answer
from solo_engine.session.play import Play
from solo_engine.session.slash.table import Updates, slash
from solo_engine.session.turns import take_turn
from solo_engine.story.changes import Transfer
from solo_engine.story.commands import LONGEST_GOAL, SetOut
from solo_engine.story.entities import Person
from solo_engine.story.moves import AsideMove, FreeMove, Topic
from solo_engine.story.presence import carried, find, nearby
from solo_engine.story.vet import vet
from solo_engine.view.updates import say

ASIDES: dict[str, tuple[Topic, str]] = {
    "/inventory": ("inventory", "what the party carries"),
    "/people": ("who", "whom you have met, and how they stand"),
    "/threads": ("goal", "goals, promises and leads"),
    "/map": ("map", "the places that you know, and the ways between"),
    "/recap": ("recap", "the story so far"),
    "/hint": ("hint", "something to try"),
}


def _answering(topic: Topic) -> Callable[[Play, str], Updates]:
    return lambda play, _: answer(play, AsideMove(topic))


for name, (topic, about) in ASIDES.items():
    slash(name, about, bare=True)(_answering(topic))


def names(play: Play) -> Sequence[str]:
    return list(dict.fromkeys(entity.name for entity in nearby(play.game)))


@slash("/give THING to NAME", "hand something over", names)
def _give(play: Play, text: str) -> Updates:
    wanted, _, name = fold(text).rpartition(" to ")
    if not wanted:
        raise Refused("Say what and to whom, like this: /give rope to Odo")
    to = find(play.game, Person, name)
    things = [each for each in carried(play.game) if wanted in fold(each.name) and each.holder != to.id]
    if not things:
        raise Refused(f"Nobody else in the party has '{wanted[:40]}'. /inventory shows who has what.")
    thing = min(things, key=lambda each: len(each.name))
    return take_turn(play, f"/give {text}", vet(play.game, FreeMove(text, (Transfer(thing.id, to.id),))))


@slash("/next GOAL", "after an open adventure, set out on a goal of your own; with none, on the story's")
def _next(play: Play, text: str) -> Updates:
    return take_turn(play, f"/next {text}".strip(), SetOut(text[:LONGEST_GOAL]))


@slash("/note TEXT", "write in the ledger; start with NAME: to file it under a name", names)
def _note(play: Play, text: str) -> Updates:
    yield say(f"Noted, under {revisions.add_fact(play, text, '/note').subject}.")


@slash("/correct WHAT: TEXT", "put right a name, a description, a ledger entry or the last passage", names)
def _correct(play: Play, text: str) -> Updates:
    return corrections.correct(play, text)
