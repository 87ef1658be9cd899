"""What the sentence embedding costs an offline game: `python -m benchmarks.embedding`, after `solo download`."""

import json
import resource
import subprocess
import sys
import time
from statistics import median

import yaml

from benchmarks.scratch import scratch
from benchmarks.timing import SOLO, row, side_by_side, until
from benchmarks.understanding import LINES
from solo_engine.dunemaster.embedding import is_in
from solo_engine.storage.settings import Settings

PLAY = ("play", "the-last-water", "--hero", "zahra", "--alone", "--seed", "1", "--offline")
SECONDS_TO_READ = 3


def first_screen(folder):
    trials = {name: until("Doom", *PLAY, SOLO_EMBEDDING=name) for name in ("off", folder)}
    for name, seconds in side_by_side(trials).items():
        row(f"First screen, {'without' if name == 'off' else 'with'} the embedding", seconds)


def lines_and_memory():
    """A whole turn in JSON mode, for each tuning line of the scenario. Nothing is accepted, so the scene stays."""
    groups = yaml.safe_load((LINES / "tuning.yaml").read_text("utf-8"))
    lines = [line["say"] for group in groups if group["scenario"] == PLAY[1] for line in group["lines"]]
    times = []
    with subprocess.Popen([SOLO, *PLAY, "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        game.stdout.readline()
        time.sleep(SECONDS_TO_READ)
        for line in lines:
            began = time.perf_counter()
            print(line, file=game.stdin, flush=True)
            json.loads(game.stdout.readline())
            times.append(time.perf_counter() - began)
    row(f"A typed line, median of {len(times)}", median(times))
    row("A typed line, at most", max(times), 0.05)
    megabytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    row("Memory at most", megabytes, 200, "MB")


if __name__ == "__main__":
    found = Settings().embedding_folder
    if not (found and is_in(found)):
        sys.exit("Run `solo download` first.")
    with scratch(SOLO_EMBEDDING=(folder := str(found.absolute()))):
        lines_and_memory()
        first_screen(folder)
