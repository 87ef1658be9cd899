"""From a typed line to a turn: a listed choice at once, and free text by way of a ruling and, if need be, a yes."""

import re
from collections.abc import Iterator
from contextlib import suppress

from solo_engine.core.errors import Refused
from solo_engine.core.names import fold
from solo_engine.core.values import replace
from solo_engine.dunemaster.protocol import Fault
from solo_engine.dunemaster.quick import quickly
from solo_engine.session.ahead import narrate_ahead
from solo_engine.session.asides import answer
from solo_engine.session.consent import consent, handed_to
from solo_engine.session.menu import chosen, names_a_member
from solo_engine.session.play import Play
from solo_engine.session.rulings import Vetted, ruling_on
from solo_engine.session.turns import take_turn
from solo_engine.storage.offers import PendingBet
from solo_engine.story.bets import with_roller
from solo_engine.story.changes import Go
from solo_engine.story.commands import LONGEST_GOAL, Command, Improvise, SetOut
from solo_engine.story.confirming import needs_a_yes
from solo_engine.story.entities import Place
from solo_engine.story.methods import method_of
from solo_engine.story.moves import AsideMove, Cannot, CheckMove, ChoiceMove, FreeMove, Move, Unclear
from solo_engine.story.presence import look_up
from solo_engine.story.routes import barred
from solo_engine.story.vet_checks import Quote
from solo_engine.view.bets import bet_card
from solo_engine.view.updates import Redraw, Update, say

ONLY_ANSWERS = ("roll", "y", "yes", "ok", "go", "n", "no", "cancel")
FIXED_WORDS = ("roll", "no")
"""These mean the same whatever a hero is called."""
_TWO_STEPS = re.compile(r"(?i)(?!if\b|when\b)([^\"“”?]+?)[,;.]? (?:and )?then,? (\w.*)")


def submit(play: Play, line: str) -> Iterator[Update | Redraw]:
    """Play anything typed that is not a slash command."""
    bet, word = play.offers.bet, fold(line)
    agrees = consent(line) if line else True
    next_step = play.offers.next_step if not play.state.pending else ""
    if play.state.over:
        onward = "/next plays on in the same world, " if play.state.campaign else ""
        raise Refused(f"This story has ended. {onward}/undo takes back the last turn, and /quit leaves.")
    if bet and names_a_member(play.game, roller := handed_to(line)) and word not in FIXED_WORDS:
        yield from offer(
            play, replace(bet, command=with_roller(play.game, bet.command, roller)), offline=play.offers.offline
        )
    elif bet and agrees:
        yield from take_turn(play, bet.words, bet.command, confirmed=True, prose=bet.prose)
    elif (bet or next_step) and agrees is False:
        _withdraw(play)
        yield say("Not that, then.", "hint")
    elif next_step and agrees:
        yield from _sentence(play, next_step)
    elif command := chosen(play.game, play.options(), line):
        yield from take_turn(play, line, command)
    elif not any(map(str.isalpha, line)) or word in ONLY_ANSWERS:
        raise Refused("Pick a number" + ("." if play.state.ending else ", or say what you do. /help lists the rest."))
    elif play.state.ending and play.state.campaign and not quickly(play.game, line) and "?" not in line:
        yield from offer(play, PendingBet(SetOut(line[:LONGEST_GOAL]), line))
    else:
        yield from _sentence(play, line)


def _withdraw(play: Play) -> None:
    play.drop_ahead()
    if play.offers.bet or play.offers.next_step or play.narrating:
        play.set_offers(replace(play.offers, bet=None, next_step=""))


def _sentence(play: Play, line: str) -> Iterator[Update | Redraw]:
    """Of two steps in one line, the first is played and the second is offered next."""
    first, second = found.groups() if (found := _TWO_STEPS.fullmatch(line)) else (line, "")
    vetted = yield from ruling_on(play, first)
    move = vetted.ruling.move
    if isinstance(move, AsideMove):
        yield from answer(play, move)
    elif vetted.command:
        play.offers = replace(play.offers, next_step=second or _way_after(play, move), offline=vetted.offline)
        yield from _play(play, first, vetted, vetted.command)
    elif isinstance(move, Cannot | Unclear):
        _withdraw(play)
        yield say(move.reason, "scene") if isinstance(move, Cannot) else say(_question(play, move), "question")


def _way_after(play: Play, move: Move) -> str:
    """Winning a check never moves the hero, so a walk that was ruled to be part of one is offered after it."""
    walks = (each.place for each in move.win if isinstance(each, Go)) if isinstance(move, CheckMove) else ()
    places = (look_up(play.game, Place, name) for name in walks)
    return next((f"go to {place.name}" for place in places if place and not barred(play.game, place)), "")


def _question(play: Play, move: Unclear) -> str:
    rows = [option.row for option in play.options() if int(option.row.input) in move.numbers]
    meant = " or ".join(f"{row.input} ({row.name})" for row in rows)
    return f"Do you mean {meant}? Give its number or its words, or put it another way." if rows else move.question


def _play(play: Play, words: str, vetted: Vetted, command: Command) -> Iterator[Update]:
    move, telling = vetted.ruling.move, vetted.ruling.telling
    prose = move.prose if isinstance(move, FreeMove) else ""
    if (isinstance(move, FreeMove | ChoiceMove) and move.doubted) or needs_a_yes(play.game, command):
        yield from offer(play, PendingBet(command, words, _finished(play, vetted) or prose), offline=vetted.offline)
    else:
        yield from take_turn(play, words, command, confirmed=True, prose=prose, telling=telling)


def _finished(play: Play, vetted: Vetted) -> str:
    with suppress(Fault):
        return vetted.ruling.telling.result(play.stop).prose if vetted.ruling.telling else ""
    return ""


def offer(play: Play, bet: PendingBet, *, offline: bool = False) -> Iterator[Update]:
    """Show the bet, and wait for one confirmation."""
    quotes, command = play.offers.quotes, bet.command
    if isinstance(command, Improvise) and not command.overruled and not command.cites:
        quotes = tuple(dict.fromkeys([*quotes, Quote(method_of(command), command.roll.difficulty)]))
    play.set_offers(replace(play.offers, bet=bet, offline=offline, quotes=quotes))
    yield bet_card(play.game, play.voice, bet.words, command)
    narrate_ahead(play, bet.words, command, confirmed=True)
