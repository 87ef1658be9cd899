"""The slash commands. To add one, write a function here: /help and completion read the table."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from solo_engine.names import Refused, fold, pick
from solo_engine.report.lines import Line, sentence, texts
from solo_engine.report.voice import voice_of
from solo_engine.session import costs, moves, revisions
from solo_engine.session.turns import Session
from solo_engine.storage.ledger import Entry
from solo_engine.storage.manual import look_up
from solo_engine.storage.settings import STYLE_KEYS
from solo_engine.storage.shelf import Shelf
from solo_engine.story.commands import Consult, Give, Newcomer, Prefer, Proceed, Provoke
from solo_engine.story.oracle import YES_ON
from solo_engine.story.overrule import overrule, own_check
from solo_engine.terminal import board
from solo_engine.terminal.view import View
from solo_engine.values import Value

Run = TypeVar("Run", bound=Callable[[Session, View, str], None])
MOST_LISTED = 40


class Quit(Exception):
    pass


class Slash(Value):
    """`bare` commands also work as a lone word with no slash."""

    run: Callable[[Session, View, str], None]
    usage: str
    about: str
    words: Sequence[str]
    bare: bool


SLASHES: dict[str, Slash] = {}


def slash(usage: str, about: str, words: Sequence[str] = (), *, bare: bool = False) -> Callable[[Run], Run]:
    def register(run: Run) -> Run:
        SLASHES[usage.split()[0].removeprefix("/")] = Slash(run, usage, about, words, bare)
        return run

    return register


def _say(view: View, text: str) -> None:
    view.show([Line("note", text)])


def _switch(word: str, on: str, off: str) -> bool:
    if not word:
        raise Refused(f"Say which: {on} or {off}.")
    return pick(word, (on, off), "setting") == on


@slash("/help", "this list", bare=True)
def _help(session: Session, view: View, _: str) -> None:
    typed = [("2", "take a listed choice"), ("2 NAME", "the same, with that hero rolling")]
    typed += [("any sentence", "try it: you see the bet, and Enter rolls")]
    view.table("What you can type", [*typed, *((each.usage, each.about) for each in SLASHES.values())])


@slash("/look", "the scene and the choices again", bare=True)
def _look(session: Session, view: View, _: str) -> None:
    board.look(session, view)
    board.draw(session, view)


@slash("/sheet [NAME]", "character sheets", bare=True)
def _sheet(session: Session, view: View, name: str) -> None:
    party = session.state.party
    wanted = pick(name, (member.name for member in party), "hero") if name else ""
    for member in party:
        if wanted in ("", member.name):
            view.table(member.name, (row for row in voice_of(session.world.rules.id).sheet(member) if row[1]))


@slash("/why", "the last roll, modifier by modifier")
def _why(session: Session, view: View, _: str) -> None:
    workings = (texts(page.lines, "why") for page in session.save.pages_back(session.turn, MOST_LISTED))
    view.show(Line("roll", text) for text in next(filter(None, workings), ["Nothing has been rolled lately."]))


@slash("/rules [TOPIC]", "look a rule up")
def _rules(session: Session, view: View, topic: str) -> None:
    view.manual(look_up(session.world.rules.id, topic))


@slash("/undo", "take back the last turn; the dice stay the same", bare=True)
def _undo(session: Session, view: View, _: str) -> None:
    before = session.state.scene, session.state.ending
    revisions.undo(session)
    _say(view, "Taken back. The same roll will show the same dice.")
    if before != (session.state.scene, session.state.ending) or session.state.pending:
        board.look(session, view)


@slash("/overrule WORDS", "change the bet's traits, difficulty, aim or stake")
def _overrule(session: Session, view: View, words: str) -> None:
    check = overrule(session.world, session.state, session.margin.offer, session.margin.offer_words, _words(words))
    moves.offer(session, session.margin.offer_words, check, offline=session.margin.offer_offline)


@slash("/check WORDS[: WHAT]", "a check of your own, as in /check brawn athletics hard")
def _check(session: Session, view: View, text: str) -> None:
    words, _, what = text.partition(":")
    intent = what.strip() or "Make a check"
    moves.offer(session, intent, own_check(session.world, session.state, intent, _words(words)))


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"\w+", text) if fold(word) != "vs"]


@slash("/auto", "fight on until a last Hit or a token decision", bare=True)
def _auto(session: Session, view: View, _: str) -> None:
    if not session.state.fight:
        raise Refused("/auto is for fights, and this is not one.")
    session.play("/auto", Proceed("auto"))


@slash("/fight [FOE]", "start an ordinary fight here")
def _fight(session: Session, view: View, foe: str) -> None:
    session.play(f"/fight {foe}", Provoke(Newcomer(sentence(foe[:24]))))


@slash("/give ITEM to NAME", "hand an item over")
def _give(session: Session, view: View, text: str) -> None:
    item, _, name = fold(text).rpartition(" to ")
    if not item:
        raise Refused("Say what and to whom, like this: /give rope to Odo")
    names = [member.name for member in session.state.party]
    held = [each.name for member in session.state.party for each in member.items]
    partial = [each for each in held if item in fold(each)]
    item = partial[0] if len(partial) == 1 else pick(item, held, "item")
    session.play(f"/give {text}", Give(item, names.index(pick(name, names, "hero"))))


@slash("/ask [ODDS] QUESTION", f"the yes/no oracle; odds are {', '.join(YES_ON)}", tuple(YES_ON))
def _ask(session: Session, view: View, text: str) -> None:
    plain = re.sub(r"(?i)^very unlikely\b", "remote", re.sub(r"(?i)^very likely\b", "sure", text))
    first, _, rest = plain.partition(" ")
    likelihood, question = (fold(first), rest) if fold(first) in YES_ON else ("even", text)
    if not question:
        raise Refused("Ask something, like this: /ask likely Is the gate guarded?")
    session.play(f"/ask {text}", Consult(question, likelihood))


@slash("/inspire", "two words to spark an idea")
def _inspire(session: Session, view: View, _: str) -> None:
    session.play("/inspire", Consult())


def _entries(view: View, title: str, entries: Iterable[Entry], empty: str) -> None:
    rows = [(f"{e.id} {e.subject}", f"{e.text} ({e.kind}{', yours' * e.by_player})") for e in entries]
    if rows:
        view.table(title, rows[-MOST_LISTED:])
    if not 0 < len(rows) <= MOST_LISTED:
        _say(view, f"Those are the newest {MOST_LISTED}. /recall finds the rest." if rows else empty)


@slash("/ledger", "people, places, threads, promises and facts")
def _ledger(session: Session, view: View, _: str) -> None:
    _entries(view, "Ledger", session.save.ledger.listed(MOST_LISTED + 1), "The ledger is empty. /fact adds to it.")


@slash("/recall WORDS", "search the ledger")
def _recall(session: Session, view: View, words: str) -> None:
    _entries(view, "Recalled", session.save.ledger.search(words, 10), "Nothing in the ledger matches that.")


@slash("/fact SUBJECT: TEXT", "add to the ledger; your word outranks the model's")
def _fact(session: Session, view: View, text: str) -> None:
    entry = revisions.add_fact(session, text)
    _say(view, f"Noted, under {entry.subject}.")


@slash("/forget NUMBER|SUBJECT", "strike from the ledger")
def _forget(session: Session, view: View, what: str) -> None:
    view.show(Line("note", f"Forgotten: {each.subject}: {each.text}") for each in revisions.forget(session, what))


@slash("/retell [NOTE]", "new words for the last passage; the same dice")
def _retell(session: Session, view: View, note: str) -> None:
    revisions.retell(session, note)


@slash("/veil", "erase the last passage for good; the roll stays")
def _veil(session: Session, view: View, _: str) -> None:
    revisions.veil(session)
    _say(view, "That passage is gone from the save and the memory. /style avoid keeps a subject out.")


@slash("/style [KEY [VALUE]]", f"this game's {', '.join(STYLE_KEYS)}", STYLE_KEYS)
def _style(session: Session, view: View, text: str) -> None:
    if text:
        key, _, value = text.partition(" ")
        revisions.restyle(session, key.rstrip(":"), value)
    view.table("Style", ((key, session.style.get(key, "not set")) for key in STYLE_KEYS))


@slash("/narration on|off", "the model, or the author's text alone", ("on", "off"))
def _narration(session: Session, view: View, word: str) -> None:
    if on := _switch(word, "on", "off"):
        session.server = session.server or session.settings.server()
        if not session.server:
            raise Refused("No model is set up. Run `solo setup`, or set OPENAI_API_KEY or OPENAI_BASE_URL.")
        session.narrator.wake()
    session.narrating = on
    _say(view, f"Narration is on, by {session.server.model}." if on and session.server else "Narration is off.")


@slash("/cost", "calls, tokens and money so far")
def _cost(session: Session, view: View, _: str) -> None:
    view.show(Line("note", text) for text in costs.describe(costs.totals_of(session.save)))


def _sole(tries: Sequence[str]) -> Sequence[str]:
    return tries if len(tries) == 1 else ()


@slash("/highlights", "this game's criticals")
def _highlights(session: Session, view: View, _: str) -> None:
    rows = [
        (
            f"Turn {page.number}",
            "\n".join([page.highlight.title, *_sole(texts(page.lines, "attempt")), page.passage]).strip(),
        )
        for page in session.save.pages(session.turn, 5 * MOST_LISTED, highlights=True)
        if page.highlight
    ]
    view.table("Highlights", rows) if rows else _say(view, "No criticals yet.")


@slash("/dice own|game", "roll your own dice, or let the game", ("own", "game"))
def _dice(session: Session, view: View, word: str) -> None:
    session.play(f"/dice {word}", Prefer("own_dice", _switch(word, "own", "game")))


@slash("/tokens always|last", "when to offer a token on defence", ("always", "last"))
def _tokens(session: Session, view: View, word: str) -> None:
    session.play(f"/tokens {word}", Prefer("guard_all", _switch(word, "always", "last")))


@slash("/keep", "write the heroes to files, as they are now")
def _keep(session: Session, view: View, _: str) -> None:
    from solo_engine.storage.heroes import keep

    if session.world.rules.id != "dunes":
        raise Refused("A D.N.A. hero needs no file: --hero 'NAME: TIER: A SENTENCE' is the whole of one.")
    for hero in session.state.party:
        path = keep(session.settings.home, hero)
        _say(view, f"{hero.name} is kept in {path}. Play them with --hero {path.stem}.")


@slash("/fork [NAME]", "play on in a copy, and leave this game as it is")
def _fork(session: Session, view: View, name: str) -> None:
    original = session.save
    session.save = original.copy_to(Shelf(session.settings.home).vacant(name or original.path.stem, exactly=bool(name)))
    original.db.close()
    session.reload()
    _say(view, f"You are now in {session.save.path.stem}. `solo resume {original.path.stem}` returns to the fork.")


@slash("/quit", "leave; every turn is already saved", bare=True)
def _quit(session: Session, view: View, _: str) -> None:
    raise Quit
