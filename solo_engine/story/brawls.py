"""What an unplanned fight does to the people in it."""

from solo_engine.core.values import replace
from solo_engine.story.altering import meet, set_status, shift
from solo_engine.story.changes import Meet
from solo_engine.story.commands import Newcomer
from solo_engine.story.entities import Person, Status
from solo_engine.story.game import Game
from solo_engine.story.presence import bars_the_way, look_up
from solo_engine.story.turn import Turn
from solo_engine.story.world import WITH_PARTY


def people_fought(game: Game, foe: Newcomer) -> list[Person]:
    people = (look_up(game, Person, name) for name in (foe.name, *foe.helpers) if name)
    return [person for person in people if person and not person.in_party]


def before_a_brawl(turn: Turn, foe: Newcomer) -> None:
    for name in filter(None, (foe.name, *foe.helpers)):
        if not look_up(turn.game, Person, name):
            meet(turn, Meet(name))


def after_a_brawl(turn: Turn, foe: Newcomer, *, won: bool) -> bool:
    """★ Those who were fought are hostile, and hurt if they lost. Returns whether that has cleared the way."""
    fought = people_fought(turn.game, foe)
    for person in fought:
        turn.put(person := replace(person, at=turn.game.here if person.at == WITH_PARTY else person.at))
        shift(turn, person, -4)
    for person in people_fought(turn.game, foe) if won else ():
        set_status(turn, person, Status.HURT)
    return won and any(bars_the_way(turn.game, person) for person in fought)
