"""The pieces that pages and boards are made of. How each looks is up to the front end."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from solo_engine.core.values import Value

Kind = Literal[
    "title", "heading", "scene", "story", "prose", "secret", "tip", "note", "warning", "hint", "input", "change",
    "attempt", "roll", "breath", "success", "failure", "good", "bad", "question", "why", "ending",
]  # fmt: skip


class Meter(NamedTuple):
    """A number to draw: a clock's segments, someone's health, or a count with no `size`."""

    value: int
    size: int | None = None
    shape: Literal["clock", "health", "count"] = "clock"

    def __str__(self) -> str:
        return str(self.value) if self.size is None else f"{self.value}/{self.size}"


Phrase = tuple[str | Meter, ...]
"""Words with meters among them."""


class Line(NamedTuple):
    """One line and the part that it plays. `story` is an author's outcome, which a narrator retells.

    `gist` is what a narrator is told instead of the text, and is empty for bookkeeping. A `meter` follows the text.
    """

    kind: Kind
    text: str
    gist: str | None = None
    meter: Meter | None = None
    faces: tuple[int, ...] = ()

    @property
    def stock(self) -> bool:
        """Whether it is from the game's own tables of prose, of which a narrator is told nothing."""
        return self.kind == "story" and self.gist == ""

    @property
    def phrase(self) -> Phrase:
        return (f"{self.text} ", self.meter) if self.meter else (self.text,)

    def __str__(self) -> str:
        return spelled(self.phrase)


class Highlight(Value):
    """A moment that gets a frame, and a passage of about `words` words. A `lesser` one needs text to frame."""

    title: str
    meaning: str
    words: int
    lesser: bool = False
    opens: str = ""
    """The first `story` line that it frames, where a page has several runs of them."""


class TableRoll(NamedTuple):
    """One roll from a game on paper. `game` is the game's id, and `critical` is the table for a critical's words."""

    game: str
    title: str
    lines: Sequence[Line]
    highlight: Highlight | None
    critical: str


def health(left: int, most: int) -> Meter:
    return Meter(left, most, "health")


def spelled(phrase: Phrase) -> str:
    return "".join(map(str, phrase))


def percent(chance: Fraction) -> str:
    rounded = round(chance * 100)
    return f"{rounded if chance in (0, 1) else max(1, min(99, rounded))}%"


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def is_here(name: str) -> str:
    """The gist of a line that only brings someone into the scene."""
    return f"{name} is here."


def joined(*parts: str | None, between: str = " · ") -> str:
    """The parts that are not empty."""
    return between.join(filter(None, parts))


def texts(lines: Iterable[Line], *kinds: Kind) -> list[str]:
    return [str(line) for line in lines if line.kind in kinds]
