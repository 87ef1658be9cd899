"""Kill a game at a random moment, many times: python -m benchmarks.kills [COUNT]"""

import json
import os
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from random import Random

from solo_engine.storage.saves import Save
from tests.support.game import SHORT, SOLO
from tests.support.server import Loopback, events, pieces


def slowly(_):
    def behave(handler):
        time.sleep(0.01)
        events(*pieces('{"prose": "One slow word after another."}', 4))(handler)

    return behave


def kill_once(home, seed, url):
    """How many results a game had shown when it was killed, and how many its save then holds."""
    env = os.environ | {"SOLO_HOME": str(home), "OPENAI_BASE_URL": url, "OPENAI_API_KEY": ""}
    command = [*SOLO, "play", SHORT, "--save", f"kill-{seed}"]
    with subprocess.Popen(command, stdin=-1, stdout=-1, env=env, encoding="utf-8") as game:
        game.stdin.write("/ask Will it hold?\n" * 2000)
        game.stdin.flush()
        killer = threading.Timer(Random(seed).uniform(0, 0.15), game.kill)
        shown = 0
        for line in game.stdout:
            shown += line.startswith("Oracle")
            if line.startswith("Oracle") and shown == 2:
                killer.start()
        with suppress(OSError):
            game.stdin.close()
    path = home / "saves" / f"kill-{seed}.solo"
    save = Save.open(path)
    with closing(save.db):
        saved = save.latest()[1]
        if save.db.execute("PRAGMA integrity_check").fetchone() != ("ok",) or len(save.pages(saved)) != saved + 1:
            raise sqlite3.DatabaseError(path)
    return shown, saved


def main(count):
    with tempfile.TemporaryDirectory() as folder, Loopback(slowly) as server, ThreadPoolExecutor(2) as pool:
        runs = list(pool.map(lambda n: kill_once(Path(folder), n, "" if n % 4 else server.url), range(count)))
    lost = sum(saved < shown for shown, saved in runs)
    print(
        json.dumps(
            {"kills": count, "with_a_model": len(runs[::4]), "turns_shown": sum(s for s, _ in runs), "lost": lost}
        )
    )
    return lost


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 1000))
