"""Laying out a region: which of the stock's places stands in each cell, and which are havens or hold clues."""

from collections.abc import Sequence

from solo_engine.core.values import replace
from solo_engine.story.campaign.casting import cast
from solo_engine.story.campaign.drawing import dice_for, fresh
from solo_engine.story.campaign.framing import has_fights
from solo_engine.story.campaign.grid import plot, shuffled
from solo_engine.story.campaign.keeping import campaign_of, keep
from solo_engine.story.entities import Cell, Place
from solo_engine.story.furnishing import linked
from solo_engine.story.state import Lair, Region
from solo_engine.story.turn import Turn

FEWEST_HAVENS = 3


def lay_out(turn: Turn, home: int | None, *, around: str = "") -> None:
    """`home` is the last region's place in the stock, if any, and `around` is a scene that is in play already."""
    game, stock = turn.game, turn.game.scenario.stock
    shape, dice = campaign_of(game).reading.shape, dice_for(game, "region")
    if (story := campaign_of(game).story) is None:
        played = campaign_of(game).drawn.get("goals", ())
        story = fresh(
            turn,
            "goals",
            stock.goals,
            lambda n: stock.goals[n].shape == shape and bool(stock.goals[n].opening),
            lambda n: stock.goals[n].only_for in (None, campaign_of(game).reading.sought_is or "thing"),
            lambda n: not stock.goals[n].spare and n not in played,
        )
    layout = plot(dice)
    cells = layout.cells[1:] if around else layout.cells
    others = shuffled(dice, cells[1:-1])[: max(FEWEST_HAVENS, (len(cells) + 1) // 3) - 1]
    havens = [cells[0], *sorted(others, key=cells.index)]
    numbers = {layout.lair: _draw_place(turn, (), haven=False, lair=True)}
    for cell in cells:
        kept = home if cell == cells[0] else None
        numbers[cell] = _draw_place(turn, [*numbers.values()], haven=cell in havens) if kept is None else kept
    scenes = {cell: f"place_{number}" for cell, number in numbers.items()}
    places, lair = {scenes[cell]: number for cell, number in numbers.items()}, scenes[layout.lair]
    scenes |= {layout.cells[0]: around} if around else {}
    _put_on_the_map(turn, {cell: scenes[cell] for cell in layout.cells}, places, layout.roads, scenes[cells[0]])
    clues, sites = len(stock.goals[story].clues), [cell for cell in cells if cell not in havens]
    main = sorted(shuffled(dice, sites)[:clues], key=cells.index)
    order = [scenes[cell] for cell in (*main, *(cell for cell in sites if cell not in main))]
    name = campaign_of(game).reading.place or stock.places[places[lair]].name
    region = Region(
        places=places,
        havens=tuple(scenes[cell] for cell in havens),
        sites=tuple(order * 2)[: max(clues, len(order))],
        lair=Lair(lair, name, layout.lair, tuple(scenes[cell] for cell in layout.beside(layout.lair))),
        fight=order[dice(clues - 2)] if has_fights(game) else "",
        story=story,
        clues=clues,
        first_day=game.state.day,
        arrivals=1 if around else 0,
    )
    keep(turn, region=region)
    cast(turn)


def _draw_place(turn: Turn, taken: Sequence[int], *, haven: bool, lair: bool = False) -> int:
    """The player's own packs give every other place, while they last."""
    game, places = turn.game, turn.game.scenario.stock.places
    added, used = sum(len(pack.places) for pack in game.scenario.packs[1:]), campaign_of(game).drawn.get("places", ())
    wishes = (
        lambda n: n not in taken,
        lambda n: places[n].haven is haven,
        lambda n: places[n].lair is lair,
        lambda n: n < added and n not in used and len(taken) % 2 == 1,
    )
    return fresh(turn, "places", places, *wishes)


def _put_on_the_map(
    turn: Turn, scenes: dict[Cell, str], places: dict[str, int], roads: Sequence[tuple[Cell, Cell]], home: str
) -> None:
    game, world = turn.game, turn.game.world
    for cell, scene in scenes.items():
        if not (place := world.get(Place, game.place_of(scene))):
            written = game.scenario.stock.places[places[scene]]
            place = Place(id=game.place_of(scene), name=written.name, aka=written.aka, text=written.text)
            place = replace(place, details=written.details, adventure=game.state.adventure, scene=scene)
        world = world.put(replace(place, cell=cell, aka=(*place.aka, "home") if scene == home else place.aka))
    for one, other in roads:
        if one in scenes and other in scenes:
            world = linked(world, game.place_of(scenes[one]), game.place_of(scenes[other]))
    turn.game = replace(game, world=world)
