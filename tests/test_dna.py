"""D.N.A.: the ladder, the charts, beats and squads."""

from dataclasses import replace
from pathlib import Path

import icepool
import pytest

from solo_engine.core.dice import scripted
from solo_engine.core.table import unattended
from solo_engine.games.dna.rules.battle import Battle, Footing, Ground, Objective, Order, Payoff, Piece
from solo_engine.games.dna.rules.field import begin
from solo_engine.games.dna.rules.ladder import (
    TIER_BONUS,
    Result,
    Task,
    Tier,
    action_roll,
    chances,
    shifted,
    task_against,
)
from solo_engine.games.dna.rules.orders import available, carry_out
from solo_engine.games.dna.rules.tasks import task_for
from solo_engine.games.dna.rules.units import Gear, Unit
from tests.support.game import SORTIE, Game, scenario, solo_json

WALL = Ground(name="wall", gives=Footing.COVER)


@pytest.mark.parametrize(
    ("tier", "task", "natural", "total", "result"),
    [
        ("skilled", "standard", 4, 14, "partial_success"),
        ("elite", "hard", 12, 22, "partial_success"),
        ("basic", "easy", 75, 85, "success"),
    ],
)
def test_the_books_three_examples(tier, task, natural, total, result):
    roll = action_roll(scripted([natural]), Tier(tier), Task(task))
    assert (roll.total, roll.result, roll.rolls_as) == (total, result, Tier.SKILLED)


@pytest.mark.parametrize(
    ("tier", "natural", "result"),
    [
        ("legendary", 2, "critical_fail"),
        ("puny", 3, "failure"),
        ("puny", 91, "critical_pass"),
        ("legendary", 51, "critical_pass"),
    ],
)
def test_the_ends_of_the_ladder(tier, natural, result):
    assert action_roll(scripted([natural, 1]), Tier(tier), Task.STANDARD).result == result


def test_shifts_move_along_the_tiers_and_stop_at_the_ends():
    assert [shifted(Tier.ELITE, task) for task in Task] == ["legendary", "elite", "skilled", "basic"]
    assert (shifted(Tier.LEGENDARY, Task.EASY), shifted(Tier.BASIC, Task.IMPOSSIBLE)) == ("legendary", "puny")
    assert [task_against(Tier.BASIC, tier) for tier in Tier] == ["easy", "standard", "hard", "impossible", "impossible"]


@pytest.mark.parametrize(
    ("tier", "percents"),
    [("puny", [10, 55, 15, 18, 2]), ("skilled", [20, 65, 13, 0, 2]), ("legendary", [50, 48, 0, 0, 2])],
)
def test_the_table_of_results(tier, percents):
    assert [chance * 100 for chance in chances(Tier(tier), Task.STANDARD).values()] == percents


@pytest.mark.parametrize("tier", Tier)
def test_odds_agree_with_two_d10_in_icepool(tier):
    naturals = (10 * icepool.z(10) + icepool.z(10)).map({0: 100})
    plain = naturals.map(lambda natural: 2 < natural < 91 and 26 <= natural + TIER_BONUS[tier] <= 90)
    assert chances(tier, Task.STANDARD)[Result.SUCCESS] == plain.probability(True)


def battle(hero=None, ground=None, **terms):
    pieces = (
        Piece(
            hero or Unit(name="Hero", tier=Tier.SKILLED, leader=True, items=(Gear(name="Gun"),)), True, ground=ground
        ),
        Piece(Unit(name="Horde", tier=Tier.SKILLED, count=100), False),
        Piece(Unit(name="Chief", tier=Tier.SKILLED, leader=True), False),
    )
    return begin(unattended(scripted([])), Battle(pieces=pieces, **terms))


def act(field, verb, target, *faces, via=-1):
    assert Order(verb, target, via) in list(available(field))
    field.table = unattended(scripted(faces))
    carry_out(field, Order(verb, target, via))
    return field


@pytest.mark.parametrize(
    ("faces", "effect"),
    [
        pytest.param((1, 1), lambda f: not f.pieces[0].unit.items, id="Catastrophic"),
        pytest.param((1, 3), lambda f: f.pieces[0].stunned and not f.pieces[0].ground, id="Panic"),
        pytest.param((1, 5), lambda f: f.pieces[0].stuck, id="Entangled"),
        pytest.param((1, 7), lambda f: not f.pieces[0].ground and f.pieces[0].unit.left == 3, id="Exposed"),
        pytest.param((1, 9), lambda f: f.battle.queue == (1, 2, 1, 2), id="Reversal"),
        pytest.param((95, 2), lambda f: f.pieces[1].unit.strength == 34 and f.battle.queue == (1, 2), id="Clean"),
        pytest.param((95, 4), lambda f: f.battle.queue == (2,), id="Terrifying"),
        pytest.param((95, 6), lambda f: f.pieces[0].has(Footing.VANTAGE), id="Tactical"),
        pytest.param((95, 8), lambda f: f.pieces[2].unit.left == 2, id="Collateral"),
        pytest.param((95, 10), lambda f: f.actor == 0, id="Unstoppable"),
    ],
)
def test_each_chart_entry_in_a_battle(faces, effect):
    assert effect(act(battle(ground=WALL), "attack", 1, *faces))


def test_without_gear_or_cover_a_disaster_is_harm():
    for face in (1, 7):
        assert act(battle(Unit(name="Scout", tier=Tier.BASIC)), "attack", 1, 1, face).result() == "lost"


def test_unstoppable_cannot_earn_another():
    assert act(act(battle(), "attack", 1, 95, 10), "attack", 2, 95, 10).actor == 1


@pytest.mark.parametrize(
    ("faces", "effect"),
    [
        pytest.param((1, 1), lambda g: not g.hero.items, id="Catastrophic"),
        pytest.param((1, 3), lambda g: "culvert" not in g.labels, id="Panic"),
        pytest.param((1, 5), lambda g: "entangled: harder" in g.labels, id="Entangled"),
        pytest.param((1, 7), lambda g: (g.hero.harm, g.state.ambushed) == (1, "party"), id="Exposed"),
        pytest.param((1, 9), lambda g: g.doom == 4, id="Reversal"),
        pytest.param((95, 3), lambda g: g.state.ambushed == "foes", id="Terrifying"),
        pytest.param((95, 5), lambda g: "better position: easier" in g.labels, id="Tactical"),
        pytest.param((95, 7), lambda g: g.doom == 1, id="Collateral"),
        pytest.param((95, 0), lambda g: g.roll("Lift", 50) and g.doom == 2, id="Unstoppable"),
    ],
)
def test_each_chart_entry_with_no_enemy(faces, effect, tmp_path):
    path = tmp_path / "late.yaml"
    path.write_text(Path(SORTIE).read_text().replace(", ticks: doom", "") + "intro: {tick: [doom, doom]}\n")
    game = Game.start(str(path))
    assert "** Critical" in game.roll("Go over", *faces)["text"]
    assert effect(game)


def lone(scenes, party="{name: Ann, tier: skilled}", seed=1):
    return Game.start(scenario(scenes, f"party: [{party}]", "dna"), seed=seed)


LOOP = """
a:
  text: A.
  approaches: [{try: Go, roll: standard}, {try: Owe, success: {debt: true}}, {try: End, success: {end: won}}]
  then: a
"""


@pytest.mark.parametrize(("cost", "edges"), [("", ["unseen"]), (", success: {tick: doom, debt: true}", [])])
def test_clean_with_no_enemy_waives_the_cost_or_leaves_you_unseen(cost, edges):
    game = lone(LOOP.replace("roll: standard", f"roll: standard{cost}"))
    game.roll("Go", 95, 1)
    assert (game.doom, game.state.debts, [each.name for each in game.state.circumstances]) == (0, 0, edges)


@pytest.mark.parametrize("seed", range(12))
def test_a_partial_success_always_costs_something(seed):
    game = lone(LOOP, seed=seed)
    assert "But " in game.roll("Go", 4)["text"]
    assert game.doom or game.state.debts or game.hero.harm or game.state.circumstances


def test_a_squad_rolls_once_and_a_partial_splits_it():
    game = lone(LOOP, "{name: Orks, tier: basic, count: 5}")
    game.roll("Go", 15)
    assert "split: harder" in game.labels
    game.roll("Go", 60)
    assert not game.hero.split


def test_a_beat_is_one_free_move_and_one_action():
    field = battle()
    field.battle = replace(field.battle, ground=(WALL, Ground(name="roof", gives=Footing.VANTAGE)))
    act(field, "attack", 1, 50, via=0)
    assert (field.pieces[0].ground, field.pieces[1].unit.left, field.actor) == (WALL, 2, 1)
    assert task_for(field, Order("attack", 0)) is Task.HARD


def test_hard_terrain_takes_a_roll_and_the_action():
    field = battle()
    field.battle = replace(field.battle, ground=(Ground(name="cliff", gives=Footing.VANTAGE, hard=True),))
    act(field, "move", 0, 5)
    assert (field.pieces[0].ground, field.actor) == (None, 1)


@pytest.mark.parametrize(
    ("payoff", "effect"),
    [
        (Payoff.WIN, lambda f: f.result() == "won"),
        (Payoff.BLAST, lambda f: [piece.unit.left for piece in f.pieces] == [3, 2, 2]),
        (Payoff.STUN, lambda f: (f.battle.beat, f.actor) == (2, 0)),
    ],
)
def test_objectives(payoff, effect):
    assert effect(act(battle(objectives=(Objective(name="It", does=payoff),)), "objective", 0, 50))


def test_the_enemy_takes_its_own_beats_and_works_the_clock():
    game = Game.start(SORTIE)
    game.roll("Go over", 50)
    game.roll("Lift", 50)
    game.roll("Attack Sergeant", 50)
    assert [event["who"] for event in game.last["events"] if event["type"] == "roll"] == [
        "Vesna",
        "Sergeant",
        "Operator",
    ]
    assert (game.hero.harm > 0, game.doom) == (True, 2)


@pytest.mark.parametrize("onward", ["", ", go: b"])
def test_what_a_clock_does_in_a_battle_lasts(onward):
    foes = "[{name: Radio, tier: legendary, leader: true, ticks: doom}]"
    scenes = f"a: {{text: A., fight: {{foes: {foes}, lost: Oh.}}, then: b}}\nb: {{text: B., then: {{end: won}}}}"
    path = Path(scenario(scenes, "party: [{name: Ann, tier: elite}]", "dna"))
    path.write_text(path.read_text().replace("size: 4, full: {end: lost}", f"size: 1, full: {{hurt: true{onward}}}"))
    game = Game.start(str(path))
    game.roll("Attack", 50)
    assert (game.doom, game.hero.harm, game.state.scene) == (1, 1, "b" if onward else "a")
    assert onward or game.state.fight.pieces[0].unit.harm == 1


def test_a_hero_is_a_name_a_sentence_and_a_tier():
    hero = solo_json("play", SORTIE, "--hero", "Big Ivo: LEGENDARY: A crane that walks")[0]["state"]["party"][0]
    assert (hero["name"], hero["tier"], hero["concept"]) == ("Big Ivo", "legendary", "A crane that walks")
