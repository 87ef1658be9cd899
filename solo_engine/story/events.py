"""What happened in the story. Each rule set has its own events for rolls and fights."""

from solo_engine.story.scenario import Scene
from solo_engine.table import Event, Question
from solo_engine.values import Value


class Began(Value):
    title: str
    goal: str


class Entered(Value):
    scene: str
    title: str


class Framed(Value):
    """An open adventure has made up the next scene."""

    scene: Scene


class Consulted(Value):
    question: str
    likelihood: str
    faces: tuple[int, ...]
    answer: str
    surprise: str = ""


class Told(Value):
    """An author's words."""

    text: str


class Attempted(Value):
    who: str
    what: str
    at_obstacle: bool = False
    overruled: bool = False


class Asked(Value):
    """`showing` is the roll so far, and `during` what began the action. Both come again once it is answered."""

    question: Question
    showing: Event | None
    during: Event | None


class ClockMoved(Value):
    clock: str
    name: str
    by: int
    value: int
    size: int


class Changed(Value):
    """Any other change, by the name of its rule."""

    what: str
    who: str = ""
    text: str = ""


class Ended(Value):
    ending: str
    title: str
    won: bool
