"""What can be done now. The menu, completion, bots and tests all read this."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from solo_engine.story.bets import approach_for, best_bet, failure_of, roll_of, rollers
from solo_engine.story.commands import Answer, Attempt, Proceed
from solo_engine.story.ruleset import Choice
from solo_engine.story.scenario import Approach, Outcome
from solo_engine.story.state import State
from solo_engine.story.world import World

LONG_SHOT = 0.2


def choices(world: World, state: State) -> tuple[Choice, ...]:
    if state.pending:
        return tuple(Choice(command=Answer(option), label=option) for option in state.pending.question.options)
    if state.over:
        return ()
    if state.ending or state.adventure < 0:
        return (Choice(command=Proceed("begin"), label="Begin the next adventure"),)
    if state.fight:
        return tuple(world.rules.fight_choices(world, state))
    return tuple(_in_scene(world, state))


def _in_scene(world: World, state: State) -> Iterator[Choice]:
    scene = world.scene(state)
    open_now: dict[str, list[Choice]] = {"approaches": [], "asides": [], "exits": []}
    for group, number, approach in scene.listed():
        settled = group == "approaches" and state.site.cleared
        settled |= group == "asides" and state.site.revealed and _only_reveals(approach)
        unspent = Attempt(group, number).way not in state.site.spent
        if unspent and not settled and world.allows(state, approach) and rollers(state, approach.by):
            open_now[group].append(_choice(world, state, Attempt(group, number), approach, rollers(state, approach.by)))
    yield from open_now["approaches"]
    hopeless = all(choice.bet and choice.bet.chance < LONG_SHOT for choice in open_now["approaches"])
    if hopeless and world.obstacle_stands(state):
        yield taken_by(world, state, Attempt("last_resort"))
    elif not open_now["approaches"] and scene.then:
        yield Choice(command=Proceed("onward"), label="Go on", words=("continue", "onward", "leave", "next"))
    yield from world.rules.knacks(world, state)
    yield from open_now["asides"]
    yield from open_now["exits"]


def _only_reveals(approach: Approach) -> bool:
    effects = {replace(outcome, text="") for outcome in approach.success} - {Outcome()}
    return effects == {Outcome(reveal=True)}


def taken_by(world: World, state: State, attempt: Attempt) -> Choice:
    """The choice as it stands for the actor that the attempt names."""
    return _choice(world, state, attempt, approach_for(world, state, attempt), [attempt.actor])


def _choice(world: World, state: State, attempt: Attempt, approach: Approach, actors: Sequence[int]) -> Choice:
    actor, bet = actors[0] if approach.by else 0, None
    if approach.roll:
        actor, bet = best_bet(world, state, roll_of(world, state, attempt.group, approach), approach, actors)
    bypasses = attempt.group != "approaches" and world.obstacle_stands(state) and world.adventure(state).progress > 0
    return Choice(
        command=Attempt(attempt.group, attempt.number, actor),
        label=approach.label,
        note="aside" if attempt.group == "asides" else "no Progress" * bypasses,
        who=state.party[actor].name if bet and len(state.party) > 1 else "",
        words=approach.words,
        bet=bet,
        costs=world.applicable(state, approach.success),
        risks=world.applicable(state, failure_of(world, state, approach)) if bet else (),
        near_misses=world.applicable(state, approach.near_miss),
        twists=world.applicable(state, approach.partial),
        disasters=world.applicable(state, approach.critical_failure),
        risk=approach.risk,
    )
