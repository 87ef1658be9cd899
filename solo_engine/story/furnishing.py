"""Putting into the world what the scenario and the rules say is there: the party, its gear, the goal and the scene."""

import re
from collections.abc import Iterator
from typing import Any

from solo_engine.core.values import replace
from solo_engine.story.entities import Attitude, Person, Place, Status, Thing, Thread
from solo_engine.story.game import Game
from solo_engine.story.guests import guest_called
from solo_engine.story.presence import HERO_ID, companions
from solo_engine.story.scenario import HERO, ListedThing
from solo_engine.story.world import WITH_PARTY, World


def furnished(game: Game) -> Game:
    """The game with a world that agrees with its state. It changes nothing that agrees already."""
    game = replace(game, world=with_party(game))
    if game.state.adventure >= 0:
        game = replace(game, world=_with_goal(game))
        if game.scene_place not in game.world.entities:
            game = replace(game, world=with_scene(game, came_from=""))
    return game


def gear_of(member: Any) -> list[str]:
    """The plain things that a hero's `gear` lists, in a game whose heroes have any."""
    pieces = re.split(r"[,;，、](?: and\b)?", getattr(member, "gear", ""))
    return [name for piece in pieces if (name := re.sub(r"(?i)^(?:an?|the|some) ", "", piece.strip(" .")))]


def listed_thing(thing_id: str, listed: ListedThing, holder: str) -> Thing:
    return replace(Thing(id=thing_id, **vars(listed)), holder=holder)


def _listed_things(game: Game, holder: str, holder_id: str) -> Iterator[Thing]:
    unplaced = ((name, it) for name, it in game.scenario.things.items() if name not in game.world.entities)
    return (listed_thing(name, listed, holder_id) for name, listed in unplaced if listed.holder == holder)


def with_party(game: Game) -> World:
    world, known = game.world, {person.name: person for person in companions(game) if person.in_party}
    for number, member in enumerate(game.members, 1):
        if not (person := known.pop(member.name, None)):
            world, person = _with_member(replace(game, world=world), number, member)
        world = _with_items(world, person.id, member)
    for lost in known.values():
        world = world.put(replace(lost, in_party=False, at="", status=Status.GONE))
    return world


def _with_member(game: Game, number: int, member: Any) -> tuple[World, Person]:
    person = Person(
        id=f"hero_{number}" if f"hero_{number}" not in game.world.entities else game.world.new_id(),
        name=member.name,
        text=getattr(member, "concept", ""),
        want=getattr(member, "goal", ""),
        voice=getattr(member, "voice", ""),
        attitude=Attitude.FRIENDLY,
        at=WITH_PARTY,
        in_party=True,
    )
    if guest := guest_called(game.scenario.packs, member.name):
        person = replace(person, aka=guest.aka, text=guest.text, want=guest.want, says=guest.says, knows=guest.knows)
    world = game.world.put(person)
    for place, name in enumerate(gear_of(member), 1):
        world = world.put(Thing(id=f"gear_{number}_{place}", name=name, holder=person.id))
    for thing in _listed_things(game, HERO, person.id) if person.id == HERO_ID else ():
        world = world.put(thing)
    return world, person


def _with_items(world: World, holder: str, member: Any) -> World:
    """An item with rules is on a sheet, and the world follows the sheet."""
    held = [thing for thing in world.within(Thing, holder) if thing.item is not None]
    for item in member.items:
        if same := next((thing for thing in held if thing.name == item.name), None):
            held.remove(same)
            continue
        lost = (each for each in world.called(item.name) if isinstance(each, Thing) and each.item and not each.holder)
        thing_id = next((each.id for each in lost), None) or world.new_id()
        world = world.put(Thing(id=thing_id, name=item.name, text=item.text, holder=holder, item=item))
    for thing in held:
        world = world.put(replace(thing, holder=""))
    return world


def _with_goal(game: Game) -> World:
    known = game.world.get(Thread, game.goal_id)
    goal = known or Thread(id=game.goal_id, name=game.goal or game.fill(game.adventure.title), sort="goal")
    return game.world.put(replace(goal, open=not game.state.ending))


def linked(world: World, one: str, other: str) -> World:
    for start, end in ((one, other), (other, one)):
        if (place := world.get(Place, start)) and end in world.entities and end not in (start, *place.exits):
            world = world.put(replace(place, exits=(*place.exits, end)))
    return world


def with_scene(game: Game, came_from: str) -> World:
    """The world as the party comes into its scene: the place, the way here, and the people and things in it."""
    scene, place_id, world = game.scene, game.scene_place, game.world
    place = world.get(Place, place_id) or Place(
        id=place_id,
        name=game.scene_title,
        text=next((each.text for each in scene.text if each.text), ""),
        details=scene.details,
        adventure=game.state.adventure,
        scene=game.state.scene,
    )
    world = linked(world.put(replace(place, visited=True)), came_from, place_id)
    for person in _cast(game):
        world = world.put(person)
        for thing in _listed_things(game, person.id, person.id):
            world = world.put(thing)
    for thing in _listed_things(game, game.state.scene, place_id):
        world = world.put(thing)
    return world


def listed_person(game: Game, person_id: str) -> Person:
    """One of the scenario's people, as they are now, or as they were written if they are not yet known."""
    written = {name: value for name, value in vars(game.scenario.people[person_id]).items() if name != "if_gone"}
    return game.world.get(Person, person_id) or Person(id=person_id, **written)


def _cast(game: Game) -> Iterator[Person]:
    for person in (listed_person(game, each) for each in game.scene.people):
        if person.around and person.at != WITH_PARTY:
            yield replace(person, at=game.scene_place)
