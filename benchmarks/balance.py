"""How often each size of party wins each adventure: python -m benchmarks.balance [GAMES FOR EACH SIZE] [SEED]"""

import sys

from benchmarks.scratch import scratch
from tests.support.game import solo_json

SIZES = range(1, 7)
SCENARIOS = ("the-last-water", "the-walking-city")


def win_rates(scenario, games, seed):
    """Each adventure's title, and its win rate for each size."""
    parties = (word for size in SIZES for word in ("--party", size))
    report = solo_json("playtest", scenario, "--games", games * len(SIZES), "--seed", seed, *parties)[0]
    for part in report["adventures"]:
        yield part["adventure"], [part["win_rates"][f"party of {size}"] for size in SIZES]


def main(games=360, seed=0):
    for scenario in SCENARIOS:
        for title, rates in win_rates(scenario, games, seed):
            print(f"| {title} | " + " | ".join(f"{rate:.0%}" for rate in rates) + " |", flush=True)


if __name__ == "__main__":
    with scratch():
        main(*map(int, sys.argv[1:]))
