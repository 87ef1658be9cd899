"""The waits inside a game."""

import json
import os
import sqlite3
import subprocess
import time
from contextlib import closing
from statistics import median

import openai

from benchmarks import long_game
from benchmarks.stand_in import StandIn
from benchmarks.timing import SOLO, p99, ready, row, seconds, side_by_side, terminal
from solo_engine.core.dice import loose
from solo_engine.core.table import unattended
from solo_engine.games.dunes.rules.foes import Foe
from solo_engine.games.dunes.rules.ready_made import READY_MADE
from solo_engine.games.dunes.rules.simulate import described, fight_out, simulate
from solo_engine.games.dunes.rules.tactics import always_attack
from solo_engine.view.updates import Words
from tests.support.game import Game
from tests.support.server import Loopback

ROUNDS = 300


def _commits():
    with closing(sqlite3.connect("commit.db", isolation_level=None)) as db:
        db.executescript("PRAGMA synchronous = FULL; CREATE TABLE IF NOT EXISTS rows (value)")
        return [seconds(lambda: db.execute("INSERT INTO rows VALUES (?)", ["x" * 2000])) for _ in range(ROUNDS)]


def _in_the_repl(name, dice):
    with terminal("resume", name) as child:
        for _ in range(ROUNDS):
            ready(child)
            child.send("1")
            child.expect_exact("1")
            began = time.perf_counter()
            child.send("\r")
            child.expect_exact(dice)
            yield time.perf_counter() - began
            ready(child)
            child.send("/undo\r")
            child.expect_exact("Taken back")


def _in_a_pipe(name, dice, *options):
    with subprocess.Popen([SOLO, "resume", name, *options], stdin=-1, stdout=-1, text=True, bufsize=1) as game:

        def exchange(line, marker):
            print(line, file=game.stdin)
            next(each for each in game.stdout if marker in each)

        exchange("/why", "rolled")
        for _ in range(ROUNDS):
            yield seconds(lambda: exchange("1", dice))
            exchange("/undo", "Taken back")
            exchange("/cost", "No model")
        game.stdin.close()


def enter_to_dice(_):
    commit = p99(_commits())
    row("One durable SQLite commit (p99)", commit)
    six = [hero.name for hero in READY_MADE]
    for what, heroes, fight in (
        ("a scene", six[:2], False),
        ("a fight", six[:2], True),
        ("a fight, party of six", six, True),
    ):
        game = Game.start("the-last-water", heroes, seed=2)
        if fight:
            game.send("/fight")
        name, dice = game.path.stem, " against "
        row(f"Enter to dice (p99): REPL, {what}", p99(list(_in_the_repl(name, dice))), 0.020)
        if len(heroes) == 2:
            for mode, options in (("line mode", ()), ("JSON", ("--json",))):
                row(
                    f"Enter to dice (p99): {mode}, {what}",
                    p99(list(_in_a_pipe(name, dice, *options))),
                    0.020,
                )


def _first_word(game, line):
    began = time.perf_counter()
    heard = [time.perf_counter() for update in game.session.send(line) if isinstance(update, Words)]
    return heard[0] - began


def _bare_call(url, request):
    completions = openai.OpenAI(base_url=url, api_key="none").chat.completions

    def trial(**changes):
        began = time.perf_counter()
        with completions.create(**request | changes) as chunks:
            next(each for each in chunks if each.choices and each.choices[0].delta.content)
            return time.perf_counter() - began

    return trial


def first_word(_):
    with Loopback(StandIn()) as server:
        os.environ["OPENAI_BASE_URL"] = server.url
        game = long_game.begin(40)
        list(long_game.play_to(game, 100))
        long_game.into_a_scene(game)
        game.inner.save.db.execute("PRAGMA synchronous = FULL")
        way = long_game.first(game)

        def ours():
            taken = _first_word(game, way)
            game.send("/undo")
            return taken

        ours()
        times = side_by_side({"ours": ours, "bare": _bare_call(server.url, server.requests[-1])}, 50)
    row("Our share of the wait for the first word, with the turn's commit", times["ours"] - times["bare"], 0.025)


def prefix_cache(url):
    """Real prompts from mid-game, each sent after the one before it, and again with the cache turned off."""
    with Loopback(StandIn()) as server:
        os.environ["OPENAI_BASE_URL"] = server.url
        list(long_game.play_to(long_game.begin(40), 60))
    calls = [_bare_call(url, request | {"max_tokens": 12}) for request in server.requests[-25:]]
    warm = [call() for call in calls][1:]
    cold = median(call(extra_body={"cache_prompt": False}) for call in calls[1:])
    row("First word from llama.cpp, cold cache", cold)
    row("First word from llama.cpp, mid-game", median(warm), 0.5 * cold)


def simulated_fight(peers):
    setup = described(
        [
            Foe(name=name, hits=hits, danger=danger, count=1)
            for name, hits, danger in (("B", 4, 2), ("M", 1, 0), ("N", 1, 0))
        ]
    )
    rolled, dice = [], loose(1)
    for _ in range(500):
        fight_out(setup(unattended(lambda sides: rolled.append(sides) or dice(sides)), READY_MADE[:4]), always_attack)
    timer = "import d20, timeit; print(timeit.timeit(lambda: d20.roll('1d9'), number=20000) / 20000)"
    times = side_by_side(
        {
            "d20": lambda: json.loads(subprocess.check_output([peers / "python", "-c", timer])) * len(rolled) / 500,
            "ours": lambda: seconds(lambda: simulate(setup, 4, 1, always_attack, range(300))) / 300,
        },
        5,
    )
    row(f"`d20` rolling one fight's {len(rolled) / 500:.0f} dice", times["d20"])
    row("A simulated fight", times["ours"], 3 * times["d20"])
