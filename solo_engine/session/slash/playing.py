"""Commands that show the game or play a turn."""

import re
from collections.abc import Sequence

from solo_engine.core.errors import Refused
from solo_engine.core.names import fold
from solo_engine.session import moves
from solo_engine.session.asides import answer
from solo_engine.session.play import Play
from solo_engine.session.slash.table import SLASHES, Updates, slash, switch
from solo_engine.session.turns import take_turn
from solo_engine.storage.offers import PendingBet
from solo_engine.story.commands import Newcomer, Prefer, Proceed, Provoke
from solo_engine.story.moves import AsideMove, AttackMove
from solo_engine.story.overrule import overrule, own_check
from solo_engine.story.phrases import sentence
from solo_engine.story.vet import vet
from solo_engine.view.lines import Line, texts
from solo_engine.view.updates import Left, Listing, Show

TURNS_SEARCHED = 40


def _party(play: Play) -> Sequence[str]:
    return play.game.party_names


def _roll_words(play: Play) -> Sequence[str]:
    rules = play.game.rules
    return [*(trait for slot in rules.trait_slots.values() for trait in slot), *rules.difficulties]


@slash("/help", "this list", bare=True)
def _help(play: Play, _: str) -> Updates:
    typed = [("2", "take a listed choice"), ("2 NAME", "the same, with that hero rolling")]
    typed += [("any sentence", "try it: you see the bet before any roll")]
    yield Listing("What you can type", [*typed, *((each.usage, each.about) for each in SLASHES.values())])


@slash("/look", "the scene and the choices again", bare=True)
def _look(play: Play, _: str) -> Updates:
    return answer(play, AsideMove("where"))


@slash("/sheet [NAME]", "character sheets", _party, bare=True)
def _sheet(play: Play, name: str) -> Updates:
    return answer(play, AsideMove("sheet", name))


@slash("/why", "the last roll, modifier by modifier")
def _why(play: Play, _: str) -> Updates:
    workings = (texts(page.lines, "why") for page in play.save.pages_back(play.turn, TURNS_SEARCHED))
    yield Show([Line("roll", text) for text in next(filter(None, workings), ["Nothing has been rolled lately."])])


@slash("/rules [TOPIC]", "look a rule up")
def _rules(play: Play, topic: str) -> Updates:
    return answer(play, AsideMove("rules", topic))


@slash("/overrule WORDS", "change the bet's traits, difficulty, aim or stake", _roll_words)
def _overrule(play: Play, words: str) -> Updates:
    command, intent = (bet.command, bet.words) if (bet := play.offers.bet) else (None, "")
    return moves.offer(
        play, PendingBet(overrule(play.game, command, intent, _words(words)), intent), offline=play.offers.offline
    )


@slash("/check WORDS[: WHAT]", "a check of your own, by its traits and difficulty", _roll_words)
def _check(play: Play, text: str) -> Updates:
    words, _, what = text.partition(":")
    intent = what.strip() or "Make a check"
    return moves.offer(play, PendingBet(own_check(play.game, intent, _words(words)), intent))


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"\w+", text) if fold(word) != "vs"]


@slash("/auto", "fight on until a last Hit or a token decision", bare=True)
def _auto(play: Play, _: str) -> Updates:
    if not play.state.fight:
        raise Refused("/auto is for fights, and this is not one.")
    return take_turn(play, "/auto", Proceed("auto"))


@slash("/fight [FOE]", "start an ordinary fight here")
def _fight(play: Play, foe: str) -> Updates:
    named = foe and play.state.in_scene
    command = vet(play.game, AttackMove(foe, (sentence(foe[:24]),))) if named else Provoke(Newcomer())
    return take_turn(play, f"/fight {foe}", command)


@slash("/dice own|game", "roll your own dice, or let the game", ("own", "game"))
def _dice(play: Play, word: str) -> Updates:
    return take_turn(play, f"/dice {word}", Prefer("own_dice", switch(word, "own", "game")))


@slash("/tokens always|last", "when to offer a token on defence", ("always", "last"))
def _tokens(play: Play, word: str) -> Updates:
    return take_turn(play, f"/tokens {word}", Prefer("guard_all", switch(word, "always", "last")))


@slash("/quit", "leave; every turn is already saved", bare=True)
def _quit(play: Play, _: str) -> Updates:
    yield Left()
