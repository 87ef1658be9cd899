"""What tactics are worth in D.N.A., and how long a battle takes: python -m benchmarks.battles [GAMES] [SEED]"""

import sys
from collections import defaultdict
from contextlib import suppress
from statistics import mean, median
from typing import NamedTuple

from benchmarks.scratch import scratch
from solo_engine.core.errors import Refused
from solo_engine.core.stunts import Effect
from solo_engine.storage.scenarios import load
from solo_engine.story.events import FightEnded
from solo_engine.story.moves import StuntMove
from solo_engine.story.stunts import stunt_options, vet_stunt
from solo_engine.tools.bots import first_listed, playout, sensible
from solo_engine.tools.playtest import party_for
from tests.support.game import scenario as write_scenario

SCENARIOS = ("night-deposit", "ferry-at-low-tide", "the-last-bell")


class Fought(NamedTuple):
    won: bool
    inputs: int


def repeating(effect):
    """A bot that tries this stunt with everything to hand, at the likeliest target, and then takes the first choice."""

    def bot(game, random):
        for using in (*(each.name for each in stunt_options(game).usable), "") if game.state.fight else ():
            with suppress(Refused):
                return vet_stunt(game, StuntMove(intent="A trick", effect=effect, using=using))
        return first_listed(game, random)

    return bot


def play(scenario, bot, seeds):
    """The share of games won, and each scene's battles."""
    wins, battles = 0, defaultdict(list)
    for seed in seeds:
        scene, inputs = "", 0
        for game, events in playout(scenario, party_for(scenario, seed, [1])[0], seed, bot):
            result = next((event.result for event in events if isinstance(event, FightEnded)), None)
            if inputs and (result or not game.state.fight):
                battles[scene].append(Fought(result == "won", inputs))
                inputs = 0
            if game.state.fight:
                scene, inputs = game.state.scene, inputs + 1
        wins += game.adventure.endings[game.state.ending].won
    return wins / len(seeds), battles


def legend_against_civilians(seeds):
    """The share of battles that a Legendary leader wins against four Puny foes."""
    foes = [{"name": f"Civilian {letter}", "tier": "puny"} for letter in "ABCD"]
    scenes = f"a: {{text: A., fight: {{foes: {foes}, lost: {{end: lost}}}}, then: {{end: won}}}}"
    return play(load(write_scenario(scenes, "party: [{name: Legend, tier: legendary}]", "dna")), sensible, seeds)[0]


def main(games=1000, seed=0):
    rows, seeds = [], range(seed, seed + games)
    for name in SCENARIOS:
        scenario = load(name)
        (first, naive), (sound, battles) = (play(scenario, bot, seeds) for bot in (first_listed, sensible))
        trick = max(play(scenario, repeating(each), seeds)[0] for each in (Effect.STUN, Effect.DISARM, Effect.WOUND))
        print(f"| `{name}` | {first:.0%} | {trick:.0%} | {sound:.0%} | {(sound - first) * 100:.0f} |", flush=True)
        for scene, fought in battles.items():
            rates = " | ".join(f"{mean(each.won for each in way):.0%}" for way in (naive[scene], fought))
            inputs = median(each.inputs for each in fought)
            rows.append(f"| `{name}` | `{scene}` | {rates} | {inputs:.0f} |")
    print("", *rows, "", f"A Legendary leader beats four Puny foes: {legend_against_civilians(seeds):.0%}", sep="\n")


if __name__ == "__main__":
    with scratch():
        main(*map(int, sys.argv[1:]))
