"""The tables of docs/balance.md: python -m benchmarks.balance"""

from benchmarks.scratch import scratch
from tests.support.game import solo_json

SIZES = range(1, 7)
BOSSES = [
    ("the-last-water", "boss", 1, []),
    ("the-walking-city", "karsk", 1, []),
    ("the-walking-city", "hatchling", 2, ["star_metal_blade"]),
    ("the-walking-city", "weighing", 3, ["the_kings_seal", "the_hush_silent"]),
    ("the-walking-city", "king", 4, []),
    ("the-walking-city", "porter", 5, []),
]


def boss_rates(scenario, scene, prominence, flags, fights):
    options = ["--scenario", scenario, "--scene", scene, "--prominence", prominence, "--fights", fights, "--seed", 1]
    options += [word for flag in flags for word in ("--flag", flag)]
    return [solo_json("simulate", *options, "--spend", "--tactics", each)[0]["win_rate"] for each in ("attack", "best")]


def playtest(scenario, *options):
    return solo_json("playtest", scenario, *options)[0]["adventures"]


def main():
    for scenario, games in (("the-last-water", 2160), ("the-walking-city", 2160), ("open-dunes", 720)):
        for part in playtest(scenario, "--games", games, *(word for size in SIZES for word in ("--party", size))):
            rates = part["win_rates"]
            sizes = " | ".join(f"{rates[f'party of {size}']:.0%}" for size in SIZES)
            spread = max(abs(rate - rates["all"]) for group, rate in rates.items() if " " not in group)
            print(
                f"| `{scenario}`: {part['adventure']} | {part['games']:,} | {sizes} | {spread * 100:.0f} |", flush=True
            )
    for scenario in ("night-deposit", "ferry-at-low-tide", "the-last-bell", "open-dna"):
        rates = (
            playtest(scenario, "--games", 1000, "--bot", bot)[0]["win_rates"]["all"]
            for bot in ("random", "first", "sensible")
        )
        print(f"| `{scenario}` | " + " | ".join(f"{rate:.0%}" for rate in rates) + " |", flush=True)
    for scenario, scene, prominence, flags in BOSSES:
        rates = " | ".join(f"{rate:.0%}" for rate in boss_rates(scenario, scene, prominence, flags, 3000))
        print(f"| `{scenario}` | `{scene}` | {prominence} | {', '.join(flags)} | {rates} |", flush=True)


if __name__ == "__main__":
    with scratch():
        main()
