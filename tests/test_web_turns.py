"""Nothing is lost or played twice in `solo web`, whatever becomes of a tab, the connection or the server."""

import io
import json
import shutil
import time
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from zipfile import ZipFile

import pytest

from solo_engine.web.desk import Desk
from tests.support.game import FIXTURES, Game, solo
from tests.support.web import Client, HeldNarration, Served, hosted


@pytest.fixture
def game():
    return Game.start(offline=True)


def in_mid_narration(client, server):
    client.do("/line", line="/ask So?")  # a model's first reply is held back for two seconds
    client.do("/line", line="/undo")
    server.will(held := HeldNarration())
    client.post("/line", line="/ask Will it hold?")
    client.until(lambda _: held.BEGUN in client.text("live"))
    return held


def test_a_click_that_is_sent_many_times_plays_once(game):
    with hosted("game") as link, Client(link) as client, ThreadPoolExecutor(6) as pool:
        codes = pool.map(lambda _: client.post("/line", line="/ask So?"), range(6))
        assert sorted(codes) == [202, *[409] * 5]
        assert client.settled(after=0)["game"]["turn"] == 1
        assert client.post("/line", step=0, line="/ask So?") == 409
    assert Game.resume(game.path).last["turn"] == 1


def test_a_dropped_connection_comes_back_to_the_narration_as_it_stands(game, server):
    with hosted("game") as link, Client(link) as client:
        held = in_mid_narration(client, server)
        client.stream.close()
        client.connect()
        assert client.state["busy"] and held.BEGUN in client.text("live")
        client.stream.close()
        held.finish()
        client.connect()
        assert client.settled()["game"]["turn"] == 1
        assert (client.text().count(held.WHOLE), client.state["live"]["blocks"]) == (1, [])


def test_a_server_killed_in_mid_narration_comes_back_to_the_same_dice(game, server):
    with Served("game") as first, Client(first.link) as client:
        held = in_mid_narration(client, server)
        first.kill()
        held.finish()
        shown = [block for block in client.state["live"]["blocks"] if block["kind"] != "passage"]
    with hosted("game") as link, Client(link) as client:
        assert shown and client.state["pages"][-1] == {"number": 1, "blocks": shown}
        client.do("/line", line="/retell")
        assert "The model tells it." in client.text()


def test_stopping_a_narration_keeps_the_turn(game, server):
    with hosted("game") as link, Client(link) as client:
        held = in_mid_narration(client, server)
        client.post("/stop")
        assert client.settled()["game"]["turn"] == 1
        assert "The turn stands" in client.text("live")
        held.finish()


def test_a_server_that_is_stopped_finishes_the_line_before_it_closes_the_save(game):
    with closing(Desk(offline=True)) as desk:
        desk.resume("game")
        desk.act(0, lambda: (time.sleep(0.05), desk.play("/ask So?")))
    assert (desk.feed.shown["notice"], Game.resume(game.path).last["turn"]) == ([], 1)


def test_a_bet_that_waits_is_still_there_after_a_restart(game):
    with hosted("game") as link, Client(link) as client:
        bet = client.do("/line", line="I climb over the roof of the toll house")["moves"]["bet"]
    with hosted("game") as link, Client(link) as client:
        assert bet["stakes"] and client.state["moves"]["bet"] == bet


def test_two_tabs_follow_each_other_and_a_terminal(game):
    with hosted("game") as link, Client(link) as one, Client(link) as other:
        one.do("/line", line="/ask From a tab?")
        assert other.post("/line", line="1") == 409
        assert other.settled(after=0) == one.state
        game.session.catch_up()
        game.send("/ask From the terminal?")
        other.until(lambda state: state["game"]["turn"] == 2)
        assert "From the terminal?" in other.text() and "another window" in other.text("live")


def test_a_click_that_races_a_terminal_overwrites_nothing(game, monkeypatch):
    monkeypatch.setattr("solo_engine.web.desk.SECONDS_BETWEEN_LOOKS", 60)
    with hosted("game") as link, Client(link) as client:
        game.send("/ask From the terminal?")
        assert client.do("/line", line="/ask From a tab?")["game"]["turn"] == 1
        assert "From the terminal?" in client.text() and "From a tab?" not in client.text()


def test_a_long_story_opens_at_its_end_and_is_read_back_twenty_turns_at_a_time(game):
    game.send(*["/ask So?"] * 45)
    with hosted("game") as link, Client(link) as client:
        firsts = [client.do("/line", line="/ask So?")["pages"][0]["number"] for _ in range(18)]
        firsts += [client.do("/earlier")["pages"][0]["number"] for _ in range(3)]
    assert firsts == [*[42] * 16, 43, 44, 24, 4, 0]


def test_every_released_save_is_shown(home):
    (home / "saves").mkdir(parents=True)
    with hosted() as link, Client(link) as client:
        for path in sorted((FIXTURES / "saves").glob("*.solo")):
            shutil.copy(path, home / "saves" / "old.solo")
            state = client.do("/resume", name="old")
            assert (state["screen"], state["notice"]) == ("game", []), path
            assert state["moves"]["rows"] or state["moves"]["over"], path
            client.do("/library")


def test_an_import_asks_before_it_replaces_a_pack(home):
    def bring(description):
        card = json.dumps({"name": "Odile", "description": description}).encode()
        return client.do("/import", files=[["card.json", b64encode(card).decode()]])["question"]

    with hosted() as link, Client(link) as client:
        assert bring("She keeps the toll.") is None
        for answer, kept in (("Keep the old one", "toll"), ("Replace it", "bees")):
            assert "odile already" in bring("She keeps bees.")["title"]
            client.do("/answer", answer=[answer])
            assert kept in (home / "packs" / "odile.yaml").read_text("utf-8")


def test_the_embedding_is_offered_until_it_is_downloaded(monkeypatch):
    def fetch(folder, name):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).touch()

    monkeypatch.delenv("SOLO_EMBEDDING")
    monkeypatch.setattr("solo_engine.dunemaster.embedding.can_run", lambda: True)
    monkeypatch.setattr("solo_engine.session.download._fetch", fetch)
    with hosted() as link, Client(link) as client:
        assert client.state["library"]["offers_embedding"]
        assert not client.do("/download")["library"]["offers_embedding"]


def test_an_export_is_the_same_as_the_terminals(game):
    with hosted() as link, Client(link) as client:
        files = {ending: client.http.get(f"/export/{ending}?save=game") for ending in ("md", "html", "zip")}
    assert all(files[form].text == solo("export", "--format", form).stdout for form in ("md", "html"))
    assert "Places/The Toll Gate.md" in ZipFile(io.BytesIO(files["zip"].content)).namelist()
