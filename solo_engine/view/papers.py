"""What lies beside the story: the sheets, the map, and the lists of things, people and threads."""

from collections.abc import Mapping, Sequence

from solo_engine.core.values import Value
from solo_engine.story import director
from solo_engine.story.entities import Cell
from solo_engine.story.game import Game
from solo_engine.story.phrases import sentence
from solo_engine.story.routes import barred
from solo_engine.view.layout import lay_out, ways_between
from solo_engine.view.lines import Meter
from solo_engine.view.voice import Voice
from solo_engine.view.world import Rows, inventory, mapped, people, sheet, threads


class MappedPlace(Value):
    """A place on the map. It is `barred` if the story cannot go back there."""

    name: str
    cell: Cell
    here: bool
    visited: bool
    barred: bool
    note: str


class Papers(Value):
    """`places` are by id, and `ways` are pairs of those ids."""

    sheets: Mapping[str, Sequence[tuple[str, str | Meter]]]
    things: Rows
    people: Rows
    threads: Rows
    places: Mapping[str, MappedPlace]
    ways: Sequence[tuple[str, str]]


def papers(game: Game, voice: Voice) -> Papers:
    sheets = {name: sheet(game, voice, member) for name, member in zip(game.party_names, game.state.party, strict=True)}
    places = mapped(game)
    cells, remarks = lay_out(places), director.remarks_on_places(game)
    marks = {
        place.id: MappedPlace(
            name=sentence(place.name),
            cell=cells[place.id],
            here=place.id == game.here,
            visited=place.visited,
            barred=bool(barred(game, place)),
            note=" ".join(remarks.get(place.id, ())),
        )
        for place in places
    }
    return Papers(sheets, inventory(game), people(game), threads(game), marks, ways_between(places))
