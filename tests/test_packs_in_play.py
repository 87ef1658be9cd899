"""A pack in a game: the save's own copy, its lore and its people."""

from pathlib import Path

import pytest

from solo_engine.storage import encoding
from tests.support.game import SHORT, Game, solo

SALT = """
format: 1
pack: The Salt Road
credit: A. Carter
people:
  - name: Odile Marsh
    text: She counts axles aloud.
    want: to see the sea
    voice: dry, exact
    says: ["Two axles, two coins."]
    knows:
      - {about: [white cart], says: It goes back heavier.}
lore:
  - {name: The salt tax, keys: [toll, levy], text: It has outlived the war that it paid for.}
  - {name: Brine Widows, text: They rake the pans by night.}
tables:
  Roadside finds:
    dice: d6
    rows:
      - {roll: 1-3, text: A split sack}
      - {roll: 4-6, text: A mule shoe}
"""


@pytest.fixture
def salt():
    Path("salt.yaml").write_text(SALT, "utf-8")
    return "salt.yaml"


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
