"""A roll against a Target Number (3.1 to 3.4)."""

from dataclasses import dataclass, replace
from enum import auto
from fractions import Fraction
from functools import cache

from solo_engine.core.dice import Dice, odds
from solo_engine.core.names import Word
from solo_engine.core.values import Value

TARGET_NUMBERS = {"easy": 4, "normal": 6, "hard": 8, "extreme": 10, "doomful": 12}
CONFIRMING_FACES = {1: (1, 2), 9: (8, 9)}
WIDE_MARGIN = 3


class Margin(Word):
    CRITICAL_SUCCESS = auto()
    STRONG = auto()
    SUCCESS = auto()
    NEAR_MISS = auto()
    FAILURE = auto()
    CRITICAL_FAILURE = auto()


PASSES = (Margin.CRITICAL_SUCCESS, Margin.STRONG, Margin.SUCCESS)


@dataclass(frozen=True, slots=True)
class Modifiers:
    """Everything added to a die, each by the name of its source. Not a Value, since every bet makes several."""

    traits: tuple[tuple[str, int], ...] = ()
    items: tuple[str, ...] = ()
    bonuses: tuple[str, ...] = ()
    penalties: tuple[str, ...] = ()

    @property
    def item_bonus(self) -> int:
        """Items do not stack (3.3, 8.2)."""
        return min(1, len(self.items))

    @property
    def conditional(self) -> int:
        """Bonuses and penalties cancel, and what is left counts once (3.3)."""
        return max(-1, min(1, len(self.bonuses) - len(self.penalties)))

    @property
    def total(self) -> int:
        return sum(value for _, value in self.traits) + self.item_bonus + self.conditional

    def with_token(self) -> "Modifiers":
        return replace(self, bonuses=(*self.bonuses, "token"))

    def with_reroll(self) -> "Modifiers":
        return replace(self, penalties=(*self.penalties, "re-roll"))


class Check(Value):
    """A d9 against a TN. A second face is the die that confirms a critical."""

    who: str
    faces: tuple[int, ...]
    modifiers: Modifiers
    tn: int
    total: int
    margin: Margin

    @property
    def success(self) -> bool:
        return self.margin in PASSES

    @property
    def critical(self) -> bool:
        return self.margin in (Margin.CRITICAL_SUCCESS, Margin.CRITICAL_FAILURE)

    def with_token(self) -> "Check":
        return judge(self.who, self.faces, self.modifiers.with_token(), self.tn)


def roll_check(dice: Dice, modifiers: Modifiers, tn: int, who: str = "") -> Check:
    die = dice(9)
    return judge(who, (die, dice(9)) if die in CONFIRMING_FACES else (die,), modifiers, tn)


def judge(who: str, faces: tuple[int, ...], modifiers: Modifiers, tn: int) -> Check:
    die = faces[0]
    total = die + modifiers.total
    if die in CONFIRMING_FACES and faces[1] in CONFIRMING_FACES[die]:
        margin = Margin.CRITICAL_SUCCESS if die == 9 else Margin.CRITICAL_FAILURE
    elif total >= tn:
        margin = Margin.STRONG if total - tn >= WIDE_MARGIN else Margin.SUCCESS
    else:
        margin = Margin.FAILURE if tn - total >= WIDE_MARGIN else Margin.NEAR_MISS
    return Check(who, faces, modifiers, tn, total, margin)


def flat(total: int) -> Modifiers:
    """Odds depend on the total alone, so they are remembered by it."""
    return Modifiers((("", total),))


def chance(modifiers: Modifiers, tn: int) -> Fraction:
    return _chance(modifiers.total, tn)


@cache
def _chance(total: int, tn: int) -> Fraction:
    return odds(lambda dice: roll_check(dice, flat(total), tn).success)[True]
