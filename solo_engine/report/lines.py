"""A line of plain text and the part that it plays. How each part looks is up to the reader."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from solo_engine.values import Value

Kind = Literal[
    "title", "heading", "scene", "story", "prose", "secret", "tip", "note", "warning", "hint", "input",
    "attempt", "roll", "breath", "good", "bad", "question", "why", "ending",
]  # fmt: skip

_METER = re.compile(r"([●○■□◆]+) (\d+(?:/\d+)?)")


class Line(NamedTuple):
    """`story` is an author's outcome, which a narrator retells; `scene` is always shown as written."""

    kind: Kind
    text: str


class Highlight(Value):
    """A moment that gets a frame, and a passage of about `words` words. A `lesser` one needs text to frame."""

    title: str
    meaning: str
    words: int
    lesser: bool = False


def meter(value: int, size: int, full: str = "■", empty: str = "□") -> str:
    """Both a picture and a number. `pictured` and `spelled` each keep one."""
    return f"{full * value}{empty * (size - value)} {value}/{size}" if size <= 12 else f"{value}/{size}"


def health(left: int, most: int) -> str:
    return meter(left, most, "●", "○")


def pictured(text: str) -> str:
    return _METER.sub(r"\1", text)


def spelled(text: str) -> str:
    return _METER.sub(r"\2", text)


def percent(chance: Fraction) -> str:
    rounded = round(chance * 100)
    return f"{rounded if chance in (0, 1) else max(1, min(99, rounded))}%"


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def settled(lines: Sequence[Line]) -> Sequence[Line]:
    """Less any roll that waits on a question, which the next turn shows again."""
    if not lines or lines[-1].kind != "question":
        return lines
    end = len(lines) - 1
    for kind in ("why", "breath", "roll", "hint"):
        end -= end > 0 and lines[end - 1].kind == kind
    return lines[:end]


def split_at_scene(lines: Sequence[Line]) -> tuple[Sequence[Line], Sequence[Line]]:
    """What came of the move, and then where it led. Narration goes between the two."""
    cut = next((n for n, line in enumerate(lines) if line.kind in ("heading", "ending")), len(lines))
    return lines[:cut], lines[cut:]


def around_passage(lines: Sequence[Line]) -> tuple[list[Line], list[Line], list[Line]]:
    """The dice, the author's words that a passage stands for, and what is shown after it."""
    result, onward = split_at_scene(lines)
    dice = [line for line in result if line.kind not in ("story", "secret")]
    secrets = [line for line in result if line.kind == "secret"]
    return dice, [line for line in result if line.kind == "story"], [*secrets, *onward]


def as_read(lines: Sequence[Line], prose: str) -> list[Line]:
    """A turn as the player read it."""
    dice, _, after = around_passage(lines)
    return [line for line in ((*dice, Line("prose", prose), *after) if prose else lines) if line.kind != "why"]


def texts(lines: Iterable[Line], *kinds: Kind) -> list[str]:
    return [spelled(line.text) for line in lines if line.kind in kinds]
