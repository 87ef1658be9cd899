"""Ways of timing things."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import pexpect

SOLO = str(Path(sys.executable).with_name("solo"))


def seconds(action):
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def side_by_side(trials, rounds=9):
    """The median of each trial, taken in turns so that a busy moment slows them all. One round is for warming up."""
    samples = [[trial() for trial in trials.values()] for _ in range(rounds + 1)][1:]
    return dict(zip(trials, map(median, zip(*samples, strict=True)), strict=True))


def command(*words, **options):
    return lambda: seconds(lambda: subprocess.run(words, check=True, capture_output=True, **options))


@contextmanager
def terminal(*args, program=SOLO, **settings):
    child = pexpect.spawn(str(program), list(args), env=os.environ | {"TERM": "xterm"} | settings, dimensions=(50, 100))
    child.delaybeforesend = child.delayafterread = None
    try:
        yield child
    finally:
        child.close(force=True)


def ready(child):
    """Wait for the prompt, and tell it where the cursor is, as a terminal would."""
    child.expect_exact("\x1b[6n")
    child.send("\x1b[10;1R")
    child.expect_exact("Doom")


def until(marker, *args, **settings):
    def trial():
        began = time.perf_counter()
        with terminal(*args, **settings) as child:
            child.expect_exact(marker)
            return time.perf_counter() - began

    return trial


def p99(samples):
    return sorted(samples)[int(len(samples) * 0.99) - 1]


def row(what, ours, bound=None, unit="ms"):
    scale = 1000 if unit == "ms" else 1
    places = 2 if ours * scale < 5 else 0 if ours * scale > 100 else 1
    verdict = "" if bound is None else f"{bound * scale:,.{places}f} {unit} | {'met' if ours <= bound else 'missed'}"
    print(f"| {what} | {ours * scale:,.{places}f} {unit} | {verdict or '|'} |", flush=True)
