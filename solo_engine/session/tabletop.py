"""One roll from someone's own table, told on its own."""

from collections.abc import Iterator
from threading import Event

from solo_engine.core.dice import loose
from solo_engine.core.names import tidy_line
from solo_engine.dunemaster.loading import load_narrator
from solo_engine.dunemaster.protocol import Fault
from solo_engine.dunemaster.wishes import left_out
from solo_engine.storage.prose_tables import prose_tables
from solo_engine.storage.settings import Settings
from solo_engine.story.cues import critical_tables, try_tables
from solo_engine.story.events import Cue, Written
from solo_engine.story.phrases import sentence
from solo_engine.view.lines import Line, TableRoll, texts
from solo_engine.view.page import Page
from solo_engine.view.updates import PassageBegins, PassageEnds, Show, Update, Words, passage, say
from solo_engine.view.writing import written


def describe(
    roll: TableRoll, *, action: str, hero: str, place: str, offline: bool, seed: int | None
) -> Iterator[Update]:
    highlight = roll.highlight
    settings, title = Settings(), highlight.title if highlight else ""
    server = None if offline else settings.server()
    page = Page(
        number=0, attempt=(Line("attempt", sentence(tidy_line(action))),), result=tuple(roll.lines), highlight=highlight
    )
    setting = {"Hero": tidy_line(hero), "Place": tidy_line(place)}
    yield Show(page.move)
    if server:
        about = "\n".join([roll.title, *(f"{name}: {text}" for name, text in setting.items() if text)])
        yield from (say(warning, "warning") for warning in left_out(settings.style()))
        yield PassageBegins(title)
        try:
            telling, never = load_narrator(server, settings.home).describe(about, settings.style(), page), Event()
            yield from map(Words, telling.words(never))
            yield PassageEnds(telling.prose)
            return
        except Fault as fault:
            yield from (PassageEnds(), say(str(fault), "warning"))
    if highlight and not highlight.lesser:
        yield say(highlight.meaning, "hint")
    yield from passage(_written(roll, action, seed), title)


def _written(roll: TableRoll, action: str, seed: int | None) -> str:
    """How the try went, and then what came of it, from the game's own tables."""
    went = "won" if texts(roll.lines, "success") else "lost"
    result = critical_tables(roll.critical) if roll.critical else (f"change.{went}",)
    cues = (Cue(try_tables(went), words=action), Cue(result, words=action, runs_on=True))
    told = written(prose_tables(roll.game), cues, loose(seed)(2**32), ())
    return " ".join(each.text for each in told if isinstance(each, Written))
