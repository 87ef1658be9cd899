"""What an outcome or a stake would cost, in a few words."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from solo_engine.story import director
from solo_engine.story.changes import Changes, Note, SetStatus, Tell
from solo_engine.story.commands import Aim, Attempt, Improvise, Newcomer, Stake
from solo_engine.story.doing import foreseen
from solo_engine.story.effects import STAKE_OUTCOMES, open_routes
from solo_engine.story.entities import Person, Status
from solo_engine.story.game import Game
from solo_engine.story.methods import same_ways
from solo_engine.story.phrases import in_passing
from solo_engine.story.presence import look_up
from solo_engine.story.ruleset import Choice
from solo_engine.story.scenario import Outcome
from solo_engine.view.changes import changes_in

THE_ADVENTURE = "the adventure"
A_TRY = "one of your two tries"


def rise(game: Game, clock: str, by: int) -> str:
    by += bool(game.state.debts) and clock == game.adventure.doom
    fills = 0 < game.clocks[clock].size - game.state.clocks.get(clock, 0) <= by
    return f"{game.clock_name(clock)} +{by}{' (which fills it)' if fills else ''}"


def prices(game: Game, outcomes: Sequence[Outcome]) -> list[str]:
    ticks = Counter(clock for outcome in outcomes for clock in outcome.tick)
    found = [rise(game, clock, by) for clock, by in ticks.items()]
    return list(dict.fromkeys([*found, *(price for outcome in outcomes for price in _prices_of(game, outcome))]))


def _prices_of(game: Game, outcome: Outcome) -> Iterator[str]:
    yield from (game.item(item).name for item in outcome.lose if game.holds(item))
    yield from (in_passing(game.scenario.things[thing].name) for thing in outcome.takes if game.holds(thing))
    yield from (f"{game.scenario.people[name].name}'s goodwill" for name in outcome.cools)
    yield from (f"losing {game.scenario.people[name].name}" for name in (*outcome.leaves, *outcome.dies))
    if outcome.debt:
        yield "a debt"
    if outcome.hurt:
        yield "a wound"
    yield from (f"a condition ({name})" for name in (outcome.condition, outcome.penalty) if name)
    if outcome.ambushed == "party":
        yield "an ambush"
    if outcome.end and not game.adventure.endings[outcome.end].won:
        yield THE_ADVENTURE


def gains(game: Game, outcomes: Sequence[Outcome]) -> list[str]:
    unticks = Counter(clock for each in outcomes for clock in each.untick)
    found = [f"{game.clock_name(clock)} −{count}" for clock, count in unticks.items()]
    return [*found, "recovery"] if any(each.heal for each in outcomes) else found


def _at_the_climax(game: Game) -> list[str]:
    """What a failure costs there, even if the roll was only for an edge or a secret."""
    tries = director.tries_left(game)
    return [] if tries is None else [THE_ADVENTURE if tries == 1 else A_TRY]


def risks(game: Game, choice: Choice) -> list[str]:
    """All that a listed roll could cost. A critical failure is a surprise, unless it would end the adventure."""
    found, scenes = [*prices(game, choice.risks), *prices(game, choice.near_misses)], game.adventure.scenes
    if choice.bet and isinstance(choice.command, Attempt):
        found += _at_the_climax(game)
    if choice.risk:
        found.append(choice.risk)
    elif any(each.go in scenes and scenes[each.go].fight for each in choice.risks):
        found.append("a fight")
    elif THE_ADVENTURE not in found and any(each.leads_on or each.set for each in choice.risks):
        found.append("a turn for the worse")
    found += choice.bet.risks if choice.bet else ()
    if twists := prices(game, choice.twists):
        partly = f"{' and '.join(twists)} on a partial success"
        if set(twists) <= set(found):
            found, partly = [each for each in found if each not in twists], partly.replace(" on a ", ", even on a ")
        found.append(partly)
    if THE_ADVENTURE not in found and THE_ADVENTURE in prices(game, choice.disasters):
        found.append(f"{THE_ADVENTURE}, at worst")
    return list(dict.fromkeys(found))


def consequences(game: Game, changes: Changes) -> list[str]:
    """All that these changes would bring about, with whatever an author has said follows from them."""
    found = changes_in(foreseen(game, changes)[0])
    for change in changes:
        person = look_up(game, Person, change.who) if isinstance(change, Tell | SetStatus) else None
        if person and isinstance(change, Tell) and change.topic is not None:
            topic = person.knows[change.topic].about[0]
            is_a_question = re.match(r"(?:wh(?:o[ms]?e?|at|y|ere|en|ich|ether)|how) ", topic)
            found.append(f"{person.name} tells you {'' if is_a_question else 'about '}{topic}")
        elif person and isinstance(change, SetStatus) and change.status is Status.HURT and person.needed:
            found.append(f"but no worse ({person.needed.rstrip('.')})")
        elif person and isinstance(change, SetStatus) and change.status in (Status.GONE, Status.DEAD):
            listed = game.scenario.people.get(person.id)
            found += prices(game, game.applicable(listed.if_gone)) if listed else ()
        elif isinstance(change, Note):
            found.append(change.text.rstrip("."))
    return list(dict.fromkeys(found))


def a_fight(foe: Newcomer) -> str:
    names = ", ".join(filter(None, (foe.name, *foe.helpers)))
    return "a fight" + (f" with {names}" if names else "") + (f" ({foe.rank.title()})" if foe.rank else "")


def stakes(game: Game, check: Improvise) -> list[str]:
    """All that the story would take if this check were lost."""
    counted = [] if check.aim is Aim.CHANGE else _at_the_climax(game)
    return counted if THE_ADVENTURE in counted else [_stake(game, check), *counted]


def _stake(game: Game, check: Improvise) -> str:
    """What `effects.pay` would take if this check were lost."""
    items, closed = game.members[check.actor].items, same_ways(game, check)
    routes = [label for way, label in open_routes(game).items() if way not in closed]
    match check.stake:
        case Stake.NAMED:
            return ", ".join(consequences(game, check.lose))
        case Stake.ATTITUDE:
            return "their goodwill"
        case Stake.CONDITION | Stake.DEBT:
            return prices(game, [STAKE_OUTCOMES[check.stake]])[0]
        case Stake.ITEM if items:
            return str(items[0].name)
        case Stake.ROUTE if routes:
            return f"another way closing ({routes[0]})"
        case Stake.FIGHT if game.rules.fights:
            return a_fight(check.foe)
    return rise(game, game.adventure.doom, 1)
