"""Making the scene of a place, when the party first comes to it."""

from collections.abc import Callable, Sequence
from typing import Any

from solo_engine.core.values import replace
from solo_engine.story.campaign import folk, plan, staging
from solo_engine.story.campaign.drawing import fresh
from solo_engine.story.campaign.keeping import campaign_of, keep_region, region_of
from solo_engine.story.campaign.wording import line, worded, words_for
from solo_engine.story.entities import Person, Place
from solo_engine.story.events import Framed
from solo_engine.story.game import Game
from solo_engine.story.phrases import in_passing, sentence
from solo_engine.story.presence import find
from solo_engine.story.scenario import Cast, Outcome, Scene
from solo_engine.story.setting import Hurdle, Skirmish
from solo_engine.story.state import TableName
from solo_engine.story.turn import Turn

CLIMAX_RANK = 3
STRANGERS_AT_FIRST = 3


def frame(turn: Turn) -> Person | None:
    """Returns the person whom the scene's own words bring in."""
    game, region, name = turn.game, region_of(turn.game), turn.state.scene
    place, tags = find(game, Place, game.scene_place), game.scenario.stock.places[region.places[name]].tags
    person: Person | None = None
    scene: Scene = Scene(text=())
    if name not in region.havens:
        person = folk.put_at(turn, _person(turn), name)
        scene = _climax(turn, tags if place.text else ()) if name == region.lair.scene else _trial(turn, tags)
    words = words_for(turn.game, person)
    scene = staging.with_words(scene, lambda text: worded(text, words))
    scene = replace(
        scene,
        title=sentence(place.name),
        text=(Outcome(text=place.text), *scene.text),
        tags=tags,
        asides=(*scene.asides, *plan.ways_to_spoil(turn.game, name)),
        revisit=f"{place.text} {scene.revisit}".strip(),
        cast=Cast(in_passing(place.name), person.name, id=person.id) if person else None,
    )
    turn.log(Framed(name, scene))
    earlier = turn.game.content.generated_scenes if region.arrivals > 1 else {}
    turn.game = replace(turn.game, content=replace(turn.game.content, generated_scenes=earlier | {name: scene}))
    return person


def _person(turn: Turn) -> Person:
    """At the lair it is whoever likes the hero best. Elsewhere, once a few are known, it is mostly one of them."""
    game, region = turn.game, region_of(turn.game)
    if game.state.scene == region.lair.scene:
        known = [each for each in folk.acquaintances(game) if folk.in_the_region(game, each)]
        return max(known, key=lambda each: each.attitude.step, default=None) or folk.someone_new(turn)
    returns = len(campaign_of(game).met) >= STRANGERS_AT_FIRST and len(game.state.sites) % 2 == 1
    return folk.someone_again(turn) if returns else folk.someone_new(turn)


def _draw(turn: Turn, table: TableName, tags: Sequence[str], *wishes: Callable[[Any], bool]) -> Any:
    """An entry that suits the place: a setting's, or a scene from a format 1 table."""
    entries = _entries(turn.game, table)
    wishes = (lambda entry: staging.fits(entry.tags, tags), *wishes)
    tests = [lambda number, wish=wish: wish(entries[number]) for wish in wishes]
    return entries[fresh(turn, table, entries, *tests)]


def _entries(game: Game, table: TableName) -> Sequence[Any]:
    return (*getattr(game.scenario.tables, table, ()), *getattr(game.scenario.stock, table))


def has_fights(game: Game, table: TableName = "fights") -> bool:
    return bool(game.rules.fights and _entries(game, table))


def _staged(turn: Turn, entry: Hurdle | Skirmish | Scene, *, rank: int = 0, final: bool = False) -> Scene:
    if isinstance(entry, Hurdle):
        return staging.obstacle_scene(turn.game, entry, rank or entry.rank, line(turn, "slow", words_for(turn.game)))
    if isinstance(entry, Skirmish):
        return staging.fight_scene(turn.game, entry, final=final)
    return staging.standing_still(entry)


def _trial(turn: Turn, tags: Sequence[str]) -> Scene:
    """The fight; or an obstacle, chosen so that each hero's power gets an opening. The later ones are harder."""
    game, region, rules = turn.game, region_of(turn.game), turn.rules
    if game.state.scene == region.fight:
        return _staged(turn, _draw(turn, "fights", tags))

    def openings(entry: Hurdle | Scene) -> set[str]:
        return rules.openings(staging.outline(entry) if isinstance(entry, Hurdle) else entry)

    labels = {label for member in game.members for label in rules.members.labels(member)}
    owed = labels - set(region.opened) if region.arrivals > 2 else set()
    used = campaign_of(game).drawn.get("obstacles", ())
    entries = _entries(game, "obstacles")
    stale = {id(entries[number]) for number in used if number < len(entries)}
    entry = _draw(
        turn, "obstacles", tags, lambda it: id(it) not in stale, lambda it: bool(owed and owed & openings(it))
    )
    keep_region(turn, opened=tuple(sorted({*region.opened, *(labels & openings(entry))})))
    late = game.state.scene in region.sites[region.clues // 2 : region.clues]
    return _staged(turn, entry, rank=max(entry.rank, 3 if late else 1) if isinstance(entry, Hurdle) else 0)


def _climax(turn: Turn, tags: Sequence[str]) -> Scene:
    """A goal's own climax follows from its clues, so it is not for a hero who was hurried past them."""
    game = turn.game
    own = game.scenario.stock.goals[region_of(game).story].climax
    if game.is_showdown and has_fights(game, "showdowns"):
        entry = _draw(turn, "showdowns", tags)
    else:
        entry = own if own and not (game.scenario.tables or region_of(game).hurried) else _draw(turn, "climaxes", tags)
    return staging.as_a_climax(game, _staged(turn, entry, rank=_climax_rank(game), final=True))


def _climax_rank(game: Game) -> int:
    """★ A step harder once the heroes have grown, which is sooner for a party with the best of many to roll."""
    grown_at = {1: 2, 2: 1}.get(len(game.members), 0) if game.rules.growth else 2
    return CLIMAX_RANK + (game.state.adventure >= grown_at)
