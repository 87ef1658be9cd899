"""What the story needs from a game. Each game has one adapter in solo_engine/games."""

from collections.abc import Iterator, Mapping, Sequence
from enum import auto
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Protocol

from solo_engine.names import Refused, Word, fold, pick
from solo_engine.story.commands import Act, Command, Newcomer, Roll, Stake
from solo_engine.story.scenario import Conditional, Encounter, Outcome, Scene
from solo_engine.story.state import Circumstance, State
from solo_engine.values import Value

if TYPE_CHECKING:
    from solo_engine.story.turn import Turn
    from solo_engine.story.world import World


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


class Verdict(Value):
    """A roll's degree, and whatever else the game's own rules exact or grant."""

    degree: Degree
    outcomes: tuple[Outcome, ...] = ()
    stakes: tuple[Stake, ...] = ()
    encore: bool = False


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
    """`verb` groups the actions of a fight. `costs` come with success, `risks` with failure.

    `twists` come with a partial success, and `disasters` with a critical failure.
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


class Ruleset(Protocol):
    id: str
    title: str
    types: tuple[Any, Any, Any, Any]
    """A party member, an item, an Encounter, and a fight in progress."""
    trait_slots: Mapping[str, tuple[str, ...]]
    foe_ranks: tuple[str, ...]
    difficulties: tuple[str, ...]
    target_numbers: Mapping[str, str]
    """The difficulty that a number stands for."""
    kinds: tuple[str, ...]
    powers: tuple[str, ...]
    catalogue: Mapping[str, Any]
    known_labels: tuple[str, ...]

    def __hash__(self) -> int: ...

    def labels(self, member: Any) -> Sequence[str]:
        """The names by which a scenario's conditions may ask for this member."""

    def heroes(self, state: State) -> Sequence[int]:
        """The members that the player means by "I"."""

    def review_party(self, party: Sequence[Any]) -> None:
        """Raise Refused if a scenario's own party cannot be played."""

    def extra_successes(self, party_size: int) -> int: ...

    def begin_adventure(self, turn: "Turn", *, showdown: bool) -> None: ...

    def end_adventure(self, turn: "Turn") -> None: ...

    def bet(self, world: "World", state: State, actor: int, roll: Roll, edges: Sequence[Circumstance]) -> Bet: ...

    def resolve(self, turn: "Turn", roll: Roll, edges: Sequence[Circumstance], *, twisted: bool) -> Verdict:
        """Roll for `turn.actor`. `twisted` says that the author has written a partial success."""

    def affect(self, turn: "Turn", outcome: Outcome) -> None:
        """Apply an outcome's `token`, `hurt` and `heal`."""

    def knacks(self, world: "World", state: State) -> Iterator[Choice]:
        """Powers and items that answer this scene with no roll."""

    def use_knack(self, turn: "Turn", act: Act) -> None: ...

    def newcomer(self, state: State, proposed: Newcomer) -> Newcomer:
        """A foe that a Dunemaster has made up, held within bounds."""

    def brawl(self, state: State, foe: Newcomer) -> Encounter:
        """An ordinary fight that nobody planned."""

    def begin_fight(self, turn: "Turn", encounter: Any) -> None: ...

    def fight_choices(self, world: "World", state: State) -> Iterator[Choice]: ...

    def sound_act(self, state: State, *, spend: bool) -> Act:
        """What good tactics would do now, with or without spending a power."""

    def fight_step(self, turn: "Turn", act: Act | None, *, auto: bool) -> str | None:
        """Play on to the player's next decision. A finished fight returns won, lost, fled or way_out."""

    def conditionals(self, encounter: Any) -> Iterator[tuple[tuple[str | int, ...], Conditional]]: ...

    def review_fight(self, encounter: Any, clocks: Sequence[str]) -> None:
        """Raise Refused if the fight cannot be played."""

    def openings(self, scene: Scene) -> Iterator[str]:
        """The powers that could be used here."""


def read_roll(rules: Ruleset, line: str, *, magic: bool = False) -> Roll:
    """A roll in the rulebook's words, such as `brawn + athletics vs hard`."""
    *traits, difficulty = [word for word in fold(line).replace("+", " ").split() if word not in ("vs", "vs.")] or [""]
    return make_roll(rules, traits, rules.target_numbers.get(difficulty, difficulty), magic=magic)


def make_roll(rules: Ruleset, traits: Sequence[str], difficulty: str, *, magic: bool = False) -> Roll:
    slots = rules.trait_slots.values()
    known = [trait for slot in slots for trait in slot]
    example = " + ".join(slot[0] for slot in slots) + " vs hard" if known else "hard"
    named = [pick(trait, known, "trait") for trait in traits] if known else traits
    ordered = tuple(trait for slot in slots for trait in slot if trait in named)
    if len(named) != len(slots) or not all(set(slot) & set(named) for slot in slots):
        raise Refused(f"A roll in {rules.title} is written like '{example}'.")
    return Roll(ordered, pick(difficulty, rules.difficulties, "difficulty"), magic)
