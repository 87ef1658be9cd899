"""Recorded traffic, replayed with the network blocked. docs/contributing.md has the command that records it again.

cassettes/llama.cpp is llama.cpp serving SmolLM2-135M-Instruct. cassettes/loopback is tests/support/server.py serving
the model-authored replies in fixtures/capable.
"""

import json
import os
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
import vcr
from ruamel.yaml import YAML

from solo_engine.report.lines import texts
from tests.support.game import FIXTURES, ROOT, SHORT, SORTIE, Game
from tests.support.server import Loopback

LLAMA_CPP_URL = os.environ.get("RECORD_LLAMA_CPP")
CAPABLE = {path.stem: YAML(typ="safe").load(path) for path in sorted((FIXTURES / "capable").glob("*.yaml"))}
KEPT_HEADERS = ("content-type", "retry-after")
RECORDER = vcr.VCR(match_on=["method", "path", "json"])
RECORDER.register_matcher("json", lambda one, other: json.loads(one.body) == json.loads(other.body))


@pytest.fixture
def cassette(record_mode, monkeypatch):
    """With no URL to record from, the cassette is replayed, and any request that it lacks fails the test."""

    @contextmanager
    def use(server, name, url):
        path, recording = ROOT / "tests" / "cassettes" / server / f"{name}.yaml", bool(url) and record_mode != "none"
        if recording:
            path.unlink(missing_ok=True)

        def scrub_request(sent):
            sent.uri, sent.headers = f"http://{server}.invalid{urlsplit(sent.uri).path}", {}
            return sent

        def scrub_response(got):
            return got | {"headers": {k: v for k, v in got["headers"].items() if k.lower() in KEPT_HEADERS}}

        monkeypatch.setenv("OPENAI_BASE_URL", url if recording else f"http://{server}.invalid/v1")
        monkeypatch.setenv("SOLO_MODEL", "smol" if server == "llama.cpp" else "model-authored")
        monkeypatch.setenv("SOLO_TIMEOUT", "600")
        options = {"before_record_request": scrub_request, "before_record_response": scrub_response}
        mode = "all" if recording else "none"
        with RECORDER.use_cassette(path, record_mode=mode, **options) as tape:
            said = []
            yield said
        assert "No answer from" not in "".join(said), "A request is not in the cassette. Record it again."
        assert recording or (tape.play_count and tape.all_played)

    return use


def start(options):
    scenario, *flags = options
    values = {
        flag: [flags[n + 1] for n, each in enumerate(flags) if each == flag]
        for flag in ("--hero", "--companion", "--seed")
    }
    source = str(ROOT / scenario) if "/" in scenario else scenario
    return Game.start(source, values["--hero"], values["--companion"], seed=int(values["--seed"][0]))


def pages(game):
    return game.session.save.pages(game.session.turn)


@pytest.mark.parametrize("name", CAPABLE)
def test_a_capable_model(cassette, name):
    script = CAPABLE[name]
    with Loopback() as server, cassette("loopback", name, server.url) as said:
        game = start(script["play"])
        for turn in script["turns"]:
            server.will(*turn.get("replies", ()))
            said.append(game.send(turn["input"])["text"])
            assert not game.last["error"]
            for reply in map(json.loads, turn.get("replies", ())):
                assert " ".join((reply.get("prose") or reply["answer"]).split()) in " ".join(game.text.split())
    titles = [page.highlight.title for page in pages(game) if page.highlight and page.prose]
    expected = {
        "criticals-dunes": ["Critical failure", "Critical success"],
        "criticals-dna": ["Critical Fail: Catastrophic", "Critical Pass: Unstoppable"],
        "the-last-water": ["The Doomgiant is beaten"],
    }
    assert set(expected[name]) <= set(titles)
    assert bool(game.last["ending"]) == (name == "the-last-water")


def test_llama_cpp_rules(cassette):
    with cassette("llama.cpp", "ruling", LLAMA_CPP_URL) as said:
        game = Game.start(SHORT)
        before = game.last["state"]
        said.append(game.send("I tell him that the bridge is on fire")["text"])
    assert game.session.margin.offer or game.last["turn"] == 1
    assert game.last["state"] == before


@pytest.mark.parametrize(
    ("name", "scenario", "faces"),
    [
        ("narration", SHORT, [2]),
        ("critical-success", SHORT, [9, 9]),
        ("critical-failure", SHORT, [1, 1]),
        ("critical-pass-dna", SORTIE, [97, 10]),
        ("critical-fail-dna", SORTIE, [1, 5]),
    ],
    ids=lambda value: value if isinstance(value, str) and "/" not in value else "",
)
def test_llama_cpp_narrates(cassette, name, scenario, faces):
    with cassette("llama.cpp", name, LLAMA_CPP_URL) as said:
        game = Game.start(scenario)
        said.append(game.send("/dice own", 1, *faces)["text"])
    page = pages(game)[-1]
    assert page.prose
    assert page.prose in game.text
    assert bool(page.highlight) == ("critical" in name)


def test_llama_cpp_through_a_whole_adventure(cassette):
    with cassette("llama.cpp", "adventure", LLAMA_CPP_URL) as said:
        game = Game.start(SHORT, companions=["borun"], seed=3)
        ending = game.play_out()
        said += [" ".join(texts(page.lines, "warning")) for page in pages(game)]
    assert ending["state"] == Game.start(SHORT, companions=["borun"], seed=3, offline=True).play_out()["state"]
    assert any(page.prose for page in pages(game))
