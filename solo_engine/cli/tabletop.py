"""One roll from the command line's options, for `roll`, `odds` and `describe`."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from solo_engine.dice import Dice, loose, scripted

if TYPE_CHECKING:
    from solo_engine.rules.dna.ladder import ActionRoll
    from solo_engine.rules.dunes.checks import Check


def dice_for(faces: list[str] | None, seed: int | None, *, zero_is_highest: bool = False) -> Dice:
    """On real d10s, 0 is 10 and 00 is 100."""
    if faces is None:
        return loose(seed)
    highest = (100, 10) if zero_is_highest else ()
    return scripted(int(face) or (highest[place] if place < len(highest) else 0) for place, face in enumerate(faces))


def dunes_check(
    tn: int, talent: int, proficiency: int, items: int, bonuses: int, penalties: int
) -> Callable[[Dice], "Check"]:
    from solo_engine.rules.dunes.checks import Modifiers, roll_check

    traits = (("talent", talent), ("proficiency", proficiency))
    modifiers = Modifiers(traits, ("item",) * items, ("bonus",) * bonuses, ("penalty",) * penalties)
    return lambda dice: roll_check(dice, modifiers, tn)


def dna_roll(tier: str, task: str) -> Callable[[Dice], "ActionRoll"]:
    from solo_engine.rules.dna.ladder import Task, Tier, action_roll

    return lambda dice: action_roll(dice, Tier(tier), Task(task))
