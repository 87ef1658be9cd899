"""One roll from someone's own table, told on its own."""

from collections.abc import Iterator, Sequence
from threading import Event

from solo_engine.core.names import tidy_line
from solo_engine.dunemaster.loading import load_narrator
from solo_engine.dunemaster.protocol import Fault
from solo_engine.dunemaster.wishes import left_out
from solo_engine.storage.settings import Settings
from solo_engine.story.phrases import sentence
from solo_engine.view.lines import Highlight, Line
from solo_engine.view.page import Page
from solo_engine.view.updates import PassageBegins, PassageEnds, Show, Update, Words, passage, say


def describe(
    game: str, lines: Sequence[Line], highlight: Highlight | None, *, action: str, hero: str, place: str, offline: bool
) -> Iterator[Update]:
    settings, title = Settings(), highlight.title if highlight else ""
    server = None if offline else settings.server()
    page = Page(
        number=0, attempt=(Line("attempt", sentence(tidy_line(action))),), result=tuple(lines), highlight=highlight
    )
    setting = {"Hero": tidy_line(hero), "Place": tidy_line(place)}
    yield Show(page.move)
    if server:
        about = "\n".join([game, *(f"{name}: {text}" for name, text in setting.items() if text)])
        yield from (say(warning, "warning") for warning in left_out(settings.style()))
        yield PassageBegins(title)
        try:
            telling, never = load_narrator(server, settings.home).describe(about, settings.style(), page), Event()
            yield from map(Words, telling.words(never))
            yield PassageEnds(telling.prose)
            return
        except Fault as fault:
            yield from (PassageEnds(), say(str(fault), "warning"))
    if highlight:
        yield from passage(highlight.meaning, title)
