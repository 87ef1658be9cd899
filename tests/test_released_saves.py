"""Saves from released versions open whole. Never make them again: add new ones beside them.

Beside each save is what its release showed for it. The narration in them is model-authored.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.game import FIXTURES, Game, solo

STORED = FIXTURES / "saves"
NAMES = sorted(path.stem for path in STORED.glob("*.solo"))
every_save = pytest.mark.parametrize("name", NAMES)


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


def choices(listed):
    """Each with its odds and terms. A later release may say more of what it risks."""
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
    assert choices(game.last["choices"]) == choices(then["choices"])
    assert missing(then["resumed"], game.text) == []
    for command, lines in then["commands"].items():
        assert missing(lines, game.send(command)["text"]) == [], command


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
    played = game.send(then["next"]["input"])
    assert (played["turn"], played["error"]) == (then["turn"] + 1, None)
    assert missing(then["next"]["text"], played["text"]) == []
    assert game.play_out()["ending"]


@pytest.mark.parametrize("name", ["bet-on-a-choice.1", "bet-on-a-check.1"])
def test_a_waiting_bet_still_rolls_on_enter(resume, name):
    then = shown(name)["next"]
    assert then["input"] == "roll"
    assert missing(then["text"], resume(name).send("")["text"]) == []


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
