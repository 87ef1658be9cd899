"""What the world is made of. Each entity has an id, so its name may be spelt, inflected or changed freely.

One that is `coined` was made up in play, by a model or the player.
"""

from dataclasses import field
from enum import auto
from typing import Any, Generic, Literal

from typing_extensions import TypeVar

from solo_engine.core.names import Word
from solo_engine.core.values import Value
from solo_engine.story.shorthand import Names, Texts

Item = TypeVar("Item", default=Any)
Cell = tuple[int, int]
"""A column and a row on a map."""
ThreadKind = Literal["goal", "vow", "promise", "threat", "mystery"]


class Attitude(Word):
    HOSTILE = auto()
    WARY = auto()
    NEUTRAL = auto()
    FRIENDLY = auto()
    DEVOTED = auto()

    @property
    def step(self) -> int:
        """From -2 to 2."""
        return list(Attitude).index(self) - 2

    def shifted(self, by: int) -> "Attitude":
        return list(Attitude)[max(0, min(4, self.step + 2 + by))]


class Status(Word):
    WELL = auto()
    HURT = auto()
    GONE = auto()
    DEAD = auto()


class Conditional(Value, kw_only=True):
    needs: Names = field(default=(), metadata={"alias": "if"})
    unless: Names = ()


class Detail(Value, kw_only=True):
    """Something to look at in a place. `aka` are other words for it."""

    name: str
    aka: Names = ()
    text: str


class Knowledge(Conditional, kw_only=True):
    """What someone `says` when asked `about` any of these topics, if they are `at` least this well disposed."""

    about: Names
    says: str
    at: Attitude = Attitude.NEUTRAL
    lead: str = ""


class Character(Value, kw_only=True):
    """A person as an author or a pack describes them. A gift meets their `want` if it is one of their `likes`."""

    name: str
    aka: Names = ()
    text: str = ""
    want: str = ""
    likes: Names = ()
    voice: str = ""
    attitude: Attitude = Attitude.NEUTRAL
    says: Texts = ()
    knows: tuple[Knowledge, ...] = ()
    refuses: str = ""


class Person(Character, kw_only=True):
    """`at` is a place, or empty if nobody knows. Of those who go along, one `in_party` has a sheet.

    `told` numbers what they know and have said. The last few things that they know are `passing`: they are of one
    open adventure only. `needed` is why the story cannot spare them.
    """

    id: str
    at: str = ""
    status: Status = Status.WELL
    in_party: bool = False
    bystander: bool = False
    gifted: bool = False
    talks: int = 0
    told: tuple[int, ...] = ()
    passing: int = 0
    needed: str = ""
    coined: bool = False
    kind: Literal["person"] = "person"

    @property
    def around(self) -> bool:
        """Whether they can speak and act."""
        return self.status in (Status.WELL, Status.HURT)


class Place(Value, kw_only=True):
    """A nook is part of the place that it is `within`."""

    id: str
    name: str
    aka: Names = ()
    text: str = ""
    details: tuple[Detail, ...] = ()
    exits: tuple[str, ...] = ()
    visited: bool = False
    within: str = ""
    adventure: int = -1
    scene: str = ""
    cell: Cell | None = None
    coined: bool = False
    kind: Literal["place"] = "place"


class Thing(Value, Generic[Item], kw_only=True):
    """`holder` is a person or a place, or empty once it is gone. `item` holds its rules, if it has any.

    `needed` is why it cannot be parted with. A `guarded` thing is behind its place's obstacle, and a `free` one was got
    for nothing.
    """

    id: str
    name: str
    aka: Names = ()
    text: str = ""
    holder: str = ""
    item: Item | None = None
    needed: str = ""
    guarded: bool = False
    dear: bool = False
    free: bool = False
    coined: bool = False
    kind: Literal["thing"] = "thing"


class Thread(Value, kw_only=True):
    """Something unfinished. A promise is made `to` a person, and any thread may fall `due` on a day."""

    id: str
    name: str
    aka: Names = ()
    sort: ThreadKind = "vow"
    open: bool = True
    lead: str = ""
    to: str = ""
    due: int | None = None
    coined: bool = False
    kind: Literal["thread"] = "thread"


Entity = Person | Place | Thing | Thread
