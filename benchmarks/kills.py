"""Kill a game at a random moment, many times: python -m benchmarks.kills [COUNT] [--browser]"""

import argparse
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
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.scratch import scratch
from solo_engine.storage.saves import Save
from tests.support.game import FIXTURES, SOLO, Game
from tests.support.server import Loopback, agreeable, says
from tests.support.web import Served, Tab, chromium

KEEP_ASKING = """() => void setInterval(() => {
    if (!document.body.dataset.step) return;
    document.getElementById("line").value = "/ask Will it hold?";
    document.getElementById("say").requestSubmit();
}, 10)"""
RESULTS_SHOWN = """Number(document.getElementById("pages").lastChild.dataset.turn)
    + document.getElementById("live").textContent.includes("Oracle")"""


def slowly(request):
    def behave(handler):
        time.sleep(0.01)
        says(agreeable(request), 4)(handler)

    return behave


def kill_once(home, seed, url):
    """How many results a game had shown when it was killed, and how many its save then holds.

    Every other move is a sentence that waits for a yes, so with a model its narration is started early.
    """
    env = os.environ | {"SOLO_HOME": str(home), "OPENAI_BASE_URL": url, "OPENAI_API_KEY": ""}
    command = [*SOLO, "play", FIXTURES / "circle.yaml", "--save", f"kill-{seed}"]
    with subprocess.Popen(command, stdin=-1, stdout=-1, env=env, encoding="utf-8") as game:
        game.stdin.write("/ask Will it hold?\nI walk on\nroll\n" * 1000)
        game.stdin.flush()
        killer = threading.Timer(Random(seed).uniform(0, 0.15), game.kill)
        shown = 0
        for line in game.stdout:
            shown += (a_result := line.startswith(("Oracle", "Walk on")))
            if a_result and shown == 2:
                killer.start()
        with suppress(OSError):
            game.stdin.close()
    return shown, turns_in(home / "saves" / f"kill-{seed}.solo")


def kill_under_a_page(browser, seed, url):
    """The same for `solo web`, while a page in Chromium sends lines as fast as they are taken."""
    with scratch(OPENAI_BASE_URL=url), browser.new_context() as context:
        path = Game.start(offline=True).path
        Game.close_all()
        with Served(path.stem) as served:
            page = Tab(context, served.link).page
            page.evaluate(KEEP_ASKING)
            page.locator("[data-turn='2']").wait_for()
            time.sleep(Random(seed).uniform(0, 0.15))
        page.get_by_text("out of reach").wait_for()
        return page.evaluate(RESULTS_SHOWN), turns_in(path)


def turns_in(path):
    save = Save.open(path)
    with closing(save.db):
        saved = save.latest()[1]
        if save.db.execute("PRAGMA integrity_check").fetchone() != ("ok",) or len(save.pages(saved)) != saved + 1:
            raise sqlite3.DatabaseError(path)
    return saved


def main(count, in_a_browser):
    with Loopback(slowly) as server:
        urls = ["" if n % 4 else server.url for n in range(count)]
        if in_a_browser:
            with chromium() as browser:
                runs = list(map(partial(kill_under_a_page, browser), range(count), urls))
        else:
            with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(2) as pool:
                runs = list(pool.map(partial(kill_once, Path(folder)), range(count), urls))
    lost = sum(saved < shown for shown, saved in runs)
    print(
        json.dumps(
            {"kills": count, "with_a_model": len(runs[::4]), "turns_shown": sum(s for s, _ in runs), "lost": lost}
        )
    )
    return lost


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", nargs="?", type=int, help="1,000, or 100 with --browser")
    parser.add_argument("--browser", action="store_true", help="kill `solo web` while Chromium plays it")
    arguments = parser.parse_args()
    sys.exit(main(arguments.count or (100 if arguments.browser else 1000), arguments.browser))
