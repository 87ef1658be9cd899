"""How outcomes and stakes change the state."""

from collections.abc import Iterable
from typing import Any

from solo_engine.core.values import replace
from solo_engine.story import altering
from solo_engine.story.changes import Change
from solo_engine.story.commands import Newcomer, Stake
from solo_engine.story.entities import Person, Status, Thing, Thread
from solo_engine.story.events import ClockMoved, Remembered, Revealed, Rule, Told
from solo_engine.story.furnishing import listed_person, listed_thing
from solo_engine.story.game import Game
from solo_engine.story.presence import HERO_ID, find, is_named_in, present
from solo_engine.story.scenario import PROGRESS, Outcome, Way
from solo_engine.story.state import Circumstance
from solo_engine.story.turn import Turn

STAKE_OUTCOMES = {
    Stake.CONDITION: Outcome(condition="shaken"),
    Stake.DEBT: Outcome(debt=True),
    Stake.ATTITUDE: Outcome(penalty="the mood has soured"),
}


def apply(turn: Turn, outcomes: Iterable[Outcome]) -> None:
    for outcome in turn.game.applicable(outcomes):
        if text := turn.game.fill(outcome.text):
            turn.log(Told(text))
        if outcome.set or outcome.unset:
            turn.state = replace(turn.state, flags=tuple(sorted({*turn.state.flags, *outcome.set} - {*outcome.unset})))
        if outcome.reveal:
            reveal(turn)
        _items(turn, outcome)
        if outcome.alters_world:
            _people(turn, outcome)
            _things_and_threads(turn, outcome)
        _circumstances(turn, outcome)
        if outcome.token or outcome.hurt or outcome.heal:
            turn.rules.checks.affect(turn, outcome)
        if outcome.ambushed:
            turn.state = replace(turn.state, ambushed=outcome.ambushed)
        if outcome.leads_on and not turn.overtaken:
            turn.destination = outcome
        _clocks(turn, outcome)


def without_ticks(outcomes: Iterable[Outcome], clocks: Iterable[str]) -> list[Outcome]:
    spared = set(clocks)
    return [replace(each, tick=tuple(clock for clock in each.tick if clock not in spared)) for each in outcomes]


def _items(turn: Turn, outcome: Outcome) -> None:
    for item_id in outcome.lose:
        lose(turn, turn.game.item(item_id).name)
    for item_id in outcome.gain:
        if not turn.game.holds(item_id):
            gain(turn, turn.actor, turn.game.item(item_id))


def _people(turn: Turn, outcome: Outcome) -> None:
    for names, by in ((outcome.warms, 1), (outcome.cools, -1)):
        for name in names:
            altering.shift(turn, listed_person(turn.game, name), by)
    for names, status in ((outcome.leaves, Status.GONE), (outcome.dies, Status.DEAD)):
        for name in names:
            altering.set_status(turn, listed_person(turn.game, name), status)
    if outcome.leaves or outcome.dies:
        _after_departures(turn)


def _things_and_threads(turn: Turn, outcome: Outcome) -> None:
    scenario = turn.game.scenario
    if outcome.fact:
        named = (person.name for person in present(turn.game) if is_named_in(person, outcome.fact))
        turn.log(Remembered(next(named, turn.game.scene_title), outcome.fact))
    for name in (name for name in outcome.gives if not turn.game.holds(name)):
        thing = turn.game.world.get(Thing, name) or listed_thing(name, scenario.things[name], "")
        altering.transfer(turn, thing, find(turn.game, Person, HERO_ID))
    for name in filter(turn.game.holds, outcome.takes):
        altering.transfer(turn, find(turn.game, Thing, name), None)
    for name in (name for name in outcome.opens if name not in turn.game.world.entities):
        altering.open_thread(turn, Thread(id=name, **vars(scenario.threads[name])))
    for thread in (turn.game.world.get(Thread, name) for name in outcome.closes):
        if thread and thread.open:
            altering.close_thread(turn, thread, kept=True)


def make_changes(turn: Turn, changes: Iterable[Change]) -> None:
    altering.alter(turn, changes)
    _after_departures(turn)


def _after_departures(turn: Turn) -> None:
    """Apply what authors have said follows if someone is gone."""
    while turn.departed:
        if listed := turn.game.scenario.people.get(turn.departed.pop(0)):
            apply(turn, listed.if_gone)


def _circumstances(turn: Turn, outcome: Outcome) -> None:
    if not (outcome.bonus or outcome.penalty or outcome.condition):
        return
    given: dict[Rule, Circumstance] = {
        "bonus": Circumstance(outcome.bonus, 1, "roll"),
        "penalty": Circumstance(outcome.penalty, -1, "scene"),
        "condition": Circumstance(outcome.condition, -1, "success", turn.game.party_names[turn.actor]),
    }
    for what, new in given.items():
        if new.name and new not in turn.state.circumstances:
            turn.state = replace(turn.state, circumstances=(*turn.state.circumstances, new))
            turn.note(what, new.who, new.name)


def _clocks(turn: Turn, outcome: Outcome) -> None:
    for clock in outcome.untick:
        tick(turn, clock, -1)
    for clock in dict.fromkeys(outcome.tick):
        tick(turn, clock, outcome.tick.count(clock))
    if outcome.debt:
        turn.state = replace(turn.state, debts=turn.state.debts + 1)
        turn.note("debt")


def tick(turn: Turn, clock_id: str, by: int = 1) -> None:
    """★ A debt is called in when Doom next rises. A clock that fills overtakes whatever else was coming."""
    game, state = turn.game, turn.state
    clock, before = game.clocks[clock_id], state.clocks.get(clock_id, 0)
    if by > 0 and state.debts and clock_id == game.adventure.doom:
        turn.state = replace(state, debts=state.debts - 1)
        turn.note("debt_called")
        by += 1
    after = max(0, min(clock.size, before + by))
    if after == before:
        return
    turn.state = replace(turn.state, clocks={**state.clocks, clock_id: after})
    turn.log(ClockMoved(clock_id, game.clock_name(clock_id), after - before, after, clock.size))
    if after == clock.size and clock_id not in turn.filling:  # two clocks may fill each other
        heading = turn.destination
        turn.filling.add(clock_id)
        apply(turn, clock.full)
        turn.filling.remove(clock_id)
        turn.overtaken |= turn.destination is not heading


def reveal(turn: Turn) -> None:
    if turn.game.secret_hidden:
        turn.site = replace(turn.site, revealed=True)
        turn.log(Revealed(turn.game.scene_title, turn.game.scene.secret))


def gain(turn: Turn, index: int, item: Any) -> None:
    member = turn.state.party[index]
    turn.set_member(index, replace(member, items=(*member.items, item)))
    turn.note("gained", member.name, f"{item.name}. {item.text}")


def lose(turn: Turn, name: str) -> None:
    own = any(item.name == name for item in turn.state.party[turn.actor].items)
    if (index := turn.actor if own else turn.game.carrier(name)) is not None:
        member = turn.state.party[index]
        turn.set_member(index, replace(member, items=tuple(item for item in member.items if item.name != name)))
        turn.note("lost", member.name, name)


def overcome(turn: Turn) -> None:
    """Put the scene's obstacle or fight behind the party: the only way to earn Progress, outside a region."""
    turn.site = replace(turn.site, cleared=True, won=True)
    if turn.game.adventure.progress and not turn.game.region:
        tick(turn, PROGRESS)


def move_on(turn: Turn) -> None:
    if turn.destination is None and not turn.state.front:
        apply(turn, turn.game.scene.then)


def open_routes(game: Game) -> dict[Way, str]:
    """The listed rolls that could still pass the obstacle, with their labels."""
    return {
        way: approach.label
        for way, approach in game.scene.listed()
        if way.group == "approaches" and approach.roll and way not in game.state.site.spent
        if game.obstacle_stands and game.lists(approach)
    }


def pay(turn: Turn, stake: Stake, foe: Newcomer | None = None) -> None:
    """Take a lost stake. One that cannot be paid, such as an item with none held, is paid in Doom."""
    items, routes = turn.state.party[turn.actor].items, open_routes(turn.game)
    if stake in STAKE_OUTCOMES:
        apply(turn, [STAKE_OUTCOMES[stake]])
    elif stake is Stake.ITEM and items:
        lose(turn, items[0].name)
    elif stake is Stake.ROUTE and routes and turn.destination is None:
        way, label = next(iter(routes.items()))
        turn.site = replace(turn.site, spent=(*turn.site.spent, way))
        turn.note("route_closed", text=label)
    elif stake is Stake.FIGHT and turn.rules.fights and turn.destination is None:
        turn.state = replace(turn.state, brawl=foe or Newcomer())
    else:
        tick(turn, turn.game.adventure.doom)
