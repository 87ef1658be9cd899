"""Changing what was told or remembered. Only undo touches the rules' state."""

import json
from collections.abc import Iterator

from solo_engine.core.errors import Refused
from solo_engine.core.mentions import COMMON_WORDS
from solo_engine.core.names import fold, pick
from solo_engine.core.style import LENGTHS, STYLE_KEYS, subjects
from solo_engine.core.values import replace
from solo_engine.session.narration import keep_the_rest
from solo_engine.session.passages import start_telling, tell_with_model
from solo_engine.session.play import Play
from solo_engine.session.turns import turn_of_words
from solo_engine.storage.erasing import foes_named_by
from solo_engine.story.facts import KINDS, Fact
from solo_engine.story.step import require_no_question
from solo_engine.view.page import Page
from solo_engine.view.updates import Show, Update

LONGEST_FACT = 300


def undo(play: Play) -> None:
    if not play.turn:
        raise Refused("There is nothing to undo: this is the start.")
    keep_the_rest(play)
    with play.writing():
        world = play.save.take_back(play.turn, play.game.world)
    play.reload(None if play.game.world.unsaved else world)
    if play.offers.bet or play.offers.next_step:
        play.set_offers(replace(play.offers, bet=None, next_step=""))


def last_passage(play: Play) -> Page:
    require_no_question(play.state)
    keep_the_rest(play)
    for page in play.save.pages_back(play.turn):
        if page.prose or page.worth_telling or page.veiled or foes_named_by(play.save, page.number):
            return page
    raise Refused("There is no passage yet. Make a move first.")


def retell(play: Play, note: str) -> Iterator[Update]:
    page = last_passage(play)
    if not play.narrating:
        raise Refused("Retelling takes a model. `solo setup` connects one, and /narration on wakes it.")
    if page.veiled:
        raise Refused("That passage has been veiled, so there is nothing to retell.")
    play.drop_ahead()
    play.narrator.wake()
    told = yield from tell_with_model(play, page, lambda: start_telling(play, page, note))
    if told and told.arrival != page.arrival:
        yield Show(told.arrival)


def add_fact(play: Play, text: str, command: str = "/fact") -> Fact:
    """Add `Oru: owes me a favour`, with a kind such as `promise` in front if wanted."""
    subject, colon, said = (part.strip() for part in text.replace("：", ":").partition(":"))
    if not text or len(text) > LONGEST_FACT:
        raise Refused(f"Give the fact in at most {LONGEST_FACT} characters, like this: {command} Oru: owes me a favour")
    if not (colon and subject and said):
        names = [word.strip(".,") for word in text.split() if word[0].isupper() and fold(word) not in COMMON_WORDS]
        subject, said = (names or text.split())[0], text
    kind, _, rest = subject.partition(" ")
    fact = Fact(fold(kind), rest, said, True) if rest and fold(kind) in KINDS else Fact("fact", subject, said, True)
    turn_of_words(play, f"{command} {text}", lambda turn: play.save.ledger.add(turn, [fact]))
    return fact


def facts_on(play: Play, what: str) -> list[Fact]:
    """A ledger entry by its number, or all on a subject."""
    keep_the_rest(play)
    ledger = play.save.ledger
    return ledger.numbered(int(what)) if what.isdecimal() and len(what) < 10 else ledger.about(what) if what else []


def restyle(play: Play, key: str, value: str) -> None:
    """Set one part of this game's style, or clear it. Subjects to avoid are added to those that are there."""
    play.drop_ahead()
    key, style = pick(key, STYLE_KEYS, "style"), play.own_style
    if value and key == "length":
        value = pick(value, LENGTHS, "length")
    elif value and key == "avoid":
        value = ", ".join(subjects(style.get(key, ""), value))
    with play.writing():
        play.save.set("style", json.dumps(style | {key: value}))
