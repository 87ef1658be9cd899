"""Times a large lorebook, imported and played, and fuzzes the importer: python -m benchmarks.imports [ROUNDS]"""

import json
import os
import sys
import time
from pathlib import Path
from random import Random
from statistics import median
from unittest.mock import patch

from benchmarks.scratch import scratch
from solo_engine.core.dice import loose
from solo_engine.core.errors import Refused
from solo_engine.storage.pack_file import examine, pack_text
from solo_engine.story.lore import Lorebook
from solo_engine.story.rolls import roll_on
from solo_engine.tools.importing.convert import convert
from tests.support.game import Game, solo_process
from tests.support.imports import FILES
from tests.support.server import Loopback

PIECES = (*"\n\"'#:?|,;[]{}*-\0\x1b\u2028😀é", "{{char}}", "00", "9" * 30, "d66", ": ", " #1", "---", "<br>")
VALUES = (None, True, -1, 1.5, 10**30, [], {}, [[]], [None, 1], "", "\ud800", "é" * 300)


def _with_pieces(text, random):
    at = random.randrange(len(text) + 1)
    return text[:at] + "".join(random.choices(PIECES, k=random.randrange(3))) + text[at + random.randrange(3) :]


def _damaged(value, random):
    if random.random() < 0.03:
        return random.choice(VALUES)
    if isinstance(value, dict):
        return {key: _damaged(each, random) for key, each in value.items()}
    if isinstance(value, list):
        return [_damaged(each, random) for each in value]
    return _with_pieces(value, random) if isinstance(value, str) and random.random() < 0.3 else value


def fuzz(rounds, seed):
    """Each damaged file is refused, or makes a pack that loads back the same and rolls. Returns both counts."""
    random, refused = Random(seed), 0
    for _ in range(rounds):
        name, whole = random.choice(list(FILES.items()))
        if isinstance(whole, str):
            text = _with_pieces(_with_pieces(whole, random), random)
        else:
            text = json.dumps(_damaged(whole, random))
        try:
            pack = convert([(name, text.encode())]).pack
        except Refused:
            refused += 1
            continue
        Path("fuzzed.yaml").write_text(pack_text(pack), "utf-8")
        assert examine(Path("fuzzed.yaml"))[0] == pack, text
        assert all(roll_on(table, loose(seed)) for table in pack.tables.values()), text
    return rounds - refused, refused


def timings():
    text = "The ferry at {{char}}'s crossing runs twice a day, and never after the bell. " * 6
    entries = {n: {"key": [f"ford {n}", f"ferry {n}"], "comment": f"Ford {n}", "content": text} for n in range(5000)}
    Path("big.json").write_text(json.dumps({"entries": entries}))
    Path("huge.json").write_bytes(b" " * 40_000_000)
    for words in (("import", "big.json"), ("validate", "big"), ("packs",), ("import", "huge.json")):
        start = time.perf_counter()
        code = solo_process(*words).returncode
        print(f"solo {' '.join(words)}: {time.perf_counter() - start:.2f} s, exit {code}")


def _seconds(action, *arguments, **options):
    start = time.perf_counter()
    action(*arguments, **options)
    return time.perf_counter() - start


def turns(source, *, offline, rounds=150):
    """The same moves with the big lorebook and without, turn about, so that both meet the same load on the machine."""
    games = [Game.start(source, packs=packs, offline=offline) for packs in ((), ("big",))]
    lines = ("1", "I ask about ford 77 and ferry 4000")
    times = {line: ([], []) for line in lines}
    for _ in range(rounds):
        for line in lines:
            for game, taken in zip(games, times[line], strict=True):
                taken.append(_seconds(game.send, line))
                game.send("/undo" if game.inner.turn else "no")
    for line, (plain, big) in times.items():
        without, with_it = median(plain) * 1000, median(big) * 1000
        mode = "offline" if offline else "with a model"
        print(f"{source}, {line!r} {mode}: {without:.1f} ms, with lore {with_it:.1f} ms, x{with_it / without:.2f}")
    return games


def play_timings():
    turns("open-dunes", offline=True, rounds=50)
    games = turns("the-last-water", offline=True)
    for game, label in zip(games, ("without", "with"), strict=True):
        taken = median(_seconds(solo_process, "resume", game.last["save"], "--offline") for _ in range(5))
        print(f"solo resume, {label} the lorebook: {taken:.2f} s")
    print(f"Indexing it, once a sitting: {_seconds(Lorebook, games[1].inner.game.scenario.packs[0].lore):.2f} s")
    with Loopback() as server, patch.dict(os.environ, OPENAI_BASE_URL=server.url, SOLO_MODEL="test-model"):
        turns("the-last-water", offline=False, rounds=50)
    Game.close_all()


if __name__ == "__main__":
    with scratch():
        timings()
        play_timings()
        print("{} imported, {} refused".format(*fuzz(int(sys.argv[1]) if sys.argv[1:] else 5000, seed=1)))
