"""The prompt: history, completion and the status bar."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache

from prompt_toolkit import PromptSession
from prompt_toolkit.application import get_app, get_app_session
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.input.typeahead import store_typeahead
from prompt_toolkit.keys import Keys
from prompt_toolkit.styles import Style

from solo_engine.names import fold
from solo_engine.report.lines import Line
from solo_engine.session.turns import Session
from solo_engine.terminal import board
from solo_engine.terminal.dispatch import handle
from solo_engine.terminal.slash import SLASHES, Quit
from solo_engine.terminal.streams import showable
from solo_engine.terminal.styled import StyledView

BREATH_SECONDS = 0.8
HISTORY_TURNS = 200


def breathe() -> None:
    """A pause before a second die. Any key ends it, and a letter or digit is kept for the next prompt."""
    keyboard, end = get_app_session().input, time.monotonic() + BREATH_SECONDS
    with keyboard.raw_mode():
        while time.monotonic() < end and not keyboard.closed:
            if keys := keyboard.read_keys():
                skip_only = len(keys) == 1 and keys[0].key in (Keys.Enter, Keys.ControlC, " ")
                store_typeahead(keyboard, [] if skip_only else keys)
                break
            time.sleep(0.02)


@contextmanager
def _without_echo() -> Iterator[None]:
    """Keys typed during narration wait for the prompt. A Windows console does this by itself."""
    if sys.platform == "win32":
        yield
    else:
        import termios

        usual = termios.tcgetattr(sys.stdin)
        termios.tcsetattr(sys.stdin, termios.TCSANOW, [*usual[:3], usual[3] & ~termios.ECHO, *usual[4:]])
        try:
            yield
        finally:
            with suppress(termios.error):
                termios.tcsetattr(sys.stdin, termios.TCSANOW, usual)


class _Completer(Completer):
    def __init__(self, session: Session) -> None:
        self.session = session

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        name, space, _ = typed.removeprefix("/").partition(" ")
        if typed.startswith("/") and not space:
            offers = {f"/{name}": each.about for name, each in SLASHES.items()}
        elif typed.startswith("/"):
            rules, typed = self.session.world.rules, typed.rpartition(" ")[2]
            traits = [*(trait for slot in rules.trait_slots.values() for trait in slot), *rules.difficulties]
            names = [member.name for member in self.session.state.party]
            words = {"overrule": traits, "check": traits, "sheet": names, "give": names}.get(name, ())
            offers = dict.fromkeys(SLASHES[name].words or words, "") if name in SLASHES else {}
        elif complete_event.completion_requested:
            offers = {each.row.name: each.row.odds for each in self.session.options()}
        else:
            return
        for text, about in offers.items():
            if fold(text).startswith(fold(typed)) and text != typed:
                yield Completion(text, -len(typed), display_meta=about)


def run(session: Session, view: StyledView, once_drawn: Callable[[Session], None]) -> None:
    view.breathe = breathe
    typed = session.save.inputs(HISTORY_TURNS)
    prompt: PromptSession[str] = PromptSession(
        "> ",
        history=InMemoryHistory([line for line in typed if line and not line.isdecimal()]),
        completer=_Completer(session),
        complete_while_typing=Condition(lambda: get_app().current_buffer.text.startswith("/")),
        reserve_space_for_menu=6,
        include_default_pygments_style=False,
        style=Style.from_dict({"bottom-toolbar": "noreverse", "bottom-toolbar.text": "reverse"}),
    )
    prompt.app.after_render += cache(lambda _: once_drawn(session))
    with suppress(EOFError, Quit), _without_echo():
        while True:
            try:
                line = prompt.prompt(bottom_toolbar=showable(view.status_bar(board.status(session))))
            except KeyboardInterrupt:
                if not prompt.default_buffer.text:
                    break
                continue
            view.typed()
            if session.state.over and not line.strip():
                break
            try:
                handle(session, view, line)
            except KeyboardInterrupt:
                session.reload()
                view.show([Line("hint", "Stopped.")])
                board.draw(session, view)
    view.show([Line("hint", f"Saved. Come back with: solo resume {session.save.path.stem}")])
