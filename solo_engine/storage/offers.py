"""What is on offer to the player between turns. It is saved, but is no business of the rules."""

from typing import Any, ClassVar

from solo_engine.core.values import Value
from solo_engine.story.commands import Command
from solo_engine.story.moves import CheckMove
from solo_engine.story.vet_checks import Quote


class PendingBet(Value):
    """A move that waits for a yes, and the words that it was read from. One with no roll has its `prose` ready."""

    command: Command
    words: str
    prose: str = ""


class Offers(Value, kw_only=True):
    """`offline` says that the model failed on the move in hand, so it is not asked to narrate it."""

    __pydantic_config__: ClassVar[Any] = {"extra": "forbid"}

    ideas: tuple[CheckMove, ...] = ()
    bet: PendingBet | None = None
    offline: bool = False
    next_step: str = ""
    quotes: tuple[Quote, ...] = ()
