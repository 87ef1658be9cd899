"""All that changes in play. It is small, frozen, and refers to the world by id."""

from dataclasses import field
from typing import Any, ClassVar, Generic, Literal

from typing_extensions import TypeVar

from solo_engine.story.commands import Command, Newcomer
from solo_engine.story.scenario import Member
from solo_engine.table import Question
from solo_engine.values import Value

Conflict = TypeVar("Conflict", default=Any)


class Circumstance(Value):
    """A conditional +1 or -1. With no `who`, it applies to whoever rolls."""

    name: str
    value: int
    until: Literal["roll", "scene", "success"]
    who: str = ""


class Site(Value, kw_only=True):
    """What has happened in one scene. It lasts the adventure, so leaving and coming back undoes nothing.

    `unsaid` numbers the paragraphs whose conditions did not hold on entry.
    """

    spent: tuple[str, ...] = ()
    unsaid: tuple[int, ...] = ()
    needed: int = 0
    failures: int = 0
    eased: int = 0
    cleared: bool = False
    revealed: bool = False
    advantage_won: bool = False
    magic_used: bool = False


class Pending(Value):
    """A question mid-roll. Its answer replays the command on the same dice, with the answers so far."""

    question: Question
    command: Command
    answers: tuple[str, ...] = ()


class State(Value, Generic[Member, Conflict], kw_only=True):
    """`words` and `drawn` serve open adventures: the names in play, and the table entries already used."""

    __pydantic_config__: ClassVar[Any] = {"extra": "forbid"}

    seed: int
    party: tuple[Member, ...]
    scene: str
    adventure: int = -1
    clocks: dict[str, int] = field(default_factory=dict)
    flags: tuple[str, ...] = ()
    sites: dict[str, Site] = field(default_factory=dict)
    draws: dict[str, int] = field(default_factory=dict)
    circumstances: tuple[Circumstance, ...] = ()
    debts: int = 0
    cited: tuple[str, ...] = ()
    outright_used: bool = False
    extra_successes: int = 0
    last_roller: str = ""
    encore: bool = False
    ambushed: str = ""
    fight: Conflict | None = None
    brawl: Newcomer | None = None
    pending: Pending | None = None
    ending: str = ""
    over: bool = False
    words: dict[str, str] = field(default_factory=dict)
    drawn: dict[str, tuple[int, ...]] = field(default_factory=dict)
    guard_all: bool = False
    own_dice: bool = False

    @property
    def site(self) -> Site:
        return self.sites.get(self.scene) or _UNTOUCHED

    @property
    def in_scene(self) -> bool:
        """Free to try anything: not in a fight, at an ending or at a question."""
        return not (self.fight or self.ending or self.pending)

    @property
    def asks_for_a_die(self) -> bool:
        return self.pending is not None and self.pending.question.topic == "die"


_UNTOUCHED = Site()
