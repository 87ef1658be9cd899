"""Walking in a region: where there is a reason to go, how long it takes, and what happens meanwhile."""

from collections.abc import Iterator

from solo_engine.core.errors import Refused
from solo_engine.core.values import replace
from solo_engine.story import changes as c
from solo_engine.story.campaign import errands, finale, folk, plan, trails
from solo_engine.story.campaign.keeping import campaign_of, region_of
from solo_engine.story.commands import Do
from solo_engine.story.entities import Person, Place
from solo_engine.story.game import Game
from solo_engine.story.phrases import in_passing, sentence, the
from solo_engine.story.presence import carried, exits, open_threads
from solo_engine.story.routes import hours_to_walk, route_to
from solo_engine.story.ruleset import Choice, Purpose
from solo_engine.story.state import HOURS_IN_A_DAY

MOST_ROADS = 5


def reasons(game: Game) -> Iterator[tuple[str, Purpose, str]]:
    """Each place that there is a reason to go to, and the reason."""
    region = region_of(game)
    if region.lair_known:
        yield game.place_of(region.lair.scene), "goal", "the end of the trail"
    for trail in region.trails:
        whose = "" if trail.thread == game.goal_id else " for your vow"
        yield game.place_of(trail.site), trails.purpose(game, trail), f"a clue{whose}"
        if (holder := trails.holder_of(game, trail)) and (holder.attitude.step > 0 or not trail.refused):
            yield holder.at, trails.purpose(game, trail), f"{holder.name} knows a clue{whose}"
    if (step := plan.coming(game)) and _can_be_spoiled(game, step):
        yield game.place_of(step.scene), "plan", "the plan can be spoiled"
    for errand in region.errands:
        thing, person = errands.thing_of(game, errand), game.world.get(Person, errand.person)
        if thing and person and thing in carried(game):
            yield person.at, "errand", f"{person.name} wants {the(thing.name)}"
        elif thing and errands.promise_of(game, errand):
            yield thing.holder, "errand", the(thing.name)


def remarks_on_places(game: Game) -> dict[str, list[str]]:
    """For each place of the region: what it is, why one might go there, and how far it is."""
    region, why = region_of(game), list(reasons(game)) if not game.state.ending else []

    def remarks(place: Place) -> Iterator[str]:
        site, hours = game.state.sites.get(place.scene), _hours_to(game, place)
        yield (
            "closed by the rival" if place.scene == region.closed else "a haven" if place.scene in region.havens else ""
        )
        yield "cleared" if site and site.cleared else ""
        yield from (reason for place_id, _, reason in why if place_id == place.id)
        yield f"{in_days(hours)} away" if hours else "" if place.exits else "you know of no way there yet"

    places = (game.world.get(Place, game.place_of(each)) for each in (*region.havens, *region.sites, region.lair.scene))
    return {place.id: [f"{sentence(each)}." for each in remarks(place) if each] for place in places if place}


def _can_be_spoiled(game: Game, step: plan.Step) -> bool:
    scene, site = game.content.generated_scenes.get(step.scene), game.state.sites.get(step.scene)
    place = game.world.get(Place, game.place_of(step.scene))
    hours = (_hours_to(game, place) if place else 0) or 0
    if game.state.day_after(hours) >= plan.next_day(game):
        return False
    return not (scene and site) or any(it.spoils == step.number and way not in site.spent for way, it in scene.listed())


def roads(game: Game, *, busy: bool) -> Iterator[Choice]:
    """Any known place can be walked to by name. The menu has those with a reason, and then the nearest."""
    why: dict[str, list[tuple[Purpose, str]]] = {}
    for place_id, purpose, reason in reasons(game):
        why.setdefault(place_id, []).append((purpose, reason))
    why.pop(game.scene_place, None)
    for place in [] if busy and why else exits(game):
        if len(why) < MOST_ROADS:
            why.setdefault(place.id, [])
    for place_id, found in why.items():
        if (target := game.world.get(Place, place_id)) and (hours := _hours_to(game, target)) is not None:
            label = f"Go to {in_passing(target.name)}"
            haven = ["a haven"] if target.scene in folk.open_havens(game) and not found else []
            notes = (*haven, *(reason for _, reason in found), in_days(hours), *dangers(game, target, hours))
            serves = found[0][0] if found else ""
            note = " · ".join(filter(None, notes))
            yield Choice(
                command=Do((c.Go(target.id),), label),
                label=label,
                words=target.aka,
                note=note,
                serves=serves,
                hours=hours,
            )


def _hours_to(game: Game, place: Place) -> int | None:
    try:
        return hours_to_walk(game, route_to(game, place))
    except Refused:
        return None


def in_days(hours: int) -> str:
    days, rest = divmod(hours, HOURS_IN_A_DAY)
    if not days:
        return "half a day" if rest else ""
    return f"{days}{'½' if rest else ''} day{'s' if rest or days > 1 else ''}"


def dangers(game: Game, place: Place | None, hours: int) -> list[str]:
    """What would come of letting these hours pass, and of then being at this place."""
    region, day, found = region_of(game), game.state.day_after(hours), []
    there = replace(game.state, hours=game.state.hours + hours)
    there = replace(there, scene=place.scene, at="") if place and not place.within else there
    if region.last_day and finale.is_too_late(replace(game, state=there)):
        return ["too late: it loses the adventure"]
    if not region.last_day and day >= plan.next_day(game):
        moves = 1 + (day - plan.next_day(game)) // plan.DAYS_FOR_A_STEP
        doom = game.adventure.doom
        fills = " (which fills it)" if game.state.clocks.get(doom, 0) + moves >= game.clocks[doom].size else ""
        found.append(f"{campaign_of(game).rival} moves first: {game.clock_name(doom)} +{moves}{fills}")
        if (step := plan.coming(game)) and place and step.scene == place.scene:
            found.append("it will be closed" if step.scheme.does == "closes" else "too late to spoil the plan")
    overdue = (each for each in open_threads(game) if each.sort == "promise" and each.due and each.due < day)
    found += [f"too late for your promise to {game.world.name_of(each.to)}" for each in overdue if each.to]
    if place and place.scene not in game.state.sites and not place.within:
        showdown = place.scene == region.lair.scene and game.is_showdown
        found += ["a fight waits"] if place.scene == region.fight or showdown else []
    return found
