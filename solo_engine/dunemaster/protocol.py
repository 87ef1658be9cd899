"""What a Dunemaster is told, and what it may give back."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from solo_engine.report.lines import Highlight, Line
from solo_engine.storage.ledger import Entry
from solo_engine.storage.saves import Page, Save
from solo_engine.story.rewording import Wording
from solo_engine.story.state import State
from solo_engine.story.vet import Proposal
from solo_engine.story.world import World
from solo_engine.values import Value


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


class Brief(Value):
    world: World
    state: State
    turn: int
    save: Save
    style: Mapping[str, str]


class Ruling(Value):
    """A proposal, or else an answer that needs no roll."""

    proposal: Proposal | None = None
    answer: str = ""
    facts: tuple[Entry, ...] = ()


class Narration(Value):
    prose: str
    ideas: tuple[Proposal, ...] = ()
    facts: tuple[Entry, ...] = ()
    scene: Wording | None = None


class Usage(Value):
    model: str
    prompt: int
    reply: int
    cached: int = 0
    estimated: bool = False
    cache_written: int = 0
    local: bool = False


class Dunemaster(Protocol):
    def rule(self, brief: Brief, move: str, refusal: str = "") -> Ruling: ...


class Narrator(Dunemaster, Protocol):
    def narrate(self, brief: Brief, pages: Sequence[Page], say: Callable[[str], None], note: str = "") -> Narration:
        """Tell the pages as one passage, handing `say` the words as they arrive."""

    def describe(
        self,
        about: str,
        style: Mapping[str, str],
        lines: Sequence[Line],
        highlight: Highlight | None,
        say: Callable[[str], None],
    ) -> str:
        """One passage with no game around it."""

    def models(self) -> list[str]: ...

    def take_usage(self) -> list[Usage]: ...

    def wake(self) -> None:
        """Try a server again that has been given up on."""
