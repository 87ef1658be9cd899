"""Getting the sentence embedding, playing without it, and what it adds to a narrator's memory."""

import os
import shutil
import sys
import threading
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pexpect
import pytest

from solo_engine.dunemaster.embedding import MODEL, TOKENIZER, can_run
from solo_engine.session.download import REPOSITORY, REVISION
from tests.support.game import SHORT, SOLO, Game, solo, solo_json, solo_process
from tests.support.rulings import remembered, tells

needs_the_libraries = pytest.mark.skipif(not can_run(), reason="this Python has no onnxruntime")
PLAY = ("play", SHORT, "--hero", "zahra", "--alone")


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.asked.append(self.path)
        body = self.server.files.get(self.path.removeprefix(f"/{REPOSITORY}/resolve/{REVISION}/"))
        self.send_response(403 if body is None else 200)
        self.send_header("Content-Length", str(len(body or b"")))
        self.send_header("ETag", sha256(body or b"").hexdigest())
        self.send_header("X-Repo-Commit", REVISION)
        self.end_headers()
        return body or b""

    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(monkeypatch, tmp_path):
    """A stand-in for Hugging Face, and a player who has not yet downloaded anything."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.asked, server.files = [], {}
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("HF_HOME", str(tmp_path / "hub"))
        monkeypatch.delenv("SOLO_EMBEDDING")
        yield server
        server.shutdown()


def state():
    return solo_json("doctor")[0]["embedding"]


def test_download_fetches_the_pinned_files_once_and_mends_a_damaged_one(embedding, hub, home):
    hub.files = {name: (embedding / name).read_bytes() for name in (MODEL, TOKENIZER)}
    (home / "embedding" / "onnx").mkdir(parents=True)
    assert state() == "missing"
    shutil.copy(embedding / MODEL, home / "embedding" / MODEL)
    (home / "embedding" / TOKENIZER).write_text("{")
    assert "`solo download` mends it" in solo_process("doctor").stdout
    assert "ready" in solo_process("download").stdout
    assert (home / "embedding" / TOKENIZER).read_bytes() == hub.files[TOKENIZER]
    assert not any(MODEL in path for path in hub.asked)
    assert state() == "ready"


@needs_the_libraries
@pytest.mark.parametrize(("files", "words"), [({}, "SOLO_EMBEDDING to a folder"), ({MODEL: b"?"}, "arrived damaged")])
def test_a_download_that_fails_says_why_and_leaves_no_model(hub, home, files, words):
    hub.files = files
    done = solo_process("download")
    assert done.returncode == 1 and words in done.stderr
    assert not (home / "embedding" / MODEL).exists()


def test_pipes_json_and_offline_never_connect(hub):
    assert "Download" not in solo(*PLAY, typed="I vault the bar\n").stdout
    assert solo_json(*PLAY, typed="I vault the bar\n")
    assert "never connects" in solo("--offline", "download").stderr
    assert hub.asked == []


@needs_the_libraries
@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_the_first_game_in_a_terminal_offers_it_once(hub):
    def offered(*flags):
        with pexpect.spawn(SOLO[0], [*SOLO[1:], *PLAY, "--lines", *flags], env=os.environ, timeout=60) as child:
            if asked := child.expect(["The Toll Gate", "Enter for 1"]):
                child.sendline("not now")
                child.expect("The Toll Gate")
            return bool(asked)

    assert [offered("--offline"), offered(), offered()] == [False, True, False]
    assert hub.asked == []


@needs_the_libraries
def test_a_damaged_embedding_leaves_the_grammar_playing(monkeypatch, tmp_path):
    (tmp_path / "onnx").mkdir()
    for name in (MODEL, TOKENIZER):
        (tmp_path / name).write_text("nonsense")
    monkeypatch.setenv("SOLO_EMBEDDING", str(tmp_path))
    assert "That is 1: Vault the bar" in Game.start().send("I jump over the bar")["text"]
    assert state() == "damaged"


def test_doctor_names_what_this_python_lacks(monkeypatch):
    assert state() == "off"
    monkeypatch.delenv("SOLO_EMBEDDING")
    monkeypatch.setattr("solo_engine.dunemaster.embedding.find_spec", lambda _: None)
    assert "needs onnxruntime" in solo("doctor").stdout
    assert "needs onnxruntime" in solo("download").stderr


def test_a_fact_asked_for_in_other_words_returns_until_it_is_forgotten(embedding, server):
    game = Game.start()
    server.will(tells("So.", Ilse="Sold you a leaking skiff."))
    server.will(*(tells("So.", **{f"Extra{n}": "Keeps a shop."}) for n in range(12)))
    game.send(*["/ask So?"] * 13, "I look for the woman we bought the boat from")
    assert "Ilse: Sold you a leaking skiff." in remembered(server)
    game.send("/forget Ilse", "I look for the woman we bought the boat from")
    assert "skiff" not in remembered(server)


def test_a_death_is_not_crowded_out_by_later_news(server):
    game = Game.start()
    deeds = ["Drowned at the ford." if n == 10 else f"Is said to have owned pot {n}." for n in range(20)]
    server.will(*(tells("So.", Ilse=deed) for deed in deeds))
    game.send(*["/ask So?"] * 20, "I ask after Ilse")
    assert remembered(server).strip().startswith("Ilse: Drowned at the ford.")
