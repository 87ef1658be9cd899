"""Seeded dice, scripted dice, and exact odds."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import count
from math import prod
from random import Random
from typing import TypeVar

from solo_engine.core.errors import Refused

T = TypeVar("T")
Dice = Callable[[int], int]


def face(seed: int, place: Sequence[object], draw: int, sides: int) -> int:
    """One die's face. It is a hash, so that no version of Python and no other roll can change it."""
    from hashlib import blake2b  # it loads OpenSSL, which a roll at the table does without

    digest = blake2b(f"{seed}|{'/'.join(map(str, place))}|{draw}".encode(), digest_size=8).digest()
    return int.from_bytes(digest) % sides + 1


def seeded(seed: int, place: str) -> Dice:
    draws = count()
    return lambda sides: face(seed, [place], next(draws), sides)


def loose(seed: int | None = None) -> Dice:
    """Quick dice for simulations and rolls at the table, outside any game's stream."""
    random = Random(seed).random
    return lambda sides: int(random() * sides) + 1


def scripted(faces: Iterable[int]) -> Dice:
    remaining = iter(faces)

    def roll(sides: int) -> int:
        shown = next(remaining, None)
        if shown is None:
            raise Refused(f"This roll needs one more face, from a d{sides}. Add it after a comma.")
        if not 1 <= shown <= sides:
            raise Refused(f"A d{sides} cannot show {shown}. Give a face from 1 to {sides}.")
        return shown

    return roll


NO_DICE = scripted(())


def draw(dice: Dice, options: Sequence[T]) -> T:
    return options[dice(len(options)) - 1] if len(options) > 1 else options[0]


def odds(resolve: Callable[[Dice], T]) -> dict[T, Fraction]:
    """Run the real resolver down every path that the dice can take."""
    paths: dict[tuple[T, int], int] = defaultdict(int)
    faces: list[int] = []
    sides_rolled: list[int] = []

    def roll(sides: int) -> int:
        sides_rolled.append(sides)
        if len(faces) < len(sides_rolled):
            faces.append(1)
        return faces[len(sides_rolled) - 1]

    while True:
        sides_rolled.clear()
        result = resolve(roll)
        paths[result, prod(sides_rolled)] += 1
        while faces and faces[-1] == sides_rolled[len(faces) - 1]:
            faces.pop()
        if not faces:
            break
        faces[-1] += 1

    chances: dict[T, Fraction] = defaultdict(Fraction)
    for (result, ways), hits in paths.items():
        chances[result] += Fraction(hits, ways)
    return dict(chances)
