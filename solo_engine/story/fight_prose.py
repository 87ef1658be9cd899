"""Picking a written line for a moment of a fight, with none of the game's dice."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from solo_engine.core.dice import face
from solo_engine.core.table import Event
from solo_engine.story.events import Told
from solo_engine.story.phrases import filled, sentence
from solo_engine.story.turn import Turn


def tell_moment(turn: Turn, lines: Sequence[str], count: int, member: str, foe: str) -> None:
    """Tell one of `lines`, in which {you} and {your} are `member`. A rising `count` takes them in turn."""
    state = turn.state
    first = face(state.seed, (state.adventure, state.scene, lines[0]), 0, len(lines))
    you, your = ("you", "your") if member == turn.game.party_names[0] else (_mid(member), _owning(member))
    words = turn.game.placeholders | {"you": you, "your": your, "foe": _mid(foe), "foes": _owning(foe)}
    turn.log(Told(sentence(filled(lines[(first + count) % len(lines)], words))))


@contextmanager
def ahead_of(turn: Turn, since: int, is_next: Callable[[Event], bool]) -> Iterator[None]:
    """Put what is logged inside ahead of the next round, if one has begun in the events `since` that many."""
    events = turn.table.events
    cut = next((place for place in range(since, len(events)) if is_next(events[place])), len(events))
    later, events[cut:] = events[cut:], []
    yield
    events += later


def _mid(name: str) -> str:
    """A name as it stands in mid-sentence."""
    return re.sub(r"^(?:The|An?) ", lambda article: article[0].lower(), name)


def _owning(name: str) -> str:
    return _mid(name) + ("'" if name.endswith("s") else "'s")
