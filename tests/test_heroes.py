"""Making heroes, keeping them in files, and their growth."""

from dataclasses import replace
from pathlib import Path

import pytest

from solo_engine.core.dice import loose
from solo_engine.core.errors import Refused
from solo_engine.games.dunes.rules.heroes import require_legal
from solo_engine.games.dunes.rules.powers import CLASSES, POWERS
from solo_engine.games.dunes.rules.random_heroes import random_hero
from solo_engine.games.dunes.rules.ready_made import READY_MADE
from tests.support.game import SHORT, Game, solo, solo_json
from tests.support.heroes import find_hero, keep, read_hero

CAMPAIGN = """
format: 1
title: Five
rules: dunes
adventures:
""" + "".join(
    f"""
  - title: Part {part}
    clocks: {{doom: {{size: 3}}}}
    scenes:
      here:
        text: [Here., {{if: [met, sword], text: You have met.}}]
        obstacle: {{goal: Pass, difficulty: hard, kinds: [guard], major: true}}
        approaches:
          - {{try: Win, success: {{set: met, gain: sword, tick: doom, end: won}}}}
          - {{try: Lose, success: {{end: lost}}}}
          - {{try: Climb, roll: brawn + athletics vs hard}}
        then: {{end: won}}
    endings: {{won: {{won: true, text: Won., goals: "{{name}} may yet {{goal}}."}}, lost: {{won: false, text: Lost.}}}}
"""
    for part in range(1, 6)
)


def campaign(parts=5):
    Path("five.yaml").write_text(CAMPAIGN.split(f"  - title: Part {parts + 1}")[0])
    return Game.start("five.yaml")


def test_six_classes_of_three_branches_each_have_a_ready_made_hero():
    assert [sum(power.hero_class == name for power in POWERS.values()) for name in CLASSES] == [3] * 6
    assert sorted(hero.power.hero_class for hero in READY_MADE) == sorted(CLASSES)


def test_random_heroes_are_legal_and_cover_every_branch():
    assert {require_legal(random_hero(loose(seed))).branch for seed in range(300)} == set(POWERS)


@pytest.mark.parametrize("hero", READY_MADE, ids=lambda hero: hero.name)
def test_a_kept_hero_reads_back_the_same(home, hero):
    assert read_hero(keep(hero)) == hero


def test_keeping_never_overwrites(home):
    assert keep(READY_MADE[0]) != keep(READY_MADE[0])


def test_a_hero_file_may_be_saved_and_typed_any_way(home):
    path = keep(replace(READY_MADE[0], name="Zoë"))
    text = path.read_text("utf-8").replace("spy", "SPY").replace("stealth:", "Stealth:").replace("\n", "  \r\n")
    path.write_bytes(text.encode("utf-8-sig"))
    assert find_hero("ZOE") == replace(READY_MADE[0], name="Zoë")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("finesse: 1", "finesse: 2", r":4: talents must be two different"),
        ("insight: 1", "insight: 2", r":7: proficiencies must be one at 2"),
        ("spy", "spie", r":3: .*Did you mean 'spy'"),
        ("stealth:", "stelth:", r":8: .*Did you mean 'stealth'"),
    ],
)
def test_a_wrong_hero_file_names_the_line(home, old, new, message):
    path = keep(READY_MADE[0])
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(Refused, match=message):
        read_hero(path)


@pytest.mark.parametrize(
    ("typed", "gear"), [("A net and two oars", "A net and two oars"), ("", "A waterskin, a blanket and a knife")]
)
def test_making_a_hero_asks_for_gear_and_the_sheet_shows_it(typed, gear):
    answers = ["adept", "1", "brains weird", "lore 9 2 4", "2", "", "Odile", "", "", typed]
    made = solo("hero", typed="\n".join(answers) + "\n")
    assert "What else they carry" in made.stdout + made.stderr
    assert gear in Game.start(heroes=["odile"]).send("/sheet")["text"]


def test_guided_creation_makes_a_hero_who_can_be_played():
    answers = ["adept", "1", "brains weird", "lore 9 2 4", "2", "A cracked bell", "Mirèio", "", "find the sea", "A net"]
    assert solo("hero", typed="\n".join(answers) + "\n").returncode == 0
    hero = solo_json("play", SHORT, "--hero", "mireio")[0]["state"]["party"][0]
    assert (hero["name"], hero["branch"], hero["goal"], hero["gear"]) == ("Mirèio", "magi", "find the sea", "A net")
    assert hero["proficiencies"] == {"lore": 2, "ritualism": 1, "stealth": 1, "insight": 1}
    assert (hero["items"][0]["name"], hero["items"][0]["bonus"]) == ("A cracked bell", ["stealth"])


def test_every_gain_of_prominence():
    game = campaign()
    game.pick("Master of Disguise")
    assert "Zahra may yet find out which name was hers first." in game.pick("Win")["text"]
    assert (game.hero.prominence, game.last["ending"]) == (2, None)

    game.send("", "insight")
    assert "You have met." in game.text
    assert (game.hero.rating("insight"), game.hero.power_ready, game.doom) == (2, True, 0)
    assert game.hero.rerolls == ("free re-roll",)

    game.pick("Lose")
    game.send("", "swagger")
    assert (game.hero.prominence, game.hero.rating("swagger"), game.hero.hits) == (3, 2, 3)
    game.send("1", "")
    assert (game.hero.prominence, game.hero.hits) == (4, 4)
    game.send("1", "")
    assert game.pick("Master of Disguise")["ending"]["won"]
    assert game.hero.prominence == 5


def test_a_short_campaign_plays_its_showdown_at_five():
    game = campaign(2)
    game.send("1", "", "1", "1")
    assert (game.hero.prominence, game.hero.hits, game.state.pending) == (5, 4, None)
    assert game.pick("Lose")["ending"] == {"won": False, "id": "lost"}


def test_the_free_reroll_is_at_minus_one_and_stands():
    game = campaign()
    game.send("1", "", "1")
    game.roll("Climb", 2)
    roll = next(event for event in game.send("y", 8, "n")["events"] if event["type"] == "roll")
    assert (roll["total"], roll["modifiers"]["penalties"], game.hero.rerolls) == (7, ["re-roll"], ())


def test_a_hero_kept_after_an_adventure_chooses_the_gain_in_the_next():
    game = Game.start()
    game.play_out()
    game.send("/keep")
    assert "Proficiencies rises" in Game.start(heroes=["zahra-2"]).text
