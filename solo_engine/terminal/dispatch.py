"""One typed line, in any mode."""

from dataclasses import replace

from solo_engine.names import Refused, fold, suggest
from solo_engine.report.lines import Line
from solo_engine.session.moves import submit
from solo_engine.session.turns import Session
from solo_engine.storage.database import ChangedElsewhere, faults
from solo_engine.story.events import Entered
from solo_engine.terminal import board
from solo_engine.terminal.slash import SLASHES
from solo_engine.terminal.streams import tidy_line
from solo_engine.terminal.view import View

ALIASES = {"exit": "quit", "q": "quit", "?": "help", "h": "help"}


def handle(session: Session, view: View, typed: str) -> str:
    """Play the line, and draw the board if it has changed. Returns the refusal, if there was one."""
    before, refusal = _on_the_board(session), ""
    session.events = ()
    try:
        with faults(session.save.path):
            _run(session, view, tidy_line(typed))
    except Refused as refused:
        refusal = str(refused)
        view.show([Line("warning", refusal)])
        if isinstance(refused, ChangedElsewhere):
            session.reload()
            board.look(session, view)
    if _on_the_board(session) != before or Entered in map(type, session.events):
        board.draw(session, view)
    return refusal


def _on_the_board(session: Session) -> object:
    """The oracle and a change of dice leave the menu as it was."""
    draws = {place: count for place, count in session.state.draws.items() if not place.endswith("/oracle")}
    return (
        replace(session.state, draws=draws, own_dice=False, guard_all=False),
        session.margin.ideas,
        session.world.made,
    )


def _run(session: Session, view: View, line: str) -> None:
    slashed = line.startswith(("/", "\\", "／"))
    word, _, rest = line[1:].lstrip().partition(" ") if slashed else (line, "", "")
    name = ALIASES.get(fold(word), fold(word))
    if name in SLASHES and (slashed or SLASHES[name].bare):
        SLASHES[name].run(session, view, rest)
    elif slashed:
        guess = suggest(f"/{word}", (f"/{name}" for name in SLASHES))
        raise Refused(f"There is no command /{word[:40]}. {guess if guess.startswith('Did') else '/help lists them.'}")
    else:
        submit(session, line)
