"""The closed list of ways in which the world can change, for authors, stakes, models and the player alike.

A change refers to an entity by its id, or by its name if an earlier change of the same move makes it.
"""

from typing import Annotated, Literal

from solo_engine.core.values import Value
from solo_engine.story.entities import Status, ThreadKind
from solo_engine.story.shorthand import ByKind

MOST_CHANGES = 4
Part = Literal["", "name", "text", "want", "voice", "lead"]


class Meet(Value):
    name: str
    text: str = ""
    want: str = ""
    voice: str = ""
    kind: Literal["meet"] = "meet"


class Shift(Value):
    """Someone's attitude moves a step up or down."""

    who: str
    by: int
    kind: Literal["shift"] = "shift"


class Tell(Value):
    """Someone says the thing that they know with this number, or with none, the next of their usual lines."""

    who: str
    topic: int | None = None
    kind: Literal["tell"] = "tell"


class Accompany(Value):
    """Someone follows the party, joins it with a sheet of their own, or leaves it."""

    who: str
    how: Literal["follow", "join", "leave"]
    kind: Literal["accompany"] = "accompany"


class SetStatus(Value):
    who: str
    status: Status
    kind: Literal["status"] = "status"


class Gain(Value):
    """A new plain thing, for the hero unless it goes `to` someone else."""

    name: str
    text: str = ""
    to: str = ""
    kind: Literal["gain"] = "gain"


class Lose(Value):
    """A thing is used up, broken or gone for good."""

    thing: str
    kind: Literal["lose"] = "lose"


class Transfer(Value):
    """A thing goes to a person, or to a place. It is `wanted` if it meets that person's want."""

    thing: str
    to: str
    wanted: bool = False
    kind: Literal["transfer"] = "transfer"


class Discover(Value):
    """A new nook off this place."""

    name: str
    text: str = ""
    kind: Literal["discover"] = "discover"


class Go(Value):
    place: str
    kind: Literal["go"] = "go"


class Open(Value):
    name: str
    sort: ThreadKind = "vow"
    to: str = ""
    kind: Literal["open"] = "open"


class Advance(Value):
    """A thread gets a new lead, or falls due so many `days` from now. With neither, it is the focus."""

    thread: str
    lead: str = ""
    days: int = 0
    kind: Literal["advance"] = "advance"


class Close(Value):
    thread: str
    kept: bool = True
    kind: Literal["close"] = "close"


class PassTime(Value):
    how: Literal["wait", "sleep"]
    kind: Literal["time"] = "time"


class Note(Value):
    """A fact for the ledger, which may replace the one with that number."""

    about: str
    text: str
    replaces: int = 0
    kind: Literal["note"] = "note"


class Correct(Value):
    """The player's own words for part of an entity. With no `part`, it is struck from the world."""

    entity: str
    part: Part
    words: str = ""
    kind: Literal["correct"] = "correct"


PersonChange = Meet | Shift | Tell | Accompany | SetStatus
ThingChange = Gain | Lose | Transfer
ThreadChange = Open | Advance | Close
Change = PersonChange | ThingChange | ThreadChange | Discover | Go | PassTime | Note | Correct
Changes = tuple[Annotated[Change, ByKind()], ...]
