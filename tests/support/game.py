"""Games driven in this process, through the same code as JSON mode, and `solo` run as a program."""

import io
import json
import subprocess
import sys
from pathlib import Path
from textwrap import dedent, indent
from typing import ClassVar

from solo_engine.session.opening import begin, reopen
from solo_engine.storage.scenarios import load
from solo_engine.storage.settings import Settings
from solo_engine.storage.shelf import Shelf
from solo_engine.terminal import board
from solo_engine.terminal.dispatch import handle
from solo_engine.terminal.modes import turn_object
from solo_engine.terminal.parties import named
from solo_engine.terminal.plain import PlainView

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"
SHORT, SORTIE = str(FIXTURES / "short.yaml"), str(FIXTURES / "sortie.yaml")
SOLO = [sys.executable, "-m", "solo_engine"]


def solo(*args, typed="", **options):
    done = subprocess.run(
        [*SOLO, *map(str, args)], input=typed, capture_output=True, encoding="utf-8", timeout=900, **options
    )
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
    opened: ClassVar[list] = []

    def __init__(self, opener):
        self.view = PlainView(io.StringIO())
        self.session = opener(self.view)
        self.opened.append(self)
        self._drawn("")

    def _drawn(self, error):
        board.draw(self.session, self.view)
        self.last = turn_object(self.session, self.view, error)

    @classmethod
    def start(cls, source=SHORT, heroes=("zahra",), companions=(), *, seed=1, offline=False, premise="", party=None):
        settings, world = Settings(), load(source)
        party = party or named(settings, world, seed, heroes if world.rules.id == "dunes" else (), companions)
        path = Shelf(settings.home).vacant("game", exactly=False)
        return cls(lambda view: begin(path, world, party, seed, premise, view, settings, offline=offline))

    @classmethod
    def resume(cls, path, *, offline=False):
        def opener(view):
            session = reopen(path, view, Settings(), offline=offline)
            board.recap(session, view)
            return session

        return cls(opener)

    @classmethod
    def close_all(cls):
        while cls.opened:
            cls.opened.pop().session.save.db.close()

    def send(self, *lines):
        """The last line's turn object. Its text is all that the lines printed."""
        texts = []
        for line in map(str, lines):
            self.last = turn_object(self.session, self.view, handle(self.session, self.view, line))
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
        """Every byte in the save, and every packed value unpacked."""
        save = self.session.save
        rows = [
            *save.db.execute("SELECT events, state, lines, margin FROM turns"),
            *save.db.execute("SELECT scene FROM scenes"),
        ]
        return self.path.read_bytes() + b"".join(save.packer.unpack(blob) for row in rows for blob in row if blob)

    @property
    def state(self):
        return self.session.state

    @property
    def hero(self):
        return self.state.party[0]

    @property
    def path(self):
        return self.session.save.path

    @property
    def text(self):
        return self.last["text"]

    @property
    def labels(self):
        return "\n".join(choice["label"] for choice in self.last["choices"])

    @property
    def doom(self):
        return self.state.clocks.get("doom", 0)
