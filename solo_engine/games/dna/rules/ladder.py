"""Tiers, task shifts, the ladder and both charts: one Action Roll."""

from enum import auto
from fractions import Fraction
from functools import cache

from solo_engine.core.dice import Dice, odds
from solo_engine.core.names import Word
from solo_engine.core.values import Value


class Tier(Word):
    PUNY = auto()
    BASIC = auto()
    SKILLED = auto()
    ELITE = auto()
    LEGENDARY = auto()


class Task(Word):
    EASY = auto()
    STANDARD = auto()
    HARD = auto()
    IMPOSSIBLE = auto()


class Result(Word):
    CRITICAL_PASS = auto()
    SUCCESS = auto()
    PARTIAL_SUCCESS = auto()
    FAILURE = auto()
    CRITICAL_FAIL = auto()


TIER_BONUS = {Tier.PUNY: -10, Tier.BASIC: 0, Tier.SKILLED: 10, Tier.ELITE: 20, Tier.LEGENDARY: 40}
TASK_SHIFT = {Task.EASY: 1, Task.STANDARD: 0, Task.HARD: -1, Task.IMPOSSIBLE: -2}
CHARTS = {
    Result.CRITICAL_FAIL: ("Catastrophic", "Panic", "Entangled", "Exposed", "Reversal"),
    Result.CRITICAL_PASS: ("Clean", "Terrifying", "Tactical", "Collateral", "Unstoppable"),
}
PASSES = (Result.CRITICAL_PASS, Result.SUCCESS, Result.PARTIAL_SUCCESS)
_TIERS, _TASKS = list(Tier), list(Task)


def shifted(tier: Tier, task: Task) -> Tier:
    """Shifts move along the five tiers and stop at both ends."""
    return _TIERS[max(0, min(len(_TIERS) - 1, _TIERS.index(tier) + TASK_SHIFT[task]))]


def eased(task: Task, steps: int) -> Task:
    """★ Circumstances make a task one step easier or harder at most."""
    return _TASKS[max(0, min(len(_TASKS) - 1, _TASKS.index(task) - max(-1, min(1, steps))))]


def tiers_above(actor: Tier, target: Tier) -> int:
    return _TIERS.index(actor) - _TIERS.index(target)


def task_against(actor: Tier, target: Tier) -> Task:
    """★ A target one tier above is Hard, two or more Impossible, any lower Easy."""
    return _TASKS[1 + max(-1, min(2, tiers_above(target, actor)))]


def ladder(natural: int, total: int) -> Result:
    if natural <= 2:
        return Result.CRITICAL_FAIL
    if natural >= 91 or total >= 91:
        return Result.CRITICAL_PASS
    if total >= 26:
        return Result.SUCCESS
    return Result.PARTIAL_SUCCESS if total >= 11 else Result.FAILURE


def roll_chart(dice: Dice, critical: Result) -> tuple[int, str]:
    face = dice(10)
    return face, CHARTS[critical][(face - 1) // 2]


class ActionRoll(Value):
    """`faces` is the d100, then the chart's d10 on a critical."""

    who: str
    faces: tuple[int, ...]
    tier: Tier
    task: Task
    rolls_as: Tier
    total: int
    result: Result
    chart: str | None
    by_party: bool = True


def action_roll(dice: Dice, tier: Tier, task: Task, who: str = "", *, by_party: bool = True) -> ActionRoll:
    rolls_as = shifted(tier, task)
    natural = dice(100)
    total = natural + TIER_BONUS[rolls_as]
    result = ladder(natural, total)
    d10, chart = roll_chart(dice, result) if result in CHARTS else (0, None)
    return ActionRoll(
        who, (natural, d10) if chart else (natural,), tier, task, rolls_as, total, result, chart, by_party
    )


@cache
def chances(tier: Tier, task: Task) -> dict[Result, Fraction]:
    found = odds(lambda dice: action_roll(dice, tier, task).result)
    return {result: found.get(result, Fraction()) for result in Result}
