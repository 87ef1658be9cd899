"""What the story needs from a game, job by job. A game leaves out the jobs that it has no rules for."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import auto
from fractions import Fraction
from typing import Any, Generic, Literal, Protocol, TypeVar

from solo_engine.core.dice import Dice
from solo_engine.core.errors import Refused
from solo_engine.core.names import Word, fold, pick
from solo_engine.core.stunts import Stunt, StuntField
from solo_engine.core.values import Value
from solo_engine.story.commands import Act, Command, Newcomer, Roll, Stake
from solo_engine.story.entities import Character, Conditional
from solo_engine.story.scenario import Encounter, FightResult, Outcome, Scene
from solo_engine.story.setting import Manner, Skirmish
from solo_engine.story.state import Circumstance, State

# A Game holds its Ruleset, so the Ruleset takes Game and Turn as parameters instead of importing them.
Game = TypeVar("Game", contravariant=True)
Turn = TypeVar("Turn", contravariant=True)


Purpose = Literal["", "goal", "vow", "plan", "errand"]


class Degree(Word):
    CRITICAL_SUCCESS = auto()
    STRONG = auto()
    SUCCESS = auto()
    PARTIAL = auto()
    NEAR_MISS = auto()
    FAILURE = auto()
    CRITICAL_FAILURE = auto()

    @property
    def passes(self) -> bool:
        return self in (Degree.CRITICAL_SUCCESS, Degree.STRONG, Degree.SUCCESS, Degree.PARTIAL)

    @property
    def critical(self) -> bool:
        return self in (Degree.CRITICAL_SUCCESS, Degree.CRITICAL_FAILURE)


class Verdict(Value):
    """A roll's degree, and whatever else the game's own rules take or grant. `entry` is the table for its words."""

    degree: Degree
    outcomes: tuple[Outcome, ...] = ()
    stakes: tuple[Stake, ...] = ()
    encore: bool = False
    waives: bool = False
    entry: str = ""


class Bet(Value, kw_only=True):
    """What the player is told before a roll. `chance` is of any kind of success; `risks` are the rules' own."""

    chance: Fraction
    traits: tuple[str, ...] = ()
    difficulty: str = ""
    tn: int | None = None
    modifier: int | None = None
    sources: tuple[str, ...] = ()
    with_token: Fraction | None = None
    twist: Fraction | None = None
    critical: Fraction | None = None
    risks: tuple[str, ...] = ()


class Choice(Value, kw_only=True):
    """Something that can be done now. `verb` groups the actions of a fight.

    `costs` come with success, `risks` with failure, `twists` with a partial success and `disasters` with a critical.
    """

    command: Command
    label: str
    verb: str = ""
    note: str = ""
    who: str = ""
    words: tuple[str, ...] = ()
    bet: Bet | None = None
    costs: tuple[Outcome, ...] = ()
    risks: tuple[Outcome, ...] = ()
    near_misses: tuple[Outcome, ...] = ()
    twists: tuple[Outcome, ...] = ()
    disasters: tuple[Outcome, ...] = ()
    risk: str = ""
    serves: Purpose = ""
    """In an open adventure, what it would bring nearer."""
    hours: int = 0
    number: int = 0
    """Its own number on the menu, if it keeps one while others come and go."""


class Checks(Protocol[Game, Turn]):
    def bet(self, game: Game, actor: int, roll: Roll, edges: Sequence[Circumstance]) -> Bet: ...

    def resolve(self, turn: Turn, roll: Roll, edges: Sequence[Circumstance], *, twisted: bool, safe: bool) -> Verdict:
        """Roll for `turn.actor`. `twisted` says that the author has written a partial success.

        A `safe` try is one that would not hurt even if it failed.
        """

    def affect(self, turn: Turn, outcome: Outcome) -> None:
        """Apply an outcome's `token`, `hurt` and `heal`."""


class Members(Protocol[Turn]):
    def labels(self, member: Any) -> Sequence[str]:
        """The names by which a scenario's conditions may ask for this member."""

    def heroes(self, state: State) -> Sequence[int]:
        """The members that the player means by "I"."""

    def review(self, party: Sequence[Any]) -> None:
        """Raise Refused if a scenario's own party cannot be played."""

    def begin_adventure(self, turn: Turn) -> None: ...


class Powers(Protocol[Game, Turn]):
    """Powers and items that answer a scene with no roll."""

    def choices(self, game: Game) -> Iterator[Choice]: ...

    def use(self, turn: Turn, act: Act) -> None: ...

    def openings(self, scene: Scene) -> Iterator[str]:
        """The powers that could be used here."""


class Fights(Protocol[Game, Turn]):
    def brawl(self, state: State, foe: Newcomer) -> Encounter:
        """An ordinary fight that nobody planned."""

    def stage(self, game: Game, skirmish: Skirmish, terms: Encounter) -> Encounter:
        """A setting's fight, with this game's foes."""

    def begin(self, turn: Turn, encounter: Any) -> None: ...

    def choices(self, game: Game) -> Iterator[Choice]: ...

    def stunt_field(self, state: State) -> StuntField: ...

    def stunt_choice(self, game: Game, stunt: Stunt) -> Choice: ...

    def sound_act(self, game: Game) -> Command:
        """What good tactics would do now."""

    def step(self, turn: Turn, act: Act | Stunt | None, *, auto: bool) -> FightResult | None:
        """Play on to the player's next decision, or to the fight's result."""

    def conditionals(self, encounter: Any) -> Iterator[tuple[tuple[str | int, ...], Conditional]]: ...

    def review(self, encounter: Any, clocks: Sequence[str]) -> None:
        """Raise Refused if the fight cannot be played."""


class Types(Value, kw_only=True):
    """The classes that a game's scenarios and saves are read into."""

    member: Any
    item: Any
    encounter: Any = Encounter
    fight: Any = None


@dataclass(frozen=True, eq=False, kw_only=True)
class Ruleset(Generic[Game, Turn]):
    id: str
    title: str
    types: Types
    difficulties: tuple[str, ...]
    checks: Checks[Game, Turn]
    members: Members[Turn]
    fights: Fights[Game, Turn] | None = None
    powers: Powers[Game, Turn] | None = None
    growth: Callable[[Turn], None] | None = None
    """What the party gains when an adventure ends."""
    trait_slots: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    target_numbers: Mapping[str, str] = field(default_factory=dict)
    """The difficulty that each number stands for."""
    manners: Mapping[Manner, tuple[str, ...]] = field(default_factory=dict)
    """The traits for each way that a setting may have of trying something."""
    usual_difficulty: int = 1
    """Which of the difficulties a setting's usual obstacle has."""
    rolls_mostly_pass: bool = False
    """If so, an open adventure's climax allows one try, with one edge."""
    foe_ranks: tuple[str, ...] = ()
    """The ranks of a made-up foe, lowest first. A hero's own is among their labels."""
    has_magic: bool = False
    rewards_daring: bool = False
    recruit: Callable[[Character, Dice], Any] | None = None
    """A member of the party, made from someone who joins it. With none, they only follow."""
    arrange: Callable[[Any, str], Any] | None = None
    """A member, set to start fights in the row with this name."""
    usual_party: int | None = None
    """Each member beyond this many makes one obstacle need a second success."""
    obstacle_kinds: tuple[str, ...] = ()
    power_names: tuple[str, ...] = ()
    catalogue: Mapping[str, Any] = field(default_factory=dict)
    known_labels: tuple[str, ...] = ()

    def read_roll(self, line: str, *, magic: bool = False) -> Roll:
        """A roll in the rulebook's words: its traits, then `vs` and a difficulty."""
        words = [word for word in fold(line).replace("+", " ").split() if word not in ("vs", "vs.")]
        *traits, difficulty = words or [""]
        return self.make_roll(traits, self.target_numbers.get(difficulty, difficulty), magic=magic)

    def make_roll(self, traits: Sequence[str], difficulty: str, *, magic: bool = False) -> Roll:
        slots = self.trait_slots.values()
        known = [trait for slot in slots for trait in slot]
        named = [pick(trait, known, "trait") for trait in traits] if known else traits
        if len(named) != len(slots) or not all(set(slot) & set(named) for slot in slots):
            hard = self.difficulties[len(self.difficulties) // 2]
            example = " + ".join(slot[0] for slot in slots) + f" vs {hard}" if known else hard
            raise Refused(f"A roll in {self.title} is written like '{example}'.")
        ordered = tuple(trait for trait in known if trait in named)
        return Roll(ordered, pick(difficulty, self.difficulties, "difficulty"), magic)

    def openings(self, scene: Scene) -> set[str]:
        return set(self.powers.openings(scene)) if self.powers else set()

    def require_fights(self) -> Fights[Game, Turn]:
        if not self.fights:
            raise Refused(f"{self.title} has no rules for fights.")
        return self.fights
