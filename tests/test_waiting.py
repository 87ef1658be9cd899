"""One wait a move: narration starts while a bet is read, and the player may type once the prose ends."""

import json
import signal
import sys
import time
from threading import Event

import pytest

from solo_engine.dunemaster.ai.telling import BackgroundTelling
from solo_engine.dunemaster.protocol import Cancelled
from solo_engine.view.updates import Ideas, Ready, Words
from tests.support.game import Game
from tests.support.rulings import act
from tests.support.server import chunk, events, silent

PATIENCE = 20
VAULT = {"move": {"kind": "choice", "choice": 2}}
IDEA = {"text": "Bake a bribe", "talent": "brains", "proficiency": "craft", "difficulty": "hard", "aim": "obstacle"}


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def in_two_parts(head, tail, go_on):
    def behave(handler):
        events(chunk(head), then="more")(handler)
        go_on.wait(PATIENCE)
        for each in (chunk(tail), chunk(finish="stop")):
            handler.wfile.write(f"data: {json.dumps(each)}\n\n".encode())

    return behave


def answered(game):
    text = game.text
    while game.state.pending:
        text += game.send(game.last["choices"][0]["input"])["text"]
    return text


def test_narration_starts_while_the_bet_waits_and_nothing_of_it_is_shown_or_saved(server):
    game = Game.start()
    server.will(VAULT, {"prose": "Over you go."})
    game.send("I hop the thing")
    until(lambda: len(server.requests) == 2)
    assert "Over you go" not in game.text + game.stored().decode("latin-1")
    game.send("")
    assert ("Over you go." in answered(game), len(server.requests)) == (True, 2)


def test_a_dropped_bet_cancels_its_call_and_leaves_only_its_cost(server):
    game = Game.start()
    before = game.last
    server.will(VAULT, silent)
    game.send("I hop the thing")
    assert server.waiting.wait(PATIENCE)
    after = game.send("no")
    assert server.hung_up.wait(PATIENCE)
    assert all(after[key] == before[key] for key in ("turn", "state", "world", "choices"))
    assert "2 calls" in game.send("/cost")["text"]


def test_a_secret_is_not_sent_for_a_bet_that_is_not_yet_accepted(server):
    revealed = 0
    for seed in range(6):
        game = Game.start(seed=seed)
        server.requests.clear()
        server.will({"move": {"kind": "choice", "choice": 4}})
        game.send("I study the posters")
        until(lambda: len(server.requests) == 2)
        assert not any("abolished" in prompt for prompt in server.prompts)
        game.send("")
        revealed += "abolished" in answered(game)
    assert revealed


def test_the_player_may_type_when_the_prose_ends_and_ideas_come_late(server):
    game, go_on, seen = Game.start(), Event(), []
    server.will(in_two_parts('{"prose": "He chews.", "here": [], ', f'"ideas": [{json.dumps(IDEA)}]}}', go_on))
    for update in game.session.send("/ask So?"):
        seen.append(update)
        if isinstance(update, Ready):
            assert "Bake a bribe" not in str(game.session.board().rows)
            go_on.set()
    assert isinstance(seen[-1], Ideas)
    assert "Bake a bribe" in seen[-1].rows[0].summary


def test_an_acts_prose_is_shown_as_it_is_written(server):
    game, go_on = Game.start(), Event()
    head, _, tail = json.dumps(act(prose="He chews and swallows.")).partition("swallows")
    server.will(in_two_parts(head, f"swallows{tail}", go_on))
    early = ""
    for update in game.session.send("what is he eating"):
        if isinstance(update, Words) and not go_on.is_set():
            early = update.text
            go_on.set()
    assert early.strip() == "He chews"


def test_a_larger_context_is_found_and_used(server):
    server.pages["/props"] = {"default_generation_settings": {"n_ctx": 32768}}
    server.otherwise = lambda _: {
        "prose": f"Passage {len(server.requests)}. " + " ".join(f"Sand {n}." for n in range(60))
    }
    Game.start().send(*["/ask So?"] * 20)
    assert "Passage 2." in server.prompts[-1]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX timers")
def test_a_slow_signal_handler_can_stop_a_stalled_narration():
    stop, over = Event(), Event()
    telling = BackgroundTelling(lambda say, cancel: over.wait(5) or say("Too late."))
    usual = signal.signal(signal.SIGALRM, lambda *_: (time.sleep(0.05), stop.set()))
    signal.setitimer(signal.ITIMER_REAL, 0.005)
    try:
        with pytest.raises(Cancelled):
            next(telling.words(stop))
    finally:
        signal.signal(signal.SIGALRM, usual)
        over.set()
