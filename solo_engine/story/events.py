"""What happened in the story. Each game has its own events for rolls and fights."""

from dataclasses import field
from typing import Literal

from solo_engine.core.table import Event, Question
from solo_engine.core.values import Value
from solo_engine.story.commands import Preference
from solo_engine.story.scenario import FightResult, Scene

Rule = Literal[
    "tip", "spark", "gained", "lost", "bonus", "penalty", "condition", "debt", "debt_called", "route_closed", "spared",
    "halfway", "cited", "outright", "encore", "waived", "arranged", "surprise", "name", "setting",
]  # fmt: skip
Alteration = Literal[
    "met", "attitude", "joins", "follows", "parts", "well", "hurt", "gone", "dead", "has", "dropped", "lost", "found",
    "opened", "lead", "scheduled", "focus", "settled", "given_up", "due", "day", "recovered", "corrected",
    "spoiled",
    "marked",
]  # fmt: skip


class Began(Value):
    """An adventure begins. An intro that is `from_tables` may be retold by a narrator."""

    title: str
    goal: str
    from_tables: bool = False


class Entered(Value):
    scene: str
    title: str


class Framed(Value):
    """An open adventure has made up the next scene."""

    id: str
    scene: Scene


class Consulted(Value):
    question: str
    likelihood: str
    faces: tuple[int, ...]
    yes: bool
    answer: str
    surprise: str = ""


class Divined(Value):
    """The oracle's answer to an open question."""

    question: str
    answer: str


class Thrown(Value):
    """The player's own roll. One on a `table` has its row's `text`."""

    dice: str
    faces: tuple[int, ...]
    total: int
    table: str = ""
    text: str = ""


class Tracked(Value):
    """A change to a clock of the player's own."""

    how: Literal["made", "ticked", "dropped"]
    name: str
    by: int
    value: int
    size: int


class Told(Value):
    """An author's words. Those that are `spoken` are someone's answer to the player."""

    text: str
    spoken: bool = False


class Greeted(Told):
    """A line that only brings someone into the scene."""

    who: str = ""


class Cue(Value):
    """A place for one line: a fresh one of an author's `own`, or else from the first of these `tables` that has one.

    It may use these `names`. The `traits` and `words` of a try settle the {action}, {family} or {gesture} in a table's
    name. One that `runs_on` joins the line before it. One that is `news` tells what nothing else does, so a narrator
    hears it.
    """

    tables: tuple[str, ...]
    names: dict[str, str] = field(default_factory=dict)
    traits: tuple[str, ...] = ()
    words: str = ""
    own: tuple[str, ...] = ()
    runs_on: bool = False
    news: bool = False


class Written(Value):
    """The words for a cue, and the ids of the `lines` that they came from."""

    text: str
    lines: tuple[int, ...]
    news: bool = False


class Confided(Value):
    """What someone was brought to tell against their will."""

    text: str


class Revealed(Value):
    place: str
    secret: str


class Attempted(Value):
    who: str
    what: str
    at_obstacle: bool = False
    overruled: bool = False


class Asked(Value):
    """A question stops a roll. `showing` is the roll so far, and `during` what began it. Both come again later."""

    question: Question
    showing: Event | None
    during: Event | None


class ClockMoved(Value):
    clock: str
    name: str
    by: int
    value: int
    size: int


class FightBegan(Value):
    goal: str


class FightEnded(Value):
    result: FightResult


class Preferred(Value):
    option: Preference
    on: bool


class Changed(Value):
    """Any other change, by the name of its rule."""

    what: Rule
    who: str = ""
    text: str = ""


class Altered(Value):
    """A change to the world."""

    what: Alteration
    who: str = ""
    text: str = ""


class Remembered(Value):
    """A fact for the ledger. One that was `told` is a Dunemaster's words, and not an author's."""

    subject: str
    text: str
    replaces: int = 0
    told: bool = False


class Returned(Value):
    """The party walks into a place where the story is not new."""

    place: str
    title: str
    text: str


class Hurried(Value):
    """The next delay in an urgent scene will pay its cost."""

    warning: str


class Ended(Value):
    ending: str
    title: str
    won: bool
