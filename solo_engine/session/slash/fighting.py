"""Slash commands that prepare for a fight."""

from collections.abc import Iterator

from solo_engine.core.errors import Refused
from solo_engine.core.names import pick
from solo_engine.session.play import Play
from solo_engine.session.slash.table import slash
from solo_engine.session.turns import take_turn
from solo_engine.story.commands import Arrange
from solo_engine.view.updates import Update


@slash("/row [HERO] front|back", "set where a hero starts a fight")
def _row(play: Play, words: str) -> Iterator[Update]:
    if not words:
        raise Refused("Say which row, as in /row back.")
    name, _, row = words.rpartition(" ")
    names = play.game.party_names
    return take_turn(play, f"/row {words}", Arrange(row, names.index(pick(name, names, "hero")) if name else 0))
