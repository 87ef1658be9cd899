"""Nothing is lost."""

import json
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from benchmarks.kills import kill_once
from solo_engine.storage.database import FORMAT
from tests.support.game import SHORT, SOLO, Game, solo, solo_json
from tests.support.server import Loopback


def test_undo_and_resume_leave_the_dice_as_they_were():
    game = Game.start("the-last-water", seed=5)
    for _ in range(8):
        before, first = game.last["state"], game.send("1")
        assert game.send("/undo")["state"] == before
        game = Game.resume(game.path)
        again = game.send("1")
        assert (again["turn"], again["state"], again["events"]) == (first["turn"], first["state"], first["events"])


def test_a_question_and_a_bet_survive_a_quit():
    game = Game.start()
    game.roll("Vault", 4)
    game = Game.resume(game.path)
    assert "Vault the bar\nd9 4 + 1 = 5 against 6\nSpend one of Zahra's tokens" in game.text
    game.send("n", "I bribe him")
    game = Game.resume(game.path)
    assert "Swagger + Suggestion" in game.text
    assert game.send("", 8)["state"]["scene"] == "bridge"


def test_a_turn_is_on_disk_before_it_is_shown():
    game = Game.start()
    updates = game.session.send("1")
    next(updates)
    with closing(sqlite3.connect(game.path)) as db:
        assert db.execute("SELECT max(number) FROM turns").fetchone() == (1,)


@pytest.mark.parametrize("seed", range(4))
def test_a_kill_at_any_moment_loses_no_turn_that_was_shown(home, seed):
    with Loopback() as server:
        shown, saved = kill_once(home, seed, server.url if seed % 2 else "")
    assert saved >= shown


def test_a_full_disk_says_so_and_shows_no_result():
    game = Game.start()
    game.inner.save.db.execute("PRAGMA max_page_count = 1")
    while not game.send("/ask Is there room?")["error"]:
        pass
    assert "disk is full" in game.text
    assert "Oracle" not in game.text
    assert Game.resume(game.path).last["state"] == game.last["state"]
    game.inner.save.db.execute("PRAGMA max_page_count = 9999")
    assert not game.send("/ask And now?")["error"]


def test_a_read_only_save_says_so_and_shows_no_result():
    game = Game.start()
    game.inner.save.db.execute("PRAGMA query_only = ON")
    assert "read-only" in game.send("1")["text"]
    assert ("d9" in game.text, game.last["turn"]) == (False, 0)


def test_a_folder_that_cannot_be_written_says_so(home):
    home.write_text("a file where the folder should be")
    done = solo("play", SHORT)
    assert (done.returncode, done.stdout) == (1, "")
    assert "Check the path" in done.stderr


def test_two_windows_never_interleave():
    first = Game.start()
    second = Game.resume(first.path)
    first.send("/inspire")
    assert "another window" in second.send("1")["error"]
    assert second.last["state"] == first.last["state"]
    assert second.send("/inspire")["turn"] == 2
    assert "another window" in first.send("/undo")["error"]


def test_two_processes_racing_lose_no_turn():
    name = Game.start().path.stem
    racers = [subprocess.Popen([*SOLO, "resume", name, "--json"], stdin=-1, stdout=-1, text=True) for _ in range(2)]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        racer.stdin.write("/inspire\n" * 25)
        racer.stdin.flush()
    turns = [json.loads(line) for racer in racers for line in racer.communicate()[0].splitlines()]
    played = sorted(turn["turn"] for turn in turns if not turn["error"])
    assert played == list(range(1, solo_json("resume", name)[0]["turn"] + 1))


def spoil(path, how):
    if how in ("newer", "foreign", "row"):
        with closing(sqlite3.connect(path)) as db, db:
            db.execute(
                {
                    "newer": f"PRAGMA user_version = {FORMAT + 1}",
                    "foreign": "PRAGMA application_id = 7",
                    "row": "UPDATE turns SET state = x'00'",
                }[how]
            )
    else:
        path.write_bytes({"empty": b"", "text": b"Dear diary" * 99, "cut": path.read_bytes()[:6000]}[how])


@pytest.mark.parametrize(
    ("how", "message"),
    [
        ("empty", "is empty"),
        ("text", "not a Solo"),
        ("foreign", "not a Solo"),
        ("newer", "newer"),
        ("cut", "damaged"),
        ("row", "damaged"),
    ],
)
def test_a_bad_save_is_named_left_alone_and_does_not_break_the_menu(how, message):
    good, bad = Game.start().path, Game.start().path
    spoil(bad, how)
    before = bad.read_bytes()
    done = solo("resume", bad.stem)
    assert done.returncode == 1
    assert message in done.stderr
    assert f"Continue {good.stem} " in solo().stdout
    assert bad.read_bytes() == before


def test_starting_never_overwrites():
    solo_json("play", SHORT, "--save", "mine", typed="/inspire\n")
    assert "exists" in solo("play", SHORT, "--save", "MINE").stderr
    assert {solo_json("play", SHORT)[0]["save"] for _ in range(2)} == {"short", "short-2"}
    assert solo_json("resume", "mine")[0]["turn"] == 1


def test_a_game_outlives_its_scenario_file():
    shutil.copy(SHORT, "mine.yaml")
    path = Game.start("mine.yaml").path
    Path("mine.yaml").unlink()
    assert Game.resume(path).play_out()["ending"]


def test_fork_rename_and_delete():
    game = Game.start()
    game.send("/inspire", "/fork other", "/inspire")
    assert {each["name"]: each["turn"] for each in solo_json("saves")[0]} == {"game": 1, "other": 2}
    Game.close_all()
    assert "exists" in solo("saves", "rename", "other", "game").stderr
    solo("saves", "rename", "other", "Third")
    solo("saves", "delete", "game", typed="n\n")
    solo("saves", "delete", "Third", typed="y\n")
    assert [each["name"] for each in solo_json("saves")[0]] == ["game"]
