"""The three ways to play: the REPL, line mode and JSON mode."""

import gc
import io
import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from itertools import takewhile
from typing import TYPE_CHECKING

from solo_engine.terminal.json_mode import turn_object
from solo_engine.terminal.plain import PlainScreen
from solo_engine.terminal.screen import Screen
from solo_engine.terminal.streams import interactive, on_ctrl_c, read_line
from solo_engine.view.updates import Left, PassageEnds, Ready, Update

if TYPE_CHECKING:
    from solo_engine.session.opening import Opened
    from solo_engine.session.session import Session


def play(opened: "Opened", *, lines: bool, as_json: bool = False) -> None:
    with closing(opened.session):
        if as_json:
            _in_json(*opened)
        elif lines or not interactive() or os.environ.get("TERM") == "dumb":
            _in_lines(*opened)
        else:
            _in_terminal(*opened)


def _while_the_player_reads(session: "Session") -> None:
    gc.freeze()  # what start-up made lasts the whole game, and from here on garbage is collected promptly
    gc.set_threshold(2000)
    session.warm_up()


def _drawn(session: "Session", screen: Screen, updates: Iterable[Update]) -> list[Update]:
    drawn = []
    with on_ctrl_c(session.cancel):
        for update in updates:
            screen.draw(update)
            drawn.append(update)
    return drawn


def _in_terminal(session: "Session", opening: Iterator[Update]) -> None:
    from solo_engine.terminal.styled import StyledScreen

    screen = StyledScreen()
    first_screen = _drawn(session, screen, takewhile(lambda update: update != Ready(), opening))
    # The first screen is up before prompt-toolkit is imported.
    from solo_engine.terminal.repl import Repl

    Repl(session, screen, first_screen, opening).run(lambda: _while_the_player_reads(session))


def _in_lines(session: "Session", opening: Iterable[Update]) -> None:
    """A blank line is passed over, since one in pasted text would accept a bet that nobody had read."""
    screen = PlainScreen(sys.stdout, enter_answers=False)
    _drawn(session, screen, opening)
    _while_the_player_reads(session)
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            line = read_line()
            if line.strip() and (Left() in _drawn(session, screen, session.send(line)) or session.board().ending):
                break


def _in_json(session: "Session", opening: Iterable[Update]) -> None:
    with suppress(EOFError, KeyboardInterrupt):
        print(json.dumps(turn_object(session, opening)), flush=True)
        _while_the_player_reads(session)
        updates: list[Update] = []
        while Left() not in updates:
            updates = list(session.send(read_line()))
            print(json.dumps(turn_object(session, updates)), flush=True)


def show_once(updates: Iterable[Update], *, as_json: bool, lines: bool) -> None:
    """Draw updates that belong to no game."""
    from solo_engine.terminal.styled import StyledScreen

    out, prose = io.StringIO(), ""
    screen = PlainScreen(out) if as_json else StyledScreen() if interactive() and not lines else PlainScreen(sys.stdout)
    for update in updates:
        screen.draw(update)
        prose += update.prose if isinstance(update, PassageEnds) else ""
    if as_json:
        print(json.dumps({"text": out.getvalue().strip(), "prose": prose}))
