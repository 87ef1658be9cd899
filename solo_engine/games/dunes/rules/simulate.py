"""Many fights through the real combat code, with no player."""

from collections.abc import Callable, Iterable, Sequence
from math import sqrt

from solo_engine.core.dice import loose
from solo_engine.core.errors import Refused
from solo_engine.core.stunts import Stunt
from solo_engine.core.table import Table, unattended
from solo_engine.core.values import Value, replace
from solo_engine.games.dunes.rules.actions import take_hero_turn
from solo_engine.games.dunes.rules.combat import Combat, begin
from solo_engine.games.dunes.rules.fight import Result, Terms
from solo_engine.games.dunes.rules.foe_turns import take_foe_turn
from solo_engine.games.dunes.rules.foes import MOST_FOES, Foe, scale
from solo_engine.games.dunes.rules.heroes import STARTING_TOKENS, Hero
from solo_engine.games.dunes.rules.powers import Branch
from solo_engine.games.dunes.rules.prominence import refresh
from solo_engine.games.dunes.rules.ready_made import READY_MADE
from solo_engine.games.dunes.rules.stunts import take_stunt
from solo_engine.games.dunes.rules.tactics import Tactics

Setup = Callable[[Table, Sequence[Hero]], Combat]


class Tally(Value):
    """The margin is half the width of the 95% Wilson interval."""

    fights: int
    win_rate: float
    margin: float
    rounds: float


def described(foes: Sequence[Foe]) -> Setup:
    """A fight against foes whose numbers are all given."""
    if len(foes) > MOST_FOES:
        raise Refused(f"A fight has at most {MOST_FOES} foes. Leave some out.")
    sized, terms = scale(foes, 1, 1), Terms()
    return lambda table, heroes: begin(table, heroes, sized, terms)


def fight_out(combat: Combat, tactics: Tactics) -> Result:
    while not (result := combat.result()):
        if not combat.hero(combat.actor):
            take_foe_turn(combat)
        elif isinstance(action := tactics(combat), Stunt):
            take_stunt(combat, action)
        else:
            take_hero_turn(combat, action)
    return result


def simulate(
    setup: Setup,
    heroes: int,
    prominence: int,
    tactics: Tactics,
    fights: Iterable[int],
    *,
    tokens: bool = False,
    branches: Sequence[Branch] = tuple(Branch),
    seed: int | None = None,
) -> Tally:
    """The heroes carry no items, and the branches take turns."""
    dice = loose(seed)
    plain = refresh(replace(READY_MADE[0], prominence=prominence, items=()))
    pool = [replace(plain, branch=branch, tokens=STARTING_TOKENS if tokens else 0) for branch in branches]
    wins = rounds = total = 0
    for number in fights:
        party = [replace(pool[(number + 5 * place) % len(pool)], name=f"Hero {place}") for place in range(heroes)]
        combat = setup(unattended(dice, spend=tokens), party)
        wins += fight_out(combat, tactics) is Result.WON
        rounds += combat.round
        total += 1
    rate, z = wins / total, 1.96
    margin = z * sqrt(rate * (1 - rate) / total + (z / 2 / total) ** 2) / (1 + z * z / total)
    return Tally(total, rate, margin, rounds / total)
