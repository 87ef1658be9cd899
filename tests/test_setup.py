"""`solo setup` and `solo doctor`, against servers that misbehave."""

import json

import pytest
from click.testing import CliRunner

from solo_engine.cli import doctor, setup
from solo_engine.storage.settings import Settings
from tests.support.server import Loopback, chunk, events, silent, status

KEY = "k3y-0123456789abcdef"

PASSES_ANY_CHECK = {"prose": "It is told.", "kind": "choice", "choice": 1}


def run(module, *args, typed=""):
    """All that the command printed or was refused with, on one line."""
    done = CliRunner().invoke(module.command, args, input=typed)
    return " ".join(f"{done.output} {done.exception or ''}".split())


@pytest.mark.parametrize(
    ("listing", "answer", "shown"),
    [
        ([{"id": "mine"}], "1", "Which model?"),
        ({"object": "list", "data": None}, "\nmine", "It lists no models"),
        (status(401, f"Invalid bearer token {KEY}"), "mine", 'The server said: "Invalid bearer token [key]"'),
        (status(200, body="<html>", kind="text/html"), "mine", "could not be listed"),
    ],
)
def test_setup_finds_a_model_however_the_listing_goes(listing, answer, shown):
    with Loopback() as server:
        server.pages["/v1/models"] = listing
        assert shown in run(setup, typed=f"another\n{server.url}\n{KEY}\n{answer}\n")
    assert Settings().server().model == "mine"


def test_setup_honours_the_timeout_and_offers_an_ipv4_address(monkeypatch):
    monkeypatch.setenv("SOLO_TIMEOUT", "0.2")
    with Loopback(lambda _: silent) as server:
        server.pages["/v1/models"] = silent
        text = run(setup, typed=f"ollama\n{server.url}\nmine\n")
    assert text.count("took more than 0.2 s") == 2
    assert "[http://127.0.0.1:11434/v1]" in text


@pytest.mark.parametrize("echo", [KEY, KEY[:10] + "...", "k3y-****cdef", "sk-someone-elses", f"k3y-01\x1b[0m{KEY[6:]}"])
def test_setup_and_doctor_quote_the_server_with_keys_masked(server, monkeypatch, echo):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    server.otherwise = lambda _: status(403, f"Account {echo} is\nsuspended")
    for text in (run(doctor), run(setup, typed=f"another\n{server.url}\n{KEY}\n1\n")):
        assert 'The server said: "Account [key] is suspended"' in text


def test_the_audition_counts_server_faults_apart_from_bad_rulings(server):
    server.will(*[PASSES_ANY_CHECK] * 3)
    server.will(*[status(402, "Pay up")] * 4, "Nonsense.", events(chunk(refusal="No")))
    score = json.loads(run(doctor, "--audition", "--json"))["audition"]
    assert (score["server_faults"], len(score["faults"])) == (4, 1)
    assert not any("credit" in line for line in score["doubtful"])
    assert any("declined" in line for line in score["doubtful"])


def test_an_audition_that_the_server_fails_does_not_blame_the_model(server):
    server.will(*[PASSES_ANY_CHECK] * 3)
    server.otherwise = lambda _: status(402)
    text = run(doctor, "--audition")
    assert ("no credit" in text, "larger SOLO_MODEL" in text) == (True, False)


@pytest.mark.parametrize(
    ("code", "words", "advice"),
    [(405, "No", "its address"), (401, "No", "a key that it accepts"), (404, "Unknown model", "the model's name")],
)
def test_setup_speaks_of_the_answers_given_and_not_of_variables(code, words, advice):
    with Loopback(lambda _: status(code, words)) as server:
        server.pages["/v1/models"] = status(code, words)
        text = run(setup, typed=f"another\nmy laptop\n{server.url}\ntwo words\n{KEY}\nmine\n")
    assert ("That is not a web address" in text, "That holds a space" in text, text.count(advice)) == (True, True, 2)
    assert ("OPENAI_" in text, "SOLO_MODEL" in text) == (False, False)
