"""The REPL, in a real pseudo-terminal."""

import os
import signal
import sys
import time

import pyte
import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.input.typeahead import get_typeahead
from prompt_toolkit.output import DummyOutput

from solo_engine.terminal import repl
from solo_engine.terminal.styled import StyledScreen
from solo_engine.view.bets import Row
from tests.support.game import SHORT, SOLO, Game, solo_json
from tests.support.server import events, pieces

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX pseudo-terminal")
PLAY = ("play", SHORT, "--hero", "zahra", "--alone", "--seed", "2")


class Terminal:
    def __init__(self, *args, columns=80, **environment):
        self.screen = pyte.Screen(columns, 200)
        self.stream, self.raw = pyte.ByteStream(self.screen), b""
        env = os.environ | {"TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8"} | environment
        self.child = pexpect.spawn(SOLO[0], [*SOLO[1:], *args], env=env, dimensions=(200, columns))
        self.screen.write_process_input = self.child.send

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display).rstrip()

    def read(self):
        try:
            data = self.child.read_nonblocking(65536, 0.05)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.raw += data
        self.stream.feed(data)
        return True

    def until(self, words, times=1):
        deadline = time.monotonic() + 30
        while self.text.count(words) < times:
            assert self.read() and time.monotonic() < deadline, f"No {words!r} in:\n{self.text}"
        return self.text

    def ready(self):
        """Until the prompt is empty and waiting, with the status bar under it."""
        return self.until("\n>\n")

    def type(self, keys, until):
        self.child.send(keys)
        return self.until(until)

    def ends(self):
        deadline = time.monotonic() + 30
        while self.read():
            assert time.monotonic() < deadline, self.text
        self.child.close()
        assert not any(sign in self.raw for sign in (b"Traceback", b"fault of its own"))
        return self.child.exitstatus


def test_a_newcomer_is_in_trouble_in_three_keystrokes_and_can_come_back():
    terminal = Terminal()
    terminal.until("Enter for 1")
    terminal.type("3\r", "Who goes with Ishka?")
    terminal.type("\r", "Stop the cart")
    assert "Ishka ●●●" in terminal.ready()
    terminal.type("/inspire\r", "A spark")
    terminal.type("/quit\r", "solo resume the-last-water")
    assert terminal.ends() == 0
    terminal = Terminal()
    terminal.until("Continue the-last-water")
    assert "A spark" in terminal.type("\r", "Stop the cart")


@pytest.mark.parametrize("columns", [60, 80, 200])
def test_a_fight_fits_the_screen(columns):
    heroes = [word for name in ("zahra", "borun", "ishka", "tamsin", "odo", "senn") for word in ("--hero", name)]
    terminal = Terminal("play", SHORT, *heroes, "--seed", "2", columns=columns)
    terminal.ready()
    text = terminal.type("3\r", "Flee")
    box = [line for line in text.splitlines() if line[:1] in "┌│├└" and line]
    assert len({len(line) for line in box}) == 1
    assert all(line[-1] in "┐│┤┘" for line in box)
    assert all(words in text for words in ("Their front", "Your back", "Danger", "Turn order:", "%", "▶"))
    assert "…" not in text
    assert "Senn ●" in terminal.ready().rpartition("\n>\n")[2]
    assert b"\x1b[?1049h" not in terminal.raw  # the alternate screen has no scrollback


def test_text_follows_a_resize():
    terminal = Terminal(*PLAY, columns=100)
    terminal.ready()
    terminal.child.setwinsize(200, 60)
    assert "across the bridge, and is\neating an onion" in terminal.type("/look\r", "and is\neating")


def test_no_color_and_no_unicode():
    terminal = Terminal(*PLAY, NO_COLOR="1", PYTHONIOENCODING="ascii")
    assert "Hits ***" in terminal.ready()
    terminal.type("3\r", "Flee")
    assert terminal.raw.isascii()
    assert "?" not in terminal.text
    assert {cell.fg for row in terminal.screen.buffer.values() for cell in row.values()} == {"default"}


def test_completion_history_and_a_pasted_paragraph():
    terminal = Terminal(*PLAY)
    terminal.ready()
    terminal.type("/she", "character sheets")
    terminal.type("\t\r", "Proficiencies")
    terminal.child.send("\x1b[A\r")
    terminal.until("Proficiencies", 2)
    terminal.ready()
    terminal.type("\x1b[200~I bribe\rthe [/b]clerk\r\x1b[201~\r", "Enter rolls")
    assert terminal.text.count("Enter rolls") == 1
    terminal.type("/overrule easy\r\r", "I bribe the [/b]clerk (overruled)")


def test_a_key_ends_the_breath_and_is_kept_for_the_prompt(monkeypatch):
    monkeypatch.setattr(repl, "BREATH_SECONDS", 600)
    for key, kept in ((" ", []), ("2", ["2"])):
        with create_pipe_input() as keyboard, create_app_session(keyboard, DummyOutput()):
            keyboard.send_text(key)
            repl.breathe()
            assert [each.data for each in get_typeahead(keyboard)] == kept


def test_a_critical_has_a_breath_and_a_frame():
    terminal = Terminal(*PLAY)
    terminal.ready()
    terminal.type("/dice own\r1\r9\r", "1 to 9")
    text = terminal.type("8\r", "CRITICAL SUCCESS ━")
    assert "A 9 calls for a second die: 8. A critical!" in text
    assert "│ You land running." in terminal.until("You land")


def test_ctrl_c_stops_the_narration_and_keeps_the_turn(server):
    server.will(events(*pieces('{"prose": "Slowly, very slowly, '), then="stall"))
    terminal = Terminal(*PLAY)
    terminal.ready()
    assert "Oracle" in terminal.type("/ask Is he awake?\r", "Slowly, very")
    terminal.type("\x03", "The turn stands")
    terminal.ready()
    terminal.child.send("\x04")
    assert (terminal.ends(), solo_json("resume", "--offline")[0]["turn"]) == (0, 1)


@pytest.mark.parametrize("key", ["\x03", "\x04"])
@pytest.mark.parametrize(
    ("args", "prompt"), [((), "Enter for 1"), (PLAY, "\n>\n"), (("hero",), "Enter for 1"), (("setup",), "Enter for 1")]
)
def test_ctrl_c_and_ctrl_d_end_cleanly_at_every_prompt(args, prompt, key):
    terminal = Terminal(*args)
    terminal.until(prompt)
    terminal.child.send(key)
    assert terminal.ends() in (0, 1)


@pytest.mark.parametrize(
    "args", [("playtest", SHORT, "--games", "99999"), ("simulate", "--foe", "4:2", "--fights", "999999")]
)
def test_long_jobs_show_progress_and_stop_at_ctrl_c(args):
    terminal = Terminal(*args)
    terminal.until("%")
    time.sleep(0.5)
    terminal.child.send("\x03")
    assert terminal.ends() == 1


@pytest.mark.parametrize("hangup", [signal.SIG_DFL, signal.SIG_IGN] if sys.platform != "win32" else [])
def test_a_closed_terminal_ends_the_game_and_loses_nothing(home, hangup):
    usual = signal.signal(signal.SIGHUP, hangup)
    terminal = Terminal(*PLAY)
    signal.signal(signal.SIGHUP, usual)
    terminal.ready()
    terminal.type("/inspire\r", "A spark")
    terminal.child.ptyproc.fileobj.close()
    deadline = time.monotonic() + 30
    while terminal.child.isalive():
        assert time.monotonic() < deadline
        time.sleep(0.05)
    assert Game.resume(home / "saves" / "short.solo").last["turn"] == 1


def test_a_fights_menu_says_which_actions_a_price_belongs_to(capsys):
    prices = {"4": "he strikes back", "5": "", "6": "he strikes back", "7": "you fall"}
    rows = [Row(number, "Heave", None, price, "Try:") for number, price in prices.items()]
    StyledScreen().menu("", [*rows, Row("8", "Borun", None, "in their place", "Shield")])
    text = capsys.readouterr().out
    assert all(words in text for words in ("4, 6: he strikes back", "7: you fall", "Borun  in their place"))
