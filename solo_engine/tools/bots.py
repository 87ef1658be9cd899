"""Players made of code, for playtests. They have dice of their own."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from solo_engine.games import ruleset
from solo_engine.story.choices import choices
from solo_engine.story.commands import Act, Attempt, Command, Do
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
    if game.region and not game.state.ending:
        return _in_a_region(game, listed, random)
    if game.state.ending:
        return listed[0].command
    return _in_a_scene(game, listed, random)


def _in_a_region(game: Game, listed: Sequence[Choice], random: Random) -> Command:
    """Tries what there is to try here, and then takes the shortest road that has a reason."""
    useful = [each for each in listed if each.serves] or listed
    if here := [each for each in useful if not each.hours and (each.serves != "plan" or _is_likely(each))]:
        return _in_a_scene(game, here, random)
    roads = [each for each in useful if each.hours] or useful
    detour = {"goal": 0, "plan": 6}
    return min(
        roads,
        key=lambda each: (
            each.hours + detour.get(each.serves, 18) + 24 * ("fight" in each.note or "closed" in each.note)
        ),
    ).command


def _is_likely(choice: Choice) -> bool:
    return not choice.bet or choice.bet.chance >= 0.5


def dawdler(game: Game, random: Random) -> Command:
    """Spends a third of its moves on looking, talking and visiting, and is otherwise sensible."""
    if not game.state.in_scene or random.random() >= 1 / 3:
        return sensible(game, random)
    walks = [each for each in choices(game) if each.hours and not each.serves and "loses" not in each.note]
    idle: list[Command] = [Do(manner="look"), Do(manner="talk")]
    return random.choice([*idle, random.choice(walks).command] if walks else idle)


def _in_a_scene(game: Game, listed: Sequence[Choice], random: Random) -> Command:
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


BOTS: dict[str, Bot] = {"sensible": sensible, "random": at_random, "first": first_listed, "dawdler": dawdler}


def playout(scenario: Scenario, party: Sequence[Any], seed: int, bot: Bot) -> Iterator[Stepped]:
    """Every turn of one game, up to its ending or MOST_TURNS."""
    random = Random(seed)
    game, events = start(scenario, ruleset(scenario.rules), party, seed)
    for _ in range(MOST_TURNS):
        yield game, events
        if game.state.over:
            return
        game, events = step(game, bot(game, random))
