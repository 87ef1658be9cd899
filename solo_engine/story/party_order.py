"""Who in the party does what: whom a sentence means, and where each stands when a fight starts."""

from solo_engine.core.errors import Refused
from solo_engine.core.values import replace
from solo_engine.story.bets import approach_for, doer, roll_of
from solo_engine.story.commands import Arrange, Attempt, Command
from solo_engine.story.game import Game
from solo_engine.story.turn import Turn


def as_spoken(game: Game, command: Command, intent: str) -> Command:
    """★ A listed roll in the player's own words is their own hero's, unless the words send someone else."""
    if not isinstance(command, Attempt):
        return command
    approach = approach_for(game, command)
    if approach.by or not approach.roll:
        return command
    return replace(command, actor=doer(game, roll_of(game, command.group, approach), intent))


def arrange(turn: Turn, command: Arrange) -> None:
    if not turn.rules.arrange:
        raise Refused(f"{turn.rules.title} has no rows.")
    turn.set_member(command.actor, turn.rules.arrange(turn.state.party[command.actor], command.row))
    turn.note("arranged", turn.game.party_names[command.actor], command.row.lower())
