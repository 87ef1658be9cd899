"""★ A stunt: a player's own idea in a fight, whose win is one of a closed list."""

from enum import auto
from typing import Literal

from solo_engine.core.names import Word
from solo_engine.core.values import Value


class Effect(Word):
    WOUND = auto()
    SCATTER = auto()
    STUN = auto()
    DISARM = auto()
    BREAK = auto()
    MOVE = auto()
    SHIELD = auto()


ONCE_A_FIGHT = (Effect.WOUND, Effect.SCATTER)


class Stunt(Value):
    """The command for a stunt. `target` and `using` are names. A game may make a `clever` one easier."""

    intent: str
    effect: Effect
    target: str = ""
    using: str = ""
    actor: int = 0
    clever: bool = False
    kind: Literal["stunt"] = "stunt"


class StuntRecord(Value):
    """The stunts that a fight has seen: each one `won` by its effect, target and thing, and the things `used`."""

    won: tuple[tuple[Effect, str, str], ...] = ()
    used: tuple[str, ...] = ()

    def after(self, stunt: Stunt, *, won: bool) -> "StuntRecord":
        return StuntRecord(
            (*self.won, (stunt.effect, stunt.target, stunt.using)) if won else self.won,
            (*self.used, stunt.using) if stunt.using else self.used,
        )

    def exhausted(self, effect: Effect) -> bool:
        return effect in ONCE_A_FIGHT and any(each[0] is effect for each in self.won)

    def repeats(self, stunt: Stunt) -> bool:
        return self.exhausted(stunt.effect) or (stunt.effect, stunt.target, stunt.using) in self.won


class StuntField(Value, kw_only=True):
    """A fight as a stunt sees it. Each effect's `targets` have the likeliest first; scattering has none to name."""

    actor: int
    targets: dict[Effect, tuple[str, ...]]
    present: tuple[str, ...]
    on_last_hit: tuple[str, ...]
    record: StuntRecord
