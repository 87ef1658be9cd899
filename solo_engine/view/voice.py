"""What a game must be able to put into words."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import field
from itertools import dropwhile
from typing import Any, NamedTuple

from solo_engine.core.table import Event
from solo_engine.core.values import Value, replace
from solo_engine.story.events import Told, Written
from solo_engine.story.ruleset import Choice
from solo_engine.story.state import State
from solo_engine.view.lines import Highlight, Line, Meter, Phrase


class Figure(Value):
    name: str
    health: Meter
    notes: tuple[str, ...]
    acting: bool


class Rank(NamedTuple):
    """One row of a fight."""

    name: str
    ours: bool
    figures: tuple[Figure, ...]


class Tracker(Value):
    title: str
    ranks: tuple[Rank, ...]
    footer: tuple[Line, ...]
    actor: str


class ActionWords(NamedTuple):
    """A fight's action as its verb, its object, and a few words on what the verb does."""

    verb: str
    label: str
    gloss: str


def framing(highlight: Highlight, moment: Event, events: Sequence[Event]) -> Highlight:
    """A highlight, set to frame the first words that are told after its `moment`."""
    after = dropwhile(lambda event: event is not moment, events)
    return replace(highlight, opens=next((event.text for event in after if isinstance(event, Told | Written)), ""))


def stunt_words(choice: Choice) -> ActionWords:
    return ActionWords("Try:", f"{choice.label} ({choice.note})", f"if it fails, {choice.risk}")


class FightVoice(Value):
    tracker: Callable[[State], Tracker]
    action: Callable[[Choice, State], ActionWords]


class Voice(Value, kw_only=True):
    tell: Callable[[Event, State], Iterable[Line]]
    """The lines for one of the game's own events."""
    highlight: Callable[[Sequence[Event]], Highlight | None] | None = None
    introduce: Callable[[Any, State], str]
    """A member of the party, for a narrator."""
    status: Callable[[Any, State], Phrase]
    sheet: Callable[[Any], Iterable[tuple[str, str | Meter]]]
    credit: str
    manual: str = ""
    """The page in docs/ that /rules reads."""
    questions: Mapping[str, str] = field(default_factory=dict)
    """The wording of each topic that the rules may ask about."""
    fights: FightVoice | None = None
