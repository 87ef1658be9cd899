"""Commands that take things back, or steer the narrator."""

import shlex

from solo_engine.core.errors import Refused
from solo_engine.core.style import STYLE_KEYS
from solo_engine.dunemaster.wishes import left_out
from solo_engine.session import costs, revisions
from solo_engine.session.narration import keep_the_rest
from solo_engine.session.play import Play
from solo_engine.session.recap import look
from solo_engine.session.slash.table import Updates, slash, switch
from solo_engine.session.veil import veil
from solo_engine.storage.shelf import Shelf
from solo_engine.view.lines import Line
from solo_engine.view.updates import History, Listing, Show, say

HISTORY_TURNS = 200


def history(play: Play) -> History:
    return History([line for line in play.save.inputs(HISTORY_TURNS) if line and not line.isdecimal()])


@slash("/undo", "take back the last turn; the dice stay the same", bare=True)
def _undo(play: Play, _: str) -> Updates:
    before = play.game.here, play.state.ending
    revisions.undo(play)
    yield say("Taken back. The same roll will show the same dice.")
    if before != (play.game.here, play.state.ending) or play.state.pending:
        yield Show(list(look(play)))


@slash("/fork [NAME]", "play on in a copy, and leave this game as it is")
def _fork(play: Play, name: str) -> Updates:
    keep_the_rest(play)
    original, old_name = play.save, play.name
    play.save = original.copy_to(Shelf(play.settings.home).vacant(name or old_name, exactly=bool(name)))
    original.db.close()
    play.reload()
    yield say(f"You are now in {play.name}. `solo resume {shlex.quote(old_name)}` returns to the fork.")


@slash("/retell [NOTE]", "new words for the last passage; the same dice")
def _retell(play: Play, note: str) -> Updates:
    return revisions.retell(play, note)


@slash("/veil", "erase the last passage for good; the roll stays")
def _veil(play: Play, _: str) -> Updates:
    scene = play.game.scene
    veil(play)
    yield history(play)
    yield say("That passage is gone from the save and the memory. /style avoid keeps a subject out.")
    if play.game.scene != scene:
        yield Show(list(look(play)))


@slash("/style [KEY [VALUE]]", f"this game's {', '.join(STYLE_KEYS)}", STYLE_KEYS)
def _style(play: Play, text: str) -> Updates:
    if text:
        key, _, value = text.partition(" ")
        revisions.restyle(play, key.rstrip(":"), value)
    yield Listing("Style", [(key, play.style.get(key, "not set")) for key in STYLE_KEYS])
    yield from (say(warning, "warning") for warning in left_out(play.style))


@slash("/narration on|off", "the model, or the written text alone", ("on", "off"))
def _narration(play: Play, word: str) -> Updates:
    if on := switch(word, "on", "off"):
        play.server = play.server or play.settings.server()
        if not play.server:
            raise Refused("No model is set up. Run `solo setup`, or set OPENAI_API_KEY or OPENAI_BASE_URL.")
        play.narrator.wake()
    play.drop_ahead()
    play.narrating = on
    yield say(f"Narration is on. {play.server.introduction}" if on and play.server else "Narration is off.")
    yield from (say(warning, "warning") for warning in left_out(play.style) if on)


@slash("/cost", "calls, tokens and money so far")
def _cost(play: Play, _: str) -> Updates:
    play.record_cost()
    yield Show([Line("note", text) for text in costs.describe(costs.totals_of(play.save))])
