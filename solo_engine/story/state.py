"""All that the rules change in play. It is small, frozen and typed."""

from dataclasses import field
from typing import Any, ClassVar, Generic, Literal

from typing_extensions import TypeVar

from solo_engine.core.table import Question
from solo_engine.core.values import Value
from solo_engine.story.commands import Aim, Command, Newcomer
from solo_engine.story.entities import Cell
from solo_engine.story.premise import Premise
from solo_engine.story.scenario import Ambushed, Member, Way
from solo_engine.story.setting import Occasion

HOURS_IN_A_DAY = 24

Conflict = TypeVar("Conflict", default=Any)
Stream = Literal["obstacle", "secret", "aside", "fight", "oracle", "tables", "player"]
"""What a roll has at stake. Each has its own dice in each scene."""
TableName = Literal[
    "rivals", "quests", "places", "people", "wants", "twists", "obstacles", "climaxes", "fights", "showdowns",
    "goals",
]  # fmt: skip


class Circumstance(Value):
    """A conditional +1 or -1. With no `who`, it applies to whoever rolls."""

    name: str
    value: int
    until: Literal["roll", "scene", "success"]
    who: str = ""


class OwnClock(Value):
    """A clock that the player keeps. No rule reads it."""

    name: str
    size: int
    value: int = 0


class Method(Value):
    """What makes two tries the same try: the aim, and the traits or words used."""

    aim: Aim
    marks: tuple[str, ...]


class Site(Value, kw_only=True):
    """What has happened in one scene. It lasts the adventure, so leaving and coming back undoes nothing.

    `spent` ways are off the menu, and `failed` are those of them that were rolled and lost. `tried` holds the failures
    in the player's own words. `unsaid` numbers the paragraphs whose conditions did not hold on entry.
    """

    spent: tuple[Way, ...] = ()
    failed: tuple[Way, ...] = ()
    tried: tuple[Method, ...] = ()
    unsaid: tuple[int, ...] = ()
    needed: int = 0
    failures: int = 0
    eased: int = 0
    cleared: bool = False
    won: bool = False
    beaten: bool = False
    revealed: bool = False
    secret_cited: bool = False
    advantage_won: bool = False
    magic_used: bool = False
    daring_won: bool = False
    dawdled: int = 0
    returned: bool = False


class Pending(Value):
    """A question in mid-roll. Its answer replays the command on the same dice, with the answers so far."""

    question: Question
    command: Command
    answers: tuple[str, ...] = ()


class Trail(Value):
    """A thread's clues, from one of the stock's goals. The next is at a `site`, and is a `holder`'s `topic`."""

    thread: str
    story: int
    found: int = 0
    site: str = ""
    holder: str = ""
    topic: int = 0
    refused: bool = False


class Errand(Value):
    """One of the stock's things, and who has asked for it."""

    number: int
    person: str


class OpenTwist(Value):
    """One of the stock's twists, whom it is about, and the arrival on which it `opened`."""

    number: int
    person: str
    opened: int


class Lair(Value):
    """The place of the climax, which is off the map until it is known."""

    scene: str
    name: str
    cell: Cell
    beside: tuple[str, ...]


class Region(Value, kw_only=True):
    """One open adventure. The first of its `havens` is home, and the first of its `sites` hold its clues, in order.

    `places` has each scene's number among the stock's places. `step` is the next of the rival's plan, which can be
    spoiled while they are `preparing` it. `opened` lists the labels whose power has had an opening. There is a
    `last_day` once Doom is full, and a `fatal_failure` once the climax is down to its last try. A hero is `hurried`
    if Doom filled before the last clue.
    """

    places: dict[str, int]
    havens: tuple[str, ...]
    sites: tuple[str, ...]
    lair: Lair
    fight: str
    story: int
    clues: int
    first_day: int
    friend: str = ""
    arrivals: int = 0
    came_from: str = ""
    trails: tuple[Trail, ...] = ()
    lair_known: bool = False
    step: int = 0
    preparing: bool = False
    spoiled: tuple[int, ...] = ()
    closed: str = ""
    guarded: str = ""
    taken: str = ""
    errands: tuple[Errand, ...] = ()
    twist: OpenTwist | None = None
    twists: int = 0
    opened: tuple[str, ...] = ()
    rewarded: tuple[str, ...] = ()
    last_day: int = 0
    hurried: bool = False
    fatal_failure: int = 0


class Campaign(Value, kw_only=True):
    """What open play keeps between adventures. `part` is which of the scenario's adventures gives this one its words.

    `met` has where each person was last seen, the latest last. `drawn` and `said` keep entries from coming round soon.
    """

    premise: str = ""
    reading: Premise = Premise()
    part: int = 0
    rival: str = ""
    rival_id: str = ""
    rival_text: str = ""
    goal: str = ""
    last_goal: str = ""
    quest: str = ""
    quest_won: str = ""
    quest_lost: str = ""
    story: int | None = None
    next_quest: int | None = None
    region: Region | None = None
    met: dict[str, str] = field(default_factory=dict)
    drawn: dict[TableName, tuple[int, ...]] = field(default_factory=dict)
    said: dict[Occasion, int] = field(default_factory=dict)


class State(Value, Generic[Member, Conflict], kw_only=True):
    """`draws` counts the dice rolled so far, by scene and by what was at stake. `hours` run from the first dawn.

    `at` is a nook that the party has stepped into. `front` is the scene where the story waits if they go back.
    """

    __pydantic_config__: ClassVar[Any] = {"extra": "forbid"}

    seed: int
    party: tuple[Member, ...]
    scene: str
    adventure: int = -1
    at: str = ""
    front: str = ""
    hours: int = 0
    focus: str = ""
    clocks: dict[str, int] = field(default_factory=dict)
    flags: tuple[str, ...] = ()
    sites: dict[str, Site] = field(default_factory=dict)
    draws: dict[str, dict[Stream, int]] = field(default_factory=dict)
    circumstances: tuple[Circumstance, ...] = ()
    debts: int = 0
    cited: tuple[str, ...] = ()
    free_citations: int = 0
    outright_used: bool = False
    extra_successes: int = 0
    last_roller: str = ""
    encore: bool = False
    ambushed: Ambushed = ""
    fight: Conflict | None = None
    brawl: Newcomer | None = None
    pending: Pending | None = None
    ending: str = ""
    over: bool = False
    campaign: Campaign | None = None
    guard_all: bool = False
    own_dice: bool = False
    own_clocks: tuple[OwnClock, ...] = ()

    @property
    def site(self) -> Site:
        return self.sites.get(self.scene) or _UNTOUCHED

    @property
    def day(self) -> int:
        return self.day_after(0)

    def day_after(self, hours: int) -> int:
        return 1 + (self.hours + hours) // HOURS_IN_A_DAY

    @property
    def in_scene(self) -> bool:
        """Whether anything may be tried: not in a fight, at an ending or at a question."""
        return not (self.fight or self.ending or self.pending)

    @property
    def asks_for_a_die(self) -> bool:
        return self.pending is not None and self.pending.question.topic == "die"


_UNTOUCHED = Site()
