"""What a battle is made of: two sides that alternate beats, and the ground between them."""

from dataclasses import field
from enum import auto
from typing import NamedTuple

from solo_engine.core.names import Word
from solo_engine.core.stunts import StuntRecord
from solo_engine.core.values import Value
from solo_engine.games.dna.rules.ladder import Task
from solo_engine.games.dna.rules.units import Unit


class Footing(Word):
    COVER = auto()
    VANTAGE = auto()


class Payoff(Word):
    WIN = auto()
    BLAST = auto()
    STUN = auto()


class Ground(Value, kw_only=True):
    name: str
    gives: Footing
    hard: bool = False


class Objective(Value, kw_only=True):
    """A significant action that is not an attack. It pays off after `steps` successes, and `uses` up that gear."""

    name: str
    does: Payoff = Payoff.WIN
    task: Task = Task.STANDARD
    steps: int = 1
    text: str = ""
    uses: str = ""
    words: tuple[str, ...] = ()


class Piece(Value):
    unit: Unit
    party: bool
    ticks: str = ""
    arrives: int = 1
    ground: Ground | None = None
    stunned: bool = False
    stuck: bool = False
    exposed: bool = False
    unseen: bool = False
    disarmed: bool = False

    def has(self, footing: Footing) -> bool:
        return self.ground is not None and self.ground.gives is footing


class Battle(Value, kw_only=True):
    """The party's pieces come first, in the party's order. `queue` is who has yet to act, in order."""

    pieces: tuple[Piece, ...]
    ground: tuple[Ground, ...] = ()
    objectives: tuple[Objective, ...] = ()
    hold: int = 0
    escape: bool = True
    beat: int = 1
    queue: tuple[int, ...] = ()
    moved: bool = False
    encore: bool = False
    withdrawn: bool = False
    steps: dict[int, int] = field(default_factory=dict)
    stunts: StuntRecord = StuntRecord()
    no_parley: str = ""
    parley_from: int = 0
    """How weak the enemy must be before it listens again."""


class Order(NamedTuple):
    """A significant action. `via` is the ground that its free move takes first."""

    verb: str
    target: int = -1
    via: int = -1


class Harmed(Value):
    who: str
    left: int
    strength: int
    squad: bool


class Beat(Value):
    """Anything else that happens in a battle, by the name of the rule."""

    what: str
    who: str = ""
    target: str = ""
    text: str = ""
