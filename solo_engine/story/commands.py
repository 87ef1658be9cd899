"""Everything that a player can do to the state."""

from dataclasses import dataclass
from enum import auto
from typing import Literal

from solo_engine.names import Word


class Stake(Word):
    """The closed list of what an improvised check may cost."""

    DOOM = auto()
    ITEM = auto()
    CONDITION = auto()
    DEBT = auto()
    ATTITUDE = auto()
    ROUTE = auto()
    FIGHT = auto()


class Aim(Word):
    OBSTACLE = auto()
    SECRET = auto()
    ADVANTAGE = auto()


@dataclass(frozen=True)
class Roll:
    traits: tuple[str, ...]
    difficulty: str
    magic: bool = False


@dataclass(frozen=True)
class Newcomer:
    name: str = ""
    rank: str = ""


@dataclass(frozen=True)
class Attempt:
    """One of the scene's own approaches, asides or exits, or its last resort."""

    group: str
    number: int = 0
    actor: int = 0
    kind: Literal["attempt"] = "attempt"

    def same_as(self, other: object) -> bool:
        """Whoever takes it."""
        return isinstance(other, Attempt) and (other.group, other.number) == (self.group, self.number)


@dataclass(frozen=True)
class Improvise:
    """A check that came through `vet`."""

    intent: str
    roll: Roll
    aim: Aim
    stake: Stake
    actor: int = 0
    reason: str = ""
    cites: str = ""
    outright: bool = False
    overruled: bool = False
    foe: Newcomer = Newcomer()
    kind: Literal["improvise"] = "improvise"


@dataclass(frozen=True)
class Act:
    """A move that only the rule set understands: a power, an item, an action in a fight."""

    verb: str
    target: int = -1
    actor: int = 0
    kind: Literal["act"] = "act"


@dataclass(frozen=True)
class Answer:
    option: str
    kind: Literal["answer"] = "answer"


@dataclass(frozen=True)
class Give:
    item: str
    to: int
    kind: Literal["give"] = "give"


@dataclass(frozen=True)
class Prefer:
    option: Literal["guard_all", "own_dice"]
    on: bool
    kind: Literal["prefer"] = "prefer"


@dataclass(frozen=True)
class Proceed:
    """Begin the next adventure, go on from a settled scene, or let a fight play out."""

    how: Literal["begin", "onward", "auto", "resume"]
    kind: Literal["proceed"] = "proceed"


@dataclass(frozen=True)
class Provoke:
    foe: Newcomer
    kind: Literal["provoke"] = "provoke"


@dataclass(frozen=True)
class Consult:
    """A question for the oracle. With none, it asks for inspiration."""

    question: str = ""
    likelihood: str = "even"
    kind: Literal["consult"] = "consult"


Command = Attempt | Improvise | Act | Answer | Give | Prefer | Proceed | Provoke | Consult
