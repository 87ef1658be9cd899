"""What a Dunemaster is told, and what it may give back."""

from collections.abc import Iterator, Mapping, Sequence
from threading import Event
from typing import Protocol

from solo_engine.core.values import Value
from solo_engine.story.changes import Gain, Meet
from solo_engine.story.facts import Fact
from solo_engine.story.game import Game
from solo_engine.story.moves import CheckMove, Move
from solo_engine.story.rewording import Wording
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
    """An `unseen` turn has not been accepted yet, so what it would reveal is still a secret."""

    game: Game
    turn: int
    memory: Memory
    style: Mapping[str, str]
    unseen: bool = False


class Narration(Value):
    prose: str
    ideas: tuple[CheckMove, ...] = ()
    facts: tuple[Fact, ...] = ()
    scene: Wording | None = None
    sights: tuple[Meet | Gain, ...] = ()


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

    @property
    def done(self) -> bool: ...

    @property
    def prose(self) -> str:
        """The passage, once its words have all been given."""

    def words(self, stop: Event) -> Iterator[str]:
        """The prose as it arrives. Setting `stop` ends the call, and raises Cancelled."""

    def result(self, stop: Event) -> Narration:
        """The whole reply, once it is there."""

    def wait(self, stop: Event) -> None:
        """Return when the reply is whole, or `stop` is set. The call goes on."""

    def cancel(self) -> None: ...


class Ruling(Value):
    """A move, and the rest of its prose if that is still being written."""

    move: Move
    telling: Telling | None = None


class Dunemaster(Protocol):
    def rule(self, brief: Brief, move: str, stop: Event, refusal: str = "") -> Ruling: ...


class Narrator(Dunemaster, Protocol):
    def narrate(self, brief: Brief, pages: Sequence[Page], note: str = "") -> Telling:
        """Start to tell the pages as one passage."""

    def describe(self, about: str, style: Mapping[str, str], page: Page) -> Telling:
        """Start one passage with no game around it."""

    def context(self) -> int: ...

    def models(self) -> list[str]: ...

    def take_usage(self) -> list[Usage]: ...

    def wake(self) -> None:
        """Try a server again that has been given up on."""
