"""A setting's obstacles and fights, as the same scenes that authors write, under one game's rules."""

from collections.abc import Callable, Sequence
from dataclasses import is_dataclass
from typing import Any

from solo_engine.core.values import replace
from solo_engine.story.game import LAST_CHANCE, Game
from solo_engine.story.scenario import NEXT, Approach, Encounter, FightThing, Obstacle, Outcome, Scene
from solo_engine.story.setting import Hurdle, Manner, Skirmish, WayThrough


def ending(game: Game, *, won: bool) -> Outcome:
    endings = game.adventure.endings
    return Outcome(end=next((name for name, each in endings.items() if each.won is won), next(iter(endings))))


def difficulty(game: Game, rank: int) -> str:
    """Rank 2 is the game's usual difficulty."""
    ladder = game.rules.difficulties
    return ladder[max(0, min(len(ladder) - 1, game.rules.usual_difficulty + rank - 2))]


def roll_for(game: Game, manner: Manner, rank: int) -> str:
    traits = " + ".join(game.rules.manners.get(manner, ()))
    return f"{traits} vs {difficulty(game, rank)}" if traits else difficulty(game, rank)


def approach(game: Game, way: WayThrough, rank: int, *wins: Outcome) -> Approach:
    return Approach(
        label=way.label,
        roll=roll_for(game, way.by, rank),
        words=way.words,
        helped_by=("secret",) if way.helped else (),
        success=(Outcome(text=way.won), *wins),
        failure=(Outcome(text=way.lost, tick=(game.adventure.doom,), hurt=way.hurts),),
    )


def obstacle_scene(game: Game, hurdle: Hurdle, rank: int, slow: str) -> Scene:
    """In a game with no traits to tell them apart, a way that the secret helps is a step harder without it."""
    doom, kinds = game.adventure.doom, tuple(each for each in hurdle.kinds if each in game.rules.obstacle_kinds)
    pries = [approach(game, hurdle.pry, 1, Outcome(reveal=True))] if hurdle.pry and hurdle.secret else []
    last_resort = Approach(label="Do it the slow way", success=(Outcome(text=slow, tick=(doom,)),))
    ways = [approach(game, way, rank + (way.helped and not game.rules.manners)) for way in hurdle.ways]
    if hurdle.slow:
        ways.append(Approach(label=hurdle.slow.label, success=(Outcome(text=hurdle.slow.won, tick=(doom,)),)))
    return Scene(
        text=(Outcome(text=hurdle.text),),
        secret=hurdle.secret,
        obstacle=Obstacle(goal=hurdle.goal, difficulty=difficulty(game, rank), kinds=kinds, last_resort=last_resort),
        approaches=tuple(ways),
        asides=tuple(replace(each, unless=("secret",), helped_by=()) for each in pries),
        revisit=hurdle.after,
    )


def as_a_climax(game: Game, scene: Scene) -> Scene:
    """Passing it wins the adventure, and failing at the last chance loses it."""
    if not scene.obstacle:
        return scene
    lost = ending(game, won=False)
    fatal = replace(lost, needs=(LAST_CHANCE,))
    doom = (Outcome(tick=(game.adventure.doom,)),)
    rolled = tuple(replace(each, failure=(*(each.failure or doom), fatal)) for each in scene.approaches if each.roll)
    obstacle = replace(scene.obstacle, major=True, last_resort=Approach(label="Give it up", success=(lost,)))
    return replace(scene, obstacle=obstacle, approaches=rolled, then=scene.then or (ending(game, won=True),))


def fight_scene(game: Game, skirmish: Skirmish, *, final: bool) -> Scene:
    doom = game.adventure.doom
    lost = ending(game, won=False) if final else Outcome(tick=(doom, doom))
    terms = Encounter(
        goal=skirmish.goal,
        won=(Outcome(text=skirmish.won),),
        lost=(replace(lost, text=skirmish.lost),),
        fled=() if final else (Outcome(text=skirmish.fled, tick=(doom,)),),
        yielded=() if final else (Outcome(text=skirmish.lost, tick=(doom,)),),
        escape=not final,
        things=tuple(FightThing(**vars(prop)) for prop in skirmish.props),
    )
    fight = game.rules.require_fights().stage(game, skirmish, terms)
    return Scene(text=(Outcome(text=skirmish.text),), fight=fight, then=(ending(game, won=True),) if final else ())


def standing_still(scene: Scene) -> Scene:
    """A format 1 table's scene, which led on to the next. Winning never moves the hero."""

    def stay(value: Any) -> Any:
        return replace(value, go="") if getattr(value, "go", "") == NEXT else value

    still: Scene = _changed(scene, stay)
    return replace(still, then=tuple(each for each in still.then if each != Outcome()), exits=())


def with_words(scene: Scene, fill: Callable[[str], str]) -> Scene:
    filled: Scene = _changed(scene, lambda value: fill(value) if type(value) is str and "{" in value else value)
    return filled


def _changed(value: Any, change: Callable[[Any], Any]) -> Any:
    """The value with the change made to it, and to everything within it."""
    if isinstance(value, tuple):
        return tuple(_changed(each, change) for each in value)
    if isinstance(value, dict):
        return {key: _changed(each, change) for key, each in value.items()}
    if is_dataclass(value) and not isinstance(value, type):
        value = replace(value, **{name: _changed(old, change) for name, old in vars(value).items() if old})
    return change(value)


def fits(tags: Sequence[str], place_tags: Sequence[str]) -> bool:
    return set(tags) <= set(place_tags)


def outline(hurdle: Hurdle) -> Scene:
    """Enough of an obstacle's scene to tell which powers answer it."""
    return Scene(text=(), obstacle=Obstacle(goal=hurdle.goal, difficulty="", kinds=hurdle.kinds))
