"""Plain text, a line at a time: for pipes, screen readers and JSON mode."""

from collections.abc import Iterable, Sequence
from typing import TextIO

from solo_engine.core.names import clean
from solo_engine.terminal.screen import MARKS, UNSHOWN, Screen
from solo_engine.view.bets import Row
from solo_engine.view.board import Board
from solo_engine.view.lines import Line, joined, spelled
from solo_engine.view.updates import Listing
from solo_engine.view.voice import Tracker


class PlainScreen(Screen):
    def __init__(self, out: TextIO, *, enter_answers: bool = True) -> None:
        self.out, self.enter_answers = out, enter_answers
        self._title, self._in_passage = "", False

    def _write(self, text: str, end: str = "\n") -> None:
        print(clean(text), end=end, file=self.out, flush=True)

    def show(self, lines: Iterable[Line]) -> None:
        for line in lines:
            if line.kind not in UNSHOWN:
                gap = "\n" if line.kind in ("title", "heading", "ending") else ""
                self._write(f"{gap}{MARKS.get(line.kind, '')}{line}")

    def begin_passage(self, title: str) -> None:
        self._title = title

    def words(self, text: str) -> None:
        if self._title and not self._in_passage:
            self._write(f"** {self._title} **")
        self._write(text, end="")
        self._in_passage = True

    def end_passage(self) -> None:
        if self._in_passage:
            self._write("")
        self._in_passage = False

    def menu(self, heading: str, rows: Sequence[Row]) -> None:
        self._write(joined(heading, *(f"{row.input}. {row.summary}" for row in rows), between="\n"))

    def tracker(self, tracker: Tracker) -> None:
        self._write(f"\n{tracker.title}")
        for name, _, figures in tracker.ranks:
            if figures:
                self._write(f"{name}: " + "; ".join(", ".join([f"{f.name} {f.health}", *f.notes]) for f in figures))
        self.show(tracker.footer)

    def chart(self, rows: Sequence[str]) -> None:
        for row in rows:
            self._write(row)

    def listing(self, listing: Listing) -> None:
        self._write("\n".join([f"\n{listing.title}", *(f"{name}: {value}" for name, value in listing.rows)]))

    def manual(self, markdown: str) -> None:
        self._write(markdown)

    def status(self, board: Board) -> None:
        self._write("\n" + "\n".join("   ".join(map(spelled, parts)) for parts in board.status))
