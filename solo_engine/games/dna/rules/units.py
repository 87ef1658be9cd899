"""A unit: one character or a whole squad. A name, a sentence and a tier."""

from math import ceil

from solo_engine.core.errors import Refused
from solo_engine.core.values import Value, replace
from solo_engine.games.dna.rules.ladder import Result, Tier, tiers_above

STURDY = 3
LARGEST_SQUAD = 1_000_000
MOST_FOR_TIER = 2
WORTH = {Result.CRITICAL_PASS: 2, Result.SUCCESS: 1, Result.PARTIAL_SUCCESS: 1}
"""★ The harm, or the steps towards an objective, that each result earns."""


def harm_dealt(result: Result, actor: Tier, target: Tier) -> int:
    """★ Each tier above the target is 1 more harm, up to 2. From two tiers below, only a Critical Pass harms."""
    above = tiers_above(actor, target)
    if result not in WORTH or (above <= -2 and result is not Result.CRITICAL_PASS):
        return 0
    return WORTH[result] + max(0, min(MOST_FOR_TIER, above))


class Gear(Value, kw_only=True):
    name: str
    text: str = ""


class Unit(Value, kw_only=True):
    name: str
    tier: Tier
    concept: str = ""
    voice: str = ""
    count: int = 1
    leader: bool = False
    companion: bool = False
    """In a battle it acts for itself."""
    items: tuple[Gear, ...] = ()
    harm: int = 0
    split: bool = False
    battered: bool = False

    def __post_init__(self) -> None:
        if not 1 <= self.count <= LARGEST_SQUAD:
            raise Refused(f"count cannot be {self.count}. Give a number from 1 to {LARGEST_SQUAD:,}.")

    @property
    def squad(self) -> bool:
        return self.count > 1

    @property
    def endurance(self) -> int:
        """★ A hero, a leader or a squad takes 3 harm, anyone else 1."""
        return STURDY if self.leader or self.squad else 1

    @property
    def left(self) -> int:
        return max(0, self.endurance - self.harm)

    @property
    def strength(self) -> int:
        """How many of a squad are still on their feet."""
        return ceil(self.count * self.left / self.endurance)

    def harmed(self, harm: int) -> "Unit":
        return replace(self, harm=max(0, min(self.endurance, self.harm + harm)))
