"""One roll from the command line's options, for `roll`, `odds` and `describe`."""

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from solo_engine.dice import Dice, loose, scripted
from solo_engine.names import Refused

if TYPE_CHECKING:
    from solo_engine.rules.dna.ladder import ActionRoll
    from solo_engine.rules.dunes.checks import Check

T = TypeVar("T")


def resolve(roll: Callable[[Dice], T], faces: Sequence[str | int] | None, seed: int | None) -> T:
    """The roll, made with every one of the player's faces, or with the engine's dice if there are none."""
    if faces is None:
        return roll(loose(seed))
    remaining = map(int, faces)
    result = roll(scripted(remaining))
    if spare := list(remaining):
        used = ",".join(map(str, faces[: -len(spare)]))
        raise Refused(f"This roll uses only {used}, so {','.join(map(str, spare))} is left over. Give --faces {used}.")
    return result


def dna_faces(faces: list[str] | None, chart: int | None) -> list[int] | None:
    """The d100, then the chart's d10. On real dice, 00 is 100 and 0 is 10."""
    if faces is None:
        if chart is not None:
            raise Refused("--chart is the d10 that follows a d100. Give that too, as in --faces 90 --chart 7.")
        return None
    first, *others = faces
    d100 = int(first) or 100
    if others and int(others[0]) <= 10 and re.fullmatch(r"\d0?", first):
        whole = int(first[0]) * 10 + int(others[0]) % 10 or 100
        raise Refused(
            f"{first},{others[0]} can be read two ways. For tens and ones, write one number: --faces {whole:02}. "
            f"For a d100 and then the chart's d10, write --faces {d100} --chart {others[0]}."
        )
    d10s = others if chart is None else [*others, str(chart)]
    return [d100, *(int(face) or 10 for face in d10s)]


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
