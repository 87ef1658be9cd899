"""From a sentence to a vetted move: read at once if it can be, or else by a model or the offline Dunemaster."""

from collections.abc import Generator

from solo_engine.core.errors import Refused
from solo_engine.core.values import Value, replace
from solo_engine.dunemaster.protocol import Fault, Ruling
from solo_engine.dunemaster.quick import quickly
from solo_engine.session.consent import consent
from solo_engine.session.narration import keep_the_rest
from solo_engine.session.play import Play
from solo_engine.story.commands import Command, Improvise
from solo_engine.story.facts import SECRET, SUMMARY
from solo_engine.story.moves import AttackMove, Cannot, CheckMove, FreeMove, Move, Playable, StuntMove, Unclear
from solo_engine.story.presence import UnknownName
from solo_engine.story.vet import vet
from solo_engine.view.updates import Thinking, Update, say

LINES_REMEMBERED = 4


class Vetted(Value):
    """A ruling, and its command if it has one. It is `offline` if no model had a hand in it."""

    ruling: Ruling
    command: Command | None
    offline: bool


def ruling_on(play: Play, line: str) -> Generator[Update, None, Vetted]:
    if move := quickly(play.game, line):
        return _vetted(play, Ruling(move), offline=True)
    if play.state.ending:
        raise Refused("Pick a number.")
    if play.narrating:
        yield Thinking()
        try:
            return _by_model(play, line)
        except Fault as fault:
            yield say(f"{fault} This turn is played offline.", "warning")
    return _vetted(play, Ruling(_by_grammar(play, line)), offline=True)


def _by_grammar(play: Play, line: str) -> Move:
    from solo_engine.dunemaster.offline.reading import read

    earlier = [page.input for page in play.save.pages_back(play.turn, LINES_REMEMBERED)]
    move = read(play.game, line, earlier, play.embedded.model, play.offers.bet.command if play.offers.bet else None)
    stray_answer = isinstance(move, Unclear | Cannot) and consent(line, to_spend=True) is not None
    return Unclear(question="Nothing is waiting for a yes or no. What do you do?") if stray_answer else move


def _by_model(play: Play, line: str) -> Vetted:
    """A refused ruling gets one repair. If the world refuses that too, its reason is the answer.

    A model that names what does not exist has not understood the line, which is then read without it.
    """
    play.drop_ahead()
    keep_the_rest(play)
    refusal, ruling, understood = "", None, False
    for _ in range(2):
        try:
            ruling = None
            ruling = play.narrator.rule(play.brief, line, play.stop, refusal)
            return _vetted(play, ruling, offline=False)
        except Refused as refused:
            refusal, understood = str(refused), not isinstance(refused, UnknownName)
            if ruling and ruling.telling:
                ruling.telling.cancel()
    if ruling and understood and isinstance(ruling.move, FreeMove | AttackMove | StuntMove):
        return Vetted(Ruling(Cannot(refusal)), None, offline=False)
    raise Fault("The model's ruling broke the rules twice.")


def _vetted(play: Play, ruling: Ruling, *, offline: bool) -> Vetted:
    move = ruling.move
    if not isinstance(move, Playable):
        return Vetted(ruling, None, offline)
    cited = play.game.world.name_of(move.cites) or move.cites if isinstance(move, CheckMove) else ""
    facts = [each for each in play.save.ledger.about(cited) if each.kind not in (SECRET, SUMMARY)] if cited else []
    command = vet(play.game, move, [fact.subject for fact in facts], play.offers.quotes)
    if isinstance(command, Improvise) and command.cites and facts and all(each.by_player for each in facts):
        command = replace(command, overruled=True)  # an edge that the player gave themselves is marked as one
    return Vetted(ruling, command, offline)
