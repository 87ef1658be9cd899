"""Every claim about balance, on large samples: python -m benchmarks.playouts. The tests check them on small ones."""

from fractions import Fraction
from functools import cache
from statistics import median

from benchmarks import battles
from benchmarks.bosses import BOSSES, win_rate
from benchmarks.scratch import scratch
from solo_engine.storage.scenarios import load
from solo_engine.tools.bots import first_listed, sensible
from tests.support.game import solo_json

DNA = battles.SCENARIOS
DUELS = [(2, 2), (4, 2), (3, 0)]
BALANCE_FIGURES = [
    (4, "4:2 1:0 1:0", 0.999, 0.999),
    (2, "4:2 1:0 1:0", 0.5, 0.5),
    (1, "4:2 1:0 1:0", 0.007, 0.007),
    (1, "1:0 1:0", 0.8, 0.87),
    (2, "3:2 1:0", 0.8, 0.87),
    (3, "4:2 1:0 1:0 1:0", 0.8, 0.87),
    (4, "4:2:twice 1:0 1:0 1:0", 0.8, 0.87),
    (5, "5:3:twice 1:0 1:0", 0.8, 0.87),
    (6, "5:3:twice 1:0 1:0 1:0 1:0 1:0", 0.8, 0.87),
]


def playtest(scenario, games, bot, *more):
    report = solo_json("playtest", scenario, "--games", games, "--bot", bot, *more)[0]
    assert report["unfinished"] == [], report["unfinished"]
    return report["adventures"]


def random_games_all_end(scenario, games=1000):
    first, *_ = playtest(scenario, games, "random", "--party", 1, "--party", 2, "--party", 3)
    assert (first["games"], first["never_seen"]) == (games, []), first


def thought_beats_chance(scenario, random_games=1000, sensible_games=200, slack=0):
    chance = playtest(scenario, random_games, "random")[0]["win_rates"]["all"]
    thought = playtest(scenario, sensible_games, "sensible")[0]["win_rates"]["all"]
    assert 0.1 - slack <= chance <= 0.65 + slack, chance
    assert thought > chance + 0.15 - slack, (chance, thought)


def the_campaign_can_be_won(random_games=100, sensible_games=108, slack=0):
    playtest("the-walking-city", random_games, "random")
    rates = [
        part["win_rates"]["all"] for part in playtest("the-walking-city", sensible_games, "sensible", "--party", 2)
    ]
    assert all(0.5 - slack < rate < 0.95 + slack for rate in rates), rates


def tactics_beat_attacking(boss, fights=800, slack=0):
    attack, best = (win_rate(boss, 2, fights, 1, style) for style in ("attack", "best"))
    assert best >= attack + 0.15 - slack, (attack, best)


def battles_count_and_are_short(scenario, games=500, slack=0):
    (first, _), (sound, fought) = (battles.play(load(scenario), bot, range(games)) for bot in (first_listed, sensible))
    assert sound >= first + 0.25 - slack, (first, sound)
    assert all(median(each.inputs for each in scene) <= 9 for scene in fought.values())


def simulate(heroes, foes, fights):
    options = [word for foe in foes.split() for word in ("--foe", foe)]
    return solo_json("simulate", "--heroes", heroes, *options, "--fights", fights, "--seed", 1)[0]


def exact_duel(foe_hits, danger):
    """A lone Prominence 1 hero who only attacks, solved as a Markov chain."""
    p, q = (Fraction(sum(a + edge > d for a in range(9) for d in range(9)), 81) for edge in (1 - danger, danger - 1))

    @cache
    def wins(mine, theirs, my_turn):
        if not mine or not theirs:
            return Fraction(bool(mine))
        hit, hurt = wins(mine, theirs - 1, False), wins(mine - 1, theirs, True)
        return (p * hit + (1 - p) * q * hurt if my_turn else q * hurt + (1 - q) * p * hit) / (1 - (1 - p) * (1 - q))

    return float(wins(3, foe_hits, True) + wins(3, foe_hits, False)) / 2


def a_duel_is_as_calculated(hits, danger, fights=2500):
    tally = simulate(1, f"{hits}:{danger}", fights)
    assert abs(tally["win_rate"] - exact_duel(hits, danger)) <= 1.5 * tally["margin"], tally


def a_fight_is_as_balanced(heroes, foes, lowest, highest, fights=2500):
    tally = simulate(heroes, foes, fights)
    assert lowest - 1.5 * tally["margin"] <= tally["win_rate"] <= highest + 1.5 * tally["margin"], tally


def main():
    claims = {
        random_games_all_end: [("the-last-water",), ("open-dunes",), ("open-dna",)],
        thought_beats_chance: [(scenario,) for scenario in DNA],
        the_campaign_can_be_won: [()],
        tactics_beat_attacking: [(boss,) for boss in BOSSES],
        battles_count_and_are_short: [(scenario,) for scenario in DNA],
        a_duel_is_as_calculated: DUELS,
        a_fight_is_as_balanced: BALANCE_FIGURES,
    }
    for claim, cases in claims.items():
        for case in cases:
            claim(*case)
            print("holds:", claim.__name__, *case, flush=True)


if __name__ == "__main__":
    with scratch():
        main()
