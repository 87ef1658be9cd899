"""A Session as any front end uses it."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from solo_engine.core.errors import Refused
from solo_engine.storage.database import faults
from solo_engine.view.board import Board
from solo_engine.view.updates import Refusal, Thinking, Words
from tests.support.game import SHORT, SORTIE, Game, solo
from tests.support.server import events, pieces


def test_any_thread_may_play():
    game = Game.start()
    with ThreadPoolExecutor(1) as worker:
        assert worker.submit(game.send, "/inspire").result()["error"] is None
    assert game.send("/inspire")["turn"] == 2


def test_one_line_is_played_at_a_time():
    game = Game.start()
    first = game.session.send("1")
    next(first)
    assert [type(update) for update in game.session.send("/inspire")] == [Refusal]
    assert any(isinstance(update, Board) for update in first)


@pytest.mark.parametrize(("line", "at", "turn"), [("/ask So?", Words, 1), ("I hum a tune to the clerk", Thinking, 0)])
def test_a_wait_for_the_model_can_be_cancelled(server, line, at, turn):
    game = Game.start()
    game.send("/ask Is it warm?", "/undo")
    server.will(events(*pieces('{"prose": "Slowly, very slowly, '), then="stall"))
    seen = []
    for update in game.session.send(line):
        seen.append(update)
        if isinstance(update, at):
            game.session.cancel()
    assert "topped." in str(seen)
    assert game.session.board().turn == turn
    server.script.clear()
    assert "The model tells it." in game.send("/ask And now?")["text"]


def test_the_board_gives_odds_and_meters_as_numbers():
    board = Game.start().session.board()
    assert (board.rows[0].chance * 9, board.clocks["Doom"][:2]) == (5, (0, 4))


def test_the_first_screen_names_the_model_and_its_server(server):
    assert Game.start().text.startswith(f"Narrated by test-model at 127.0.0.1:{server.server_port}, as set in the env")


def test_a_save_renamed_while_open_says_so_and_can_be_forked():
    game = Game.start()
    game.path.rename(game.path.with_stem("moved"))
    assert "was renamed" in game.send("1")["error"]
    assert game.send("/fork kept", "1")["turn"] == 1


def test_a_home_with_the_form_of_a_network_share_works(home, monkeypatch):
    monkeypatch.setenv("SOLO_HOME", f"/{home}/100% #1?")
    assert Game.resume(Game.start().path).send("1")["error"] is None


def test_only_corruption_is_called_damage():
    with pytest.raises(Refused, match="SQLite says: no such table"), faults(Path("x")):
        sqlite3.connect(":memory:").execute("SELECT * FROM absent")


@pytest.mark.parametrize("name", ["Go", "Q", "Look", "ハル"])
def test_a_heros_name_is_never_a_command(name):
    Path("hero.yaml").write_text(HERO.format(name), "utf-8")
    Path("other.yaml").write_text(HERO.format("バル"), "utf-8")
    game = Game.start(heroes=["other.yaml", "hero.yaml"])
    assert f": {name}, Swagger" in game.send("I bribe him", name)["text"]
    assert game.last["turn"] == 0


HERO = """name: {}
branch: scout
talents: {{brains: 1, finesse: 1}}
proficiencies: {{survival: 2, stealth: 1, athletics: 1, insight: 1}}
"""


def test_in_line_mode_a_blank_line_accepts_nothing():
    pasted = solo("play", SHORT, "--alone", typed="I bribe him\n\n\n").stdout
    assert ("Type roll to roll" in pasted, "d9" in pasted) == (True, False)
    assert "d9" in solo("play", SHORT, "--alone", typed="I bribe him\nroll\n").stdout


@pytest.mark.parametrize("story", [SHORT, SORTIE])
def test_every_die_that_auto_asks_for_is_used(story):
    game = Game.start(story)
    game.send("/fight a sentry", "/dice own", "/auto")
    for _ in range(6):
        if game.state.pending:
            before = game.send(5)["events"]
            assert any(5 in event.get("faces", ()) for event in before) or game.state.pending


def test_a_token_that_auto_offers_is_spent_on_that_blow():
    game = Game.start(SHORT)
    assert "Spend one of Zahra's tokens" in game.send("/fight a sentry", "/auto")["text"]
    assert "Zahra spends a token" in game.send("y")["text"]
