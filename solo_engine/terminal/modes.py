"""The three ways to play: the REPL, line mode and JSON mode."""

import io
import json
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from solo_engine.dunemaster.loading import warm_up
from solo_engine.session.turns import Session
from solo_engine.storage.encoding import event_data, state_adapter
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
    if session.narrating:
        warm_up()
    return session


def play_in_terminal(opener: Opener) -> None:
    from solo_engine.terminal.styled import StyledView

    def breathe() -> None:
        from solo_engine.terminal.repl import breathe

        breathe()

    view = StyledView(breathe)
    session = opener(view)
    board.draw(session, view)
    # The first screen is up before prompt-toolkit is imported.
    from solo_engine.terminal.repl import run

    run(session, view)


def play_in_lines(opener: Opener) -> None:
    view = PlainView(sys.stdout)
    session = _opened(opener, view)
    with suppress(EOFError, KeyboardInterrupt, Quit):
        while True:
            handle(session, view, read_line())
            if session.state.over:
                break


def play_in_json(opener: Opener) -> None:
    view = PlainView(io.StringIO())
    session, error = _opened(opener, view), ""
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            print(json.dumps(turn_object(session, view, error)), flush=True)
            try:
                error = handle(session, view, read_line())
            except Quit:
                print(json.dumps(turn_object(session, view, "")), flush=True)
                break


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
        "state": state_adapter(world.rules).dump_python(state, mode="json"),
        "ending": {"won": world.won(state), "id": state.ending} if state.over else None,
        "save": session.save.path.stem,
        "error": error or None,
    }
