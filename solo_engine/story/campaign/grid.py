"""The shape of a region: cells of a small grid, joined by roads that make loops."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from solo_engine.core.dice import Dice
from solo_engine.story.entities import Cell

T = TypeVar("T")
Road = tuple[Cell, Cell]
COLUMNS, ROWS = 4, 3
FEWEST_PLACES = 9
LOOPS = 2


class Plot(NamedTuple):
    """`cells` are the nearest to home first. The `lair` is not among them, and no other way leads through it."""

    cells: list[Cell]
    lair: Cell
    roads: list[Road]

    def beside(self, cell: Cell) -> list[Cell]:
        return _beside(cell, self.roads)


def shuffled(dice: Dice, items: Iterable[T]) -> list[T]:
    return sorted(items, key=lambda _: dice(1 << 30))


def _beside(cell: Cell, roads: Sequence[Road]) -> list[Cell]:
    return [other if one == cell else one for one, other in roads if cell in (one, other)]


def _reached(start: Cell, roads: Sequence[Road]) -> list[Cell]:
    for cell in (found := [start]):
        found += [each for each in _beside(cell, roads) if each not in found]
    return found


def _roads(cells: Sequence[Cell]) -> list[Road]:
    return [((x, y), other) for x, y in cells for other in ((x + 1, y), (x, y + 1)) if other in cells]


def _holds_together(cells: Sequence[Cell], roads: Sequence[Road]) -> bool:
    return len(_reached(cells[0], roads)) == len(cells) and len(roads) >= len(cells) - 1 + LOOPS


def plot(dice: Dice) -> Plot:
    """Home is in the first column and the lair in the last. Cells and roads go while the rest still has its loops."""
    home, lair = (0, dice(ROWS) - 1), (COLUMNS - 1, dice(ROWS) - 1)
    cells = [(x, y) for x in range(COLUMNS) for y in range(ROWS) if (x, y) != lair]
    size = FEWEST_PLACES - 2 + dice(COLUMNS * ROWS - FEWEST_PLACES + 1)
    for cell in shuffled(dice, cells):
        rest = [each for each in cells if each != cell]
        spare = cell not in (home, (lair[0] - 1, lair[1])) and len(rest) >= size
        cells = rest if spare and _holds_together(rest, _roads(rest)) else cells
    roads = _roads(cells)
    for road in shuffled(dice, roads):
        fewer = [each for each in roads if each != road]
        roads = fewer if dice(3) > 1 and _holds_together(cells, fewer) else roads
    return Plot(_reached(home, roads), lair, [*roads, *(road for road in _roads([*cells, lair]) if lair in road)])
