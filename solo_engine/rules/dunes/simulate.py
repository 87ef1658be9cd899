"""Many fights through the real combat code, with no player."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import sqrt

from solo_engine.rules.dunes.actions import take_hero_turn
from solo_engine.rules.dunes.combat import Combat
from solo_engine.rules.dunes.fight import Result
from solo_engine.rules.dunes.foe_turns import take_foe_turn
from solo_engine.rules.dunes.tactics import Tactics


def fight_out(combat: Combat, tactics: Tactics) -> Result:
    while not (result := combat.result()):
        if combat.hero(combat.actor):
            take_hero_turn(combat, tactics(combat))
        else:
            take_foe_turn(combat)
    return result


@dataclass(frozen=True)
class Tally:
    fights: int
    win_rate: float
    margin: float
    rounds: float


def simulate(begin: Callable[[], Combat], tactics: Tactics, fights: Iterable[object]) -> Tally:
    """One fight for each element of `fights`. The margin is half the width of the 95% Wilson interval."""
    wins = rounds = total = 0
    for _ in fights:
        combat = begin()
        wins += fight_out(combat, tactics) is Result.WON
        rounds += combat.round
        total += 1
    rate, z = wins / total, 1.96
    margin = z * sqrt(rate * (1 - rate) / total + (z / 2 / total) ** 2) / (1 + z * z / total)
    return Tally(total, rate, margin, rounds / total)
