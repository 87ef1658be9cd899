"""From a typed line to a command: a listed choice at once, and free text by way of a ruling and a bet."""

from collections.abc import Iterator

from solo_engine.core.errors import Refused
from solo_engine.core.names import fold
from solo_engine.core.values import replace
from solo_engine.dunemaster.protocol import Dunemaster, Fault, Ruling
from solo_engine.session.menu import chosen, names_a_member
from solo_engine.session.play import Play
from solo_engine.session.turns import take_turn, turn_of_words
from solo_engine.storage.offers import PendingBet
from solo_engine.story.bets import with_roller
from solo_engine.story.commands import Command, Improvise
from solo_engine.story.facts import SECRET, SUMMARY
from solo_engine.story.methods import method_of
from solo_engine.story.vet import Quote, vet
from solo_engine.view.bets import bet_card
from solo_engine.view.lines import Line
from solo_engine.view.updates import Thinking, Update, passage, say

CONFIRMING = ("", "roll", "y", "yes", "ok", "go")
CANCELLING = ("n", "no", "cancel")
FIXED_WORDS = ("roll", "no")
"""These mean the same whatever a hero is called."""


def submit(play: Play, line: str) -> Iterator[Update]:
    """Play anything typed that is not a slash command."""
    bet, word = play.offers.bet, fold(line)
    if play.state.over:
        raise Refused("This story has ended. /undo takes back the last turn, and /quit leaves.")
    if bet and names_a_member(play.game, line) and word not in FIXED_WORDS:
        yield from offer(play, bet.words, with_roller(play.game, bet.command, line), offline=play.offers.offline)
    elif bet and word in CONFIRMING:
        yield from take_turn(play, bet.words, bet.command, confirmed=True)
    elif bet and word in CANCELLING:
        play.set_offers(replace(play.offers, bet=None))
        yield say("Not that, then.", "hint")
    elif command := chosen(play.game, play.options(), line):
        yield from take_turn(play, line, command)
    elif play.state.ending or not any(map(str.isalpha, line)) or word in (*CONFIRMING, *CANCELLING):
        raise Refused("Pick a number" + ("." if play.state.ending else ", or say what you do. /help lists the rest."))
    else:
        yield from _rule_by_model(play, line) if play.narrating else _rule_offline(play, line)


def _rule_by_model(play: Play, move: str) -> Iterator[Update]:
    yield Thinking()
    try:
        ruling, command = _vetted_with_one_repair(play, move)
    except Fault as fault:
        yield say(f"{fault} This turn is played offline.", "warning")
        yield from _rule_offline(play, move)
        return
    if command:
        yield from offer(play, move, command)
    else:
        turn_of_words(
            play, move, lambda turn: play.save.ledger.add(turn, ruling.facts), [Line("input", move)], ruling.answer
        )
        yield from passage(ruling.answer)


def _vetted_with_one_repair(play: Play, move: str) -> tuple[Ruling, Command | None]:
    refusal = ""
    for _ in range(2):
        try:
            return _vetted(play, play.narrator, move, refusal)
        except Refused as refused:
            refusal = str(refused)
    raise Fault("The model's ruling broke the rules twice.")


def _rule_offline(play: Play, move: str) -> Iterator[Update]:
    from solo_engine.dunemaster.offline import OfflineDunemaster

    ruling, command = _vetted(play, OfflineDunemaster(), move, "")
    yield from offer(play, move, command, offline=True) if command else [say(ruling.answer, "hint")]


def _vetted(play: Play, dunemaster: Dunemaster, move: str, refusal: str) -> tuple[Ruling, Command | None]:
    ruling = dunemaster.rule(play.brief, move, play.stop, refusal)
    if not ruling.proposal:
        return ruling, None
    facts = [each for each in play.save.ledger.about(ruling.proposal.cites) if each.kind not in (SECRET, SUMMARY)]
    command = vet(play.game, ruling.proposal, [fact.subject for fact in facts], play.offers.quotes)
    if isinstance(command, Improvise) and command.cites and facts and all(each.by_player for each in facts):
        command = replace(command, overruled=True)  # an edge that the player gave themselves is marked as one
    return ruling, command


def offer(play: Play, words: str, command: Command, *, offline: bool = False) -> Iterator[Update]:
    """Show the bet, and wait for one confirmation."""
    quotes = play.offers.quotes
    if isinstance(command, Improvise) and not command.overruled and not command.cites:
        quotes = tuple(dict.fromkeys([*quotes, Quote(method_of(command), command.roll.difficulty)]))
    play.set_offers(replace(play.offers, bet=PendingBet(command, words), offline=offline, quotes=quotes))
    yield bet_card(play.game, play.voice, words, command)
