"""The importer's timings and its fuzzer: python -m benchmarks.imports [ROUNDS]"""

import json
import sys
import time
from pathlib import Path
from random import Random

from benchmarks.scratch import scratch
from solo_engine.core.dice import loose
from solo_engine.core.errors import Refused
from solo_engine.storage.pack_file import examine, pack_text
from solo_engine.story.rolls import roll_on
from solo_engine.tools.importing.convert import convert
from tests.support.game import solo_process
from tests.support.imports import FILES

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


if __name__ == "__main__":
    with scratch():
        timings()
        print("{} imported, {} refused".format(*fuzz(int(sys.argv[1]) if sys.argv[1:] else 5000, seed=1)))
