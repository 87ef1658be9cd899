"""What happened in the story. Each rule set has its own events for rolls and fights."""

from dataclasses import dataclass

from solo_engine.story.scenario import Scene
from solo_engine.table import Event, Question


@dataclass(frozen=True)
class Began:
    title: str
    goal: str


@dataclass(frozen=True)
class Entered:
    scene: str
    title: str


@dataclass(frozen=True)
class Framed:
    """An open adventure has made up the next scene."""

    scene: Scene


@dataclass(frozen=True)
class Consulted:
    question: str
    likelihood: str
    faces: tuple[int, ...]
    answer: str
    surprise: str = ""


@dataclass(frozen=True)
class Told:
    """An author's words."""

    text: str


@dataclass(frozen=True)
class Attempted:
    who: str
    what: str
    at_obstacle: bool = False
    overruled: bool = False


@dataclass(frozen=True)
class Asked:
    """`showing` is the roll so far, and `during` what began the action. Both come again once it is answered."""

    question: Question
    showing: Event | None
    during: Event | None


@dataclass(frozen=True)
class ClockMoved:
    clock: str
    name: str
    by: int
    value: int
    size: int


@dataclass(frozen=True)
class Changed:
    """Any other change, by the name of its rule."""

    what: str
    who: str = ""
    text: str = ""


@dataclass(frozen=True)
class Ended:
    ending: str
    title: str
    won: bool
