"""One command's result and its page, worked out in memory."""

from solo_engine.core.table import Event
from solo_engine.core.values import replace
from solo_engine.session.play import Play
from solo_engine.session.writing import with_written_lines
from solo_engine.story.commands import Command, Do, Improvise
from solo_engine.story.events import Cue, Told
from solo_engine.story.game import Game
from solo_engine.story.step import step
from solo_engine.view.lines import Line
from solo_engine.view.page import Page
from solo_engine.view.telling import make_page


def stepped(
    play: Play,
    before: Game,
    number: int,
    typed: str,
    command: Command,
    *,
    confirmed: bool = False,
    retold: bool = False,
    has_prose: bool = False,
) -> tuple[Game, tuple[Event, ...], Page]:
    """A `confirmed` command was read from the `typed` words. If it is `retold`, a model has voiced its people.

    One that `has_prose` of its own takes no written line.
    """
    game, events = step(before, replace(command, reason="") if isinstance(command, Improvise) else command)
    events = with_written_lines(play, [event for event in events if not (has_prose and isinstance(event, Cue))], typed)
    shown = [event for event in events if not (retold and isinstance(event, Told) and event.spoken)]
    quote = confirmed and not isinstance(command, Improvise)
    page = make_page(play.voice, before.state if before.state.fight else game.state, shown, number, typed, quote=quote)
    if isinstance(command, Do):
        result = (Line("scene", line.text) if retold and line.kind == "story" else line for line in page.result)
        page = replace(page, free=retold or not page.framed, result=tuple(result))
    return game, events, page
