"""Saves from released versions open whole. Never make them again: add new ones beside them.

Beside each save is what its release showed for it. The narration in them is model-authored.
"""

import json
import re
import shutil
from itertools import takewhile
from pathlib import Path

import pytest

from tests.support.game import FIXTURES, Game, solo

STORED = FIXTURES / "saves"
NAMES = sorted(path.stem for path in STORED.glob("*.solo"))
every_save = pytest.mark.parametrize("name", NAMES)
TYPED_NOW = {"second-adventure.1": "1 Borun", "fight-dna.1": "2"}
"""The same move, now that the hero may always roll and a fallen foe keeps its number."""
RULE_CHANGED_AT = {
    "open-campaign.1": "The Salt Chapel",
    "long-campaign.1": "The Broken Aqueduct",
    "fight-dna.1": "Picket: hit",
    "fight-dunes.1": "! Next from",
    "own-dice-question.1": "Dawn +1",
}
"""Where the next move meets a newer rule: harm grows with tier, a warning knows who is out of reach, Clean waives a
cost, and winning never moves the hero."""


@pytest.fixture
def resume(home):
    def resume_a_copy(name, *, offline=True):
        (home / "saves").mkdir(parents=True)
        copy = home / "saves" / f"{Path(name).stem}.solo"
        return Game.resume(Path(shutil.copy(STORED / f"{name}.solo", copy)), offline=offline)

    return resume_a_copy


def shown(name):
    return json.loads((STORED / f"{name}.json").read_text("utf-8"))


def missing(lines, text):
    assert lines
    return [line for line in lines if line.strip() not in text]


def menu_has_changed(lines):
    """A fight's menu has new words and numbers since the first release, and a lone hero no longer sits a roll out."""
    return any(" to act (/auto" in line or " rolled last, so" in line for line in lines)


def as_it_was(lines):
    """The lines that a release showed, less a menu that has changed."""
    return [line for line in lines if not (menu_has_changed(lines) and re.match(r"\d+\. |.* rolled last, so", line))]


def attack_odds(listed):
    return [re.sub(r" \(.*\)", "", each["label"]) for each in listed if each["label"].startswith("Attack")]


def choices(listed, *, any_roller=False):
    """Each with its odds and terms. A later release may say more of what it risks."""
    if any_roller:
        return [(each["input"], each["label"].partition(" · ")[0]) for each in listed]
    return [(each["input"], each["label"].partition(" · risks ")[0]) for each in listed]


def exported_paragraphs(name):
    """Without the properties above the story and the credit below it."""
    story = (STORED / f"{name}.md").read_text("utf-8").split("---\n\n")[1]
    return [line for line in story.splitlines() if line.strip("> ")]


def test_no_stored_save_has_gone():
    assert len(NAMES) >= 16
    assert sorted(path.stem for path in STORED.glob("*.json")) == NAMES


@every_save
def test_it_opens_with_the_same_turn_scene_party_and_choices(resume, name):
    game, then = resume(name), shown(name)
    assert game.last["turn"] == then["turn"]
    if game.state.fight and not game.state.pending:
        assert attack_odds(game.last["choices"]) == attack_odds(then["choices"])
    else:
        benched = menu_has_changed(then["resumed"])
        assert choices(game.last["choices"], any_roller=benched) == choices(then["choices"], any_roller=benched)
    assert missing(as_it_was(then["resumed"]), game.text) == []
    for command, lines in then["commands"].items():
        assert missing(as_it_was(lines), game.send(command)["text"]) == [], command


@every_save
def test_its_export_keeps_every_paragraph_and_ledger_entry(resume, name):
    export = solo("export", resume(name).path.stem).stdout
    assert missing(exported_paragraphs(name), export) == []
    assert [words for words in shown(name)["erased"] if words in export] == []


@every_save
def test_it_undoes_to_the_start(resume, name):
    game, then = resume(name), shown(name)
    for turn in reversed(range(then["turn"])):
        undone = game.send("/undo")
        assert (undone["turn"], undone["error"]) == (turn, None)
    assert missing(then["start"], game.send("/look")["text"]) == []
    assert not game.send("1")["error"]


@every_save
def test_its_next_move_has_the_same_result_and_it_plays_on_to_an_ending(resume, name):
    game, then = resume(name), shown(name)
    played = game.send(TYPED_NOW.get(name, then["next"]["input"]))
    assert (played["turn"], played["error"]) == (then["turn"] + 1, None)
    expected = as_it_was(then["next"]["text"])
    if name in RULE_CHANGED_AT:
        expected = list(takewhile(lambda line: not line.startswith(RULE_CHANGED_AT[name]), expected))
    assert missing(expected, played["text"]) == []
    assert game.play_out()["ending"]


@pytest.mark.parametrize("name", ["bet-on-a-choice.1", "bet-on-a-check.1"])
def test_a_waiting_bet_still_rolls_on_enter(resume, name):
    then = shown(name)["next"]
    assert then["input"] == "roll"
    assert missing(as_it_was(then["text"]), resume(name).send("")["text"]) == []


def test_what_was_forgotten_comes_back_on_undo(resume):
    game = resume("long-campaign.1")
    assert "copper mask" not in game.send("/recall Heron")["text"]
    game.send(*["/undo"] * (game.last["turn"] - 35))
    assert "wears a copper mask (fact, yours)" in game.send("/recall Heron")["text"]


@pytest.mark.parametrize(
    ("name", "remembered"),
    [
        ("long-campaign.1", ["The wells are being stolen", "is my half-brother", "You parted from", "cuts notch"]),
        ("open-dna.1", ["A lighthouse keeper smuggles letters", "dry and wintry", "harm to animals"]),
    ],
)
def test_a_model_is_still_told_what_the_save_remembers(resume, server, name, remembered):
    resume(name, offline=False).send("I ask after Oru")
    assert missing(remembered, server.prompts[0]) == []


def test_stored_hero_and_scenario_files_still_play():
    game = Game.start(str(STORED / "scenario-dunes.1.yaml"), [str(STORED / "hero.1.yaml")])
    assert (game.hero.prominence, game.hero.items[1].requires) == (2, ("sand",))
    assert game.play_out()["ending"]
    assert Game.start(str(STORED / "scenario-dna.1.yaml")).play_out()["ending"]
