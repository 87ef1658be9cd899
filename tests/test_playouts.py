"""Bots play everything that ships. `python -m benchmarks.playouts` is the long run."""

import pytest

from benchmarks import battles, playouts
from benchmarks.bosses import BOSSES
from solo_engine.games.dunes.adapter import RULES
from solo_engine.games.dunes.rules.foes import FOE_TRAITS, Special
from solo_engine.storage.scenarios import load
from solo_engine.story.review.outline import outcomes_in
from tests.support.game import Game

# A short run samples less, so its rates may stray this much further.
SLACK = 0.06


@pytest.mark.parametrize(("scenario", "games"), [("the-last-water", 120), ("open-dunes", 30), ("open-dna", 60)])
def test_random_playouts_all_end(scenario, games):
    playouts.random_games_all_end(scenario, games)


@pytest.mark.parametrize("scenario", playouts.DNA)
def test_in_dna_thought_beats_chance(scenario):
    playouts.thought_beats_chance(scenario, random_games=100, sensible_games=40, slack=SLACK)


def test_the_campaign_can_be_won_and_random_play_ends():
    playouts.the_campaign_can_be_won(random_games=8, sensible_games=18, slack=SLACK)


def test_the_campaign_uses_all_of_the_game():
    played = load("the-walking-city")
    scenes = [scene for part in played.parts for scene in part.scenes.values()]
    assert [len(part.scenes) >= 12 for part in played.parts] == [True] * 5
    rolls = " ".join(approach.roll for scene in scenes for _, approach in scene.listed())
    assert all(trait in rolls for slot in RULES.trait_slots.values() for trait in slot)
    foes = [foe for scene in scenes if scene.fight for foe in scene.fight.foes]
    assert {trait for foe in foes for trait in foe.traits} == set(FOE_TRAITS)
    assert {move.does for foe in foes for move in foe.moves} == set(Special)
    items = [
        played.items.get(item) or RULES.catalogue[item]
        for scene in scenes
        for _, outcome in outcomes_in(scene)
        for item in outcome.gain
    ]
    for kind in ("bonus", "requires", "answers", "rerolls", "hexes", "pierces", "curse", "once"):
        assert any(getattr(item, kind) for item in items)


@pytest.mark.parametrize("boss", BOSSES, ids=[boss.scene for boss in BOSSES])
def test_good_tactics_beat_always_attacking_at_every_boss(boss):
    playouts.tactics_beat_attacking(boss, fights=100, slack=SLACK)


@pytest.mark.parametrize("scenario", playouts.DNA)
def test_battles_decide_games_in_few_inputs(scenario):
    playouts.battles_count_and_are_short(scenario, games=50, slack=2 * SLACK)


def test_a_legend_beats_four_civilians():
    assert battles.legend_against_civilians(range(60)) > 0.9


@pytest.mark.parametrize("scenario", ["the-last-water", "ferry-at-low-tide", "open-dunes"])
def test_every_listed_input_is_accepted(scenario):
    game = Game.start(scenario, ["ishka"], ["odo"])
    while not game.last["ending"]:
        for choice in game.last["choices"][:6]:
            assert game.send(choice["input"])["error"] is None
            game.send("/undo")
        game.send("/auto" if game.state.fight and not game.state.pending else "1")
