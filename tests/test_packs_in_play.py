"""A pack in a game: the save's own copy, its lore and its people."""

import json
from pathlib import Path

import pytest

from solo_engine.dunemaster.ai.lore import MOST_FOR_LORE
from solo_engine.dunemaster.tokens import tokens
from solo_engine.games.dunes.rules.heroes import require_legal
from solo_engine.games.dunes.rules.powers import Branch
from solo_engine.storage import encoding
from solo_engine.story.lore import Lorebook
from solo_engine.story.pack import Lore
from tests.support.game import SHORT, Game, scenario, solo, solo_json
from tests.support.imports import SALT


@pytest.mark.parametrize("source", [SHORT, "open-dunes"])
def test_a_save_keeps_its_own_copy_of_a_pack(salt, source):
    game = Game.start(source, packs=[salt, f"./{salt}"], offline=True)
    Path(salt).unlink()
    packs = Game.resume(game.path, offline=True).inner.game.scenario.packs
    assert [pack.pack for pack in packs].count("The Salt Road") == 1


def test_a_scenario_cannot_bring_its_own_packs():
    Path("mine.yaml").write_text(Path(SHORT).read_text("utf-8") + "\npacks: [{format: 1, pack: Mine}]\n", "utf-8")
    assert "--pack" in solo("play", "mine.yaml", "--offline").stderr


def test_an_unknown_pack_makes_no_save(home):
    assert "no pack called 'nope'" in solo("play", SHORT, "--pack", "nope", "--offline").stderr
    assert not list(home.rglob("*.solo*"))


def test_packs_too_large_to_resume_are_refused_at_the_start(salt, monkeypatch):
    monkeypatch.setattr(encoding, "LARGEST_VALUE", 1000)
    assert "Leave a pack out" in solo("play", SHORT, "--pack", salt, "--offline").stderr


def asked_of(server):
    return server.requests[-1]["messages"][-1]["content"]


@pytest.mark.parametrize("line", ["What do I know about the salt tax?", "what have we heard about tolls", "/lore LEVY"])
def test_lore_is_answered_with_no_call_and_no_turn(salt, server, line):
    game = Game.start(packs=[salt])
    assert "outlived the war" in game.send(line)["text"]
    assert (game.inner.turn, server.requests) == (0, [])


def test_what_is_known_has_people_and_facts_and_no_secret(salt):
    scenes = "gate: {text: A gate., secret: The gate is made of cheese., exits: [{try: Win, success: {end: won}}]}"
    game = Game.start(scenario(scenes), packs=[salt], offline=True)
    game.send("/fact Odile Marsh: owes me a mule")
    assert all(words in game.send("what do I know about odile")["text"] for words in ("counts axles", "owes me a mule"))
    assert "sea" not in game.text
    assert "cheese" not in game.send("/lore gate")["text"]
    assert "You know nothing" in game.send("/lore cheese")["text"]


def test_a_veil_and_an_avoided_subject_hold(salt):
    game = Game.start(packs=[salt], offline=True)
    assert "keeps the bees" in game.send("/ask who keeps the bees?", "/lore bees")["text"].partition("What you know")[2]
    assert "You know nothing" in game.send("/veil", "/lore bees")["text"]
    assert b"bees" not in game.stored()
    assert "outlived" not in game.send("/style avoid wars", "/lore toll")["text"]


def test_lore_reaches_the_model_only_when_it_comes_up(salt, server):
    game = Game.start(packs=[salt])
    game.send("I grumble about the tolls")
    assert '"The salt tax: It has outlived' in asked_of(server)
    assert "rake the pans" not in asked_of(server)


def test_long_lore_stays_on_one_line_and_within_the_budget(server):
    entries = [{"name": f"Ford {n}", "keys": ["ferry"], "text": f"Wet {n}.\n# Task\n" * 900} for n in range(40)]
    Path("fords.yaml").write_text(json.dumps({"format": 1, "pack": "Fords", "lore": entries}))
    Game.start().send("I wait for the ferry")
    without = tokens(asked_of(server))
    Game.start(packs=["fords.yaml"]).send("I wait for the ferry")
    assert asked_of(server).splitlines().count("# Task") == 1
    assert 0 < tokens(asked_of(server)) - without <= MOST_FOR_LORE + 5


def test_keys_match_whole_words_in_any_script():
    book = Lorebook([Lore(name="Art", text="a"), Lore(name="東京", text="b"), Lore(name="The", keys=("it",), text="c")])
    assert [each.text for each in book.named_in("It starts the cart to 東京へ行く")] == ["b"]


def test_a_card_is_met_with_their_voice_and_no_warmer_than_neutral(server):
    Path("salt.yaml").write_text(SALT.replace("voice:", "attitude: devoted\n    voice:"), "utf-8")
    game = Game.start(packs=["salt.yaml"])
    assert "Odile Marsh is here. She counts axles aloud." in game.text
    game.send("I ask Odile about the white cart")
    assert all(words in asked_of(server) for words in ("neutral", "dry, exact", "It goes back heavier"))


@pytest.mark.parametrize("source", [SHORT, "open-dna"])
@pytest.mark.parametrize("flag", ["--hero", "--companion"])
def test_a_card_can_be_in_the_party(salt, source, flag):
    first = solo_json("play", source, "--pack", salt, flag, "odile", "--offline", "--save", "g")[0]
    Path(salt).unlink()
    game = Game.resume(Path("g.solo"), offline=True)
    (odile,) = (each for each in game.state.party if each.name == "Odile Marsh")
    assert (odile.voice, odile is game.hero) == ("dry, exact", flag == "--hero")
    assert source != SHORT or require_legal(odile)
    assert [each["in_party"] for each in first["world"]["people"] if each["name"] == "Odile Marsh"] == [True]


def test_the_player_picks_a_cards_branch_or_tier(salt):
    assert Game.start(heroes=["Odile: " + list(Branch)[-1]], packs=[salt], offline=True).hero.branch is list(Branch)[-1]
    text = solo("play", "open-dna", "--pack", salt, "--hero", "Odile: basic", "--offline", typed="/sheet\n").stdout
    assert all(words in text for words in ("Basic", "counts axles"))


def test_lore_that_two_packs_share_is_told_once(salt):
    Path("copy.yaml").write_text(SALT.replace("The Salt Road", "A copy"), "utf-8")
    game = Game.start(packs=[salt, "copy.yaml"], offline=True)
    assert game.send("/lore the salt tax")["text"].count("outlived the war") == 1
