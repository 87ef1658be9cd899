"""Games driven in this process, through the same code as JSON mode, and the `solo` command."""

import gc
import json
import os
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import dedent, indent
from typing import ClassVar
from unittest.mock import patch

from solo_engine.cli import main
from solo_engine.session.lobby import Lobby, NewGame
from solo_engine.storage.encoding import Packer
from solo_engine.storage.scenarios import load
from solo_engine.storage.shelf import Shelf
from solo_engine.terminal.json_mode import turn_object

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"
SHORT, SORTIE = str(FIXTURES / "short.yaml"), str(FIXTURES / "sortie.yaml")
SOLO = [sys.executable, "-m", "solo_engine"]
READ_AT_START_UP = ("PYTHONPROFILEIMPORTTIME", "PYTHONIOENCODING", "LANGSMITH_TRACING")


def solo(*args, typed="", **options):
    """In this process, unless only a real one would tell the truth."""
    words = list(map(str, args))
    if options or _needs_a_process(words):
        return solo_process(*words, typed=typed, **options)
    return _without_a_fault(_run_here(words, typed))


def solo_process(*args, typed="", **options):
    command = [*SOLO, *map(str, args)]
    return _without_a_fault(
        subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", timeout=900, **options)
    )


def _needs_a_process(words):
    timed_by_a_benchmark = "PYTEST_CURRENT_TEST" not in os.environ
    edited_copy = Path("solo_engine").is_dir()
    forks_workers = words[:1] == ["playtest"]
    return timed_by_a_benchmark or edited_copy or forks_workers or any(name in os.environ for name in READ_AT_START_UP)


def _run_here(words, typed):
    """The streams are real files, because the program reconfigures them and may redirect their descriptors."""
    with TemporaryDirectory() as folder:
        paths = {name: Path(folder, name) for name in ("stdin", "stdout", "stderr")}
        paths["stdin"].write_bytes(typed.encode())
        with ExitStack() as stack:
            for name, path in paths.items():
                stream = stack.enter_context(path.open("r" if name == "stdin" else "w", encoding="utf-8"))
                stack.enter_context(patch.object(sys, name, stream))
            stack.enter_context(patch.object(sys, "argv", ["solo", *words]))
            stack.enter_context(patch.dict(os.environ))
            stack.callback(gc.set_threshold, *gc.get_threshold())
            stack.callback(gc.unfreeze)
            code = _exit_code()
        return subprocess.CompletedProcess(
            words, code, *(paths[name].read_text("utf-8") for name in ("stdout", "stderr"))
        )


def _exit_code():
    try:
        main()
    except SystemExit as stop:
        if not isinstance(stop.code, str):
            return stop.code or 0
        print(stop.code, file=sys.stderr)
        return 1
    return 0


def _without_a_fault(done):
    assert not any(sign in done.stderr for sign in ("Traceback", "fault of its own")), done.stderr
    return done


def solo_json(*args, typed=""):
    done = solo(*args, "--json", typed=typed)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def scenario(scenes, extra="", rules="dunes"):
    """A file with these scenes, a Doom clock of 4, a Progress clock of 3, and the endings `won` and `lost`."""
    path = Path("scenario.yaml")
    path.write_text(
        f"format: 1\ntitle: Test\nrules: {rules}\nprogress: 3\nclocks:\n  doom: {{size: 4, full: {{end: lost}}}}\n"
        f"scenes:\n{indent(dedent(scenes).strip(), '  ')}\n"
        f"endings:\n  won: {{won: true, text: Won.}}\n  lost: {{won: false, text: Lost.}}\n{dedent(extra)}\n",
        "utf-8",
    )
    return str(path)


class Game:
    """An ordinary client of a Session, as JSON mode is."""

    opened: ClassVar[list] = []

    def __init__(self, lobby, opened):
        self.shelf, self.session = lobby.shelf, opened.session
        self.opened.append(self)
        self.last = turn_object(*opened)

    @classmethod
    def start(
        cls, source=SHORT, heroes=("zahra",), companions=(), *, seed=1, offline=False, premise="", party=None, packs=()
    ):
        """A scenario with a party of its own is played with that."""
        lobby = Lobby(offline=offline)
        name, heroes = Shelf.name_of(lobby.shelf.vacant("game", exactly=False)), () if load(source).party else heroes
        wanted = NewGame(
            source, heroes, companions, party=party or (), seed=seed, save=name, premise=premise, packs=packs
        )
        return cls(lobby, lobby.start(wanted))

    @classmethod
    def resume(cls, path, *, offline=False):
        lobby = Lobby(offline=offline)
        return cls(lobby, lobby.resume(Shelf.name_of(path)))

    @classmethod
    def close_all(cls):
        while cls.opened:
            cls.opened.pop().session.close()

    def send(self, *lines):
        """The last line's turn object. Its text is all that the lines printed."""
        texts = []
        for line in map(str, lines):
            self.last = turn_object(self.session, self.session.send(line))
            texts.append(self.last["text"])
        self.last["text"] = "\n".join(texts)
        return self.last

    def pick(self, words):
        return self.send(next(each["input"] for each in self.last["choices"] if words in each["label"]))

    def roll(self, move, *faces):
        """Take a choice by its words, with these faces on the player's own dice."""
        if not self.state.own_dice:
            self.send("/dice own")
        self.pick(move)
        return self.send(*faces)

    def play_out(self, most=400):
        for _ in range(most):
            if self.last["ending"]:
                return self.last
            self.send("/auto" if self.state.fight and not self.state.pending else "1")
        raise AssertionError("The game did not end.")

    def stored(self):
        """Every byte in the save, and every packed value unpacked, read as any other program would."""
        with closing(sqlite3.connect(self.path)) as db:
            packer = Packer(db.execute("SELECT value FROM game WHERE key = 'primer'").fetchone()[0])
            rows = [
                *db.execute("SELECT events, state, page, offers FROM turns"),
                *db.execute("SELECT scene, wording FROM scenes"),
                *db.execute("SELECT entity FROM entities"),
            ]
        return self.path.read_bytes() + b"".join(packer.unpack(blob) for row in rows for blob in row if blob)

    @property
    def inner(self):
        """Behind the Session, for the few tests and benchmarks that break a save or time one part."""
        return self.session._play

    @property
    def world(self):
        """What JSON mode says of the world: each kind of entity, by name."""
        return {
            kind: {each["name"]: each for each in found}
            for kind, found in self.last["world"].items()
            if isinstance(found, list)
        }

    @property
    def bet(self):
        """The command that waits for a yes."""
        return self.inner.offers.bet and self.inner.offers.bet.command

    @property
    def state(self):
        return self.session.board().state

    @property
    def hero(self):
        return self.state.party[0]

    @property
    def path(self):
        return self.shelf.find(self.last["save"])

    @property
    def text(self):
        return self.last["text"]

    @property
    def labels(self):
        return "\n".join(choice["label"] for choice in self.last["choices"])

    @property
    def doom(self):
        return self.state.clocks.get("doom", 0)
