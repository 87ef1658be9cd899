"""Where the party can walk to, and how long that and resting take."""

from solo_engine.core.errors import Refused
from solo_engine.story.entities import Place
from solo_engine.story.game import Game
from solo_engine.story.presence import exits
from solo_engine.story.state import HOURS_IN_A_DAY


def barred(game: Game, place: Place) -> str:
    """Why the story cannot go back to this place, if it cannot."""
    if place.within:
        return ""
    if place.adventure != game.state.adventure:
        return f"{place.name} lies far behind you now." if place.visited else f"You know of no way to {place.name}."
    scene = game.adventure.scenes.get(place.scene)
    if not scene or scene.revisit or place.scene in (game.state.front, game.state.scene):
        return ""
    return scene.no_return or f"There is no going back to {place.name}: the story has moved on."


def route_to(game: Game, target: Place) -> list[Place]:
    """The shortest walk along known ways, or a refusal in the story's terms."""
    if target.id == game.here:
        raise Refused(f"You are at {target.name} already.")
    if reason := barred(game, target):
        raise Refused(reason)
    routes, reason = {game.here: list[Place]()}, f"You know of no way to {target.name} from here."
    for start in (frontier := [game.here]):
        here = game.world.get(Place, start)
        for place in filter(None, (game.world.get(Place, each) for each in (here.exits if here else ()))):
            if blocked := barred(game, place):
                reason = blocked
            elif place.id not in routes:
                routes[place.id] = [*routes[start], place]
                frontier.append(place.id)
    if target.id not in routes:
        raise Refused(reason)
    return routes[target.id]


def ways_on(game: Game) -> list[Place]:
    """The exits to list for a party that has stepped aside from the story, or gone back along it."""
    if not (game.state.at or game.state.front):
        return []
    return [place for place in reversed(exits(game)) if not barred(game, place)]


def hours_to_walk(game: Game, route: list[Place]) -> int:
    """An hour between places, or half a day in a region, and none to a nook."""
    wholes = [game.scene_place, *(place.within or place.id for place in route)]
    return (len(set(wholes)) - 1) * (HOURS_IN_A_DAY // 2 if game.state.campaign else 1)


def hours_to_dawn(game: Game) -> int:
    return HOURS_IN_A_DAY - game.state.hours % HOURS_IN_A_DAY
