"""What an open adventure adds to a scene's menu: asking for a clue, errands, and the roads worth taking."""

from collections.abc import Iterator, Sequence

from solo_engine.core.errors import Refused
from solo_engine.core.values import replace
from solo_engine.story import changes as c
from solo_engine.story.bets import improvised_bet, rollers
from solo_engine.story.campaign import errands, finale, folk, plan, trails
from solo_engine.story.campaign.drawing import campaign_of, region_of
from solo_engine.story.campaign.staging import roll_for
from solo_engine.story.commands import Aim, Attempt, Do, Improvise, Proceed, SetOut, Stake
from solo_engine.story.entities import Attitude, Person, Place
from solo_engine.story.game import Game
from solo_engine.story.phrases import in_passing, sentence, the
from solo_engine.story.presence import HERO_ID, carried, exits, open_threads
from solo_engine.story.routes import hours_to_walk, route_to
from solo_engine.story.ruleset import Choice, Purpose
from solo_engine.story.scenario import Outcome
from solo_engine.story.setting import ASKING
from solo_engine.story.state import HOURS_IN_A_DAY, Trail

RANK_TO_ASK = 3
MOST_THREADS_OFFERED = 4
MOST_ROADS = 5


def _purpose(game: Game, trail: Trail) -> Purpose:
    return "goal" if trail.thread == game.goal_id else "vow"


def with_the_region(game: Game, listed: Sequence[Choice]) -> list[Choice]:
    """The scene's own choices, told what they are for, and the region's."""
    region, nooks = region_of(game), [each for each in listed if isinstance(each.command, Do)]
    prize: Purpose = next((_purpose(game, each) for each in region.trails if each.site == game.state.scene), "")
    prize = "goal" if game.state.scene == region.lair.scene else prize
    own = [_for_a_purpose(game, each, prize) for each in listed if each not in nooks and not _leads_on(each)]
    roads = list(_roads(game, busy=bool(prize and game.obstacle_stands)))
    pressing = [each for each in own if each.serves]
    idle = [each for each in own if not each.serves]
    useful, rest = [each for each in roads if each.serves], [each for each in roads if not each.serves]
    return [
        *_askings(game),
        *_errands(game, promises=False),
        *pressing,
        *useful,
        *_errands(game, promises=True),
        *idle,
        *rest,
    ]


def _leads_on(choice: Choice) -> bool:
    """A scene that was framed before there were regions has ways to the next one."""
    return isinstance(choice.command, Proceed) or getattr(choice.command, "group", "") == "exits"


def _for_a_purpose(game: Game, choice: Choice, prize: Purpose) -> Choice:
    if isinstance(choice.command, Attempt) and any(each.unset for each in choice.costs):
        return replace(choice, serves="plan", note="spoils the plan")
    if game.obstacle_stands and not prize and getattr(choice.command, "group", "") == "approaches":
        things = (errands.thing_of(game, each) for each in errands.promised(game).values())
        if thing := next((each for each in things if each and each.holder == game.scene_place), None):
            return replace(choice, serves="errand", note=f"for {the(thing.name)}")
        return replace(choice, note="for goodwill")
    return replace(choice, serves=prize if game.obstacle_stands else "")


def _askings(game: Game) -> Iterator[Choice]:
    """A friend tells. Anyone else must be brought round, and there is one try."""
    for trail in region_of(game).trails:
        if not (holder := trails.at_hand(game, trail)):
            continue
        label, tell = f"Ask {holder.name} {trails.seek(game, trail)}", (c.Tell(holder.id, trail.topic),)
        if holder.attitude.step >= Attitude.FRIENDLY.step:
            yield Choice(command=Do(tell, label), label=label, note="a friend will say", serves=_purpose(game, trail))
        elif not trail.refused:
            rolls = dict.fromkeys(game.rules.read_roll(roll_for(game, each, RANK_TO_ASK)) for each in ASKING)
            checks = [
                Improvise(label, roll, Aim.CHANGE, Stake.DOOM, actor, win=tell, about=holder.id)
                for roll in rolls
                for actor in rollers(game)
            ]
            bet, check = max(((improvised_bet(game, each), each) for each in checks), key=lambda each: each[0].chance)
            who = game.party_names[check.actor] if len(game.members) > 1 else ""
            risks = (Outcome(tick=(game.adventure.doom,)),)
            yield Choice(command=check, label=label, who=who, bet=bet, risks=risks, serves=_purpose(game, trail))


def _errands(game: Game, *, promises: bool) -> Iterator[Choice]:
    for errand in region_of(game).errands:
        thing, person = errands.thing_of(game, errand), game.world.get(Person, errand.person)
        if not (thing and person and person.around):
            continue
        name, here = the(thing.name), person.at == game.scene_place
        change: c.Change
        if here and thing in carried(game):
            label, change = f"Give {person.name} {name}", c.Transfer(thing.id, person.id, wanted=True)
        elif thing.holder == game.scene_place and game.state.site.cleared:
            label, change = f"Take {name}, for {person.name}", c.Transfer(thing.id, HERO_ID)
        elif here and not errands.promise_of(game, errand) and person.attitude.step >= 0:
            label, change = f"Promise {person.name} {name}", c.Open(f"Bring {name}", "promise", person.id)
        else:
            continue
        if isinstance(change, c.Open) is promises:
            yield Choice(command=Do((change,), label), label=label, serves="" if promises else "errand")


def reasons(game: Game) -> Iterator[tuple[str, Purpose, str]]:
    """Each place that there is a reason to go to, and the reason."""
    region = region_of(game)
    if region.lair_known:
        yield game.place_of(region.lair.scene), "goal", "the end of the trail"
    for trail in region.trails:
        whose = "" if trail.thread == game.goal_id else " for your vow"
        yield game.place_of(trail.site), _purpose(game, trail), f"a clue{whose}"
        if (holder := trails.holder_of(game, trail)) and (holder.attitude.step > 0 or not trail.refused):
            yield holder.at, _purpose(game, trail), f"{holder.name} knows a clue{whose}"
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
    hours = game.state.hours + ((_hours_to(game, place) if place else 0) or 0)
    if 1 + hours // HOURS_IN_A_DAY >= plan.next_day(game):
        return False
    return not (scene and site) or any(step.flag in it.needs and way not in site.spent for way, it in scene.listed())


def _roads(game: Game, *, busy: bool) -> Iterator[Choice]:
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
    region, day, found = region_of(game), 1 + (game.state.hours + hours) // HOURS_IN_A_DAY, []
    there = replace(game.state, hours=game.state.hours + hours)
    there = replace(there, scene=place.scene, at="") if place and not place.within else there
    if region.last_day and finale.is_too_late(replace(game, state=there)):
        return ["too late: it loses the adventure"]
    if not region.last_day and day >= plan.next_day(game):
        moves = 1 + (day - plan.next_day(game)) // plan.DAYS_FOR_A_STEP
        found.append(f"{campaign_of(game).rival} moves first: {game.clock_name(game.adventure.doom)} +{moves}")
        step = plan.coming(game)
        found += (
            ["it will be closed"]
            if step and place and (step.scheme.does, step.scene) == ("closes", place.scene)
            else []
        )
    if place and place.scene not in game.state.sites and not place.within:
        showdown = place.scene == region.lair.scene and game.is_showdown
        found += ["a fight waits"] if place.scene == region.fight or showdown else []
    return found


def adventures_on_offer(game: Game, *, showdown: bool) -> Iterator[Choice]:
    """What the story has next, and then the player's own unfinished business."""
    campaign = campaign_of(game)
    quest = game.scenario.stock.quests[campaign.next_quest].name if campaign.next_quest is not None else ""
    name = f"Put an end to {campaign.rival}" if showdown else game.fill(quest)
    yield Choice(command=Proceed("begin"), label="Begin the next adventure", note=name)
    own = [each for each in open_threads(game) if each.sort != "goal"]
    promised = errands.promised(game)
    for thread in own[-MOST_THREADS_OFFERED:]:
        goal = errands.as_a_premise(game, promised[thread.id]).text if thread.id in promised else thread.name
        yield Choice(command=SetOut(goal, thread.id), label=f"Set out: {goal}", note=f"your {thread.sort}")
