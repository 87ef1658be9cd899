"""Players made of code, for playtests. They have dice of their own."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from solo_engine.games import ruleset
from solo_engine.story.choices import choices
from solo_engine.story.commands import Act, Attempt, Command
from solo_engine.story.game import Game
from solo_engine.story.ruleset import Choice
from solo_engine.story.scenario import Outcome, Scenario
from solo_engine.story.step import Stepped, start, step

Bot = Callable[[Game, Random], Command]
MOST_TURNS = 5000


def at_random(game: Game, random: Random) -> Command:
    return random.choice(choices(game)).command


def first_listed(game: Game, random: Random) -> Command:
    """Plays scenes as the sensible bot does, and takes the top of the menu in every fight."""
    return choices(game)[0].command if game.state.fight else sensible(game, random)


def sensible(game: Game, random: Random) -> Command:
    """Weighs the odds and costs that the menu shows, spends what it is offered, and fights with sound tactics."""
    if game.state.fight and not game.state.pending:
        return game.rules.require_fights().sound_act(game)
    listed = choices(game)
    if game.state.pending:
        return listed[0].command
    safest = max((float(choice.bet.chance) for choice in listed if choice.bet and not choice.note), default=0)

    def worth(choice: Choice) -> float:
        if isinstance(choice.command, Act):
            return {"eases": 2, "reveals": -1}.get(choice.verb, 1 if safest < 0.6 else -1)
        chance = float(choice.bet.chance) if choice.bet else 1
        twist = float(choice.bet.twist or 0) if choice.bet else 0
        group = choice.command.group if isinstance(choice.command, Attempt) else "approaches"
        prize = {"asides": 0.9, "exits": 0.4 if game.obstacle_stands else 1}.get(group, 1)
        price, risk = _price(game, choice.costs), _price(game, choice.risks)
        return chance * (prize - price) - (1 - chance) * risk - 0.7 * twist + 0.1 * random.random()

    return max(listed, key=worth).command


def _price(game: Game, outcomes: Sequence[Outcome]) -> float:
    endings = game.adventure.endings
    return sum(
        0.7 * (len(each.tick) + each.debt - len(each.untick))
        + 0.4 * (len(each.lose) + each.hurt + bool(each.condition))
        + (3 if each.end and not endings[each.end].won else 0)
        for each in outcomes
    )


BOTS: dict[str, Bot] = {"sensible": sensible, "random": at_random, "first": first_listed}


def playout(scenario: Scenario, party: Sequence[Any], seed: int, bot: Bot) -> Iterator[Stepped]:
    """Every turn of one game, up to its ending or MOST_TURNS."""
    random = Random(seed)
    game, events = start(scenario, ruleset(scenario.rules), party, seed)
    for _ in range(MOST_TURNS):
        yield game, events
        if game.state.over:
            return
        game, events = step(game, bot(game, random))
