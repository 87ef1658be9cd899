"""The prompt: history, completion and the status bar."""

import shlex
import sys
import time
from asyncio import get_running_loop
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import copy_context
from functools import cache
from itertools import takewhile
from threading import Thread

from prompt_toolkit import PromptSession
from prompt_toolkit.application import get_app, get_app_session, run_in_terminal
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.input.typeahead import store_typeahead
from prompt_toolkit.keys import Keys
from prompt_toolkit.styles import Style

from solo_engine.core.names import fold
from solo_engine.session.session import Session
from solo_engine.terminal.streams import on_ctrl_c, showable
from solo_engine.terminal.styled import StyledScreen
from solo_engine.view.board import Board
from solo_engine.view.updates import History, Left, Ready, Update, say

BREATH_SECONDS = 0.8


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
    def __init__(self, board: Callable[[], Board]) -> None:
        self.board = board

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed, board = document.text_before_cursor, self.board()
        name, space, rest = typed.removeprefix("/").partition(" ")
        if typed.startswith("/") and not space:
            offers = {f"/{name}": each.about for name, each in board.commands.items()}
        elif typed.startswith("/"):
            offers = dict.fromkeys(board.commands[name].words, "") if name in board.commands else {}
            typed = rest if any(fold(text).startswith(fold(rest)) for text in offers) else rest.rpartition(" ")[2]
        elif complete_event.completion_requested:
            offers = {row.name: row.odds for row in board.rows if fold(row.name).startswith(fold(typed))}
            if not offers:
                typed = typed.rpartition(" ")[2]
                offers = dict.fromkeys(board.names, "")
        else:
            return
        for text, about in offers.items():
            if f" {fold(typed)}" in f" {fold(text)}" and text != typed:
                yield Completion(text, -len(typed), display_meta=about)


class Repl:
    def __init__(
        self, session: Session, screen: StyledScreen, first_screen: Iterable[Update], late: Iterator[Update]
    ) -> None:
        self.session, self.screen, self.board = session, screen, session.board()
        self.left, self._late = False, late
        screen.breathe = breathe
        self.prompt: PromptSession[str] = PromptSession(
            "> ",
            completer=_Completer(lambda: self.board),
            complete_while_typing=Condition(lambda: get_app().current_buffer.text.startswith("/")),
            reserve_space_for_menu=6,
            include_default_pygments_style=False,
            style=Style.from_dict({"bottom-toolbar": "noreverse", "bottom-toolbar.text": "reverse"}),
        )
        for update in first_screen:
            self._heed(update)

    def _heed(self, update: Update) -> None:
        if isinstance(update, History):
            self.prompt.history = self.prompt.default_buffer.history = InMemoryHistory(update.typed)
        self.left |= isinstance(update, Left)

    def run(self, once_drawn: Callable[[], None]) -> None:
        self.prompt.app.after_render += cache(lambda _: once_drawn())
        with suppress(EOFError), _without_echo():
            while not self.left:
                line = self._read()
                if self.board.ending and not line.strip():
                    break
                self._play(self.session.send(line))
        self.screen.draw(say(f"Saved. Come back with: solo resume {shlex.quote(self.board.save)}", "hint"))

    def _play(self, updates: Iterator[Update]) -> None:
        with on_ctrl_c(self.session.cancel):
            for update in takewhile(lambda each: each != Ready(), updates):
                self.screen.draw(update)
                self._heed(update)
            self.board = self.session.board()
        self._late = updates

    def _await_ideas(self) -> None:
        """A narrator's ideas are printed above the prompt when they come, while the player may be typing."""
        app, updates, self._late = self.prompt.app, self._late, iter(())
        loop, context = get_running_loop(), copy_context()

        def show(update: Update) -> None:
            if app.is_running:
                self.board = self.session.board()
                run_in_terminal(lambda: self.screen.draw(update))

        def wait() -> None:
            for update in updates:
                with suppress(RuntimeError):  # the prompt has ended, and its loop with it
                    loop.call_soon_threadsafe(show, update, context=context)

        Thread(target=wait, daemon=True).start()

    def _read(self) -> str:
        """Ctrl-C clears a line that has been begun, and at an empty prompt leaves."""
        while True:
            try:
                line = self.prompt.prompt(
                    bottom_toolbar=showable(self.screen.status_bar(self.board)), pre_run=self._await_ideas
                )
            except KeyboardInterrupt:
                if not self.prompt.default_buffer.text:
                    raise EOFError from None
            else:
                self.screen.typed()
                return line
