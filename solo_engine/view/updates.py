"""What a session sends to a front end, one at a time."""

from collections.abc import Sequence
from typing import Any

from solo_engine.core.values import Value
from solo_engine.view.bets import BetCard, Row
from solo_engine.view.board import Board
from solo_engine.view.lines import Kind, Line, Meter


class Show(Value):
    lines: Sequence[Line]


class Thinking(Value):
    """The model is being waited for, until the next update."""


class PassageBegins(Value):
    """Words follow. A `title` frames them, and a `lesser` frame is for less than a critical."""

    title: str = ""
    lesser: bool = False


class Words(Value):
    text: str


class PassageEnds(Value):
    """`prose` is the whole of a passage that a model wrote."""

    prose: str = ""


class Listing(Value):
    title: str
    rows: Sequence[tuple[str, str | Meter]]


class Chart(Value):
    """A map, for a front end whose characters are all one width. A listing of the same places follows it."""

    rows: Sequence[str]


class Manual(Value):
    markdown: str


class Happened(Value):
    """The events of a turn that is now on disk."""

    events: Sequence[dict[str, Any]]


class History(Value):
    """All that the arrow keys should recall, in place of what they did."""

    typed: Sequence[str]


class Ready(Value):
    """The player may type. Any update after this is late, and may be dropped."""


class Ideas(Value):
    """Rows that join the end of the menu."""

    rows: Sequence[Row]


class Refusal(Value):
    """The line was not played."""

    reason: str


class Left(Value):
    """The player has quit."""


class Redraw(Value):
    """Within a session: send the board even if it has not changed."""


Update = (
    Show
    | Thinking
    | PassageBegins
    | Words
    | PassageEnds
    | Listing
    | Chart
    | Manual
    | Happened
    | History
    | Ready
    | Ideas
    | Refusal
    | Left
    | BetCard
    | Board
)


def say(text: str, kind: Kind = "note") -> Show:
    return Show([Line(kind, text)])


def passage(text: str, title: str = "", lesser: bool = False) -> tuple[Update, ...]:
    return PassageBegins(title, lesser), Words(text), PassageEnds()
