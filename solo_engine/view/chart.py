"""A region's map, drawn in characters."""

from textwrap import wrap
from unicodedata import east_asian_width

from solo_engine.story.entities import Cell, Place
from solo_engine.story.game import Game
from solo_engine.story.phrases import sentence
from solo_engine.story.world import bare

NAME_WIDTH, ROAD_WIDTH, NAME_LINES = 16, 3, 2


def _width(text: str) -> int:
    return sum(2 if east_asian_width(each) in "WF" else 1 for each in text)


def _label(game: Game, place: Place) -> list[str]:
    """Its name, less any article, between the marks that say how it stands."""
    rest = place.name.partition(" ")[2]
    name = sentence(rest if rest and bare(place.name) == bare(rest) else place.name)
    room = NAME_WIDTH - 2 if _width(name) == len(name) else NAME_WIDTH // 2 - 1
    lines = wrap(name, room, max_lines=NAME_LINES, placeholder="…") or ["?"]
    opens, closes = "[]" if place.id == game.scene_place else "  " if place.visited else "()"
    widest = max(map(_width, lines))
    return [f"{opens}{each}{' ' * (widest - _width(each))}{closes}" for each in lines]


def _centred(text: str, left: str, right: str) -> str:
    """In one column, with half of a road's room on each side."""
    spare = NAME_WIDTH + ROAD_WIDTH - _width(text)
    return left * (spare // 2) + text + right * (spare - spare // 2)


def chart(game: Game) -> list[str]:
    """Nothing, unless the party is in a region."""
    places = (each for each in game.world.all(Place) if each.adventure == game.state.adventure)
    cells = {each.cell: each for each in places if each.cell}
    if not cells:
        return []

    def joined(one: Cell, other: Cell) -> bool:
        return one in cells and other in cells and cells[other].id in cells[one].exits

    columns, rows = range(max(x for x, _ in cells) + 1), []
    for y in range(min(y for _, y in cells), max(y for _, y in cells) + 1):
        labels = [[*(_label(game, cells[x, y]) if (x, y) in cells else ()), "", ""] for x in columns]
        below = ["│" if joined((x, y), (x, y + 1)) else "" for x in columns]
        sides = [["─" if joined((x, y), (x + step, y)) else " " for step in (-1, 1)] for x in columns]
        rows.append("".join(_centred(labels[x][0], *sides[x]) for x in columns))
        rows.append("".join(_centred(labels[x][1] or below[x], " ", " ") for x in columns))
        rows.append("".join(_centred(below[x], " ", " ") for x in columns))
    drawn = "\n".join(row.rstrip() for row in rows).rstrip().split("\n")
    return ["[You are here]  (Not yet visited)  Each road takes half a day.", "", *drawn]
