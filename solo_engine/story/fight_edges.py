"""Edges, conditions and attitude, as they count in a fight."""

from solo_engine.core.values import replace
from solo_engine.story.bets import edges
from solo_engine.story.game import Game
from solo_engine.story.state import Circumstance
from solo_engine.story.turn import Turn


def _counting(game: Game, actor: int) -> list[Circumstance]:
    """★ The party's edge on its next roll is kept for the player's own heroes."""
    own = actor in game.rules.members.heroes(game.state)
    return [each for each in edges(game, actor) if own or each.who or each.until != "roll"]


def party_edges(game: Game) -> dict[int, tuple[tuple[str, int], ...]]:
    """The name and value of all that counts on each member's next action."""
    members = range(len(game.members))
    return {actor: tuple((each.name, each.value) for each in _counting(game, actor)) for actor in members}


def wear_off(turn: Turn, actor: int, *, passed: bool) -> None:
    """End what lasted only until this member's roll, or until their success."""
    over = ("roll", "success") if passed else ("roll",)
    if ended := [each for each in _counting(turn.game, actor) if each.until in over]:
        lasting = tuple(each for each in turn.state.circumstances if each not in ended)
        turn.state = replace(turn.state, circumstances=lasting)
