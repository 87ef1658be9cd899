"""The one function through which every move passes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from solo_engine.names import Refused
from solo_engine.story.attempts import attempt, improvise
from solo_engine.story.choices import choices
from solo_engine.story.commands import Act, Answer, Attempt, Command, Consult, Give, Improvise, Prefer, Proceed, Provoke
from solo_engine.story.effects import gain, lose, move_on
from solo_engine.story.oracle import consult
from solo_engine.story.scenario import NEXT
from solo_engine.story.state import State
from solo_engine.story.travel import begin_adventure, fight, travel
from solo_engine.story.turn import Turn, Unanswered
from solo_engine.story.world import World
from solo_engine.table import Event

Stepped = tuple[State, tuple[Event, ...]]


def start(world: World, party: Sequence[Any], seed: int, premise: str = "") -> Stepped:
    if premise and not world.scenario.tables:
        raise Refused(f"{world.scenario.title} has its own story. A premise is for open-dunes and open-dna.")
    scene = next(iter(world.scenario.parts[0].scenes), NEXT)
    state = State(seed=seed, party=tuple(party), scene=scene, words={"premise": premise} if premise else {})
    return step(world, state, Proceed("begin"))


def step(world: World, state: State, command: Command) -> Stepped:
    """The state after a command and what happened on the way, or Refused."""
    _require_legal(world, state, command)
    answers: tuple[str, ...] = ()
    if state.pending and isinstance(command, Answer):
        answers = (*state.pending.answers, command.option)
        command, state = state.pending.command, replace(state, pending=None)
    turn = Turn(world, state, command, answers)
    try:
        _carry_out(turn, command)
        travel(turn)
    except Unanswered as question:
        return question.state, question.events
    return turn.result()


def require_no_question(state: State) -> None:
    if state.pending:
        raise Refused("There is a question to answer first.")


def _require_legal(world: World, state: State, command: Command) -> None:
    if state.over:
        raise Refused("This story has ended. /undo takes back the last turn, and `solo` starts another.")
    if not isinstance(command, Answer):
        require_no_question(state)
    match command:
        case Prefer() | Consult():
            legal = True
        case Improvise() | Provoke():
            legal = state.in_scene
        case Give():
            legal = not state.fight
        case Proceed("auto"):
            legal = state.fight is not None
        case Attempt():
            legal = any(command.same_as(choice.command) for choice in choices(world, state))
        case _:
            legal = any(choice.command == command for choice in choices(world, state))
    if not legal:
        raise Refused(f"That cannot be done {'in a fight' if state.fight else 'now'}. /look shows what can.")


def _carry_out(turn: Turn, command: Command) -> None:
    match command:
        case Attempt():
            attempt(turn, command)
        case Improvise():
            improvise(turn, command)
        case Act() if turn.state.fight:
            fight(turn, command)
        case Act():
            turn.actor = command.actor
            turn.world.rules.use_knack(turn, command)
        case Give():
            _give(turn, command)
        case Prefer():
            turn.update(**{command.option: command.on})
            turn.note(f"{command.option}_{'on' if command.on else 'off'}")
        case Proceed("begin"):
            begin_adventure(turn)
        case Proceed("onward"):
            move_on(turn)
        case Provoke():
            turn.update(brawl=turn.world.rules.newcomer(turn.state, command.foe))
        case Consult():
            consult(turn, command)
        case Proceed():
            fight(turn, None, auto=command.how == "auto")


def _give(turn: Turn, command: Give) -> None:
    party = turn.state.party
    held = {index: item for index, member in enumerate(party) for item in member.items if item.name == command.item}
    if not held or command.to in held:
        raise Refused(f"{party[command.to].name} cannot be given {command.item}. /sheet shows who has what.")
    turn.actor, item = next(iter(held.items()))
    lose(turn, item.name)
    gain(turn, command.to, item)
