"""A session's updates as one JSON object for each line."""

import io
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from pydantic_core import to_jsonable_python

from solo_engine.terminal.plain import PlainScreen
from solo_engine.view.updates import Happened, Refusal, Update

if TYPE_CHECKING:
    from solo_engine.session.session import Session


def turn_object(session: "Session", updates: Iterable[Update]) -> dict[str, Any]:
    text, events, error = io.StringIO(), list[dict[str, Any]](), None
    screen = PlainScreen(text)
    for update in updates:
        screen.draw(update)
        events += update.events if isinstance(update, Happened) else ()
        error = update.reason if isinstance(update, Refusal) else error
    board = session.board()
    choices = [{"input": row.input, "label": row.summary} for row in board.rows]
    waiting = board.bet.words if board.bet else board.next_step
    return {
        "turn": board.turn,
        "text": text.getvalue().strip(),
        "events": events,
        "choices": [*choices, {"input": "roll", "label": waiting}] if waiting else choices,
        "state": to_jsonable_python(board.state),
        "world": board.world(),
        "ending": {"won": board.ending.won, "id": board.ending.id} if board.ending else None,
        "save": board.save,
        "error": error,
    }
