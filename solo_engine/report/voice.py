"""What each game must be able to put into words."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import Any, Protocol

from solo_engine.report.lines import Highlight, Line
from solo_engine.story.ruleset import Choice
from solo_engine.story.state import State
from solo_engine.table import Event
from solo_engine.values import Value


class Figure(Value):
    name: str
    health: str
    notes: tuple[str, ...]
    acting: bool


class Tracker(Value):
    title: str
    ranks: tuple[tuple[str, tuple[Figure, ...]], ...]
    footer: tuple[Line, ...]
    actor: str


class Voice(Protocol):
    def tell(self, event: Event, state: State) -> Iterator[Line]:
        """Nothing, for an event that is not this game's."""

    def highlight(self, events: Sequence[Event], *, at_obstacle: bool) -> Highlight | None: ...

    def introduce(self, member: Any, *, first: bool) -> str: ...

    def status(self, member: Any, *, brief: bool) -> str: ...

    def sheet(self, member: Any) -> Iterator[tuple[str, str]]: ...

    def tracker(self, state: State) -> Tracker: ...

    def action(self, choice: Choice, state: State) -> tuple[str, str, str]:
        """A fight's action as its verb, its object, and a few words on what the verb does."""


def voice_of(game: str) -> Voice:
    voice: Voice = import_module(f"solo_engine.report.{game}").VOICE
    return voice
