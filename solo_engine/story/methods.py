"""When two tries are the same try, so that a failure cannot be repeated nor a TN talked down."""

import re
from collections.abc import Iterable
from zlib import crc32

from solo_engine.names import fold
from solo_engine.story.commands import Aim, Improvise, Roll

ALIKE = 0.75


def method(aim: Aim, roll: Roll, words: str) -> str:
    """Its aim and traits; in a game with no traits, its longer words, hashed so that a veil leaves none behind."""
    longer = re.findall(r"\w{4,}", fold(words)) or [fold(words)]
    marks = roll.traits or sorted({f"{crc32(word.encode()) % 4096:x}" for word in longer})[:12]
    return " ".join([aim, *marks])


def method_of(check: Improvise) -> str:
    return method(check.aim, check.roll, check.intent)


def alike(wanted: str, known: Iterable[str]) -> list[str]:
    aim, *marks = wanted.split()
    others = ((each, set(each.split()[1:])) for each in known if each.startswith(f"{aim} "))
    return [each for each, theirs in others if len(theirs & set(marks)) >= ALIKE * max(len(theirs), len(marks) - 1)]
