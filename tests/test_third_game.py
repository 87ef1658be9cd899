"""A new game is one folder and one registration."""

import ast
import re

import pytest

from solo_engine import games
from tests.support.game import ROOT, Game, scenario, solo

SCENES = """
door:
  text: A door.
  obstacle: {goal: Get in, difficulty: fair}
  approaches: [{try: Knock, roll: kind, failure: {hurt: true}}, {try: Kick, roll: cruel}]
  then: {end: won}
"""


@pytest.fixture
def coins(monkeypatch):
    monkeypatch.setitem(games.GAMES, "coins", "tests.coins")
    return scenario(SCENES, "party: [{name: Pip}]", rules="coins")


def test_it_plays_saves_and_exports(coins):
    game = Game.start(coins)
    assert "Knock · 88%" in game.labels
    assert "tails, tails, tails\nLOST" in game.roll("Knock", 1, 1, 1)["text"]
    game = Game.resume(game.path)
    assert "Luck: 2/3" in game.send("/sheet")["text"]
    assert game.send("/fight")["error"] == "Coins has no rules for fights."
    assert game.send("I climb the wall", "roll", 1, 2)["ending"] == {"won": True, "id": "won"}
    assert "tails, heads" in solo("export").stdout


def test_it_is_narrated(coins, server):
    assert "The model tells it." in Game.start(coins).send("1")["text"]
    assert "Pip, a gambler." in server.prompts[-1]


def test_nothing_outside_a_games_folder_names_a_game_a_trait_or_a_tier():
    rulesets = [games.ruleset(game) for game in games.GAMES]
    words = {word for rules in rulesets for word in (rules.id, rules.title, *rules.foe_ranks)}
    words |= {word for rules in rulesets for slot in rules.trait_slots.values() for word in slot}
    words.discard("lore")  # also a section of a pack
    named = re.compile(rf"(?i)(?<![\w-])({'|'.join(map(re.escape, words))})(?![\w-])")
    package = ROOT / "solo_engine"
    sources = [path for path in package.rglob("*.py") if not any(games.folder(g) in path.parents for g in games.GAMES)]
    manners = "story/setting.py"  # a setting's own words for ways to try things, some of which a game shares
    texts = {
        (path.relative_to(package).as_posix(), node.value)
        for path in sources
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }
    assert {path for path, text in texts if named.search(text)} == {"games/__init__.py", manners}
