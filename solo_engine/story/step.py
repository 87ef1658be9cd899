"""The one function through which every move passes."""

from collections.abc import Sequence
from typing import Any

from solo_engine.core.errors import Refused
from solo_engine.core.stunts import Stunt
from solo_engine.core.table import Event
from solo_engine.core.values import replace
from solo_engine.story import director, own_story
from solo_engine.story.attempts import attempt, improvise
from solo_engine.story.choices import choices
from solo_engine.story.commands import (
    Abandon,
    Act,
    Answer,
    Arrange,
    Attempt,
    Command,
    Do,
    Improvise,
    Invent,
    OwnCommand,
    Prefer,
    Proceed,
    Provoke,
    SetOut,
)
from solo_engine.story.doing import abandon, do
from solo_engine.story.effects import move_on
from solo_engine.story.events import Preferred
from solo_engine.story.fights import fight_on, newcomer
from solo_engine.story.furnishing import furnished
from solo_engine.story.game import Content, Game
from solo_engine.story.party_order import arrange
from solo_engine.story.premise import Premise
from solo_engine.story.ruleset import Ruleset
from solo_engine.story.scenario import Scenario
from solo_engine.story.state import State
from solo_engine.story.stunts import require_possible
from solo_engine.story.travel import begin_adventure, travel
from solo_engine.story.turn import Turn, Unanswered

Stepped = tuple[Game, tuple[Event, ...]]


def start(
    scenario: Scenario, rules: Ruleset[Game, Turn], party: Sequence[Any], seed: int, premise: Premise | None = None
) -> Stepped:
    campaign = director.new_campaign(scenario, premise or Premise())
    state: State = State(seed=seed, party=tuple(party), scene=scenario.parts[0].first_scene, campaign=campaign)
    return step(Game(Content(scenario), rules, state), Proceed("begin"))


def step(game: Game, command: Command) -> Stepped:
    """The game after a command and what happened on the way, or Refused."""
    _require_legal(game, command)
    answers: tuple[str, ...] = ()
    if (pending := game.state.pending) and isinstance(command, Answer):
        answers, command = (*pending.answers, command.option), pending.command
        game = replace(game, state=replace(game.state, pending=None))
    turn = Turn(game, command, answers)
    try:
        _carry_out(turn, command)
        travel(turn)
    except Unanswered as question:
        return furnished(question.game), question.events
    game, events = turn.result()
    return furnished(game), events


def require_no_question(state: State) -> None:
    if state.pending:
        raise Refused("There is a question to answer first.")


def _require_legal(game: Game, command: Command) -> None:
    state = game.state
    if isinstance(command, SetOut) and not state.pending:
        _require_an_ending(game)
        return
    if state.over and not state.pending:
        raise Refused("This story has ended. /undo takes back the last turn, and `solo` starts another.")
    if not isinstance(command, Answer):
        require_no_question(state)
    if isinstance(command, Stunt):
        require_possible(game, command)
    elif not _legal(game, command):
        raise Refused(f"That cannot be done {'in a fight' if state.fight else 'now'}. /look shows what can.")


def _require_an_ending(game: Game) -> None:
    if not game.state.campaign:
        raise Refused(f"{game.scenario.title} has its own story. Only an open campaign takes a goal of yours.")
    if not game.state.ending:
        raise Refused("This adventure is not over yet. /vow takes on another goal beside it.")


def _legal(game: Game, command: Command) -> bool:
    if isinstance(command, Prefer | OwnCommand):
        return game.state.in_scene or not isinstance(command, Invent) or command.what == "name"
    match command:
        case Improvise() | Provoke() | Abandon():
            return game.state.in_scene
        case Do() | Arrange():
            return game.state.in_scene or (isinstance(command, Do) and not command.changes)
        case Proceed("auto"):
            return game.state.fight is not None
        case Attempt():
            return any(command.same_way(choice.command) for choice in choices(game))
    return any(choice.command == command for choice in choices(game))


def _carry_out(turn: Turn, command: Command) -> None:
    match command:
        case Attempt():
            turn.state = replace(turn.state, at="")
            attempt(turn, command)
        case Improvise():
            improvise(turn, command)
        case Act() | Stunt() | Arrange():
            _act(turn, command)
        case Do():
            do(turn, command)
        case Abandon():
            abandon(turn, command)
        case Prefer():
            _prefer(turn, command)
        case Provoke():
            turn.state = replace(turn.state, brawl=newcomer(turn.game, command.foe))
        case Proceed() | SetOut():
            _proceed(turn, command)
        case _ if isinstance(command, OwnCommand):
            own_story.run(turn, command)


def _act(turn: Turn, act: Act | Stunt | Arrange) -> None:
    if isinstance(act, Arrange):
        arrange(turn, act)
    elif turn.state.fight or isinstance(act, Stunt):
        fight_on(turn, act)
    elif turn.rules.powers:
        turn.actor = act.actor
        turn.rules.powers.use(turn, act)


def _prefer(turn: Turn, command: Prefer) -> None:
    if command.option == "own_dice":
        turn.state = replace(turn.state, own_dice=command.on)
    else:
        turn.state = replace(turn.state, guard_all=command.on)
    turn.log(Preferred(command.option, command.on))


def _proceed(turn: Turn, command: Proceed | SetOut) -> None:
    if isinstance(command, SetOut):
        begin_adventure(turn, command if command.goal else None)
    elif command.how == "begin":
        begin_adventure(turn)
    elif command.how == "onward":
        move_on(turn)
    else:
        fight_on(turn, None, auto=command.how == "auto")
