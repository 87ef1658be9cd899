"""The people, places and threads of a game, as the player knows them, and its maps."""

from collections.abc import Iterator, Sequence
from textwrap import wrap
from typing import NamedTuple

from solo_engine.core.names import fold
from solo_engine.core.values import Value, replace
from solo_engine.story.entities import Person, Place, Status, Thing, Thread
from solo_engine.story.facts import Fact
from solo_engine.story.game import Game
from solo_engine.story.phrases import sentence
from solo_engine.story.world import WITH_PARTY
from solo_engine.view.layout import lay_out, ways_between
from solo_engine.view.lines import joined

CELL_WIDTH, CELL_HEIGHT = 150, 96
LABEL_WIDTH, LABEL_LINES = 18, 2


class Entry(Value, kw_only=True):
    """One person, place or thread. `related` holds the ids of other entries, under a label."""

    id: str
    section: str
    name: str
    standing: str
    text: str
    related: dict[str, Sequence[str]]
    facts: Sequence[str] = ()
    in_party: bool = False


class Spot(NamedTuple):
    x: int
    y: int
    name: str
    visited: bool
    here: bool

    @property
    def label(self) -> list[str]:
        return wrap(self.name, LABEL_WIDTH, max_lines=LABEL_LINES, placeholder="…")


class Chart(Value):
    """A map, in the units of a drawing."""

    title: str
    width: int
    height: int
    spots: Sequence[Spot]
    ways: Sequence[tuple[Spot, Spot]]


def entries(game: Game, ledger: Sequence[Fact]) -> list[Entry]:
    facts: dict[str, list[str]] = {}
    for fact in ledger:
        facts.setdefault(fold(fact.subject), []).append(fact.text)
    world = game.world
    found = [*_people(game), *(_place(game, each) for each in world.all(Place)), *map(_thread, world.all(Thread))]
    return [replace(entry, facts=facts.get(fold(entry.name), ())) for entry in found]


def _people(game: Game) -> Iterator[Entry]:
    threads = game.world.all(Thread)
    for person in game.world.all(Person):
        standing = "in the party" if person.in_party else person.attitude if person.around else ""
        has = ", ".join(thing.name for thing in game.world.within(Thing, person.id))
        yield Entry(
            id=person.id,
            section="People",
            name=sentence(person.name),
            standing=sentence(joined(standing, "" if person.status is Status.WELL else person.status, between=", ")),
            text=joined(person.text, has and f"Has: {has}.", between="\n"),
            related={
                "Last seen at": [game.here if person.at == WITH_PARTY else person.at],
                "Threads": [thread.id for thread in threads if thread.to == person.id],
            },
            in_party=person.in_party,
        )


def _place(game: Game, place: Place) -> Entry:
    return Entry(
        id=place.id,
        section="Places",
        name=sentence(place.name),
        standing="Visited" if place.visited else "Not visited",
        text=place.text if place.visited else "",
        related={"Ways to": place.exits, "People": [each.id for each in game.world.within(Person, place.id)]},
    )


def _thread(thread: Thread) -> Entry:
    return Entry(
        id=thread.id,
        section="Threads",
        name=sentence(thread.name),
        standing=f"{'Open' if thread.open else 'Closed'} {thread.sort}",
        text=f"Lead: {thread.lead}" if thread.lead else "",
        related={"With": [thread.to]},
    )


def charts(game: Game) -> list[Chart]:
    """One for each adventure that has been to more than one place."""
    regions: dict[int, list[Place]] = {}
    for place in game.world.all(Place):
        regions.setdefault((game.world.get(Place, place.within) or place).adventure, []).append(place)
    titled = len(regions) > 1 and not game.scenario.is_open
    return [
        _chart(game, game.scenario.parts[number].title if titled else "", places)
        for number, places in regions.items()
        if len(places) > 1
    ]


def _chart(game: Game, title: str, places: Sequence[Place]) -> Chart:
    cells, spots = lay_out(places), {}
    for place in places:
        column, row = cells[place.id]
        x, y = column * CELL_WIDTH + CELL_WIDTH // 2, row * CELL_HEIGHT + CELL_HEIGHT // 4
        spots[place.id] = Spot(x, y, sentence(place.name), place.visited, place.id == game.here)
    columns, rows = (1 + max(axis) for axis in zip(*cells.values(), strict=True))
    ways = [(spots[one], spots[other]) for one, other in ways_between(places)]
    return Chart(title, columns * CELL_WIDTH, rows * CELL_HEIGHT, list(spots.values()), ways)
