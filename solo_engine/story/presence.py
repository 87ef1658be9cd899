"""Who and what is here, and which entity a name means."""

import re

from solo_engine.core.errors import Refused
from solo_engine.core.mentions import telling_words
from solo_engine.core.names import fold
from solo_engine.story.entities import Entity, Person, Place, Thing, Thread
from solo_engine.story.game import Game
from solo_engine.story.world import OPEN_THREADS, WITH_PARTY, E, bare

HERO_ID = "hero_1"
_KINDS = {Person: "Nobody", Place: "No place", Thing: "Nothing", Thread: "No open thread"}


class UnknownName(Refused):
    """A name that nothing in the world has."""


def companions(game: Game) -> list[Person]:
    """The party, and those who follow it."""
    return game.world.within(Person, WITH_PARTY)


def others_here(game: Game) -> list[Person]:
    """Everyone in this scene who is not with the party, the dead included."""
    return game.world.within(Person, game.here, game.scene_place)


def present(game: Game) -> list[Person]:
    """Everyone here who can speak and act, the party last."""
    return [person for person in (*others_here(game), *companions(game)) if person.around]


def carried(game: Game) -> list[Thing]:
    return game.world.within(Thing, *(person.id for person in companions(game) if person.in_party))


def in_sight(game: Game) -> list[Thing]:
    """The things that lie here, or that someone outside the party has."""
    holders = (person.id for person in (*others_here(game), *companions(game)) if not person.in_party)
    return game.world.within(Thing, game.here, game.scene_place, *holders)


def open_threads(game: Game) -> list[Thread]:
    return game.world.within(Thread, OPEN_THREADS)


def exits(game: Game) -> list[Place]:
    here = game.world.get(Place, game.here)
    return [place for each in (here.exits if here else ()) if (place := game.world.get(Place, each))]


def way_back(game: Game) -> Place | None:
    """Where the party came from. Outside a region, that is a place's first exit."""
    left = game.world.get(Place, game.region.came_from) if game.region and not game.state.at else None
    return left or next(iter(exits(game)), None)


def nearby(game: Game) -> list[Entity]:
    places = [place for name in dict.fromkeys([game.here, game.scene_place]) if (place := game.world.get(Place, name))]
    people = (*others_here(game), *companions(game))
    return [*people, *carried(game), *in_sight(game), *places, *exits(game), *open_threads(game)]


def look_up(game: Game, kind: type[E], name: str) -> E | None:
    """The entity with this id or name. What is nearby comes first, and may be known by a part of its name."""
    if entity := game.world.get(kind, HERO_ID if fold(name) in ("hero", "me", "you") else name):
        return entity
    wanted = bare(name)
    near = [each for each in nearby(game) if isinstance(each, kind)]
    whole = [each for each in near if wanted in map(bare, (each.name, *each.aka))]
    whole += [each for each in game.world.called(name) if isinstance(each, kind)]
    partly = [each for each in near if wanted and f" {wanted} " in f" {fold(each.name)} "]
    return next(iter(whole or partly), None)


def find(game: Game, kind: type[E], name: str) -> E:
    if entity := look_up(game, kind, name):
        return entity
    raise UnknownName(f"{_KINDS[kind]} is known as '{name[:40]}'.")


def holder_named(game: Game, name: str) -> Person | Place:
    """A person or a place. No name, or `hero`, is the hero, and `here` is this place."""
    if fold(name) in ("here", "ground", "floor") or game.world.get(Place, name):
        return game.world.get(Place, name) or find(game, Place, game.here)
    return find(game, Person, name or HERO_ID)


def member_index(game: Game, person: Person) -> int | None:
    return game.party_names.index(person.name) if person.in_party and person.name in game.party_names else None


def is_named_in(person: Person, text: str) -> bool:
    """Whether the text has the last word of their name, which is the one that is no title."""
    words = [word for word in telling_words(person.name) if not word.islower()]
    return bool(words and re.search(rf"\b{re.escape(words[-1])}\b", text))


def bars_the_way(game: Game, person: Person) -> bool:
    obstacle = game.scene.obstacle
    return bool(obstacle and game.obstacle_stands and is_named_in(person, obstacle.goal))
