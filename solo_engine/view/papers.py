"""What lies beside the story: the sheets, the map, and the lists of things, people and threads."""

from collections.abc import Mapping, Sequence

from solo_engine.core.values import Value
from solo_engine.story.entities import Cell
from solo_engine.story.game import Game
from solo_engine.story.routes import barred
from solo_engine.view.layout import lay_out, ways_between
from solo_engine.view.lines import Meter
from solo_engine.view.voice import Voice
from solo_engine.view.world import Rows, inventory, mapped, people, sheet, threads


class Mark(Value):
    """A place on the map. It is `barred` if the story cannot go back there."""

    name: str
    cell: Cell
    here: bool
    visited: bool
    barred: bool


class Papers(Value):
    """`places` are by id, and `ways` are pairs of those ids."""

    sheets: Mapping[str, Sequence[tuple[str, str | Meter]]]
    things: Rows
    people: Rows
    threads: Rows
    places: Mapping[str, Mark]
    ways: Sequence[tuple[str, str]]


def papers(game: Game, voice: Voice) -> Papers:
    sheets = {name: sheet(game, voice, member) for name, member in zip(game.party_names, game.state.party, strict=True)}
    places = mapped(game)
    cells = lay_out(places)
    marks = {p.id: Mark(p.name, cells[p.id], p.id == game.here, p.visited, bool(barred(game, p))) for p in places}
    return Papers(sheets, inventory(game), people(game), threads(game), marks, ways_between(places))
