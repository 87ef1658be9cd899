"""Commands for players who run their own story: the oracle, vows, clocks, rolls, and new people and places."""

import re
from collections.abc import Sequence
from typing import get_args

from solo_engine.core.errors import Refused
from solo_engine.core.names import fold
from solo_engine.core.values import replace
from solo_engine.session.asides import answer
from solo_engine.session.play import Play
from solo_engine.session.slash.table import Updates, slash
from solo_engine.session.slash.world import names
from solo_engine.session.turns import take_turn
from solo_engine.storage.packs import PackFolder
from solo_engine.storage.stocking import FALLBACK_PACK
from solo_engine.story.changes import Close, Open
from solo_engine.story.commands import Consult, Invent, Invention, OwnCommand, Startle, Throw, Track, Wonder
from solo_engine.story.moves import AsideMove, FreeMove
from solo_engine.story.oracle import YES_ON, is_open_question
from solo_engine.story.phrases import sentence
from solo_engine.story.presence import open_threads
from solo_engine.story.rolls import formula_of
from solo_engine.story.vet import vet
from solo_engine.story.word_tables import tables
from solo_engine.story.world import bare
from solo_engine.view.lines import Meter, joined
from solo_engine.view.updates import Listing, say

USUAL_CLOCK, LONGEST_VOW = 4, 160
VOW_ENDINGS = {"done": True, "drop": False}
_LEAD_IN = r"(?i)^(?:(?:I|we) (?:vow|swear) )?(?:to |(?:that )?(?:I|we)(?: will| shall|['’]ll) )"
_AND_A_NUMBER = re.compile(r"(.*?)(?:(?:^|:? )([-+]?\d{1,6}))?")


def _load_fallback(play: Play) -> None:
    """It is read only when it is first wanted, and no save holds it."""
    if not play.game.content.fallback:
        pack = PackFolder(play.settings.home).load(FALLBACK_PACK)
        play.game = replace(play.game, content=replace(play.game.content, fallback=(pack,)))


def _with_words(play: Play, typed: str, command: OwnCommand) -> Updates:
    _load_fallback(play)
    return take_turn(play, typed.strip(), command)


@slash("/ask [ODDS] QUESTION", f"the oracle: who, what, why, or yes or no at {', '.join(YES_ON)}", tuple(YES_ON))
def _ask(play: Play, text: str) -> Updates:
    plain = re.sub(r"(?i)^very unlikely\b", "remote", re.sub(r"(?i)^very likely\b", "sure", text))
    first, _, rest = plain.partition(" ")
    likelihood, question = (fold(first), rest) if fold(first) in YES_ON else ("even", text)
    if not question:
        raise Refused("Ask something, like this: /ask likely Is the gate guarded?")
    command = Wonder(question) if is_open_question(question) else Consult(question, likelihood)
    return _with_words(play, f"/ask {text}", command)


@slash("/inspire", "two words to spark an idea")
def _inspire(play: Play, _: str) -> Updates:
    return _with_words(play, "/inspire", Consult())


@slash("/surprise", "a twist, drawn from your own people and threads")
def _surprise(play: Play, _: str) -> Updates:
    return _with_words(play, "/surprise", Startle())


def _table_names(play: Play) -> Sequence[str]:
    return list(tables(play.game))


@slash("/roll [DICE|TABLE]", "roll 2d6+1 or any table; alone, list the tables", _table_names)
def _roll(play: Play, what: str) -> Updates:
    if what:
        return _with_words(play, f"/roll {what}", Throw(what))
    _load_fallback(play)
    rows = [(name, joined(formula_of(table).text, table.credit)) for name, table in tables(play.game).items()]
    return [Listing("Tables", rows), say("Name one, or some dice: /roll 2d6+1", "hint")]


@slash("/new person|place|name", "make one up; a name may follow", get_args(Invention))
def _new(play: Play, text: str) -> Updates:
    word, _, name = text.partition(" ")
    if not (what := next((each for each in get_args(Invention) if each == fold(word)), None)):
        raise Refused("Say which: /new person, /new place or /new name. `solo` starts a new game.")
    return _with_words(play, f"/new {text}", Invent(what, sentence(name)))


@slash("/lore SUBJECT", "what you know about someone or something", names)
def _lore(play: Play, subject: str) -> Updates:
    return answer(play, AsideMove("lore", subject))


def _vows(play: Play) -> dict[str, str]:
    return {thread.id: thread.name for thread in open_threads(play.game) if thread.coined}


@slash("/vow [done|drop] WORDS", "swear a vow, or end one", lambda play: [*VOW_ENDINGS, *_vows(play).values()])
def _vow(play: Play, text: str) -> Updates:
    word, _, rest = text.partition(" ")
    if not text:
        return [*answer(play, AsideMove("goal")), say("Swear one like this: /vow find my sister", "hint")]
    if len(text) > LONGEST_VOW:
        raise Refused(f"Swear it in at most {LONGEST_VOW} characters.")
    vows = _vows(play)
    meant = [each for each, name in vows.items() if bare(name) == bare(rest)]
    meant = meant or [each for each, name in vows.items() if set(fold(rest).split()) <= set(fold(name).split())]
    if fold(word) in VOW_ENDINGS and len(meant) == 1:
        move = FreeMove(text, (Close(meant[0], VOW_ENDINGS[fold(word)]),))
    elif fold(word) in VOW_ENDINGS:
        raise Refused(f"Say which: {'; '.join(vows.values())}." if vows else "You have no vow of your own to end.")
    elif bare(aim := sentence(re.sub(_LEAD_IN, "", text).rstrip(".! "))) in map(bare, vows.values()):
        raise Refused("You have sworn that already. /threads lists your vows.")
    else:
        move = FreeMove(text, (Open(aim),))
    return take_turn(play, f"/vow {text}", vet(play.game, move))


def _clock_names(play: Play) -> Sequence[str]:
    return [clock.name for clock in play.state.own_clocks]


def _name_and_number(text: str, usual: int) -> tuple[str, int]:
    found = _AND_A_NUMBER.fullmatch(text)
    return (found[1], int(found[2] or usual)) if found else (text, usual)


@slash(
    "/clock [drop] NAME [SIZE]",
    "start a clock of your own, or put one away",
    lambda play: ["drop", *_clock_names(play)],
)
def _clock(play: Play, text: str) -> Updates:
    word, _, rest = text.partition(" ")
    if not text:
        rows = [(clock.name, Meter(clock.value, clock.size)) for clock in play.state.own_clocks]
        return [Listing("Your clocks", rows) if rows else say("Start a clock like this: /clock The tide 6")]
    name, size = _name_and_number(text, USUAL_CLOCK)
    command = Track("drop", rest) if fold(word) == "drop" else Track("make", sentence(name), size)
    return take_turn(play, f"/clock {text}", command)


@slash("/tick [NAME] [BY]", "move a clock of your own; -1 moves it back", _clock_names)
def _tick(play: Play, text: str) -> Updates:
    return take_turn(play, f"/tick {text}".strip(), Track("tick", *_name_and_number(text, 1)))
