"""What a Dunemaster is told, and what it may give back."""

from collections.abc import Iterator, Mapping, Sequence
from threading import Event
from typing import Protocol

from solo_engine.core.values import Value
from solo_engine.story.facts import Fact
from solo_engine.story.game import Game
from solo_engine.story.rewording import Wording
from solo_engine.story.vet import Proposal
from solo_engine.view.page import Page


class Fault(Exception):
    """The model or its server failed. The message is one plain line: the cause, then the fix."""

    def __init__(self, message: str, *, said: str = "", by_model: bool = False) -> None:
        """`said` is the server's own message, with keys masked. `by_model` means that the server did its part."""
        super().__init__(message)
        self.said, self.by_model = said, by_model

    def in_full(self) -> str:
        return f'{self} The server said: "{self.said}"' if self.said else str(self)


class Cancelled(Exception):
    """The caller stopped a call to the model."""


class Memory(Protocol):
    """The past, as far as a Dunemaster may read it."""

    def pages_back(self, last: int, most: int | None = None, *, highlights: bool = False) -> Iterator[Page]: ...

    def bearing_on(self, move: str, scene: str) -> list[Fact]:
        """The facts that matter to a move in a scene, the most important first."""

    def summaries(self, most: int, before: int) -> list[Fact]: ...

    def names(self, most: int) -> list[str]:
        """People and places that the story might bring back."""


class Brief(Value):
    game: Game
    turn: int
    memory: Memory
    style: Mapping[str, str]


class Ruling(Value):
    """A proposal, or else an answer that needs no roll."""

    proposal: Proposal | None = None
    answer: str = ""
    facts: tuple[Fact, ...] = ()


class Narration(Value):
    prose: str
    ideas: tuple[Proposal, ...] = ()
    facts: tuple[Fact, ...] = ()
    scene: Wording | None = None


class Usage(Value):
    model: str
    prompt: int
    reply: int
    cached: int = 0
    estimated: bool = False
    cache_written: int = 0
    local: bool = False


class Telling(Protocol):
    """A narration that is being written in the background."""

    def words(self, stop: Event) -> Iterator[str]:
        """The prose as it arrives. Setting `stop` ends the call, and raises Cancelled."""

    def result(self, stop: Event) -> Narration:
        """The whole reply, once it is there."""


class Dunemaster(Protocol):
    def rule(self, brief: Brief, move: str, stop: Event, refusal: str = "") -> Ruling: ...


class Narrator(Dunemaster, Protocol):
    def narrate(self, brief: Brief, pages: Sequence[Page], note: str = "") -> Telling:
        """Start to tell the pages as one passage."""

    def describe(self, about: str, style: Mapping[str, str], page: Page) -> Telling:
        """Start one passage with no game around it."""

    def models(self) -> list[str]: ...

    def take_usage(self) -> list[Usage]: ...

    def wake(self) -> None:
        """Try a server again that has been given up on."""
