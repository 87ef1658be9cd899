"""A scenario as its author wrote it. docs/scenarios.md describes every key."""

from collections.abc import Iterator
from dataclasses import field, fields
from functools import partial
from typing import Annotated, Any, ClassVar, Generic, Literal, NamedTuple

from typing_extensions import TypeAliasType, TypeVar

from solo_engine.core.stunts import Effect
from solo_engine.core.values import Value
from solo_engine.story.entities import Character, Conditional, Detail, Item, ThreadKind
from solo_engine.story.pack import Pack
from solo_engine.story.shorthand import Names, NotForAuthors, Shorthand, Texts

FORMAT = 2
PROGRESS = "progress"
NEXT = "next"
HERO = "hero"

Ambushed = Literal["", "party", "foes"]
FightResult = Literal["won", "lost", "fled", "way_out", "yielded", "deal"]
Group = Literal["approaches", "asides", "exits", "last_resort"]


class Way(NamedTuple):
    """Which of a scene's listed approaches, asides or exits is meant."""

    group: Group
    number: int


def _listed(bare_key: str, value: object) -> object:
    each = value if isinstance(value, list | tuple) else [value] if value else []
    return [{bare_key: one} if isinstance(one, str) else one for one in each]


def _several(bare_key: str) -> Shorthand:
    """One outcome or a list of them, any of which may be a bare string."""
    return Shorthand(partial(_listed, bare_key), str | Outcome | list[str | Outcome])


def unconditional(listed: Conditional, kind: Any) -> Any:
    """The rule's own part of something that a scenario lists with conditions."""
    return kind(**{each.name: getattr(listed, each.name) for each in fields(kind)})


class Outcome(Conditional, kw_only=True):
    text: str = ""
    set: Names = ()
    unset: Names = ()
    gain: Names = ()
    lose: Names = ()
    tick: Names = ()
    untick: Names = ()
    reveal: bool = False
    bonus: str = ""
    penalty: str = ""
    condition: str = ""
    debt: bool = False
    token: bool = False
    hurt: bool = False
    heal: bool = False
    ambushed: Ambushed = ""
    fact: str = ""
    warms: Names = ()
    cools: Names = ()
    leaves: Names = ()
    dies: Names = ()
    gives: Names = ()
    takes: Names = ()
    opens: Names = ()
    closes: Names = ()
    go: str = ""
    end: str = ""

    @property
    def leads_on(self) -> bool:
        return bool(self.go or self.end)

    @property
    def alters_world(self) -> bool:
        people = self.warms or self.cools or self.leaves or self.dies
        return bool(self.fact or people or self.gives or self.takes or self.opens or self.closes)


Outcomes = TypeAliasType("Outcomes", Annotated[tuple[Outcome, ...], _several("text")])
Onward = Annotated[tuple[Outcome, ...], _several("go")]


class Approach(Conditional, kw_only=True):
    label: str = field(metadata={"alias": "try", "min_length": 1})
    roll: str = ""
    magic: bool = False
    by: str = ""
    risk: str = ""
    words: Names = ()
    helped_by: Names = ()
    hindered_by: Names = ()
    success: Outcomes = ()
    failure: Outcomes = ()
    near_miss: Outcomes = ()
    strong: Outcomes = ()
    partial: Outcomes = ()
    critical_success: Outcomes = ()
    critical_failure: Outcomes = ()
    go: str = ""
    spoils: Annotated[int | None, NotForAuthors()] = None
    """The step of an open adventure's rival plan that this way is for."""

    @property
    def is_occasional(self) -> bool:
        """Whether it waits for something before it is listed."""
        return bool(self.needs) or self.spoils is not None


class Obstacle(Value, kw_only=True):
    """`passed` and `held` say what comes of a way past that the player thought of."""

    goal: str
    difficulty: str
    kinds: Names = ()
    major: bool = False
    final: bool = False
    powers: dict[str, Outcomes] = field(default_factory=dict)
    passed: Texts = ()
    held: Texts = ()
    last_resort: Approach | None = None


class FightThing(Conditional, kw_only=True):
    """Something about a fight to use in a stunt. The menu lists it as `label`, which `does` that, `on` someone."""

    name: str
    does: Effect
    label: str = field(default="", metadata={"alias": "try"})
    on: str = ""
    aka: Names = ()
    text: str = ""


class Encounter(Value, kw_only=True):
    """What any game's fight leads to. Each game adds its own foes and terms."""

    goal: str = ""
    won: Outcomes = ()
    lost: Outcomes
    fled: Outcomes = ()
    way_out: Outcomes = ()
    escape: bool = True
    yielded: Outcomes = ()
    deal: Outcomes = ()
    no_parley: str = ""
    things: tuple[FightThing, ...] = ()

    @property
    def in_words(self) -> bool:
        """Whether it is fought by talking, so that whatever a hero says is a blow."""
        return False


Member = TypeVar("Member", default=Any)
Fighting = TypeVar("Fighting", bound=Encounter, default=Any)


class Urgency(Value, kw_only=True):
    """What dawdling in a scene costs, and the warning that is given one move before."""

    warning: str
    cost: Outcomes


class ListedPerson(Character, kw_only=True):
    """`needed` is why the story cannot spare them, and `if_gone` is what follows if it must."""

    needed: str = ""
    if_gone: Outcomes = ()


class ListedThing(Value, kw_only=True):
    """A plain thing, which gives no bonus. Its `holder` is `hero`, a person or a scene, or nobody until it is given."""

    name: str
    aka: Names = ()
    text: str = ""
    holder: str = ""
    needed: str = ""
    guarded: bool = False
    dear: bool = False


class ListedThread(Value, kw_only=True):
    name: str
    sort: ThreadKind = "mystery"
    lead: str = ""
    to: str = ""


class Cast(Value):
    """A framed scene's place and person. `id` is the person's."""

    place: str
    person: str
    text: str = ""
    want: str = ""
    id: str = ""


class Scene(Value, Generic[Fighting], kw_only=True):
    title: str = ""
    text: Outcomes
    tip: str = ""
    notes: str = ""
    secret: str = ""
    tags: Names = ()
    obstacle: Obstacle | None = None
    fight: Fighting | None = None
    approaches: tuple[Approach, ...] = ()
    asides: tuple[Approach, ...] = ()
    exits: tuple[Approach, ...] = ()
    then: Onward = ()
    people: Names = ()
    details: tuple[Detail, ...] = ()
    remarks: dict[str, Texts] = field(default_factory=dict)
    urgent: Urgency | None = None
    revisit: str = ""
    no_return: str = ""
    cast: Annotated[Cast | None, NotForAuthors()] = None

    def listed(self) -> Iterator[tuple[Way, Approach]]:
        yield from ((Way("approaches", number), each) for number, each in enumerate(self.approaches))
        yield from ((Way("asides", number), each) for number, each in enumerate(self.asides))
        yield from ((Way("exits", number), each) for number, each in enumerate(self.exits))


class Clock(Value, kw_only=True):
    size: int = field(metadata={"ge": 1, "le": 24})
    name: str = ""
    full: Outcomes = ()


class Ending(Value, kw_only=True):
    title: str = ""
    won: bool
    text: Outcomes
    goals: str = ""


class Adventure(Conditional, Generic[Fighting], kw_only=True):
    title: str = field(metadata={"min_length": 1})
    goal: str = ""
    intro: Outcomes = ()
    notes: str = ""
    showdown: bool = False
    no_sleep: str = ""
    abandon: str = ""
    progress: int = field(default=0, metadata={"ge": 0, "le": 24})
    clocks: dict[str, Clock] = field(default_factory=dict)
    scenes: dict[str, Scene[Fighting]] = field(default_factory=dict)
    endings: dict[str, Ending] = field(default_factory=dict)

    @property
    def doom(self) -> str:
        """The first clock listed is the one that failures feed."""
        return next(iter(self.clocks))

    @property
    def first_scene(self) -> str:
        return next(iter(self.scenes), NEXT)


class TableEntry(Value, kw_only=True):
    name: str
    text: str
    tags: Names = ()


class Quest(Value, kw_only=True):
    name: str
    text: str
    won: str = ""
    lost: str = ""


class Tables(Value, Generic[Fighting], kw_only=True):
    """What a format 1 open adventure has in place of a setting."""

    rivals: tuple[TableEntry, ...] = field(metadata={"min_length": 1})
    quests: tuple[Quest, ...] = field(metadata={"min_length": 1})
    places: tuple[TableEntry, ...] = field(metadata={"min_length": 1})
    people: tuple[TableEntry, ...] = field(metadata={"min_length": 1})
    wants: tuple[str, ...] = field(metadata={"min_length": 1})
    twists: tuple[str, ...] = field(metadata={"min_length": 1})
    obstacles: tuple[Scene[Fighting], ...] = field(metadata={"min_length": 1})
    climaxes: tuple[Scene[Fighting], ...] = field(metadata={"min_length": 1})
    fights: tuple[Scene[Fighting], ...] = ()
    showdowns: tuple[Scene[Fighting], ...] = ()


class Scenario(Adventure[Fighting], Generic[Member, Item, Fighting], kw_only=True):
    __pydantic_config__: ClassVar[Any] = {"extra": "forbid", "str_strip_whitespace": True}

    format: int = field(metadata={"ge": 1, "le": FORMAT})
    rules: str
    blurb: str = ""
    author: str = ""
    party: tuple[Member, ...] = ()
    items: dict[str, Item] = field(default_factory=dict)
    people: dict[str, ListedPerson] = field(default_factory=dict)
    things: dict[str, ListedThing] = field(default_factory=dict)
    threads: dict[str, ListedThread] = field(default_factory=dict)
    adventures: tuple[Adventure[Fighting], ...] = ()
    setting: str = ""
    """The pack that an open adventure is played in, unless its premise or the player picks another."""
    tables: Tables[Fighting] | None = None
    packs: Annotated[tuple[Pack, ...], NotForAuthors()] = ()
    """Filled in when a game starts, so that a save keeps its own copy."""

    @property
    def is_open(self) -> bool:
        return bool(self.setting or self.tables)

    @property
    def stock(self) -> Pack:
        """All that an open adventure draws from."""
        return self.packs[0]

    @property
    def parts(self) -> tuple[Adventure[Fighting], ...]:
        return self.adventures or (self,)
