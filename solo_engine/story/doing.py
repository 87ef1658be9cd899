"""Moves with no roll: playing one, and what dawdling costs."""

from solo_engine.core.errors import Refused
from solo_engine.core.table import Event
from solo_engine.core.values import replace
from solo_engine.story import changes as c
from solo_engine.story.commands import Abandon, Do, Proceed
from solo_engine.story.cues import free_cue
from solo_engine.story.effects import apply, make_changes
from solo_engine.story.events import Attempted, Hurried
from solo_engine.story.game import Game
from solo_engine.story.scenario import Outcome
from solo_engine.story.turn import Turn

MOVES_BEFORE_A_WARNING = 2


def do(turn: Turn, command: Do) -> None:
    if command.label:
        turn.log(Attempted("", command.label))
    before, events, since = turn.game, turn.table.events, len(turn.table.events)
    make_changes(turn, command.changes)
    if cue := free_cue(before, command, events[since:]):
        events.insert(since, cue)
    if not any(isinstance(change, c.Go | c.Correct) for change in command.changes):
        _dawdle(turn)


def _dawdle(turn: Turn) -> None:
    """★ In an urgent scene, the move after the warning pays its cost, once."""
    if urgency := turn.game.urgency:
        turn.site = replace(turn.site, dawdled=turn.site.dawdled + 1)
        if turn.site.dawdled == MOVES_BEFORE_A_WARNING:
            turn.log(Hurried(urgency.warning))
        elif turn.site.dawdled == MOVES_BEFORE_A_WARNING + 1:
            apply(turn, urgency.cost)


def foreseen(game: Game, changes: c.Changes) -> tuple[list[Event], Outcome | None]:
    """What these changes would bring about, and anywhere that they would send the story."""
    trial = Turn(game, Proceed("resume"))
    make_changes(trial, changes)
    return trial.table.events, trial.destination


def giving_up(game: Game) -> str:
    """The ending for a player who abandons the adventure."""
    adventure = game.adventure
    by_doom = (each.end for each in adventure.clocks[adventure.doom].full if each.end and game.allows(each))
    lost = [name for name in (*by_doom, *adventure.endings) if not adventure.endings[name].won]
    if not (adventure.abandon or lost):
        raise Refused("This story has no ending for one who gives up. /quit leaves it, and it will keep.")
    return adventure.abandon or lost[0]


def abandon(turn: Turn, command: Abandon) -> None:
    turn.log(Attempted("", "Retire" if command.retire else "Give up"))
    turn.destination, turn.retiring = Outcome(end=giving_up(turn.game)), command.retire
