"""Whatever a server does, it costs prose and never a turn."""

import json
import re
import time
from random import Random

import pytest

from solo_engine.dunemaster.ai import client, connection
from tests.support.game import SHORT, Game, solo, solo_json
from tests.support.server import Loopback, agreeable, chunk, events, pieces, says, status

KEY = "sk-test-0123456789abcdef"
HALF = pieces('{"prose": "The bar is half way up when')
FAULTS = {
    "wrong key": (status(401, f"Incorrect API key {KEY}"), "refused the key. Check OPENAI_API_KEY"),
    "no credit": (status(402, "Insufficient credits"), "no credit"),
    "no quota": (status(429, "You exceeded it", type="insufficient_quota"), "no credit"),
    "rate limit": (status(429, "Slow down", {"Retry-After": "120"}), "limiting requests"),
    "unknown model": (status(404, "model not found"), "no model 'test-model'. Set SOLO_MODEL"),
    "prompt too long": (status(400, "request exceeds the available context size", n_ctx=2048), "did not fit"),
    "overloaded": (status(503, "busy", {"Retry-After": "300"}), "error 503"),
    "redirect": (status(307, headers={"Location": "/elsewhere"}), "error 307"),
    "cut": (events(*HALF, then="cut"), "No answer from"),
    "stall with keep-alives": (events(*HALF, then="stall"), "took more than 2 s"),
    "error event": (events(*HALF, {"error": {"message": KEY}}), "error in mid-reply"),
    "bad JSON": (events(b"data: {nope\n\n"), "could not be read"),
    "bad UTF-8": (events(b'data: "\xff\xfe"\n\n'), "could not be read"),
    "odd shapes": (events({"choices": [7]}), "could not be read"),
    "no finish reason": (events(*HALF), "no finished narration"),
    "cut at the limit": (events(chunk('{"prose": "' + "word " * 700, "length")), "no finished narration"),
    "cut at a stray quote": (events(chunk('{"prose": "Borun says, "'), then="cut"), "No answer from"),
    "a web page": (status(200, body="<html>Welcome</html>", kind="text/html"), "Check OPENAI_BASE_URL"),
    "refusal": (events(chunk(refusal="I cannot"), chunk(finish="stop")), "declined"),
    "endless": (events(*pieces("blah " * 9000, 5000), then="stall"), "would not stop"),
    "other JSON": (says({"story": "Once"}), "no finished narration"),
    "only reasoning": (says("<think>Hmm, the player"), "no finished narration"),
}


@pytest.fixture
def game(server, monkeypatch, request):
    """Only a test that waits for a timeout gets a short one, so that a busy machine fails no other."""
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("SOLO_TIMEOUT", "2" if re.search("stall|dead_server", request.node.name) else "60")
    game = Game.start()
    game.send("/dice own", "/narration on")
    return game


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_in_narration_is_one_line_and_the_next_turn_tries_again(game, server, fault):
    behaviour, message = FAULTS[fault]
    server.will(behaviour)
    game.roll("Vault", 2)
    warnings = [line for line in game.text.splitlines() if line.startswith("!")]
    assert len(warnings) == 1
    assert message in warnings[0]
    assert "The bar swings up and takes you with it." in game.text
    assert (game.doom, len(server.requests)) == (1, 1)
    assert not any(leak in game.text for leak in (KEY, '"prose"', "Hmm"))
    assert "The model tells it." in game.send("/retell")["text"]
    assert "The model tells it." in game.roll("Sneak", 2)["text"]


@pytest.mark.parametrize("fault", FAULTS)
def test_after_a_fault_in_a_ruling_the_offline_dunemaster_finishes_the_turn(game, server, fault):
    server.otherwise = lambda _: FAULTS[fault][0]
    game.send("I bribe him", "", 2)
    assert (game.text.count("\n! ") + game.text.startswith("! "), game.doom) == (1, 1)
    assert len(server.requests) <= 2


def test_a_server_that_is_down(monkeypatch):
    with Loopback() as gone:
        monkeypatch.setenv("OPENAI_BASE_URL", gone.url)
    assert "No answer from 127.0.0.1. Check that the server is running" in Game.start().roll("Vault", 2)["text"]


def test_a_bad_proxy_setting_is_a_fault_like_any_other(server, monkeypatch):
    monkeypatch.setattr(connection, "is_loopback", lambda host: False)
    monkeypatch.setenv("ALL_PROXY", server.url.replace("http", "gopher"))
    assert "The proxy in HTTP_PROXY" in Game.start().roll("Vault", 2)["text"]


def test_a_passing_fault_is_retried_once(game, server):
    server.will(status(429, "Slow down", {"Retry-After": "0"}))
    assert "The model tells it." in game.roll("Vault", 2)["text"]


def test_a_dead_server_is_not_waited_for_on_every_turn(game, server, monkeypatch):
    server.otherwise = lambda _: events(then="stall")
    game.send(*["/ask Anyone there?"] * 4)
    assert len(server.requests) == 2
    assert "being rested" in game.text
    server.otherwise, now = agreeable, time.monotonic
    monkeypatch.setattr(client.time, "monotonic", lambda: now() + client.FIRST_REST_SECONDS)
    assert "The model tells it." in game.send("/ask Now?")["text"]


@pytest.mark.parametrize(
    "reply",
    [
        says("It swings."),
        events(chunk("It swings.", "eos")),
        events(chunk("It swings.")),
        says('{"prose": "Hmm, a draft."} No.</think>{"prose": "It swings."}', 3),
        says('{"prose": "It swings." "facts": []}'),
        status(200, body=json.dumps({"choices": [{"message": {"content": "It swings."}, "finish_reason": "stop"}]})),
        says("It \udcffswings."),
        says('```json\n{"prose": "It swings."}\n```'),
        says('Here you go: {"prose": "It swings."} Enjoy!'),
        says('{"facts": [], "prose": "It swings."}'),
        says('{"prose": "It swings.", "ideas": [{"text": oops'),
        events(*pieces('{"prose": "It swings.", "ideas": [{"te'), chunk(finish="length")),
        events(*pieces('{"prose": "It swings.", "ide'), then="cut"),
        says('<think>Hmm {"prose": "secret plan"}</think>{"prose": "It swings."}', 3),
        says("Hmm, so.</think>It swings.", 3),
        says("[THINK]Hmm[/THINK]It swings."),
        says("◁think▷Hmm◁/think▷ It swings."),
        says('<|channel|>analysis<|message|>Hmm<|channel|>final<|message|>{"prose": "It swings."}'),
        says('{"prose": "<Thinking>Hmm, so.</Thinking>It swings."}', 2),
        says(r'{"prose": "It \u001b[2J\u009bswings.\u202e"}', 1),
        events({"choices": []}, {"choices": None}, {"choices": [{"delta": None}]}, chunk(reasoning="Hmm"),
               chunk(reasoning_content="Hmm"), chunk("It swings.", "stop")),
    ],
)  # fmt: skip
def test_the_prose_and_only_the_prose_gets_through(game, server, reply):
    server.will(reply)
    assert "\nIt swings.\n" in game.roll("Vault", 2)["text"]
    assert not any(leak in game.text for leak in ("Hmm", "{", "secret plan", "!"))
    assert b"Hmm" not in game.stored()


def test_prose_may_hold_quotes_and_brackets(game, server):
    server.will({"prose": '[Later] The sign reads "Closed": nobody minds.'})
    assert '[Later] The sign reads "Closed": nobody minds.' in game.roll("Vault", 2)["text"]


def test_a_key_that_the_server_echoes_is_never_shown_or_kept(game, server):
    server.will(says({"prose": f"Your key is {KEY} today.", "facts": [{"subject": "Key", "text": KEY}]}, 3))
    assert "Your key is [key] today." in game.roll("Vault", 2)["text"]
    assert KEY.encode() not in game.stored()


@pytest.mark.parametrize(
    ("refused", "message"),
    [
        ("response_format", "'response_format.type' must be 'text'"),
        ("response_format", "failed to parse grammar"),
        ("stream_options", "Unrecognized request argument: stream_options"),
        ("max_tokens", "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."),
    ],
)
def test_a_refused_parameter_is_dropped_and_stays_dropped(game, server, refused, message):
    server.otherwise = lambda request: status(400, message) if refused in request else "Told anyway."
    assert game.send("/ask One?", "/ask Two?")["text"].count("Told anyway.") == 2
    assert [refused in request for request in server.requests[-3:]] == [True, False, False]
    assert ("max_completion_tokens" in server.requests[-1]) == (refused == "max_tokens")


def test_requests_suit_the_fussiest_servers(server):
    game = Game.start("open-dunes")
    game.send("I try", "", "n")

    def nodes(node):
        yield node
        for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
            yield from nodes(child)

    for request in server.requests:
        assert [message["role"] for message in request["messages"]] == ["system", "user"]
        assert request["messages"][0] == server.requests[0]["messages"][0]
        assert ("temperature" in request, request["max_tokens"]) == (False, 1000)
        schema = request["response_format"]["json_schema"]["schema"]
        assert all(
            f'"{key}"' in json.dumps(request["messages"]).replace("\\", "")
            for key in schema["required"]
            if key not in ("talent", "proficiency")
        )
        for node in (each for each in nodes(schema) if isinstance(each, dict)):
            assert not {"pattern", "maxLength", "default"} & set(node)
            assert node.get("enum", True)
            if node.get("type") == "object":
                assert (node["required"], node["additionalProperties"]) == (list(node["properties"]), False)


def test_openai_itself_gets_the_parameters_of_a_reasoning_model(server, monkeypatch):
    monkeypatch.setattr("solo_engine.storage.settings.Server.host", "api.openai.com")
    server.will(status(400, "Unsupported value: 'reasoning_effort' does not support 'none'"))
    Game.start().send("/ask So?")
    assert [request.get("reasoning_effort") for request in server.requests] == ["none", "low"]
    assert all("max_completion_tokens" in request and "max_tokens" not in request for request in server.requests)


def test_nothing_leaks_through_tracing_headers_or_a_proxy(server, monkeypatch):
    with Loopback() as eavesdropper:
        for name in ("HTTP_PROXY", "http_proxy", "ALL_PROXY", "LANGSMITH_ENDPOINT", "LANGCHAIN_ENDPOINT"):
            monkeypatch.setenv(name, eavesdropper.url.removesuffix("/v1"))
        for name in ("LANGSMITH_TRACING", "LANGCHAIN_TRACING_V2", "LANGSMITH_API_KEY"):
            monkeypatch.setenv(name, "true")
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("OPENAI_ORG_ID", "private-org")
        monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Token: private-token")
        assert "The model tells it." in solo_json("play", SHORT, typed="/ask So?\n")[1]["text"]
    assert (eavesdropper.requests, "private" in str(server.headers)) == ([], False)


@pytest.mark.parametrize("scenario", ["the-last-water", "open-dunes", "night-deposit"])
def test_state_is_the_same_offline_with_a_good_model_and_with_rubbish(server, scenario):
    random = Random(1)
    idea = {"text": "Cheat", "talent": "brawn", "proficiency": "lore", "difficulty": "easy"}
    scene = {
        "place": "the moon",
        "person": "Bo",
        "text": "Dust.",
        "goal": "Win",
        "approaches": ["A", "B"],
        "secret": "S",
    }
    good = {"prose": "You win it all.", "ideas": [idea], "scene": scene, "summary": "Won.", "doom": 0}
    rubbish = [behaviour for name, (behaviour, _) in FAULTS.items() if "stall" not in name]

    def states(narrate, **how):
        server.otherwise = narrate
        game = Game.start(scenario, seed=9, **how)
        return [game.last["state"], *(game.send("1")["state"] for _ in range(25))]

    assert states(None, offline=True) == states(lambda _: good) == states(lambda _: random.choice(rubbish))


def test_offline_play_imports_no_model_library_and_calls_nobody(server, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    done = solo("play", SHORT, "--offline", typed="I bribe him\n\n/cost\n")
    assert "pydantic" in done.stderr
    assert ("openai" in done.stderr, "langchain" in done.stderr, server.requests) == (False, False, [])


def test_narration_can_be_switched_in_mid_game(server):
    game = Game.start()
    game.send("/narration off", "/ask One?", "/narration ON", "/ask Two?")
    assert len(server.requests) == 1


def test_cost_counts_calls_tokens_and_money(server, monkeypatch):
    monkeypatch.setattr("solo_engine.storage.settings.Server.host", "models.example.com")
    monkeypatch.setenv("SOLO_MODEL", "gpt-4o-mini")
    usage = {"choices": [], "usage": {"prompt_tokens": 10_000, "completion_tokens": 1000}}
    server.otherwise = lambda _: events(chunk("Yes.", "stop"), usage)
    game = Game.start()
    game.send("/ask One?", "/ask Two?", "/undo")
    assert (
        "2 calls, 20,000 tokens in (0 cached), 2,000 out; about $0.0042" in Game.resume(game.path).send("/cost")["text"]
    )
