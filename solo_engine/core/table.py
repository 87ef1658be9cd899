"""All that a rule may touch: dice, a player to ask, and a record of what happened."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, ClassVar, Protocol

from solo_engine.core.dice import Dice
from solo_engine.core.values import Value

LARGEST_PARTY = 6
YES_NO = ("yes", "no")


class Event(Protocol):
    """Any frozen dataclass that says what happened."""

    __dataclass_fields__: ClassVar[dict[str, Any]]


class Question(Value):
    topic: str
    who: str
    options: tuple[str, ...] = YES_NO
    about: str = ""


@dataclass
class Table:
    dice: Dice
    player_dice: Dice
    ask: Callable[[Question, Event | None], str]
    events: list[Event] = field(default_factory=list)

    def log(self, event: Event) -> None:
        self.events.append(event)

    def agrees(self, question: Question, showing: Event) -> bool:
        return self.ask(question, showing) == "yes"


def unattended(dice: Dice, *, spend: bool = False) -> Table:
    """A table with no player, where every offer gets the same answer."""
    return Table(dice, dice, lambda question, _: question.options[0 if spend else -1])
