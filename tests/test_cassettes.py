"""Recorded traffic, replayed with the network blocked. docs/contributing.md has the command that records it again.

cassettes/llama.cpp is llama.cpp serving SmolLM2-135M-Instruct. cassettes/loopback is tests/support/server.py serving
the model-authored replies in fixtures/capable. A request gets the next reply recorded for its method, path and reply
schema. Its prompt is for tests/test_prompts.py to check.
"""

import json
import os
import re
from contextlib import contextmanager
from unittest.mock import patch
from urllib.parse import urlsplit

import pytest
import vcr
from ruamel.yaml import YAML
from vcr.errors import CannotOverwriteExistingCassetteException
from vcr.request import Request

from tests.support.game import FIXTURES, ROOT, SHORT, SORTIE, Game, solo
from tests.support.server import Loopback

LLAMA_CPP_URL = os.environ.get("RECORD_LLAMA_CPP")
CAPABLE = {path.stem: YAML(typ="safe").load(path) for path in sorted((FIXTURES / "capable").glob("*.yaml"))}
KEPT_HEADERS = ("content-type", "retry-after")


def same_reply_schema(one, other):
    return json.loads(one.body).get("response_format") == json.loads(other.body).get("response_format")


RECORDER = vcr.VCR(match_on=["method", "path", "reply_schema"])
RECORDER.register_matcher("reply_schema", same_reply_schema)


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
        monkeypatch.setenv("SOLO_CONTEXT", "4096")
        options = {"before_record_request": scrub_request, "before_record_response": scrub_response}
        mode = "all" if recording else "none"
        # The game catches the error and plays on, so it is noticed here as it is made.
        with (
            patch.object(CannotOverwriteExistingCassetteException, "__init__", return_value=None) as unanswered,
            RECORDER.use_cassette(path, record_mode=mode, **options) as tape,
        ):
            yield tape
        assert not unanswered.called, "A request is not in the cassette. Record it again."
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


def spaced(text):
    return " ".join(text.split())


def recorded_prose(response):
    body = response["body"]["string"]
    chunks = map(json.loads, re.findall(r"(?m)^data: (\{.*)", body if isinstance(body, str) else body.decode()))
    reply = "".join(choice["delta"].get("content") or "" for chunk in chunks for choice in chunk["choices"])
    prose = re.search(r'"prose":\s*("(?:[^"\\]|\\.)+")', reply)
    return spaced(json.loads(prose[1], strict=False)) if prose else None


@pytest.mark.parametrize("name", CAPABLE)
def test_a_capable_model(cassette, name):
    script = CAPABLE[name]
    with Loopback() as server, cassette("loopback", name, server.url):
        server.will(*script["replies"])
        game, texts = start(script["play"]), []
        for line in script["inputs"]:
            assert not game.send(line)["error"]
            texts.append(game.text)
    read = "\n".join(texts)
    for number, reply in enumerate(map(json.loads, script["replies"])):
        if prose := reply.get("move", reply).get("prose"):
            assert (spaced(prose) in spaced(read)) == (number not in script.get("sent_back", ()))
    titles = re.findall(r"(?m)^\*\* (.*) \*\*$", read)
    highlights = game.send("/highlights")["text"]
    expected = {
        "criticals-dunes": ["Critical failure", "Critical success"],
        "criticals-dna": ["Critical Fail: Catastrophic", "Critical Pass: Unstoppable"],
    }
    if name in expected:
        assert set(expected[name]) <= set(titles)
        assert all(title in highlights for title in expected[name])
    else:
        assert game.last["ending"]["won"]
        assert game.world["things"]["thin knife"]["holder"] == "quill"


def test_llama_cpp_rules(cassette):
    with cassette("llama.cpp", "ruling", LLAMA_CPP_URL):
        game = Game.start(SHORT)
        before = game.last["state"]
        game.send("I tell him that the bridge is on fire")
    assert game.last["choices"][-1]["input"] == "roll" or game.last["turn"] == 1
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
    with cassette("llama.cpp", name, LLAMA_CPP_URL) as tape:
        game = Game.start(scenario)
        game.send("/dice own", 1, *faces)
    prose, saved = recorded_prose(tape.responses[0]), Game.resume(game.path, offline=True)
    assert "The turn stands" not in game.text
    assert prose in spaced(game.text)
    assert prose in spaced(saved.text)
    assert ("No criticals yet" not in saved.send("/highlights")["text"]) == ("critical" in name)


def test_llama_cpp_through_a_whole_adventure(cassette):
    with cassette("llama.cpp", "adventure", LLAMA_CPP_URL) as tape:
        game = Game.start(SHORT, companions=["borun"], seed=3)
        ending = game.play_out()
    offline = Game.start(SHORT, companions=["borun"], seed=3, offline=True)
    assert ending["state"] == offline.play_out()["state"]
    narrated, plain = (spaced(solo("export", each.path.stem).stdout) for each in (game, offline))
    assert any(prose in narrated and prose not in plain for prose in filter(None, map(recorded_prose, tape.responses)))


def test_llama_cpp_in_the_players_own_words(cassette):
    with cassette("llama.cpp", "own-words", LLAMA_CPP_URL):
        game = Game.start(SHORT, companions=["borun"], seed=3)
        for line in ("I ask the clerk about the toll", "I duck under the bar", "I push my way past"):
            game.send(line)
            while game.bet or game.state.pending:
                game.send("roll" if game.bet else "1")
        assert game.play_out()["ending"]


def test_an_edited_prompt_still_replays(cassette, home):
    (home / "prompts").mkdir(parents=True)
    (home / "prompts" / "system.txt").write_text("Be brief.", "utf-8")
    with cassette("llama.cpp", "narration", None) as tape:
        text = Game.start(SHORT).send("/dice own", 1, 2)["text"]
    assert recorded_prose(tape.responses[0]) in spaced(text)
    assert "The turn stands" not in text


def test_a_request_for_another_schema_is_not_answered(cassette):
    with pytest.raises(AssertionError, match="not in the cassette"), cassette("llama.cpp", "narration", None):
        Game.start(SHORT).send("I tell him that the bridge is on fire")


@pytest.mark.parametrize(
    ("change", "matches"),
    [({}, True), ({"method": "PUT"}, False), ({"uri": "http://llama.cpp.invalid/v1/responses"}, False)],
)
def test_a_request_by_another_method_or_path_is_not_answered(change, matches):
    with RECORDER.use_cassette(ROOT / "tests/cassettes/llama.cpp/narration.yaml", record_mode="none") as tape:
        recorded = tape.requests[0]
        parts = {"method": recorded.method, "uri": recorded.uri, "body": recorded.body, "headers": {}}
        assert bool(tape.can_play_response_for(Request(**parts | change))) == matches
