"""The one place that knows authored play, whose scenes are written, from open play, which is made as it is played."""

from collections.abc import Sequence

from solo_engine.core.errors import Refused
from solo_engine.core.values import replace
from solo_engine.story.campaign import arrival, errands, finale, journeys, menu, outset, plan, regions, trails
from solo_engine.story.campaign.keeping import keep, keep_region
from solo_engine.story.campaign.wording import say_before
from solo_engine.story.commands import SetOut
from solo_engine.story.effects import apply
from solo_engine.story.entities import Place, Thread
from solo_engine.story.events import Altered, Began, Changed
from solo_engine.story.game import Game
from solo_engine.story.phrases import as_an_order
from solo_engine.story.premise import Premise, read_premise
from solo_engine.story.ruleset import Choice
from solo_engine.story.scenario import Outcome, Scenario
from solo_engine.story.state import Campaign
from solo_engine.story.turn import Turn


def new_campaign(scenario: Scenario, premise: Premise) -> Campaign | None:
    if premise.text and not scenario.is_open:
        raise Refused(f"{scenario.title} has its own story. A premise is for the open ones in `solo scenarios`.")
    return Campaign(premise=premise.text, reading=premise) if scenario.is_open else None


def next_part(game: Game) -> int | None:
    """Which of the scenario's adventures comes next, if any does."""
    parts, number = game.scenario.parts, game.part if game.state.adventure >= 0 else -1
    if number >= 0 and parts[number].showdown:
        return None
    return next((n for n in range(number + 1, len(parts)) if game.allows(parts[n])), None)


def choose_the_part(game: Game, wish: SetOut | None) -> int:
    """A goal of the player's own puts off the showdown. After that, the world plays on from the first part."""
    part = next_part(game) or 0
    return game.part if wish and game.is_showdown_at(part) else part


def carried_over(game: Game, part: int) -> tuple[str, ...]:
    """The flags that the next adventure starts with."""
    return game.state.flags if part or not game.state.campaign else ()


def set_out(turn: Turn, part: int, wish: SetOut | None) -> None:
    """Prepare an adventure that is beginning, and announce it."""
    if campaign := turn.state.campaign:
        first = campaign.reading if campaign.premise and turn.state.adventure == 0 else None
        home = campaign.region.places[campaign.region.havens[0]] if campaign.region else None
        promised, chosen = errands.promised(turn.game), read_premise(as_an_order(wish.goal)) if wish else first
        if wish and (promise := errands.promise_meant(turn.game, wish)):
            wish, chosen = replace(wish, thread=promise), errands.as_a_premise(turn.game, promised[promise])
        keep(turn, part=part)
        outset.choose_the_goal(turn, chosen)
        if first:
            turn.state = replace(turn.state, flags=(*turn.state.flags, "premise"))
        if thread := turn.game.world.get(Thread, wish.thread if wish else ""):
            turn.put(replace(thread, open=False))
        regions.lay_out(turn, home)
        errands.carry_over(turn, promised.values())
        turn.state = replace(turn.state, scene=turn.game.region.havens[0] if turn.game.region else "")
    game = turn.game
    turn.log(Began(game.fill(game.adventure.title), game.goal, from_tables=campaign is not None))
    if campaign and game.state.adventure == 0 and not game.scenario.tables:
        turn.log(Changed("setting", game.scenario.stock.pack, game.scenario.stock.blurb))


def open_the_story(turn: Turn) -> None:
    adventure = turn.game.adventure
    if not turn.state.campaign:
        turn.destination = Outcome(go=adventure.first_scene)
        return apply(turn, adventure.intro)
    if not turn.game.scenario.tables:
        outset.tell_the_opening(turn)
    apply(turn, adventure.intro)
    arrival.arrive(turn)
    return outset.begin_the_chase(turn)


def react(turn: Turn) -> None:
    """Let an open campaign answer what a move has done: the days first, then the place, then the threads."""
    if not turn.state.campaign or turn.state.ending or turn.state.adventure < 0:
        return None
    if turn.destination and not turn.destination.end:
        turn.destination = None
    if turn.destination or turn.state.fight:
        return None
    if not turn.game.region:
        return _carry_on(turn)
    left, turn.walked_from = turn.walked_from, ""
    if left and turn.state.scene not in turn.state.sites:
        say_before(turn, next((each for each in turn.table.events if isinstance(each, Altered)), None), "road")
    if not left:
        arrival.settle(turn)  # first, so that a clue bought with the last of Doom is still had
    plan.advance(turn)
    finale.mind_the_days(turn)
    if left and not turn.destination:
        keep_region(turn, came_from=left)
        arrival.arrive(turn)
    if not turn.destination:
        errands.settle(turn)
        trails.follow(turn, arrived=bool(left))
        plan.advance(turn)
        finale.mind_the_climax(turn)
    return None


def spoil_the_plan(turn: Turn) -> None:
    """The step that the rival is preparing comes to nothing. `react` tells of it."""
    keep_region(turn, preparing=False)


def _carry_on(turn: Turn) -> None:
    """A game from before there were regions gets one, with its scene as the first place."""
    outset.keep_the_reading(turn, replace(read_premise(turn.game.goal), rival="", place=""))
    regions.lay_out(turn, None, around=turn.state.scene)
    outset.begin_the_chase(turn)


def tell_the_end(turn: Turn, *, won: bool) -> None:
    if turn.game.region:
        finale.tell_the_end(turn, won=won)
        outset.choose_the_next_quest(turn)


def in_a_scene(game: Game, listed: Sequence[Choice]) -> Sequence[Choice]:
    return menu.with_the_region(game, listed) if game.region else listed


def between_adventures(game: Game, begin: Choice) -> Sequence[Choice]:
    if not (game.region and game.state.ending):
        return [begin]
    return list(menu.adventures_on_offer(game, showdown=game.is_showdown_at(next_part(game) or 0)))


def dangers(before: Game, after: Game) -> list[str]:
    """What a move that only walks or waits would bring on."""
    if not before.region:
        return []
    place = after.world.get(Place, after.scene_place) if after.scene_place != before.scene_place else None
    return journeys.dangers(before, place, after.state.hours - before.state.hours)


def tries_left(game: Game) -> int | None:
    """How many failed rolls would lose the adventure, at an open climax. Elsewhere nobody counts them."""
    if not (game.region and finale.at_the_lair(game) and game.obstacle_stands):
        return None
    return 1 if game.region.fatal_failure else 2


def pressure(game: Game) -> str:
    """When the rival next moves."""
    if not (region := game.region) or not game.state.campaign or game.state.ending:
        return ""
    if region.last_day:
        return f"Last day: {region.last_day}"
    days = plan.next_day(game) - game.state.day
    return f"{game.state.campaign.rival} moves {'tomorrow' if days == 1 else f'in {days} days'}"


def vow_progress(game: Game) -> list[tuple[int, int]]:
    """For each vow that has leads, the clues found and the clues in all."""
    followed = [each for each in game.region.trails if each.thread != game.goal_id] if game.region else []
    return [(each.found, len(trails.clues_of(game, each))) for each in followed]


def paragraphs(game: Game) -> list[str] | None:
    """How a place of the region looks now."""
    return [*arrival.as_it_stands(game), plan.sign(game)] if game.region else None


def remarks_on_places(game: Game) -> dict[str, list[str]]:
    return journeys.remarks_on_places(game) if game.region else {}


def question_here(game: Game) -> str:
    """What a clue at this place would answer, if there is one."""
    here = (each for each in game.region.trails if each.site == game.state.scene) if game.region else ()
    return next((trails.seek(game, each) for each in here), "")
