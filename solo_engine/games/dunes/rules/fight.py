"""What a fight is made of, and the events that it gives rise to (7.1 to 7.3)."""

from enum import auto
from typing import NamedTuple

from solo_engine.core.errors import Refused
from solo_engine.core.names import Word, pick
from solo_engine.core.stunts import Effect, StuntRecord
from solo_engine.core.values import Value
from solo_engine.games.dunes.rules.checks import TARGET_NUMBERS, Modifiers
from solo_engine.games.dunes.rules.foes import Move, Row


class Side(Word):
    PARTY = auto()
    FOES = auto()


class Result(Word):
    WON = auto()
    LOST = auto()
    FLED = auto()
    WAY_OUT = auto()
    YIELDED = auto()
    DEAL = auto()


class Manoeuvre(Value, kw_only=True):
    """Something about this battlefield that can be turned on the foe, once (7.4E)."""

    name: str
    does: Effect
    difficulty: str = "normal"
    text: str = ""
    words: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.does in (Effect.MOVE, Effect.SHIELD):
            raise Refused(f"A manoeuvre cannot {self.does} anyone. List it under the fight's `things`.")
        object.__setattr__(self, "difficulty", pick(self.difficulty, TARGET_NUMBERS, "difficulty"))


class Reach(Value, kw_only=True):
    name: str
    steps: int = 3
    difficulty: str = "normal"
    words: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "difficulty", pick(self.difficulty, TARGET_NUMBERS, "difficulty"))


class Fighter(NamedTuple):
    """A named tuple because a simulation copies millions of them."""

    name: str
    side: Side
    hits: int
    max_hits: int
    might: int
    row: Row | None = None
    initiative: int = 0
    supported: bool = False
    imposed: bool = False
    defending: bool = False
    shielding: int | None = None
    ward: bool = False
    minion: bool = False
    traits: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    moves: tuple[Move, ...] = ()
    moves_made: int = 0
    intent: Move | None = None
    intent_target: int | None = None
    stunned: bool = False
    hurt: bool = False
    wary: bool = False
    prefers: Row = Row.FRONT
    arrives: int = 1
    disarmed: bool = False
    covered: bool = False
    acted_early: bool = False

    @property
    def standing(self) -> bool:
        return self.hits > 0 and self.row is not None


class Terms(Value, kw_only=True):
    """What holds for a whole fight."""

    social: bool = False
    harsh: bool = False
    hold: int = 0
    reach: Reach | None = None
    surprised: Side | None = None
    escape: bool = True
    no_parley: str = ""
    tags: tuple[str, ...] = ()


class Fight(Value, kw_only=True):
    """The party's fighters come first, in the party's order."""

    terms: Terms
    fighters: tuple[Fighter, ...]
    manoeuvres: tuple[Manoeuvre, ...] = ()
    round: int = 1
    actor: int = -1
    acted: tuple[int, ...] = ()
    steps: int = 0
    manoeuvred: tuple[int, ...] = ()
    stunts: StuntRecord = StuntRecord()
    parley_from: int = 0
    """How weak the foes must be before they listen again."""


class Action(NamedTuple):
    """`ally` is the companion who is given an order."""

    verb: str
    target: int = -1
    ally: int = 0


class Blow(Value):
    """An opposed roll. `faces` is the attack die, then each defence die."""

    who: str
    target: str
    faces: tuple[int, ...]
    attack: Modifiers
    defence: Modifiers
    attack_total: int
    defence_total: int
    hit: bool
    by_party: bool
    shielded: str = ""


class Wounded(Value):
    who: str
    hits: int
    side: Side
    leader: bool


class Deed(Value):
    """Anything else that happens in a fight, by the name of the rule."""

    what: str
    who: str = ""
    target: str = ""
    text: str = ""
