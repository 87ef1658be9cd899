"""What a session needs from whoever is watching."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from typing import Protocol

from solo_engine.report.lines import Line


class Screen(Protocol):
    def show(self, lines: Iterable[Line]) -> None: ...

    def waiting(self) -> AbstractContextManager[None]: ...

    def passage(self, title: str = "") -> AbstractContextManager[Callable[[str], None]]:
        """Gives a function that prints words as they come. A title frames them."""
