"""Putting written lines to a turn's cues."""

from collections.abc import Sequence

from solo_engine.core.table import Event
from solo_engine.core.values import replace
from solo_engine.session.play import Play
from solo_engine.story.events import Cue


def with_written_lines(play: Play, events: Sequence[Event], typed: str = "") -> tuple[Event, ...]:
    """The choice depends only on the seed and the saved turns, so it is the same after an undo or a resume."""
    if not any(isinstance(event, Cue) for event in events):
        return tuple(events)
    from solo_engine.storage.prose_tables import prose_tables
    from solo_engine.view.writing import written

    events = [replace(each, words=each.words or typed) if isinstance(each, Cue) else each for each in events]
    return tuple(written(prose_tables(play.game.rules.id), events, play.state.seed, play.save.lines_read()))
