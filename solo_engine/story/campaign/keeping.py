"""Reading and changing the campaign's part of the state."""

from typing import Any

from solo_engine.core.values import replace
from solo_engine.story.game import Game
from solo_engine.story.state import Campaign, Region
from solo_engine.story.turn import Turn


def campaign_of(game: Game) -> Campaign:
    assert game.state.campaign
    return game.state.campaign


def region_of(game: Game) -> Region:
    assert game.region
    return game.region


def keep(turn: Turn, **changes: Any) -> None:
    turn.state = replace(turn.state, campaign=replace(campaign_of(turn.game), **changes))


def keep_region(turn: Turn, **changes: Any) -> None:
    keep(turn, region=replace(region_of(turn.game), **changes))
