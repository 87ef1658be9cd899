"""Seeded offline games of every scenario, stored as text, so that any drift in rules or words shows as a diff."""

from itertools import cycle
from random import Random

import pytest

from tests.support.game import ROOT, Game, solo

MOST_MOVES = 70
PLAYTHROUGHS = [
    ("the-last-water", 1, ["zahra"], []),
    ("the-last-water", 2, ["ishka"], ["odo"]),
    ("the-last-water", 3, ["random", "random"], ["borun"]),
    ("the-walking-city", 1, ["zahra"], ["borun"]),
    ("the-walking-city", 2, ["ishka", "odo"], ["random"]),
    ("open-dunes", 1, ["borun"], []),
    ("open-dunes", 2, ["random"], ["zahra"]),
    ("night-deposit", 1, [], []),
    ("night-deposit", 2, [], ["Pell: basic: A nervous driver"]),
    ("ferry-at-low-tide", 1, [], []),
    ("ferry-at-low-tide", 2, [], ["Pell: skilled: A retired pilot"]),
    ("the-last-bell", 1, [], []),
    ("the-last-bell", 2, [], ["Pell: elite: A bell-ringer"]),
    ("open-dna", 1, [], []),
    ("open-dna", 2, [], ["Pell: skilled: A deserter"]),
]
SENTENCES = [
    "I sneak round the side",
    "I talk my way through, and offer a bribe",
    "I search the place for clues",
    "I force my way past",
    "I attack the nearest of them",
    "I climb up for a better view",
]
ASIDES = ["/why", "/sheet", "/ask likely Is anyone watching?", "/look", "/undo", "/inspire", "/ledger"]


class Player:
    def __init__(self, game, seed):
        self.game, self.random, self.record = game, Random(seed), [game.text]

    def send(self, line):
        self.record.append(f"> {line}\n{self.game.send(line)['text']}")

    def one_of(self, options):
        return options[int(self.random.random() * len(options))]  # only random() is the same in every Python

    def resume(self):
        self.game = Game.resume(self.game.path, offline=True)
        self.record.append(f"$ solo resume\n{self.game.text}")

    def give(self):
        """Whatever is first on a sheet, to whoever is last in the party."""
        self.send("/sheet")
        sheets = [sheet.split("\n") for sheet in self.game.text.split("\n\n")]
        held = [row.partition(": ")[2] for sheet in sheets for row in sheet if row.startswith(("Items", "Gear"))]
        self.send(f"/give {' '.join(held[0].split()[:2]).strip('.,:;') if held else 'rope'} to {sheets[-1][0]}")

    def move(self):
        chance = self.random.random()
        if "/auto fights on" in self.game.text and chance < 0.25:
            self.send("/auto")
        elif chance > 0.85:
            self.send(self.one_of(SENTENCES))
            if self.game.last["choices"][-1]["input"] == "roll":
                self.send("roll")
        else:
            self.send(self.one_of(self.game.last["choices"])["input"])

    def play(self, brawl):
        asides = cycle(ASIDES)
        for number in range(1, MOST_MOVES + 1):
            self.move()
            if self.game.last["ending"]:
                break
            if number % 3 == 0:
                self.send(next(asides))
            if number == 1:
                self.give()
            if number >= 2 and brawl:
                self.send("/fight a passing tough")
                brawl = bool(self.game.last["error"])
            if number % 20 == 5:
                self.resume()
        self.send("/highlights")
        self.record.append(f"$ solo export\n{solo('export', self.game.path.stem).stdout}")
        return "\n\n".join(self.record)


@pytest.mark.parametrize(
    ("scenario", "seed", "heroes", "companions"), PLAYTHROUGHS, ids=[f"{each[0]}-{each[1]}" for each in PLAYTHROUGHS]
)
def test_a_game_reads_as_it_did(golden, scenario, seed, heroes, companions):
    game = Game.start(scenario, heroes, companions, seed=seed, offline=True)
    golden(f"playthroughs/{scenario}-{seed}.txt", Player(game, seed).play(brawl=seed == 2))


def test_every_scenario_has_a_playthrough():
    assert {path.stem for path in (ROOT / "scenarios").glob("*.yaml")} == {each[0] for each in PLAYTHROUGHS}
