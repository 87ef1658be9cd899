"""Tactics and party sizes in open campaigns: python -m benchmarks.open_balance dna|dunes [GAMES] [SEED]"""

import sys
from collections import defaultdict
from statistics import mean, median

from benchmarks import open_play
from benchmarks.balance import SIZES
from benchmarks.scratch import scratch
from solo_engine.storage.scenarios import load
from solo_engine.story.choices import choices
from solo_engine.story.events import Ended, FightEnded
from solo_engine.tools.bots import first_listed, sensible


def any_attack(game, random):
    """Attacks a foe at random, so that the order of the menu counts for nothing."""
    attacks = [each for each in choices(game) if each.verb == "attack"] if game.state.fight else []
    return random.choice(attacks).command if attacks else first_listed(game, random)


def campaigns(scenario, bot, seeds):
    """For each row of the open table, whether each case was won; and the inputs of each battle."""
    rows, lengths = defaultdict(list), []
    for seed in seeds:
        inputs, result = 0, None
        for game, events in open_play.turns(scenario, seed, bot):
            for event in events:
                if isinstance(event, FightEnded):
                    rows["Battles"].append(event.result == "won")
                    lengths.append(inputs)
                    inputs, result = 0, event.result
                elif isinstance(event, Ended):
                    rows["All adventures"].append(event.won)
                    rows["Adventures with a battle"] += [event.won] * bool(result)
                    rows["Campaigns, which the showdown decides"] += [event.won] * game.is_showdown
                    if result and not game.is_showdown:
                        rows[f"Earlier adventures, after a battle {result}"].append(event.won)
                    result = None
            inputs += bool(game.state.fight)
    return rows, lengths


def dna(games=200, seed=0):
    scenario = load("open-dna")
    played = [campaigns(scenario, bot, range(seed, seed + games)) for bot in (first_listed, any_attack, sensible)]
    for row in sorted(played[-1][0]):
        rates = [mean(rows[row] or [0]) for rows, _ in played]
        print(f"| {row} | {' | '.join(f'{rate:.0%}' for rate in rates)} | {(rates[-1] - rates[0]) * 100:.0f} |")
    print(f"Median inputs: {median(played[-1][1]):.0f}")


def dunes(games=100, seed=0):
    scenario = load("open-dunes")
    for size in SIZES:
        counts = open_play.tally(scenario, range(seed, seed + games), sensible, sizes=[size])
        parts = " | ".join(f"{counts[f'won {part}'] / counts[f'played {part}']:.0%}" for part in range(3))
        print(f"| {size} | {parts} | {counts['won'] / counts['adventures']:.0%} |", flush=True)


if __name__ == "__main__":
    with scratch():
        {"dna": dna, "dunes": dunes}[sys.argv[1]](*map(int, sys.argv[2:]))
