"""The parts of a pack that open campaigns are made from. They name no game's rules. docs/settings.md has every key."""

from dataclasses import field
from typing import Literal

from solo_engine.core.stunts import Effect
from solo_engine.core.values import Value
from solo_engine.story.shorthand import Names

Manner = Literal[
    "force", "agility", "stealth", "endurance", "threat", "talk", "insight",
    "search", "tracking", "craft", "sleight", "lore", "hunch", "ritual",
]  # fmt: skip
ASKING: tuple[Manner, ...] = ("talk", "insight")
"""The ways to bring someone round to telling what they know."""
Kind = Literal[
    "barrier", "burden", "object", "restraint", "device", "terrain", "ambush", "guard", "duel", "beast", "crowd",
    "belief", "price", "secret", "affliction", "enchantment", "illusion", "spirit", "height", "intimate", "wary",
]  # fmt: skip
Shape = Literal[
    "find", "rescue", "steal", "win", "escape", "build", "avenge", "deliver", "stop", "solve", "protect", "other",
    "defeat", "showdown", "vow",
]  # fmt: skip
Occasion = Literal[
    "road", "lead", "arrival", "finding", "meeting", "again", "welcome", "grudge", "reminder", "holding", "telling",
    "refusing", "slow", "pressing", "brink", "freed", "noticing", "parting", "errand", "delivery", "spared",
    "mended", "ruined", "released", "ally", "deserted", "guarded", "impressed",
    "gossip", "worrying", "slipped", "in_time", "too_late", "rejoicing", "consoling", "owing", "evading",
]  # fmt: skip
"""The moments that a setting has `lines` for."""


class WayThrough(Value, kw_only=True):
    """A way to try something. The secret makes a `helped` one easier, and failing one that `hurts` wounds."""

    label: str = field(metadata={"alias": "try", "min_length": 1})
    by: Manner
    won: str = ""
    lost: str = ""
    helped: bool = False
    hurts: bool = False
    words: Names = ()


class SlowWay(Value, kw_only=True):
    """A way through that takes no roll, and costs Doom."""

    label: str = field(metadata={"alias": "try", "min_length": 1})
    won: str


class Hurdle(Value, kw_only=True):
    """An obstacle. `pry` is the way to learn its `secret`, and `after` is how the place looks once it is passed."""

    text: str
    goal: str
    kinds: tuple[Kind, ...] = ()
    rank: int = field(default=2, metadata={"ge": 1, "le": 3})
    tags: Names = ()
    secret: str = ""
    pry: WayThrough | None = None
    ways: tuple[WayThrough, ...] = field(metadata={"min_length": 2})
    slow: SlowWay | None = None
    after: str = ""


class Prop(Value, kw_only=True):
    """Something to use in a fight."""

    name: str
    label: str = field(default="", metadata={"alias": "try"})
    does: Effect
    text: str = ""


class Gambit(Value, kw_only=True):
    """What can be done in a battle besides trading blows. It `wins` in a few steps, or `harms` or `delays` each foe."""

    label: str = field(metadata={"alias": "try", "min_length": 1})
    does: Literal["wins", "harms", "delays"] = "wins"
    text: str = ""


class Skirmish(Value, kw_only=True):
    """A fight with a `leader`, and as many of the `follower` as suit the party. `tell` warns of the leader's `move`.

    A `runner` does not fight, but raises Doom until stopped.
    """

    text: str
    goal: str
    tags: Names = ()
    rank: int = field(default=2, metadata={"ge": 1, "le": 3})
    leader: str
    follower: str = ""
    move: str = ""
    tell: str = ""
    props: tuple[Prop, ...] = ()
    gambit: Gambit | None = None
    cover: str = "cover"
    runner: str = ""
    won: str = ""
    lost: str = ""
    fled: str = ""


class Scheme(Value, kw_only=True):
    """A step of a rival's plan. It `closes` a haven, `takes` a person or `guards` a place, unless it is spoiled."""

    does: Literal["closes", "takes", "guards"]
    name: str
    warning: str
    sign: str
    ways: tuple[WayThrough, ...] = field(metadata={"min_length": 1})
    done: str


class Rival(Value, kw_only=True):
    name: str
    text: str
    voice: str = ""
    says: tuple[str, ...] = ()
    plan: tuple[Scheme, ...] = ()


class Clue(Value, kw_only=True):
    """`seek` is the question, as it would follow "knows". `text` is the answer."""

    seek: str
    text: str


class Quest(Value, kw_only=True):
    """A premise for a player who brings none. Its `shape` and what is `sought` are read from its name if not given."""

    name: str
    text: str
    won: str = ""
    lost: str = ""
    shape: Shape | None = None
    sought: str = ""
    rivals: Names = ()
    """Those who would do such a thing. With none, anyone would."""
    clues: tuple[Clue, ...] | None = field(default=None, metadata={"min_length": 3, "max_length": 5})
    """With none, it has those of a goal of its shape."""


class Goal(Value, kw_only=True):
    """One story that a premise of this shape can turn out to be. Its last clue names the lair."""

    shape: Shape
    opening: str
    clues: tuple[Clue, ...] = field(metadata={"min_length": 3, "max_length": 5})
    climax: Hurdle | None = None
    won: str
    lost: str
    only_for: Literal["person", "thing"] | None = None
    """What must be sought, for the story to make sense. A place counts as a thing."""
    spare: bool = False
    """It waits until the others of its shape have been played."""


class Twist(Value, kw_only=True):
    """`text` opens a thread called `name`. A later scene has its `payoff`, or else the ending has its `closing`."""

    name: str
    text: str
    payoff: str
    brings: Literal["help", "harm"] = "help"
    closing: str


class NameLists(Value, kw_only=True):
    people: Names = ()
    places: Names = ()


class OracleWords(Value, kw_only=True):
    actions: Names = ()
    subjects: Names = ()
    descriptions: Names = ()
