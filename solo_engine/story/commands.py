"""Everything that a player can do to the state."""

from enum import auto
from typing import Literal

from solo_engine.core.names import Word
from solo_engine.core.stunts import Stunt
from solo_engine.core.values import Value
from solo_engine.story.changes import Changes
from solo_engine.story.scenario import Group, Way

Preference = Literal["guard_all", "own_dice"]
Manner = Literal["", "look", "listen", "talk", "unknown", "gesture"]
"""What a move that changes nothing was. "unknown" is asking someone what they do not know."""
Invention = Literal["person", "place", "name"]
LONGEST_GOAL = 200
THE_SECRET = "the secret"
"""How the revealed secret of this scene is cited."""


class Stake(Word):
    """The closed list of what an improvised check may cost. NAMED is the changes that it lists."""

    DOOM = auto()
    ITEM = auto()
    CONDITION = auto()
    DEBT = auto()
    ATTITUDE = auto()
    ROUTE = auto()
    FIGHT = auto()
    NAMED = auto()


class Aim(Word):
    """What a check is for. CHANGE is nothing beyond the changes that it lists."""

    OBSTACLE = auto()
    SECRET = auto()
    ADVANTAGE = auto()
    CHANGE = auto()


class Roll(Value):
    traits: tuple[str, ...]
    difficulty: str
    magic: bool = False


class Newcomer(Value):
    """The foe of an unplanned fight, and the names of any `helpers`."""

    name: str = ""
    rank: str = ""
    helpers: tuple[str, ...] = ()


class Attempt(Value):
    """One of the scene's own approaches, asides or exits, or its last resort."""

    group: Group
    number: int = 0
    actor: int = 0
    kind: Literal["attempt"] = "attempt"

    @property
    def way(self) -> Way:
        return Way(self.group, self.number)

    def same_way(self, other: object) -> bool:
        """Whether `other` attempts this way too, with any actor."""
        return isinstance(other, Attempt) and other.way == self.way


class Improvise(Value):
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
    win: Changes = ()
    lose: Changes = ()
    about: str = ""
    daring: bool = False
    cites_freely: bool = False
    kind: Literal["improvise"] = "improvise"


class Act(Value):
    """A move that only the rule set understands: a power, an item, an action in a fight.

    `via` is a free move that is made first.
    """

    verb: str
    target: int = -1
    actor: int = 0
    via: int = -1
    kind: Literal["act"] = "act"


class Arrange(Value):
    """Set the row in which a member starts a fight."""

    row: str
    actor: int = 0
    kind: Literal["arrange"] = "arrange"


class Answer(Value):
    option: str
    kind: Literal["answer"] = "answer"


class Do(Value):
    """A move with no roll. One from the menu has its `label`. `about` is the id of whom or what it concerns."""

    changes: Changes = ()
    label: str = ""
    manner: Manner = ""
    about: str = ""
    kind: Literal["do"] = "do"


class Abandon(Value):
    retire: bool = False
    kind: Literal["abandon"] = "abandon"


class Prefer(Value):
    option: Preference
    on: bool
    kind: Literal["prefer"] = "prefer"


class Proceed(Value):
    """Begin the next adventure, go on from a settled scene, or let a fight play out."""

    how: Literal["begin", "onward", "auto", "resume"]
    kind: Literal["proceed"] = "proceed"


class SetOut(Value):
    """Begin the next open adventure, even after the last. A `goal` is the player's own, and may be a `thread`."""

    goal: str
    thread: str = ""
    kind: Literal["set_out"] = "set_out"


class Provoke(Value):
    foe: Newcomer
    kind: Literal["provoke"] = "provoke"


class Consult(Value):
    """A question for the oracle. With none, it asks for inspiration."""

    question: str = ""
    likelihood: str = "even"
    kind: Literal["consult"] = "consult"


class Wonder(Value):
    """A question for the oracle that yes or no would not answer."""

    question: str
    kind: Literal["wonder"] = "wonder"


class Startle(Value):
    """A surprise from the oracle."""

    kind: Literal["startle"] = "startle"


class Throw(Value):
    """The player's own roll, of some dice or on a table."""

    what: str
    kind: Literal["throw"] = "throw"


class Track(Value):
    """Make a clock of the player's own with `amount` segments, tick it by that many, or drop it."""

    how: Literal["make", "tick", "drop"]
    name: str
    amount: int = 0
    kind: Literal["track"] = "track"


class Invent(Value):
    what: Invention
    name: str = ""
    kind: Literal["invent"] = "invent"


OwnCommand = Consult | Wonder | Startle | Throw | Track | Invent
"""The tools of a player who runs their own story. None of them touches the rules."""
Command = (
    Attempt
    | Improvise
    | Do
    | Abandon
    | Act
    | Answer
    | Prefer
    | Proceed
    | Provoke
    | OwnCommand
    | Stunt
    | Arrange
    | SetOut
)
