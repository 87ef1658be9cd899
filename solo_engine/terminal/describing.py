"""One roll from someone's table, told on its own."""

import io
import json
import sys
from collections.abc import Sequence

from solo_engine.dunemaster.loading import load_narrator
from solo_engine.dunemaster.protocol import Fault
from solo_engine.report.lines import Highlight, Line, sentence
from solo_engine.storage.settings import Settings
from solo_engine.terminal.plain import PlainView
from solo_engine.terminal.streams import interactive, tidy_line
from solo_engine.terminal.styled import StyledView


def describe(
    game: str,
    lines: Sequence[Line],
    highlight: Highlight | None,
    *,
    action: str,
    hero: str,
    place: str,
    offline: bool,
    as_json: bool,
) -> None:
    settings, out = Settings(), io.StringIO()
    server = None if offline else settings.server()
    view = PlainView(out) if as_json else StyledView() if interactive() else PlainView(sys.stdout)
    lines, title, prose = (
        [Line("attempt", sentence(tidy_line(action))), *lines],
        highlight.title if highlight else "",
        "",
    )
    setting = {"Hero": tidy_line(hero), "Place": tidy_line(place)}
    view.show(lines)
    if server:
        about = "\n".join([game, *(f"{name}: {text}" for name, text in setting.items() if text)])
        try:
            with view.passage(title) as say:
                prose = load_narrator(server, settings).describe(about, settings.style(), lines, highlight, say)
        except Fault as fault:
            view.show([Line("warning", str(fault))])
    if highlight and not prose:
        with view.passage(title) as say:
            say(highlight.meaning)
    if as_json:
        print(json.dumps({"text": out.getvalue().strip(), "prose": prose}))
