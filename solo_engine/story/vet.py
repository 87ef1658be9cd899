"""The one gate for what a Dunemaster proposes. Models give in to pleading; this does not."""

from collections.abc import Sequence

from solo_engine.core.errors import Refused
from solo_engine.story.bounds import bounded
from solo_engine.story.choices import choices
from solo_engine.story.commands import Abandon, Command, Do, Newcomer, Provoke
from solo_engine.story.doing import giving_up
from solo_engine.story.game import Game
from solo_engine.story.moves import AbandonMove, AttackMove, CheckMove, ChoiceMove, FreeMove, Playable, StuntMove
from solo_engine.story.party_order import as_spoken
from solo_engine.story.stunts import vet_stunt
from solo_engine.story.vet_checks import Quote, foes_here, vet_check

ONLY_LISTED = "Only a listed choice can be taken now."


def vet(game: Game, move: Playable, facts: Sequence[str] = (), quotes: Sequence[Quote] = ()) -> Command:
    """The command that a move comes to, or Refused. `facts` are the subjects that may be cited."""
    if isinstance(move, ChoiceMove):
        return _listed(game, move)
    if isinstance(move, StuntMove):
        return vet_stunt(game, move)
    if isinstance(move, FreeMove) and not move.changes and not game.state.pending:
        return Do(manner=move.manner, about=move.about)
    if not game.state.in_scene:
        raise Refused(ONLY_LISTED)
    match move:
        case FreeMove():
            return Do(bounded(game, move.changes, "free")[0], manner=move.manner, about=move.about)
        case CheckMove():
            return vet_check(game, move, facts, quotes)
        case AttackMove():
            game.rules.require_fights()
            return Provoke(foes_here(game, move.foes, Newcomer(rank=move.rank)))
        case AbandonMove():
            giving_up(game)
            return Abandon(move.retire)


def _listed(game: Game, move: ChoiceMove) -> Command:
    listed = choices(game)
    if not 1 <= move.number <= len(listed):
        raise Refused(f"There is no choice {move.number}. They run from 1 to {len(listed)}.")
    command = listed[move.number - 1].command
    return as_spoken(game, command, move.intent) if move.intent else command
