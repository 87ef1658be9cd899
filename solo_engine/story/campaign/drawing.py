"""Drawing from a campaign's stock, so that nothing comes round again soon."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from solo_engine.core.dice import Dice, draw, seeded
from solo_engine.core.names import fold
from solo_engine.story.campaign.keeping import campaign_of, keep
from solo_engine.story.game import Game
from solo_engine.story.state import TableName
from solo_engine.story.turn import Turn

T = TypeVar("T")


def dice_for(game: Game, purpose: str) -> Dice:
    """They depend on the goal, so two premises on one seed get two regions."""
    return seeded(game.state.seed, f"{game.state.adventure}/{fold(campaign_of(game).goal)}/{purpose}")


def fresh(turn: Turn, name: TableName, table: Sequence[T], *wishes: Callable[[int], bool]) -> int:
    """The number of an entry that meets each wish in turn, as far as any can, and has not come up lately."""
    campaign = campaign_of(turn.game)
    used, suited = campaign.drawn.get(name, ()), list(range(len(table)))
    for wish in wishes:
        suited = [number for number in suited if wish(number)] or suited
    unused = [number for number in suited if number not in used]
    number = (
        draw(dice_for(turn.game, f"{name}/{used[-2:]}"), unused) if unused else next(n for n in used if n in suited)
    )
    recent = (*(n for n in used if n != number), number)
    keep(turn, drawn={**campaign.drawn, name: recent[-max(1, min(60, len(table) * 3 // 4)) :]})
    return number
