"""How outcomes and stakes change the state."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from solo_engine.story.commands import Attempt, Newcomer, Stake
from solo_engine.story.events import ClockMoved, Told
from solo_engine.story.scenario import PROGRESS, Outcome
from solo_engine.story.state import Circumstance, State
from solo_engine.story.turn import Turn
from solo_engine.story.world import World, holder


def apply(turn: Turn, outcomes: Iterable[Outcome]) -> None:
    for outcome in turn.world.applicable(turn.state, outcomes):
        if text := turn.world.fill(turn.state, outcome.text):
            turn.table.log(Told(text))
        if outcome.set or outcome.unset:
            turn.update(flags=tuple(sorted({*turn.state.flags, *outcome.set} - {*outcome.unset})))
        if outcome.reveal:
            reveal(turn)
        for item_id in outcome.lose:
            lose(turn, turn.world.item(item_id).name)
        for item_id in outcome.gain:
            if not turn.world.holds(turn.state, item_id):
                gain(turn, turn.actor, turn.world.item(item_id))
        _circumstances(turn, outcome)
        if outcome.token or outcome.hurt or outcome.heal:
            turn.world.rules.affect(turn, outcome)
        if outcome.ambushed:
            turn.update(ambushed=outcome.ambushed)
        if outcome.leads_on and not turn.overtaken:
            turn.destination = outcome
        for clock in outcome.untick:
            tick(turn, clock, -1)
        for clock in dict.fromkeys(outcome.tick):
            tick(turn, clock, outcome.tick.count(clock))
        if outcome.debt:
            turn.update(debts=turn.state.debts + 1)
            turn.note("debt")


def without_ticks(outcomes: Iterable[Outcome], clocks: Iterable[str]) -> list[Outcome]:
    spared = set(clocks)
    return [replace(each, tick=tuple(clock for clock in each.tick if clock not in spared)) for each in outcomes]


def _circumstances(turn: Turn, outcome: Outcome) -> None:
    actor = turn.state.party[turn.actor].name
    for what, new in (
        ("bonus", Circumstance(outcome.bonus, 1, "roll")),
        ("penalty", Circumstance(outcome.penalty, -1, "scene")),
        ("condition", Circumstance(outcome.condition, -1, "success", actor)),
    ):
        if new.name and new not in turn.state.circumstances:
            turn.update(circumstances=(*turn.state.circumstances, new))
            turn.note(what, new.who, new.name)


def tick(turn: Turn, clock_id: str, by: int = 1) -> None:
    """★ A debt is called in when Doom next rises. A clock that fills overtakes whatever else was coming."""
    world, state = turn.world, turn.state
    clock = world.clocks(state)[clock_id]
    before = state.clocks.get(clock_id, 0)
    if by > 0 and state.debts and clock_id == world.adventure(state).doom:
        turn.update(debts=state.debts - 1)
        turn.note("debt_called")
        by += 1
    after = max(0, min(clock.size, before + by))
    if after == before:
        return
    turn.update(clocks={**state.clocks, clock_id: after})
    turn.table.log(ClockMoved(clock_id, world.clock_name(state, clock_id), after - before, after, clock.size))
    if after == clock.size and clock_id not in turn.filling:  # two clocks may fill each other
        heading = turn.destination
        turn.filling.add(clock_id)
        apply(turn, clock.full)
        turn.filling.remove(clock_id)
        turn.overtaken |= turn.destination is not heading


def reveal(turn: Turn) -> None:
    if turn.world.secret_hidden(turn.state):
        turn.update_site(revealed=True)
        turn.note("secret", text=turn.world.scene(turn.state).secret)


def gain(turn: Turn, index: int, item: Any) -> None:
    member = turn.state.party[index]
    turn.update_member(index, replace(member, items=(*member.items, item)))
    turn.note("gained", member.name, f"{item.name}. {item.text}")


def lose(turn: Turn, name: str) -> None:
    own = any(item.name == name for item in turn.state.party[turn.actor].items)
    if (index := turn.actor if own else holder(turn.state, name)) is not None:
        member = turn.state.party[index]
        turn.update_member(index, replace(member, items=tuple(item for item in member.items if item.name != name)))
        turn.note("lost", member.name, name)


def overcome(turn: Turn) -> None:
    """The scene's obstacle or fight is behind you: the only way to earn Progress."""
    turn.update_site(cleared=True)
    if turn.world.adventure(turn.state).progress:
        tick(turn, PROGRESS)


def move_on(turn: Turn) -> None:
    if turn.destination is None:
        apply(turn, turn.world.scene(turn.state).then)


def open_routes(world: World, state: State) -> list[tuple[str, str]]:
    """The listed rolls that could still pass the obstacle, each with its label."""
    return [
        (Attempt(group, number).way, approach.label)
        for group, number, approach in world.scene(state).listed()
        if group == "approaches" and approach.roll and Attempt(group, number).way not in state.site.spent
        if world.allows(state, approach) and world.obstacle_stands(state)
    ]


def pay(turn: Turn, stake: Stake, foe: Newcomer | None = None) -> None:
    """A stake that cannot be paid, such as an item with none held, is paid in Doom."""
    world, state = turn.world, turn.state
    items, routes = state.party[turn.actor].items, open_routes(world, state)
    match stake:
        case Stake.ITEM if items:
            lose(turn, items[0].name)
        case Stake.CONDITION:
            apply(turn, [Outcome(condition="shaken")])
        case Stake.DEBT:
            apply(turn, [Outcome(debt=True)])
        case Stake.ATTITUDE:
            apply(turn, [Outcome(penalty="the mood has soured")])
        case Stake.ROUTE if routes and turn.destination is None:
            turn.update_site(spent=(*state.site.spent, routes[0][0]))
            turn.note("route_closed", text=routes[0][1])
        case Stake.FIGHT if turn.destination is None:
            turn.update(brawl=foe or Newcomer())
        case _:
            tick(turn, world.adventure(state).doom)
