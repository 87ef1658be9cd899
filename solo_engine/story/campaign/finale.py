"""How an open adventure ends: the brink, the climax, and the telling of what became of everything."""

import re

from solo_engine.core.mentions import telling_words
from solo_engine.core.values import replace
from solo_engine.story.altering import close_thread, shift
from solo_engine.story.campaign import errands, folk, plan, trails, twists
from solo_engine.story.campaign.keeping import campaign_of, keep_region, region_of
from solo_engine.story.campaign.staging import ending
from solo_engine.story.campaign.wording import line, say, tell, words_for
from solo_engine.story.effects import apply, open_routes
from solo_engine.story.entities import Attitude, Person, Place, Status, Thing
from solo_engine.story.events import Hurried
from solo_engine.story.game import Game
from solo_engine.story.phrases import in_passing
from solo_engine.story.premise import read_premise
from solo_engine.story.presence import HERO_ID, find, open_threads
from solo_engine.story.routes import hours_to_walk, route_to
from solo_engine.story.scenario import PROGRESS, Outcome
from solo_engine.story.state import Circumstance
from solo_engine.story.turn import Turn

_MANY = re.compile(r"(?:the|your) (?:[a-z-]+ )*?(?:crew|people|family|children|men|women|[a-z]+[^su]s)(?: of |$)")
"""Those who are sought together cannot turn up again as one person."""


def sought_id(game: Game) -> str:
    return f"sought_{game.state.adventure + 1}"


def at_the_lair(game: Game) -> bool:
    return game.state.scene == region_of(game).lair.scene


def face_the_rival(turn: Turn) -> None:
    """★ Full Progress and a friend at hand each help at the climax. At the brink, it takes two successes.

    Where most rolls pass, Doom is too slight a price for a lost fight, so that makes it two as well.
    """
    game = turn.game
    if rival := game.world.get(Person, campaign_of(game).rival_id):
        turn.put(replace(rival, at=game.scene_place))
    ally = game.world.get(Person, game.scene.cast.id) if game.scene.cast else None
    helps = ["all that you have learned"] if game.holds(PROGRESS) else []
    helps += [f"{ally.name} at your side"] if ally and ally.around and ally.attitude.step > 0 else []
    expected = turn.rules.rolls_mostly_pass and any(site.beaten for site in game.state.sites.values())
    if (region_of(game).last_day or expected) and game.obstacle_stands and not game.state.site.needed:
        turn.site = replace(turn.site, needed=2)
        if expected:
            turn.log(Hurried("They have beaten you once, and know how you work. This will take two successes."))
    if game.scene.fight:
        apply(turn, [Outcome(bonus=each) for each in helps])
        return
    edges = tuple(Circumstance(each, 1, "scene") for each in helps[: 1 if turn.rules.rolls_mostly_pass else None])
    turn.state = replace(turn.state, circumstances=(*turn.state.circumstances, *edges))


def _day_of_arrival(game: Game) -> int:
    """At the lair, for a party that set out now."""
    lair = find(game, Place, game.place_of(region_of(game).lair.scene))
    hours = 0 if at_the_lair(game) else hours_to_walk(game, route_to(game, lair))
    return game.state.day_after(hours)


def is_too_late(game: Game) -> bool:
    return 0 < region_of(game).last_day < _day_of_arrival(game) if region_of(game).lair_known else False


def mind_the_days(turn: Turn) -> None:
    """★ Full Doom leaves one last try, and the days to reach it."""
    game, region = turn.game, region_of(turn.game)
    if is_too_late(game):
        turn.log(Hurried(f"There is no longer time to reach {in_passing(region.lair.name)}."))
        turn.destination = ending(game, won=False)
    elif plan.doom_is_full(game) and not region.last_day:
        _come_to_the_brink(turn)


def mind_the_climax(turn: Turn) -> None:
    """★ The second try is the last. At the brink there is only one."""
    game, region = turn.game, region_of(turn.game)
    if not (at_the_lair(game) and game.obstacle_stands):
        return
    if game.state.site.failures >= region.fatal_failure > 0:
        turn.destination = ending(game, won=False)
        return
    if not open_routes(game):
        turn.site = replace(turn.site, spent=tuple(way for way in turn.site.spent if way.group != "approaches"))
    if (turn.site.failures or region.last_day or turn.rules.rolls_mostly_pass) and not region.fatal_failure:
        keep_region(turn, fatal_failure=turn.site.failures + 1)
        turn.log(Hurried("There is one chance left. To fail here now is to lose the adventure."))


def _come_to_the_brink(turn: Turn) -> None:
    plan.withdraw(turn)
    if not at_the_lair(turn.game):
        turn.log(Hurried(line(turn, "brink", words_for(turn.game))))
    keep_region(turn, hurried=not region_of(turn.game).lair_known)
    trails.reveal_the_lair(turn)
    keep_region(turn, last_day=_day_of_arrival(turn.game) + 1)


def tell_the_end(turn: Turn, *, won: bool) -> None:
    game, region, campaign = turn.game, region_of(turn.game), campaign_of(turn.game)
    story, cast = game.scenario.stock.goals[region.story], game.scene.cast
    person = game.world.get(Person, cast.id if cast else region.friend)
    if not (campaign.quest_won if won else campaign.quest_lost):
        tell(turn, story.won if won else story.lost, person)
    elif not game.scenario.tables:
        tell(turn, campaign.quest_won if won else campaign.quest_lost)
    _settle_the_sought(turn, won=won)
    plan.withdraw(turn)
    for step in plan.steps(game):
        if step.number in region.spoiled[-1:] or (step.scene == region.closed and step.scheme.does == "closes"):
            say(turn, "spared" if step.number in region.spoiled else "mended" if won else "ruined", **step.words)
    if taken := game.world.get(Person, region.taken):
        turn.put(taken := replace(taken, status=Status.WELL, at=game.scene_place))
        say(turn, "freed" if won else "released", taken)
        shift(turn, taken, 1 if won else -1)
    _recall_the_premise(turn, won=won)
    if won:
        _keep_what_the_victory_keeps(turn)
    twists.close_off(turn)
    errands.release(turn, won=won)
    if rival := turn.game.world.get(Person, campaign.rival_id):
        turn.put(replace(rival, at="", status=Status.GONE if won and game.is_showdown else Status.WELL))
    keep_region(turn, trails=())


def _recall_the_premise(turn: Turn, *, won: bool) -> None:
    """The ending answers for the deadline and the friend that the player named."""
    reading, friend = campaign_of(turn.game).reading, turn.game.world.get(Person, region_of(turn.game).friend)
    if reading.deadline:
        say(turn, "in_time" if won else "too_late", deadline=reading.deadline)
    if friend and friend.around and friend.name == reading.friend and not region_of(turn.game).taken:
        say(turn, "rejoicing" if won else "consoling", friend)


def _keep_what_the_victory_keeps(turn: Turn) -> None:
    """The player's own vows and promises, if they were about the goal, its occasion, or the friend who was taken."""
    game, reading = turn.game, campaign_of(turn.game).reading
    regained = {reading.sought, game.world.name_of(region_of(game).taken)} - {""}
    occasion = {word for word in telling_words(reading.deadline) if word.islower() and len(word) > 4}
    occasion -= set(reading.friend_is.split())
    errands_promised = errands.promised(game)
    for thread in (each for each in open_threads(game) if each.coined and each.id not in errands_promised):
        if read_premise(thread.name).sought in regained or occasion.intersection(telling_words(thread.name)):
            close_thread(turn, thread, kept=True)


def _settle_the_sought(turn: Turn, *, won: bool) -> None:
    game, shape = turn.game, campaign_of(turn.game).reading.shape
    sought = game.world.entities.get(sought_id(game))
    if isinstance(sought, Thing):
        kept = won and shape == "steal" and not campaign_of(game).quest
        turn.put(replace(sought, needed="", guarded=False, holder=HERO_ID if kept else ""))
    elif isinstance(sought, Person) and shape == "defeat":
        turn.put(replace(sought, status=Status.GONE if won else Status.WELL))
    elif isinstance(sought, Person) and shape != "avenge":
        turn.put(replace(sought, needed="", at=game.scene_place if won else "", attitude=Attitude.DEVOTED))
        if won and shape != "deliver" and not _MANY.match(sought.name):
            folk.remember(turn, sought)
