"""How often, and how long, a player waits for a model that takes 0.5 s to start and writes 50 tokens a second."""

import json
import os
import time
from random import Random
from statistics import median

from benchmarks import long_game
from benchmarks.stand_in import StandIn
from benchmarks.timing import row
from solo_engine.dunemaster.tokens import tokens
from solo_engine.story.presence import exits, others_here
from solo_engine.view.updates import PassageEnds, Ready, Words
from tests.support.game import Game
from tests.support.server import Loopback, chunk, pieces, wants_a_ruling

FIRST_TOKEN, TOKENS_A_SECOND, CHARACTERS_IN_A_TOKEN, READING = 0.5, 50, 4, 3
MIX = {
    "talk": 24,
    "go": 18,
    "look": 15,
    "game": 10,
    "take": 10,
    "use": 8,
    "status": 6,
    "rest": 4,
    "dice": 3,
    "attack": 2,
}
"""What players type, in hundredths."""


def paced(model):
    def reply_to(request):
        def slowly():
            time.sleep(FIRST_TOKEN)
            for piece in pieces(json.dumps(model(request)), CHARACTERS_IN_A_TOKEN):
                yield piece
                time.sleep(1 / TOKENS_A_SECOND)
            yield chunk(finish="stop")

        def behave(handler):
            handler.begin(200, "text/event-stream", {})
            for each in slowly():
                handler.wfile.write(f"data: {json.dumps(each)}\n\n".encode())

        return behave

    return reply_to


def moments(game, line):
    """Seconds to the first of each kind of update."""
    began, first = time.perf_counter(), {}
    for update in game.session.send(line):
        first.setdefault(type(update), time.perf_counter() - began)
    return first


def at_a_models_pace(_):
    to_prose, to_prompt = [], []
    with Loopback(paced(StandIn())) as server:
        os.environ["OPENAI_BASE_URL"] = server.url
        for seed in range(7):
            game = Game.start("the-last-water", companions=["borun"], seed=seed)
            game.send("I find a clever way round")
            line = ""
            while game.bet or game.state.pending:
                time.sleep(READING)
                seen, line = moments(game, line), "1"
            to_prose.append(seen[Words])
            to_prompt.append(seen[Ready] - seen[PassageEnds])
    row("From accepting a bet, read for 3 s, to its first words (worst of 7)", max(to_prose), 0.1)
    row("From the end of the prose to the prompt (median of 7)", median(to_prompt), 0.1)
    row(
        "A ruling that picks a listed choice",
        tokens(json.dumps({"move": {"kind": "choice", "choice": 12}})),
        25,
        "tokens",
    )


def _line(kind, game, random):
    """Half of all going is back to a known place, and the rest is onward, by a check."""
    here = game.inner.game
    someone = random.choice([person.name for person in others_here(here)] or ["Borun"])
    known = [place.name for place in exits(here)]
    return {
        "talk": f"I ask {someone} how things stand",
        "go": f"go to {random.choice(known)}" if known and random.random() < 0.5 else "I press on past them",
        "look": "I look at the marks on the ground",
        "game": random.choice(["what can I do", "what is my goal", "how do tokens work", "recap"]),
        "take": "I pick up a stone",
        "use": "I work at it with my knife",
        "status": random.choice(["inventory", "how hurt am I"]),
        "rest": "I sit down for a moment",
        "dice": long_game.first(game),
        "attack": f"I lunge at {someone}",
    }[kind]


def calls_in_the_mix(_, moves=1000):
    """A call is waited for unless it was started while a bet or a question was being read."""
    random, once = Random(1), 0
    with Loopback(StandIn()) as server:
        os.environ["OPENAI_BASE_URL"] = server.url
        game = long_game.begin(moves)
        for _ in range(moves):
            line = _line(random.choices(list(MIX), list(MIX.values()))[0], game, random)
            line, waits = long_game.first(game) if game.state.ending else line, 0
            while line is not None:
                before = len(server.requests)
                seen = moments(game, line)
                rulings = sum(map(wants_a_ruling, server.requests[before:]))
                fresh = Words in seen and not rulings and len(server.requests) > before
                waits += rulings + fresh
                game.last = game.send("/look") if not (game.bet or game.state.pending) else game.last
                line = "" if game.bet else "1" if game.state.pending else None
                while game.inner.ahead and not game.inner.ahead.telling.done:
                    time.sleep(0.001)
            once += waits <= 1
        row("Model calls a move, over 1,000 moves in the usual mix", len(server.requests) / moves, 1.2, "calls")
    row("Moves with more than one wait", 100 - 100 * once / moves, 5, "%")
