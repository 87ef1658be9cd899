"""The flags that a campaign sets. A framed scene tests them with `needs`, just as an authored one tests its own."""

from solo_engine.core.values import replace
from solo_engine.story.game import Game
from solo_engine.story.turn import Turn

LAST_CHANCE = "last chance"
"""The flag that is set while a failure at the climax would lose the adventure."""


def preparing(step: int) -> str:
    """The flag that is set while this step of the rival's plan is being prepared."""
    return f"plan {step}"


def beaten(game: Game) -> str:
    """The flag that is set when this adventure's fight has been lost."""
    return f"beaten {game.state.adventure + 1}"


def flag(turn: Turn, name: str, *, on: bool = True) -> None:
    flags = {*turn.state.flags, name} if on else set(turn.state.flags) - {name}
    turn.state = replace(turn.state, flags=tuple(sorted(flags)))


def ending_with_the_region(game: Game) -> set[str]:
    steps = range(game.region.step + 1) if game.region else ()
    return {LAST_CHANCE, beaten(game), *map(preparing, steps)}
