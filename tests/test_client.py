"""The client by itself: cancelling, overlapping calls, the model's context, and nested schemas."""

import json
from concurrent.futures import ThreadPoolExecutor
from threading import Event, Thread

import pytest

from solo_engine.core.server import Server
from solo_engine.dunemaster.ai import replies
from solo_engine.dunemaster.ai.client import Answer, Client
from solo_engine.dunemaster.ai.parameters import without_limits
from solo_engine.dunemaster.ai.prose import finished_prose, prose_so_far
from solo_engine.dunemaster.ai.received import Received
from solo_engine.dunemaster.protocol import Cancelled
from solo_engine.games import GAMES, ruleset
from tests.support.server import chunk, events, silent, status

MESSAGES = [{"role": "user", "content": "Tell it."}]
PATIENCE = 20


@pytest.fixture
def client(server):
    return Client(Server(base_url=server.url, model="test-model", timeout=PATIENCE))


@pytest.mark.parametrize("behaviour", [silent, events(chunk('{"prose": "Half'), then="silence")])
def test_a_cancelled_call_hangs_up_and_is_counted(client, server, behaviour):
    server.will(behaviour)
    cancel = Event()
    with ThreadPoolExecutor() as pool:
        call = pool.submit(list, client.stream(MESSAGES, {}, cancel))
        assert server.waiting.wait(PATIENCE)
        cancel.set()
        assert isinstance(call.exception(), Cancelled)
    assert server.hung_up.wait(PATIENCE)
    assert [(usage.estimated, usage.prompt > 0) for usage in client.take_usage()] == [(True, True)]


def test_an_abandoned_call_may_be_collected_while_another_is_being_counted(client, server, monkeypatch):
    server.will(*[events(chunk('{"prose": "Half'))] * 2)
    abandoned, other = client.stream(MESSAGES, {}), client.stream(MESSAGES, {})
    next(abandoned), next(other)
    usage, garbage = Received.usage, [abandoned]
    monkeypatch.setattr(Received, "usage", lambda *given: (garbage and garbage.pop().close()) or usage(*given))
    closing = Thread(target=other.close, daemon=True)
    closing.start()
    closing.join(PATIENCE)
    assert not closing.is_alive()
    assert len(client.take_usage()) == 2


def test_a_call_cancelled_beforehand_costs_nothing(client, server):
    cancel = Event()
    cancel.set()
    with pytest.raises(Cancelled):
        list(client.stream(MESSAGES, {}, cancel))
    assert (server.requests, client.take_usage()) == ([], [])


def test_two_calls_may_overlap(client, server):
    server.will(events(chunk("Half"), then="silence"), "Whole.")
    cancel = Event()
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(list, client.stream(MESSAGES, {}, cancel))
        assert server.waiting.wait(PATIENCE)
        assert list(client.stream(MESSAGES, {}))[-1] == Answer("Whole.", ended=True)
        cancel.set()
        assert isinstance(slow.exception(), Cancelled)
    assert len(client.take_usage()) == 2


@pytest.mark.parametrize(
    ("path", "page", "size"),
    [
        ("/props", {"default_generation_settings": {"n_ctx": 8192}}, 8192),
        ("/v1/models", {"data": [{"id": "x", "context_length": 1}, {"id": "test-model", "context_length": 99}]}, 99),
        ("/v1/models", [{"id": "test-model", "max_model_len": 32768}], 32768),
        ("/api/ps", {"models": [{"name": "test-model:latest", "context_length": 4096}]}, 4096),
        ("/api/v0/models", {"data": [{"id": "test-model", "loaded_context_length": 6000}]}, 6000),
        ("/v1/models", {"data": [{"id": "test-model", "context_length": "big"}]}, None),
        ("/v1/models", {"data": [7]}, None),
        ("/v1/models", status(500), None),
        ("/props", events(then="cut"), None),
    ],
)
def test_the_context_is_asked_for_once_and_never_raises(client, server, monkeypatch, path, page, size):
    monkeypatch.setattr("solo_engine.dunemaster.ai.connection.CONTEXT_SECONDS", PATIENCE)
    server.pages[path] = page
    assert [client.connection.context(), client.connection.context()] == [size, size]
    assert server.paths.count(path) == 1


def records_in(schema):
    if isinstance(schema, dict) and schema.get("type") == "object":
        yield schema
    for part in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from records_in(part)


@pytest.mark.parametrize("in_a_fight", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_a_ruling_is_strict_throughout_and_can_lose_its_limits(game, in_a_fight):
    schema = replies.ruling(ruleset(game), in_a_fight=in_a_fight)
    records = list(records_in(schema))
    assert len(records) > 5
    assert all(each["required"] == list(each["properties"]) and not each["additionalProperties"] for each in records)
    assert ("maxItems" in json.dumps(schema), "maxItems" in json.dumps(without_limits(schema))) == (
        not in_a_fight,
        False,
    )
    assert len(list(records_in(without_limits(schema)))) == len(records)


def test_prose_streams_from_anywhere_in_the_reply():
    reply = '{"reply": {"kind": "told", "why": "a \\"prose\\": no", "prose": "He says, "Go.\\u00e9" Off!", "n": 1}}'
    prose = 'He says, "Go.é" Off!'
    growing = [prose_so_far(reply[:end]) for end in range(len(reply))]
    assert all(prose.startswith(each) for each in growing)
    assert "He says" in growing
    assert finished_prose(reply, "", ended=False) == prose
