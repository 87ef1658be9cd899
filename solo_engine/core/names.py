"""Names as people type them, and the refusal that says what was meant."""

import re
import unicodedata
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import Self

from solo_engine.core.errors import Refused

LONGEST_LINE = 2000
_CONTROLS = re.compile(
    r"\x1b\[[0-?]*[ -/]*[@-~]|[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"
)
# In other scripts a mark makes another letter: й is not и, nor バ ハ. Russians do leave the dots off ё.
_ACCENTS = re.compile(r"(?<=[\x00-\u02af\u0370-\u03ff\u0415\u0435])[\u0300-\u036f]+|[\u0591-\u05c7\u064b-\u0652]")


def clean(text: str) -> str:
    """Foreign text, less whatever a terminal would obey."""
    return _CONTROLS.sub("", text)


@lru_cache(1024)
def fold(name: str) -> str:
    """The form in which names compare: no case, no accents, single spaces."""
    letters = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", name)))
    return " ".join(letters.casefold().replace("’", "'").replace("_", " ").replace("-", " ").split())


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """The question, or nothing if no known name is close."""
    by_fold = {fold(each): each for each in known}
    from difflib import get_close_matches

    close = get_close_matches(fold(name), by_fold, n=1, cutoff=0.55)
    return f"Did you mean '{by_fold[close[0]]}'?" if close else ""


def suggest(name: str, known: Iterable[str]) -> str:
    by_fold = {fold(each): each for each in known}
    if guess := did_you_mean(name, by_fold.values()):
        return guess
    if not by_fold:
        return "There are none."
    return f"Choose from: {', '.join(list(by_fold.values())[:24])}{', ...' if len(by_fold) > 24 else '.'}"


def pick(name: str, known: Iterable[str], what: str) -> str:
    """The known name that was meant, whatever its case or accents."""
    names = list(known)
    if name in names:
        return names[names.index(name)]
    for each in names:
        if fold(each) == fold(name):
            return each
    raise Refused(f"There is no {what} called '{name}'. {suggest(name, names)}")


class Word(StrEnum):
    """A rulebook's term, read in any letter case."""

    @classmethod
    def _missing_(cls, value: object) -> Self:
        return cls(pick(str(value), (member.value for member in cls), cls.__name__.lower()))


def tidy_line(typed: str) -> str:
    """One line, however it was typed or pasted."""
    if len(typed) > LONGEST_LINE:
        raise Refused(f"That line is longer than the limit of {LONGEST_LINE:,} characters. Say it in fewer.")
    return " ".join(unicodedata.normalize("NFC", clean(" ".join(typed.split()))).split())
