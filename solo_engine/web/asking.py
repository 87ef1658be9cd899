"""Questions before play. Each is put on the page, and the thread that asked waits for the answer."""

from collections.abc import Callable, Mapping
from queue import SimpleQueue
from typing import Any

from solo_engine.core.names import clean, tidy_line

LONGEST_SECRET = 1000


class Abandoned(Exception):
    """The player has gone back without answering."""


class PageAsker:
    """`show` is given all that has been said since the last answer, and the question if one waits."""

    def __init__(self, show: Callable[[list[str], dict[str, Any] | None], None]) -> None:
        self.said: list[str] = []
        self._show = show
        self._question: dict[str, Any] | None = None
        self._answers: SimpleQueue[list[str] | None] = SimpleQueue()

    def answer(self, given: list[str] | None) -> bool:
        """Whether this answers the question that waits. None abandons it."""
        if not self._question or not (given is None or _fits(given, self._question)):
            return False
        self._question = None
        self._answers.put(given)
        return True

    def _ask(self, title: str, **question: Any) -> list[str]:
        self._question = {"title": clean(title).strip(), **question}
        self._show(self.said, self._question)
        if (given := self._answers.get()) is None:
            raise Abandoned
        self.said = []
        self._show(self.said, None)
        return given

    def say(self, text: str) -> None:
        self.said = [*self.said, clean(text).strip()]
        self._show(self.said, None)

    def ask_text(self, question: str, default: str = "", longest: int = 200) -> str:
        return tidy_line(self._ask(question, default=default, longest=longest)[0]) or default

    def ask_secret(self, question: str) -> str:
        return self._ask(question, secret=True, longest=LONGEST_SECRET)[0].strip()

    def choose(self, title: str, options: Mapping[str, str]) -> str:
        return self.choose_some(title, options, 1, 1)[0]

    def choose_some(self, title: str, options: Mapping[str, str], fewest: int, most: int, hint: str = "") -> list[str]:
        """The hint is about what to type, so the page has no use for it."""
        return self._ask(title, options=list(options.items()), fewest=fewest, most=most)


def _fits(given: list[str], question: dict[str, Any]) -> bool:
    if "options" not in question:
        return len(given) == 1 and len(given[0]) <= question["longest"]
    offered = set(given) & dict(question["options"]).keys()
    return bool(question["fewest"] <= len(offered) == len(given) <= question["most"])
