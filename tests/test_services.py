"""Imitations of hosted and desktop services: each gives a narrated game, or the true cause."""

import json
import time
from email.utils import formatdate

import pytest

from solo_engine.dunemaster.ai import client
from tests.support.game import Game
from tests.support.server import agreeable, chunk, events, pieces, says, status

TOLD = "The model tells it."
FACT = {"kind": "person", "subject": "Borun", "text": "keeps the gate"}
THOUGHTS = "Hmm, let me see. " * 190


def hosted_at(monkeypatch, host):
    """Requests still go to the loopback server."""
    monkeypatch.setattr("solo_engine.storage.settings.Server.host", host)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")


def gemini(code, message, **more):
    return status(code, body=json.dumps([{"error": {"code": code, "message": message, **more}}]))


def thinks_unless_told_not_to(request):
    if request.get("reasoning_effort") == "none":
        return agreeable(request)
    return events(chunk(reasoning=THOUGHTS), chunk(finish="length"))


def always_thinks(*thinking, then=""):
    def reply(request):
        if request["max_tokens"] <= 1000:
            return events(*thinking, chunk(finish="length"))
        return says(then + json.dumps(agreeable(request)))

    return reply


def takes_only_low(request):
    if request.get("reasoning_effort") != "low":
        return status(400, "Reasoning is mandatory for this endpoint and cannot be disabled.")
    return always_thinks(chunk(reasoning=THOUGHTS))(request)


def cannot_think(request):
    return (
        status(400, '"test-model" does not support thinking') if "reasoning_effort" in request else agreeable(request)
    )


def lm_studio(request):
    text = json.dumps(agreeable(request))
    return events(chunk("", reasoning_content=text[:9]), chunk(reasoning_content=text[9:]), chunk(finish="stop"))


def mistral(request):
    thinking = {"type": "thinking", "thinking": [{"type": "text", "text": "Hmm"}]}
    text = json.dumps(agreeable(request))
    return events(chunk([thinking]), chunk([thinking, {"type": "text", "text": text[:9]}]), chunk(text[9:], "stop"))


def anthropic(request):
    if "maxItems" in json.dumps(request["response_format"]):
        return status(400, "output_format.schema: For 'array' type, property 'maxItems' is not supported")
    return agreeable(request)


SERVICES = {
    "thinks by default": (thinks_unless_told_not_to, 0),
    "thinks in a field": (always_thinks(chunk(reasoning_content=THOUGHTS)), 1),
    "thinks in tags": (always_thinks(chunk("<think>" + THOUGHTS), then="<think>Hmm</think>"), 1),
    "thinks with no opening tag": (always_thinks(chunk(THOUGHTS), then="Hmm</think>"), 1),
    "drafts with no opening tag": (always_thinks(chunk('So {"prose": "Hmm"}? ' + THOUGHTS), then="</think>"), 1),
    "thinks in secret": (always_thinks(chunk('{"ki')), 1),
    "takes only low": (takes_only_low, 1),
    "cannot think": (cannot_think, 2),
    "LM Studio": (lm_studio, 0),
    "Mistral": (mistral, 0),
    "Anthropic": (anthropic, 1),
}


@pytest.mark.parametrize("service", SERVICES)
def test_a_service_rules_and_narrates_and_its_ways_are_learnt_once(server, service):
    server.otherwise, extra_requests = SERVICES[service]
    game = Game.start()
    text = game.send("I bribe him", "", "/ask So?")["text"]
    assert (text.count(TOLD), "offline" in text, "Hmm" in text) == (2, False, False)
    assert len(server.requests) == 3 + extra_requests
    assert "response_format" in server.requests[-1]


QUOTA = "You exceeded your current quota, please check your plan and billing details."
CAUSES = {
    "endless thinking": (events(chunk(reasoning="Hmm"), chunk(finish="length")), "Turn its thinking off"),
    "Gemini per minute": (gemini(429, QUOTA, quotaId="RequestsPerMinutePerProject"), "limiting requests"),
    "Gemini per day": (gemini(429, QUOTA, quotaId="RequestsPerDayPerProject"), "today's requests"),
    "Azure per minute": (status(429, "Exceeded token rate limit. Retry after 90 seconds. Ask for quota."), "limiting"),
    "OpenAI quota": (status(429, QUOTA, type="insufficient_quota"), "no credit"),
    "Anthropic credit": (status(400, "Your credit balance is too low to access the API."), "no credit"),
    "Gemini key": (gemini(400, "API key not valid. Please pass a valid API key."), "refused the key"),
    "xAI key": (status(400, body='{"error": "Incorrect API key provided: sk***ef."}'), "refused the key"),
    "Azure filter": (status(400, "The response was filtered.", code="content_filter"), "content filter"),
    "OpenRouter filter": (status(403, "test-model requires moderation. Your input was flagged"), "content filter"),
    "filter in mid-reply": (events(chunk('{"prose": "You'), chunk(finish="content_filter")), "content filter"),
    "region": (status(403, "Country, region, or territory not supported"), "denies access"),
    "Ollama model": (status(404, 'model "test-model" not found, try pulling it first'), "no model 'test-model'"),
    "OpenRouter model": (status(400, "test-model is not a valid model ID"), "no model 'test-model'"),
    "OpenRouter route": (status(404, "No endpoints found for test-model."), "no model 'test-model'"),
    "LM Studio path": (status(200, body='{"error": "Unexpected endpoint or method."}'), "Check OPENAI_BASE_URL"),
    "credit in mid-reply": (events({"error": {"message": "Insufficient credits"}}), "no credit"),
}


@pytest.mark.parametrize("failure", CAUSES)
def test_a_failure_is_given_its_true_cause(server, monkeypatch, failure):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-test-0123456789abcdef")
    behaviour, cause = CAUSES[failure]
    server.otherwise = lambda _: behaviour
    assert cause in Game.start().send("/ask So?")["text"]
    assert len(server.requests) <= 2


def test_one_vague_refusal_keeps_the_schema_and_the_next_turn_sends_everything(server):
    server.will(status(400, "Bad request for this model"))
    assert Game.start().send("/ask One?", "/ask Two?")["text"].count(TOLD) == 2
    first, second, third = map(set, server.requests)
    assert (first - second, third) == ({"stream_options"}, first)


@pytest.mark.parametrize("refused", ["response_format", "reasoning_effort", "stream_options", "max_tokens"])
def test_a_vague_refusal_drops_only_what_it_must_and_tries_it_again(server, refused):
    server.otherwise = lambda request: status(400, "Bad request") if refused in request else TOLD
    game = Game.start()
    game.send("/ask One?")
    server.requests.clear()
    assert TOLD in game.send("/ask Two?")["text"]
    full, accepted = map(set, server.requests)
    assert full - accepted == {refused}


def test_a_server_that_refuses_everything_is_not_said_to_lack_the_model(server):
    server.otherwise = lambda _: status(400, "The model is unhappy")
    assert "error 400" in Game.start().send("/ask So?")["text"]


@pytest.mark.parametrize(
    ("refusal", "seconds"),
    [
        (lambda: status(429, "Slow down", {"Retry-After": "20"}), 20),
        (lambda: status(503, "Busy", {"Retry-After": formatdate(time.time() + 40, usegmt=True)}), 40),
        (lambda: gemini(429, f"{QUOTA} Please retry in 30.5s."), 30.5),
    ],
)
def test_a_wait_that_fits_the_deadline_is_waited(server, monkeypatch, refusal, seconds):
    waits = []

    async def note(wait):
        waits.append(wait)

    monkeypatch.setattr("solo_engine.dunemaster.ai.connection.sleep", note)
    server.will(refusal())
    assert TOLD in Game.start().send("/ask So?")["text"]
    assert waits == [pytest.approx(seconds, rel=0.4)]


@pytest.mark.parametrize(
    ("written", "endpoint"),
    [
        ("", "/v1/chat/completions"),
        ("/", "/v1/chat/completions"),
        ("/v1/chat/completions/", "/v1/chat/completions"),
        ("/chat/completions", "/chat/completions"),
        ("/openai/chat/completions?api-version=1", "/openai/chat/completions?api-version=1"),
    ],
)
def test_a_base_url_may_lack_v1_or_name_the_endpoint(server, monkeypatch, written, endpoint):
    server.endpoint = endpoint.partition("?")[0]
    monkeypatch.setenv("OPENAI_BASE_URL", server.url.removesuffix("/v1") + written)
    assert TOLD in Game.start().send("/ask So?")["text"]
    assert endpoint in server.paths


def test_a_wrong_path_is_not_blamed_on_the_model(server, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", server.url.replace("/v1", "/api"))
    text = Game.start().send("/ask So?")["text"]
    assert ("Check OPENAI_BASE_URL" in text, "SOLO_MODEL" in text) == (True, False)


@pytest.mark.parametrize("finish", [None, "eos", "end_turn", "length", "tool_calls"])
def test_whole_json_is_whole_whatever_the_finish_reason(server, finish):
    server.otherwise = lambda request: events(chunk(json.dumps(agreeable(request) | {"facts": [FACT]}), finish))
    game = Game.start()
    assert "offline" not in game.send("I bribe him", "")["text"]
    assert "keeps the gate" in game.send("/ledger")["text"]


@pytest.mark.parametrize(
    "prose",
    ['Borun says, "Go north," and spits.', 'He nods. "Go."', '"Go", "stay", he says.', 'It reads "Shut": so be it.'],
)
@pytest.mark.parametrize("shape", ['{"prose": "PROSE", "facts": [FACT]}', '{"facts": [FACT], "prose": "PROSE"}'])
def test_unescaped_quotes_cut_nothing(server, shape, prose):
    game = Game.start()
    game.send("/ask First?")
    server.will(says(shape.replace("PROSE", prose).replace("FACT", json.dumps(FACT).replace("gate", '"gate"')), 1))
    text = game.send("/ask So?")["text"]
    assert (prose in text, text.count(prose[:6])) == (True, 1)
    assert 'keeps the "gate"' in game.send("/ledger")["text"]


@pytest.mark.parametrize(
    ("loop", "kept"), [("The sand is red. ", 1), ("风吹过沙丘和山。", 1), ("Knock. ", 3), ("on and so ", 3)]
)
def test_a_loop_is_neither_shown_nor_fed_back(server, loop, kept):
    game = Game.start()
    game.send("/ask First?")
    server.will({"prose": f"You wait. {loop * 280}Dawn comes."})
    text = game.send("/ask So?", "/ask And?")["text"]
    assert f"You wait. {loop * kept}Dawn comes." in text
    assert text.count(loop.strip()) <= 2 * kept + 1
    assert server.prompts[-1].count(loop.strip()) == kept


def test_a_model_that_has_drafted_once_is_never_shown_drafting(server, monkeypatch):
    monkeypatch.setattr(client, "DRAFT_SECONDS", 0)
    draft = '{"prose": "Hmm, a draft."} No.'
    server.will(f"So.</think>{TOLD}", says(f"{draft}</think>{TOLD}", 3), events(*pieces(draft), then="cut"))
    game = Game.start()
    text = game.send("/ask One?", "/ask Two?", "/ask Three?")["text"]
    assert (text.count(TOLD), "Hmm" in text, b"Hmm" in game.stored()) == (2, False, False)


def test_openai_is_asked_to_cache_only_what_repeats(server, monkeypatch):
    hosted_at(monkeypatch, "api.openai.com")
    server.will(TOLD, status(400, "Unknown parameter: 'prompt_cache_options'"))
    assert Game.start().send("/ask One?", "/ask Two?")["text"].count(TOLD) == 2
    first, _, last = server.requests
    assert first["prompt_cache_options"] == first["messages"][0]["content"][0]["prompt_cache_breakpoint"]
    assert "prompt_cache" not in json.dumps(last)


@pytest.mark.parametrize(
    ("host", "model", "cost"),
    [
        ("127.0.0.1", "deepseek-r1", "not priced"),
        ("192.168.1.5", "deepseek-r1", "not priced"),
        ("openrouter.ai", "deepseek/deepseek-r1:free", "free"),
        ("api.openai.com", "gpt-6-luna", "about $0.0016 at list prices"),
    ],
)
def test_cost_prices_cache_writes_and_nothing_that_is_free(server, monkeypatch, host, model, cost):
    hosted_at(monkeypatch, host)
    monkeypatch.setenv("SOLO_MODEL", model)
    details = {"cached_tokens": 1000, "cache_write_tokens": 8000}
    usage = {"prompt_tokens": 10_000, "completion_tokens": 1000, "prompt_tokens_details": details}
    server.will(events(chunk("Yes.", "stop"), {"choices": [], "usage": usage}))
    text = Game.start().send("/ask So?", "/cost")["text"]
    assert f"(1,000 cached, 8,000 written to the cache), 1,000 out; {cost}." in text
