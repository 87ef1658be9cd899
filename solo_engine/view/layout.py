"""Where places go on a map, for any front end that draws one."""

from collections.abc import Iterator, Sequence
from math import gcd

from solo_engine.story.entities import Cell, Place

COLUMNS = 4


def lay_out(places: Sequence[Place]) -> dict[str, Cell]:
    """A column and a row for each place, counted from 0.

    A region's places have their own. Any other goes in the free cell nearest to the places that it has a way
    to, so a road winds down the page, and a place stays put as later ones are found.
    """
    cells = {place.id: place.cell for place in places if place.cell}
    for place in (each for each in places if not each.cell):
        beside = [cells[each] for each in place.exits if each in cells] or list(cells.values())[-1:] or [(0, 0)]
        cells[place.id] = _nearest_free(beside, set(cells.values()))
    return cells


def _nearest_free(beside: Sequence[Cell], taken: set[Cell]) -> Cell:
    rows = range(max((y for _, y in taken), default=0) + 2)

    def cost(cell: Cell) -> tuple[int, int, int]:
        crossed = sum(len(taken.intersection(_between(cell, other))) for other in beside)
        return crossed, sum((cell[0] - x) ** 2 + (cell[1] - y) ** 2 for x, y in beside), cell[1]

    return min(((x, y) for y in rows for x in range(COLUMNS) if (x, y) not in taken), key=cost)


def _between(start: Cell, end: Cell) -> Iterator[Cell]:
    """The cells whose centres a straight way would run through."""
    across, down = end[0] - start[0], end[1] - start[1]
    steps = gcd(across, down)
    return ((start[0] + across * n // steps, start[1] + down * n // steps) for n in range(1, steps))


def ways_between(places: Sequence[Place]) -> list[tuple[str, str]]:
    """Each pair of these places that has a way between them, once."""
    ids = {place.id for place in places}
    pairs = ((place.id, other) for place in places for other in place.exits if other in ids)
    return list(dict.fromkeys((min(pair), max(pair)) for pair in pairs))
