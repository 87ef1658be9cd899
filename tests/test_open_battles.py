"""The battles that D.N.A. makes from a setting's fights."""

import re
from pathlib import Path

import pytest

from solo_engine.core.values import replace
from solo_engine.games.dna.rules.ladder import Tier
from solo_engine.story.campaign.staging import fight_scene
from solo_engine.story.setting import Gambit, Skirmish
from tests.support.game import ROOT, Game
from tests.test_open_play import region, sensibly

FIGHT = Skirmish(text="", goal="Win", leader="Boss", follower="Guard")
HIT, MISS = 50, 3


def staged(skirmish, *, final=False, **how):
    game = Game.start("open-dna", offline=True).inner.game
    return fight_scene(replace(game, state=replace(game.state, **how)), skirmish, final=final).fight


def in_battle(keys):
    """A campaign played as far as its first battle, which has these keys."""
    setting = (ROOT / "scenarios/packs/borderland.yaml").read_text("utf-8")
    fight = f"fights: [{{text: They come., goal: Win, leader: Boss, {keys}}}]\n"
    Path("land.yaml").write_text(re.sub(r"(?ms)^fights:.*?(?=^\w)", fight, setting), "utf-8")
    game = Game.start("open-dna", offline=True, packs=["land.yaml"])
    game.send(f"I go to {game.inner.game.world.name_of(game.inner.game.place_of(region(game).fight))}")
    sensibly(game, lambda game: game.state.fight, 40)
    return game


def test_a_fight_with_no_gambit_still_has_a_second_way_to_win():
    battle = staged(FIGHT)
    assert [(each.does, each.steps) for each in battle.objectives] == [("win", 3)]
    assert [(foe.name, foe.tier, foe.arrives) for foe in battle.foes] == [
        ("Boss", "basic", 1),
        ("Guard A", "basic", 1),
        ("Guard B", "basic", 2),
    ]


def test_a_delay_makes_a_battle_to_be_outlasted():
    battle = staged(replace(FIGHT, follower="", gambit=Gambit(label="Stall", does="delays")))
    assert (battle.hold, battle.objectives[0].does, battle.foes[0].tier) == (3, "stun", "skilled")


def test_a_showdown_has_no_runner_because_doom_no_longer_matters():
    assert not any(foe.ticks for foe in staged(replace(FIGHT, runner="Boy"), final=True).foes)


def test_a_battle_grows_with_the_party_and_no_foe_falls_off_the_ladder():
    hero = replace(Game.start("open-dna", offline=True).hero, tier=Tier.PUNY)
    battle = staged(replace(FIGHT, runner="Boy"), party=(hero, replace(hero, name="Ash")))
    assert {foe.tier for foe in battle.foes} == {"puny"}
    assert (len(battle.foes), battle.objectives[0].steps) == (4, 5)


@pytest.mark.parametrize(("target", "rises"), [("Boss", True), ("Boy", False)])
def test_a_runner_raises_doom_until_stopped(target, rises):
    game = in_battle("runner: Boy")
    before = game.state.clocks.get("doom", 0)
    game.roll(f"Attack {target}", HIT)
    assert (game.state.clocks.get("doom", 0) > before) == rises


@pytest.mark.parametrize("line", ["I get behind the cart and hit the boss", "I duck by the cart and bar the gate"])
def test_a_line_that_names_the_ground_takes_it_too(line):
    game = in_battle("cover: the cart, gambit: {try: Bar the gate}")
    assert "Move to the cart and" in game.send(line)["text"]


@pytest.mark.parametrize("lost", [True, False])
def test_a_lost_battle_makes_the_climax_take_two_successes_and_a_yield_does_not(lost):
    game = in_battle("follower: Guard")
    while game.state.fight:
        game.roll("Attack Boss", MISS) if lost else game.pick("Yield")
        if game.bet:
            game.send("yes")
    game.send("/dice game")
    text = sensibly(game, lambda game: game.state.scene == region(game).lair.scene)
    assert ("They have beaten you once" in text, game.hero.battered) == (lost, lost)
    assert (game.state.site.needed == 2) == lost
