"""Trying something in a scene, and what follows from the dice."""

from solo_engine.story.bets import (
    aim_of,
    approach_for,
    as_it_stands,
    edges,
    failure_of,
    require_turn,
    roll_of,
    same_ways,
)
from solo_engine.story.commands import Aim, Attempt, Improvise, Roll, Stake
from solo_engine.story.effects import apply, move_on, overcome, pay, reveal, without_ticks
from solo_engine.story.events import Attempted
from solo_engine.story.methods import method, method_of
from solo_engine.story.ruleset import Degree, Verdict
from solo_engine.story.scenario import Approach, Outcome
from solo_engine.story.turn import Turn


def _roll(turn: Turn, roll: Roll, approach: Approach | None) -> Verdict:
    world, state = turn.world, turn.state
    name = state.party[turn.actor].name
    require_turn(world, state, turn.actor, approach)
    twisted = bool(approach and approach.partial)
    verdict = world.rules.resolve(turn, roll, edges(world, state, turn.actor, approach), twisted=twisted)
    over = ("roll", "success") if verdict.degree.passes else ("roll",)
    lasting = tuple(each for each in state.circumstances if each.until not in over or each.who not in ("", name))
    turn.update(circumstances=lasting, last_roller=name, encore=verdict.encore and not state.encore)
    return verdict


def _stream(aim: Aim | None) -> str:
    """The dice go by what is at stake, so neither wording a move nor picking it changes them."""
    return aim.value if aim in (Aim.OBSTACLE, Aim.SECRET) and aim else "aside"


def _exact(turn: Turn, verdict: Verdict) -> None:
    apply(turn, verdict.outcomes)
    for stake in verdict.stakes:
        pay(turn, stake)
    if turn.state.encore:
        turn.note("encore")


def _enough(turn: Turn) -> bool:
    """★ A large party needs a second success at some obstacles."""
    if turn.state.site.needed <= 1:
        return True
    turn.update_site(needed=turn.state.site.needed - 1)
    turn.note("halfway")
    return False


def _spend(turn: Turn, *ways: str, failed: bool) -> None:
    turn.update_site(spent=(*turn.state.site.spent, *ways), failures=turn.state.site.failures + failed)


def attempt(turn: Turn, command: Attempt) -> None:
    world, state, group = turn.world, turn.state, command.group
    approach, key = approach_for(world, state, command), command.way
    at_obstacle = group == "approaches" and world.obstacle_stands(state)
    turn.actor, turn.stream = command.actor, _stream(aim_of(group, approach)) if group == "asides" else "obstacle"
    who = state.party[turn.actor].name if approach.roll or approach.by else ""
    turn.table.log(Attempted(who, approach.label, at_obstacle))
    roll = roll_of(world, state, group, approach) if approach.roll else None
    verdict = _roll(turn, roll, approach) if roll else Verdict(Degree.SUCCESS)
    passes = verdict.degree.passes
    if roll and not passes:
        aim = aim_of(group, approach)
        _spend(turn, key, *([method(aim, roll, approach.label)] if aim else []), failed=True)
    elif roll and at_obstacle and not _enough(turn):
        _exact(turn, verdict)
        return
    else:
        _spend(turn, *[key] * (group == "asides"), failed=False)
        turn.destination = Outcome(go=approach.go) if approach.go else None
    _as_authored(turn, approach, verdict.degree, timeless=state.encore and roll is not None)
    _exact(turn, verdict)
    if passes and at_obstacle:
        overcome(turn)
    elif group == "last_resort":
        turn.update_site(cleared=True)
    if passes and group != "asides":
        move_on(turn)


def _as_authored(turn: Turn, approach: Approach, degree: Degree, *, timeless: bool) -> None:
    """★ By default a near miss is the failure without its Doom. The second action of Unstoppable takes no time."""
    world, state = turn.world, turn.state
    outcomes = usual = list(approach.success if degree.passes else failure_of(world, state, approach))
    if degree is Degree.NEAR_MISS:
        outcomes = list(approach.near_miss) or without_ticks(usual, [world.adventure(state).doom])
    apply(turn, without_ticks(outcomes, world.clocks(state) if timeless else ()))
    if outcomes != usual and not approach.near_miss:
        turn.note("spared")
    flourishes = {
        Degree.CRITICAL_SUCCESS: approach.critical_success or approach.strong,
        Degree.STRONG: approach.strong,
        Degree.PARTIAL: approach.partial,
        Degree.CRITICAL_FAILURE: approach.critical_failure,
    }
    apply(turn, flourishes.get(degree, ()))


def improvise(turn: Turn, check: Improvise) -> None:
    world, state = turn.world, turn.state
    at_obstacle = check.aim is Aim.OBSTACLE
    turn.actor, turn.stream = check.actor, _stream(check.aim)
    turn.table.log(Attempted(state.party[turn.actor].name, check.intent, at_obstacle, check.overruled))
    if check.cites:
        turn.update(cited=(*state.cited, check.cites), outright_used=state.outright_used or check.outright)
        turn.note("outright" if check.outright else "cited", text=check.cites)
    roll = as_it_stands(world, state, check.roll, at_obstacle=at_obstacle)
    verdict = Verdict(Degree.SUCCESS) if check.outright else _roll(turn, roll, None)
    if not verdict.degree.passes:
        listed = (way for way, approach in same_ways(world, state, check) if world.allows(state, approach))
        _spend(turn, method_of(check), *listed, failed=True)
        if verdict.degree is Degree.NEAR_MISS and check.stake is Stake.DOOM:
            turn.note("spared")
        elif not state.encore:
            pay(turn, check.stake, check.foe)
    elif check.aim is Aim.SECRET:
        reveal(turn)
    elif check.aim is Aim.ADVANTAGE and not state.site.advantage_won:
        turn.update_site(advantage_won=True)
        apply(turn, [Outcome(bonus="your groundwork")])
    _exact(turn, verdict)
    if verdict.degree.passes and at_obstacle and (check.outright or _enough(turn)):
        overcome(turn)
        move_on(turn)
