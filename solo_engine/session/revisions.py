"""Changing what was told or remembered. Only undo touches the rules' state."""

import json
from dataclasses import replace

from solo_engine.names import Refused, fold, pick
from solo_engine.report.lines import Line, split_at_scene
from solo_engine.session.passages import MOST_QUESTIONS_IN_A_TURN, tell_with_model, with_what_led_up, worth_telling
from solo_engine.session.turns import Session
from solo_engine.storage.ledger import COMMON_WORDS, KINDS, Entry
from solo_engine.storage.saves import Margin, Page
from solo_engine.storage.settings import LENGTHS, STYLE_KEYS
from solo_engine.story.play import require_no_question

LONGEST_FACT = 300
VEILED = Line("hint", "A veil is drawn over this.")


def undo(session: Session) -> None:
    if not session.turn:
        raise Refused("There is nothing to undo: this is the start.")
    with session.writing():
        session.save.take_back(session.turn)
    session.reload()
    if session.margin.offer:
        session.set_margin(replace(session.margin, offer=None))


def _last_passage(session: Session) -> Page:
    require_no_question(session.state)
    for page in session.save.pages_back(session.turn, 10):
        if page.prose or worth_telling(session, page):
            return page
    raise Refused("There is no passage yet. Make a move first.")


def retell(session: Session, note: str) -> None:
    page = _last_passage(session)
    if not session.narrating:
        raise Refused("Retelling takes a model. `solo setup` connects one, and /narration on wakes it.")
    if VEILED in page.lines:
        raise Refused("That passage has been veiled, so there is nothing to retell.")
    session.narrator.wake()
    told = tell_with_model(session, page, note)
    if told and told.lines != page.lines:
        session.screen.show(split_at_scene(told.lines)[1])


def veil(session: Session) -> None:
    """The words leave the save, with all that was learnt from them. The dice and the next scene stay."""
    last = _last_passage(session)
    with session.writing():
        for page in with_what_led_up(session, last):
            result, onward = split_at_scene(page.lines)
            rolls = [line for line in result if line.kind in ("roll", "breath", "good", "bad", "note", "why")]
            session.save.rewrite(replace(page, input="", prose="", lines=(*rolls, VEILED, *onward)))
            session.save.keep_only_rolls(page.number)
        for number in range(max(0, last.number - MOST_QUESTIONS_IN_A_TURN), session.turn + 1):
            session.save.set_margin(number, Margin())
        session.save.ledger.drop_narrated(last.number, leave_no_trace=True)
    session.reload()


def add_fact(session: Session, text: str) -> Entry:
    """`Oru: owes me a favour`, with a kind such as `promise` in front if wanted."""
    subject, colon, fact = (part.strip() for part in text.partition(":"))
    if not text or len(text) > LONGEST_FACT:
        raise Refused(f"Give the fact in at most {LONGEST_FACT} characters, like this: /fact Oru: owes me a favour")
    if not (colon and subject and fact):
        names = [word.strip(".,") for word in text.split() if word[0].isupper() and fold(word) not in COMMON_WORDS]
        subject, fact = (names or text.split())[0], text
    kind, _, rest = subject.partition(" ")
    entry = Entry(fold(kind), rest, fact, True) if rest and fold(kind) in KINDS else Entry("fact", subject, fact, True)
    with session.noting(f"/fact {text}", []):
        session.save.ledger.add(session.turn + 1, [entry])
    return entry


def forget(session: Session, what: str) -> list[Entry]:
    ledger = session.save.ledger
    entries = ledger.numbered(int(what)) if what.isdecimal() and len(what) < 10 else ledger.about(what) if what else []
    if not entries:
        raise Refused("Name an entry by its number or its subject. /ledger lists them.")
    with session.noting(f"/forget {what}", []):
        ledger.forget(session.turn + 1, entries)
    return entries


def restyle(session: Session, key: str, value: str) -> None:
    key = pick(key, STYLE_KEYS, "style")
    value = pick(value, LENGTHS, "length") if key == "length" and value else value
    with session.writing():
        session.save.set("style", json.dumps(json.loads(session.save.setting("style", "{}")) | {key: value}))
