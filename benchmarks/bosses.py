"""What tactics and resources are worth against each boss: python -m benchmarks.bosses [FIGHTS] [SEED] [SIZE ...]"""

import sys
from functools import cache, partial
from typing import NamedTuple

from solo_engine.core.stunts import Effect, Stunt
from solo_engine.core.values import replace
from solo_engine.games.dunes.rehearsal import rehearsal
from solo_engine.games.dunes.rules import stunts
from solo_engine.games.dunes.rules.powers import Branch
from solo_engine.games.dunes.rules.simulate import simulate
from solo_engine.games.dunes.rules.tactics import always_attack, with_powers, with_things
from solo_engine.storage.scenarios import load


class Boss(NamedTuple):
    """`usual` is what a party most often brings, and `extras` what else it may have won."""

    scenario: str
    scene: str
    prominence: int
    usual: tuple[str, ...] = ()
    extras: tuple[str, ...] = ()


loaded = cache(load)
CITY = "the-walking-city"
BOSSES = [
    Boss("the-last-water", "boss", 1, (), ("his_name", "the_alderman", "town_came", "pick", "ladle")),
    Boss(CITY, "karsk", 1, (), ("sandcurse_amulet",)),
    Boss(CITY, "hatchling", 2, ("star_metal_blade",), ("what_udda_saw", "armour")),
    Boss(CITY, "weighing", 3, ("the_kings_seal", "the_hush_silent"), ("dray_exposed", "goat_bell", "the_ropewalk")),
    Boss(CITY, "king", 4, (), ("judging_sword", "armour")),
    Boss(CITY, "porter", 5, (), ("star_metal_blade", "goat_bell", "deep_mud", "city_emptied")),
]


def repeating(effect, things):
    """Always this stunt while it is allowed, with a thing if one is meant for it, and otherwise an attack."""

    def choose(combat):
        aimed = [combat.fighters[each].name for each in stunts.targets(combat).get(effect, ())]
        bare = [Stunt("A trick", effect, name, "", combat.actor) for name in aimed[:1]]
        tricks = [each for each in (*things(combat), *bare) if each.effect is effect]
        return next((each for each in tricks if not combat.stunts.repeats(each)), None) or always_attack(combat)

    return choose


def win_rate(boss, heroes, fights, seed, style="best", *, flags=None, powers=6, spent=0, branches=tuple(Branch)):
    """`powers` is how many of the heroes spend theirs, and `spent` how many come with no tokens left."""
    begin, things = rehearsal(loaded(boss.scenario), boss.scene, boss.usual if flags is None else flags)
    tactics = {"attack": always_attack, "best": with_things(things)}.get(style) or repeating(style, things)

    def choose(combat):
        return (with_powers(tactics) if combat.actor < powers else tactics)(combat)

    def setup(table, party):
        return begin(table, [*(replace(hero, tokens=0) for hero in party[:spent]), *party[spent:]])

    return simulate(
        setup, heroes, boss.prominence, choose, range(fights), tokens=True, branches=branches, seed=seed
    ).win_rate


def swings(boss, rate):
    """The points that each resource is worth to good tactics. The power is one that wounds or breaks anything."""
    usual, magi = rate(), partial(rate, branches=(Branch.MAGI,))
    found = {"a power": magi(powers=1) - magi(powers=0), "a hero's tokens": usual - rate(spent=1)}
    found |= {flag: rate(flags=(*boss.usual, flag)) - usual for flag in boss.extras}
    return found | {flag: usual - rate(flags=tuple(set(boss.usual) - {flag})) for flag in boss.usual}


def main(fights=500, seed=1, *sizes):
    for boss in BOSSES:
        for heroes in sizes or (1, 2, 4, 6):
            rate = cache(partial(win_rate, boss, heroes, fights, seed))
            trick = max(rate(effect) for effect in (Effect.WOUND, Effect.STUN, Effect.DISARM))
            name, swing = max(swings(boss, rate).items(), key=lambda each: each[1])
            rates = f"{rate('attack'):.0%} | {trick:.0%} | {rate():.0%}"
            worth = f"{name.replace('_', ' ')}, {swing * 100:.0f} | {(rate() - rate(spent=heroes)) * 100:.0f}"
            print(f"| `{boss.scene}` | {heroes} | {rates} | {worth} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
