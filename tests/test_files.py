"""No file is lost: whole writes, save names and kept heroes."""

import errno
import json
import os
import shutil
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

from solo_engine import cli
from solo_engine.cli.host import Services
from solo_engine.core.errors import Refused
from solo_engine.core.server import Server
from solo_engine.games.dunes.rules.ready_made import READY_MADE
from solo_engine.storage.settings import Settings
from solo_engine.storage.shelf import Shelf
from solo_engine.storage.writing import write_whole
from solo_engine.terminal import streams
from tests.support.game import FIXTURES, SHORT, Game, solo_json
from tests.support.heroes import find_hero, folder, keep, read_hero

ZAHRA = READY_MADE[0]


def run(*args, typed=""):
    return CliRunner().invoke(cli.solo, args, input=typed, catch_exceptions=False, obj=Services()).output


def names():
    return {each["name"] for each in json.loads(run("saves", "--json"))}


def every_file():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.fixture
def shelve(home):
    """Puts a stored save on the shelf under each name."""

    def shelve(*names):
        paths = (Shelf(home).vacant(name, exactly=True) for name in names)
        return [Path(shutil.copy(FIXTURES / "saves" / "dna.1.solo", path)) for path in paths]

    return shelve


@pytest.fixture
def full_disk(monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)


@pytest.mark.parametrize("command", [("export", "game", "--output", "notes.md"), ("new", "notes.yaml")])
def test_a_file_is_replaced_only_after_a_yes_or_force(shelve, monkeypatch, command):
    shelve("game")
    notes = Path(command[-1])
    notes.write_text("mine")
    with pytest.raises(Refused, match="--force"):
        run(*command)
    monkeypatch.setattr(streams, "interactive", lambda: True)
    with pytest.raises(Refused, match="left alone"):
        run(*command, typed="\n")
    assert notes.read_text() == "mine"
    for flags, typed in ((["--force"], ""), ([], "y\n")):
        notes.write_text("mine")
        run(*command, *flags, typed=typed)
        assert "title: " in notes.read_text("utf-8")


@pytest.mark.parametrize("name", [".env", "settings.env", "game.solo", "hero.YML"])
def test_an_export_never_takes_the_place_of_the_games_own_files(name):
    with pytest.raises(Refused, match="looks like"):
        run("export", "--output", name, "--force")


def test_new_leaves_an_edited_schema_alone():
    Path("solo-dunes.schema.json").write_text("mine")
    assert "left alone" in run("new")
    assert Path("solo-dunes.schema.json").read_text() == "mine"


@pytest.mark.parametrize(
    "write",
    [
        lambda: run("export", "game", "--output", "notes.md", "--force"),
        lambda: run("new"),
        lambda: run("hero", "odo"),
        lambda: Settings().store(Server(base_url="http://localhost/v1")),
    ],
    ids=["export", "new", "hero", "settings"],
)
def test_a_full_disk_changes_no_file_and_is_named(home, shelve, full_disk, write):
    shelve("game")
    Path("notes.md").write_text("mine")
    (home / "settings.env").write_text("SOLO_TONE=dry")
    before = every_file()
    with pytest.raises(Refused, match=r"cannot be written: No space left on device\. Free some space"):
        write()
    assert every_file() == before


def test_play_goes_on_after_keep_meets_a_full_disk(home, full_disk):
    game = Game.start()
    assert "No space left" in game.send("/keep")["error"]
    assert (list((home / "heroes").iterdir()), game.send("/inspire")["turn"]) == ([], 1)


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and POSIX permissions")
def test_a_replaced_file_keeps_its_link_and_stays_private():
    Path("real").touch(0o600)
    Path("link").symlink_to("real")
    write_whole(Path("link"), "new", replace=True)
    assert (Path("real").read_text(), Path("real").stat().st_mode & 0o777) == ("new", 0o600)
    with pytest.raises(Refused, match="exists"):
        write_whole(Path("link"), "newer")


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        *((name, name) for name in ("край", "ガラス", "campaign 🐉", "Bob's Game", "100%", "v1.solo", "console")),
        ("../../outside", "%2E.%2F..%2Foutside"),
        ("/tmp/outside", "%2Ftmp%2Foutside"),
        ("C:\\outside?", "C%3A%5Coutside%3F"),
        ("NUL", "%4EUL"),
        ("com1.old", "%63om1.old"),
        ("a%2Fb", "a%252Fb"),
    ],
)
def test_a_save_keeps_its_name_and_stays_in_its_folder(home, shelve, name, stem):
    (path,) = shelve(name)
    assert (path, names()) == (home / "saves" / f"{stem}.solo", {name})
    assert Shelf(home).find(name.upper()) == path
    assert run("saves", "delete", name, "--yes") == f"Deleted {name}.\n"


@pytest.mark.parametrize("name", ["", " ", "a\nb", "\x1b[2J", "龍" * 70])
def test_a_name_that_no_file_can_have_is_refused(shelve, name):
    with pytest.raises(Refused, match="name a file"):
        shelve(name)


@pytest.mark.parametrize("near", ["campaign 🐉", "Campaign", "campaign!", "campaïgn", "campaign "])
def test_only_the_exact_name_deletes_or_renames(shelve, near):
    shelve("campaign")
    for command in (("delete", near, "--yes"), ("rename", near, "other")):
        with pytest.raises(Refused, match="Did you mean 'campaign'"):
            run("saves", *command)
    assert names() == {"campaign"}


def test_names_that_look_alike_are_different_saves(home, shelve):
    paths = shelve("краи", "край", "my-game", "my game")
    assert [Shelf(home).find(name) for name in ("краи", "край", "my-game", "My Game")] == paths
    with pytest.raises(Refused, match="could mean"):
        Shelf(home).find("my_game")


def test_a_rename_may_change_case_but_takes_no_other_saves_name(shelve):
    shelve("one", "two")
    with pytest.raises(Refused, match="exists"):
        run("saves", "rename", "one", "TWO")
    run("saves", "rename", "one", "One")
    assert names() == {"One", "two"}


def test_a_game_is_started_and_resumed_under_its_typed_name():
    solo_json("play", SHORT, "--save", "Край 🐉?", typed="/inspire\n")
    assert (names(), solo_json("resume", "край 🐉?")[0]["turn"]) == ({"Край 🐉?"}, 1)


def test_a_kept_hero_never_takes_a_built_in_name(home):
    veteran = replace(ZAHRA, goal="retire")
    assert keep(veteran).stem == "zahra-2"
    assert [find_hero(name) for name in ("zahra", "zahra-2")] == [ZAHRA, veteran]
    assert keep(replace(ZAHRA, name="Random")).stem == "random-2"


def test_a_file_with_a_built_in_name_is_pointed_out_and_picked_by_its_path(home, capsys):
    veteran = replace(ZAHRA, goal="retire")
    path = keep(veteran).rename(home / "heroes" / "zahra.yaml")
    assert find_hero("Zahra") == ZAHRA
    assert str(path) in capsys.readouterr().err
    assert [find_hero(name) for name in map(str, folder().paths())] == [veteran]


@pytest.mark.parametrize("words", ["Agent #7", "no", "1984", "a: b, c?", "Zoë 龍 🐉", "long # " * 30 + "end"])
def test_any_words_survive_keeping(home, words):
    hero = replace(ZAHRA, concept=words)
    assert read_hero(keep(hero)) == hero


def test_a_hero_file_warns_of_words_that_may_be_cut(home, capsys):
    path = keep(replace(ZAHRA, gear="BADGE"))
    path.write_text(path.read_text("utf-8").replace("BADGE", "A badge with a # on it"), "utf-8")
    assert read_hero(path).gear == "A badge with a"
    assert "'# on it' is read as a comment" in capsys.readouterr().err
