"""The words for a moment of a fight."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from solo_engine.core.table import Event
from solo_engine.story.events import Cue, Told
from solo_engine.story.phrases import filled, in_passing, owning, sentence
from solo_engine.story.turn import Turn


def _names(turn: Turn, member: str, foe: str) -> dict[str, str]:
    """In a fight's lines, {you} and {your} are `member`."""
    you, your = ("you", "your") if member == turn.game.party_names[0] else (in_passing(member), owning(member))
    return {"you": you, "your": your, "foe": in_passing(foe), "foes": owning(foe)}


def cue_moment(turn: Turn, tables: tuple[str, ...], member: str, foe: str) -> None:
    turn.log(Cue(tables, _names(turn, member, foe)))


def tell_moment(turn: Turn, line: str, member: str, foe: str) -> None:
    """Tell an author's line."""
    turn.log(Told(sentence(filled(line, turn.game.placeholders | _names(turn, member, foe)))))


@contextmanager
def ahead_of(turn: Turn, since: int, is_next: Callable[[Event], bool]) -> Iterator[None]:
    """Put what is logged inside ahead of the next round, if one has begun in the events `since` that many."""
    events = turn.table.events
    cut = next((place for place in range(since, len(events)) if is_next(events[place])), len(events))
    later, events[cut:] = events[cut:], []
    yield
    events += later
