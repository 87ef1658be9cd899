"""★ Magic is an ordinary check with a price and a prize (3.5)."""

from collections.abc import Collection

from solo_engine.games.dunes.rules.checks import Margin
from solo_engine.games.dunes.rules.traits import Proficiency

OVERUSE = "magic again"
EXHAUSTION = "exhausted by magic"
REWARD = "magic's favour"


def is_magic(traits: Collection[str], *, declared: bool) -> bool:
    return declared or Proficiency.RITUALISM in traits


def exhausts(margin: Margin) -> bool:
    return margin in (Margin.NEAR_MISS, Margin.FAILURE)


def draws_attention(margin: Margin) -> bool:
    return margin is Margin.CRITICAL_FAILURE


def grants_reroll(margin: Margin) -> bool:
    return margin in (Margin.STRONG, Margin.CRITICAL_SUCCESS)
