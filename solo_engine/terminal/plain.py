"""Plain text, a line at a time: for pipes, screen readers and JSON mode."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TextIO

from solo_engine.names import clean
from solo_engine.report.bets import Row
from solo_engine.report.lines import Line, spelled
from solo_engine.report.voice import Tracker
from solo_engine.terminal.view import MARKS


class PlainView:
    def __init__(self, out: TextIO) -> None:
        self.out = out

    def _write(self, text: str, end: str = "\n") -> None:
        print(clean(spelled(text)), end=end, file=self.out, flush=True)

    def show(self, lines: Iterable[Line]) -> None:
        for kind, text in lines:
            if kind not in ("why", "input"):
                self._write("\n" * (kind in ("title", "heading", "ending")) + MARKS.get(kind, "") + text)

    def waiting(self) -> AbstractContextManager[None]:
        return nullcontext()

    @contextmanager
    def passage(self, title: str = "") -> Iterator[Callable[[str], None]]:
        begun = False

        def say(words: str) -> None:
            nonlocal begun
            self._write(f"** {title} **\n" * bool(title and not begun) + words, end="")
            begun = True

        try:
            yield say
        finally:
            if begun:
                self._write("")

    def menu(self, heading: str, rows: Sequence[Row]) -> None:
        self._write("\n".join(filter(None, [heading, *(f"{row.input}. {row.summary}" for row in rows)])))

    def tracker(self, tracker: Tracker) -> None:
        self._write(f"\n{tracker.title}")
        for name, figures in tracker.ranks:
            if figures:
                self._write(f"{name}: " + "; ".join(", ".join([f"{f.name} {f.health}", *f.notes]) for f in figures))
        self.show(tracker.footer)

    def table(self, title: str, rows: Iterable[tuple[str, str]]) -> None:
        self._write("\n".join([f"\n{title}", *(f"{name}: {value}" for name, value in rows)]))

    def manual(self, markdown: str) -> None:
        self._write(markdown)

    def status(self, lines: Sequence[Sequence[str]]) -> None:
        self._write("\n" + "\n".join("   ".join(parts) for parts in lines))
