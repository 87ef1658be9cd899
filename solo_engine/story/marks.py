"""★ What a critical leaves behind, where no author has said: someone's opinion, or else marks on the place."""

from solo_engine.core.values import replace
from solo_engine.story.altering import shift
from solo_engine.story.entities import Attitude, Detail, Person, Place
from solo_engine.story.events import Altered, Remembered
from solo_engine.story.presence import present
from solo_engine.story.turn import Turn

_AKA = ("marks", "mark", "traces", "signs")
MARKS = {
    "triumph": Detail(
        name="Signs of your work", aka=_AKA, text="Anyone who knows the trade could see how well it went."
    ),
    "disaster": Detail(name="Signs of your mishap", aka=_AKA, text="The whole of it can be read here, step by step."),
}


def mark_of(place: Place) -> str:
    return next((name for name, mark in MARKS.items() if mark in place.details), "")


def remember_critical(turn: Turn, tried: str, person: Person | None, *, won: bool) -> None:
    """`person` is whoever the try dealt with. Bystanders are a narrator's, so they cannot be the ones who remember."""
    game = turn.game
    onlookers = (each for each in present(game) if not (each.in_party or each.bystander))
    witness = person if person and person.around else next(onlookers, None)
    how = "a triumph" if won else "a disaster"
    fact = f"{game.party_names[turn.actor]}'s try was {how}: {tried.rstrip('.')}."
    turn.log(Remembered(witness.name if witness else game.scene_title, fact, told=True))
    if witness:
        shift(turn, witness, 1 if won else -1, Attitude.FRIENDLY)
    if turn.game.world is game.world:
        leave_marks(turn, won=won)
        turn.log(Altered("marked", text=_mark(won=won).name.lower()))


def _mark(*, won: bool) -> Detail:
    return MARKS["triumph" if won else "disaster"]


def leave_marks(turn: Turn, *, won: bool) -> None:
    """A place keeps the marks of the last critical there."""
    if place := turn.game.world.get(Place, turn.game.scene_place):
        others = (each for each in place.details if each not in MARKS.values())
        turn.put(replace(place, details=(*others, _mark(won=won))))
