"""The three ways to play: the REPL, line mode and JSON mode."""

import gc
import io
import json
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pydantic_core import to_jsonable_python

from solo_engine.dunemaster.loading import warm_up
from solo_engine.session.turns import Session
from solo_engine.storage.encoding import event_data
from solo_engine.terminal import board
from solo_engine.terminal.dispatch import handle
from solo_engine.terminal.plain import PlainView
from solo_engine.terminal.slash import Quit
from solo_engine.terminal.streams import read_line
from solo_engine.terminal.view import View

Opener = Callable[[View], Session]
"""Starts or resumes a game, and shows its first lines."""


def _opened(opener: Opener, view: View) -> Session:
    session = opener(view)
    board.draw(session, view)
    return session


def _while_the_player_reads(session: Session) -> None:
    gc.freeze()  # what start-up made lasts the whole game, and from here on garbage is collected promptly
    gc.set_threshold(2000)
    if session.narrating:
        warm_up()


def play_in_terminal(opener: Opener) -> None:
    from solo_engine.terminal.styled import StyledView

    view = StyledView()
    session = _opened(opener, view)
    # The first screen is up before prompt-toolkit is imported.
    from solo_engine.terminal.repl import run

    run(session, view, _while_the_player_reads)


def play_in_lines(opener: Opener) -> None:
    view = PlainView(sys.stdout)
    session = _opened(opener, view)
    _while_the_player_reads(session)
    with suppress(EOFError, KeyboardInterrupt, Quit):
        while True:
            handle(session, view, read_line())
            if session.state.over:
                break


def play_in_json(opener: Opener) -> None:
    view = PlainView(io.StringIO())
    session = _opened(opener, view)

    def report(error: str = "") -> None:
        print(json.dumps(turn_object(session, view, error)), flush=True)

    with suppress(EOFError, KeyboardInterrupt):
        report()
        _while_the_player_reads(session)
        try:
            while True:
                report(handle(session, view, read_line()))
        except Quit:
            report()


def turn_object(session: Session, view: PlainView, error: str) -> dict[str, Any]:
    assert isinstance(view.out, io.StringIO)
    text, view.out = view.out.getvalue().strip(), io.StringIO()
    world, state = session.world, session.state
    choices = [{"input": option.row.input, "label": option.row.summary} for option in session.options()]
    choices += [{"input": "roll", "label": session.margin.offer_words}] * bool(session.margin.offer)
    return {
        "turn": session.turn,
        "text": text,
        "events": [event_data(event) for event in session.events],
        "choices": choices,
        "state": to_jsonable_python(state),
        "ending": {"won": world.won(state), "id": state.ending} if state.over else None,
        "save": session.save.path.stem,
        "error": error or None,
    }
