"""What each kind of display can draw, beyond what a session needs."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from solo_engine.report.bets import Row
from solo_engine.report.voice import Tracker
from solo_engine.session.screen import Screen

MARKS = {"tip": "Tip: ", "secret": "Revealed: ", "warning": "! "}
"""Colour is never the only signal."""


class View(Screen, Protocol):
    def menu(self, heading: str, rows: Sequence[Row]) -> None: ...

    def tracker(self, tracker: Tracker) -> None: ...

    def table(self, title: str, rows: Iterable[tuple[str, str]]) -> None: ...

    def manual(self, markdown: str) -> None: ...

    def status(self, lines: Sequence[Sequence[str]]) -> None: ...
