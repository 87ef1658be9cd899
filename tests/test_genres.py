"""The shipped settings, and a player's own packs added to one."""

from pathlib import Path

import pytest

from solo_engine.storage.pack_file import examine
from solo_engine.storage.packs import PackFolder
from tests.support.game import Game

SHIPPED = PackFolder(None)


def opened(source, premise="", packs=(), seed=1):
    heroes = ("zahra",) if source == "open-dunes" else ()
    return Game.start(source, heroes, premise=premise, packs=packs, seed=seed, offline=True)


@pytest.mark.parametrize("name", SHIPPED.files())
def test_a_shipped_pack_has_no_warnings(name):
    assert not examine(SHIPPED.locate(name))[1]


@pytest.mark.parametrize("source", ["open-dunes", "open-dna"])
@pytest.mark.parametrize(
    ("premise", "title"),
    [
        ("Solve the murder aboard my STARSHIP", "The Far Anchorage"),
        ("Find the boxer who is hiding from the gangsters", "Port Clement"),
    ],
)
def test_a_premise_picks_its_genre_and_the_first_screen_says_which(source, premise, title):
    assert f"The setting is {title}." in opened(source, premise).text


@pytest.mark.parametrize("seed", range(4))
def test_a_settings_own_story_comes_before_the_common_one(seed):
    assert "only honest way to get the diamond" in opened("open-dna", "Steal the diamond", ["noir"], seed).text


def test_a_small_pack_adds_to_the_setting(salt):
    Path("mine.yaml").write_text("format: 1\npack: Mine\nplaces: [{name: the Toll House, text: A bar.}]\n", "utf-8")
    game = opened("open-dna", "Find my sister Maren", [salt, "space", "mine.yaml"])
    assert "The setting is The Far Anchorage." in game.text
    assert "outlived the war" in game.send("what do I know about the salt tax?")["text"]
    assert "nineteen years away" in game.send("/lore Earth")["text"]
    assert game.inner.game.world.called("the Toll House")


def test_the_tools_use_the_settings_people_and_words_but_leave_its_places_for_the_map():
    game, noir = opened("open-dna", packs=["noir"]), SHIPPED.load("noir")
    met = game.send("/new person")["text"]
    assert any(f"{each.name}, {each.text}, is here." in met for each in noir.people)
    spark = game.send("/inspire")["text"]
    assert any(f" {action} {subject}." in spark for action in noir.oracle.actions for subject in noir.oracle.subjects)
    nook = game.send("/new place")["text"].splitlines()[0]
    assert "A place nearby" in nook
    assert not any(each.name in nook for each in noir.places)


def test_an_obstacles_secret_is_not_offered_once_it_is_passed():
    game = opened("open-dunes", "Steal the diamond", ["noir"])
    game.pick("· a clue")
    (pry,) = (each.label for each in game.inner.game.scene.asides if each.unless == ("secret",))
    assert pry in game.labels
    game.roll(game.inner.game.scene.approaches[0].label, 8)
    assert game.state.site.cleared
    assert pry not in game.labels
