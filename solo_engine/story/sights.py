"""What narration may add to the world: words only. Its bystanders join no listed choice or fight."""

from collections.abc import Iterable
from contextlib import suppress

from solo_engine.core.errors import Refused
from solo_engine.core.values import replace
from solo_engine.story.altering import stranger
from solo_engine.story.bounds import MOST_CARRIED, MOST_HERE, require_unwritten
from solo_engine.story.changes import Gain, Meet
from solo_engine.story.entities import Entity, Person, Place, Thing
from solo_engine.story.facts import Fact
from solo_engine.story.game import Game
from solo_engine.story.presence import look_up
from solo_engine.story.world import World


def with_sights(game: Game, place: str, sights: Iterable[Meet | Gain], facts: Iterable[Fact]) -> World:
    """The world with the people and things that were seen at a place, and the people and places only heard of."""
    for sight in sights:
        if isinstance(sight, Meet) and len(game.world.within(Person, place)) < MOST_HERE:
            game = _with_new(game, replace(stranger(game, sight), at=place, bystander=True))
        elif isinstance(sight, Gain) and len(game.world.within(Thing, place)) < MOST_CARRIED:
            new_id = game.world.new_id()
            game = _with_new(
                game, Thing(id=new_id, name=sight.name, text=sight.text, holder=place, free=True, coined=True)
            )
    for fact in facts:
        if fact.kind == "person":
            game = _with_new(game, replace(stranger(game, Meet(fact.subject)), bystander=True))
        elif fact.kind == "place":
            game = _with_new(game, Place(id=game.world.new_id(), name=fact.subject, coined=True))
    return game.world


def _with_new(game: Game, entity: Entity) -> Game:
    with suppress(Refused):
        require_unwritten(game, entity.name)
        if not look_up(game, type(entity), entity.name):
            return replace(game, world=game.world.put(entity))
    return game
