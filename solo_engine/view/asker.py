"""Questions before play, which any front end may put in its own way."""

from collections.abc import Mapping
from typing import Protocol


class Asker(Protocol):
    def say(self, text: str) -> None: ...

    def ask_text(self, question: str, default: str = "", longest: int = 200) -> str: ...

    def ask_secret(self, question: str) -> str: ...

    def choose(self, title: str, options: Mapping[str, str]) -> str:
        """One of the names, each of which is offered with its description."""

    def choose_some(
        self, title: str, options: Mapping[str, str], fewest: int, most: int, hint: str = ""
    ) -> list[str]: ...
