"""Players made of code, for playtests. They have dice of their own."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from solo_engine.story.choices import choices
from solo_engine.story.commands import Act, Attempt, Command
from solo_engine.story.play import Stepped, start, step
from solo_engine.story.ruleset import Choice
from solo_engine.story.scenario import Outcome
from solo_engine.story.state import State
from solo_engine.story.world import World

Bot = Callable[[World, State, Random], Command]
MOST_TURNS = 5000


def at_random(world: World, state: State, random: Random) -> Command:
    return random.choice(choices(world, state)).command


def sensible(world: World, state: State, random: Random) -> Command:
    """Weighs the odds and costs that the menu shows, spends what it is offered, and fights with sound tactics."""
    if state.fight and not state.pending:
        return world.rules.sound_act(state, spend=True)
    listed = choices(world, state)
    if state.pending:
        return listed[0].command
    safest = max((float(choice.bet.chance) for choice in listed if choice.bet and not choice.note), default=0)

    def worth(choice: Choice) -> float:
        if isinstance(choice.command, Act):
            return {"eases": 2, "reveals": -1}.get(choice.verb, 1 if safest < 0.6 else -1)
        chance = float(choice.bet.chance) if choice.bet else 1
        twist = float(choice.bet.twist or 0) if choice.bet else 0
        group = choice.command.group if isinstance(choice.command, Attempt) else "approaches"
        prize = {"asides": 0.9, "exits": 0.4 if world.obstacle_stands(state) else 1}.get(group, 1)
        price, risk = _price(world, state, choice.costs), _price(world, state, choice.risks)
        return chance * (prize - price) - (1 - chance) * risk - 0.7 * twist + 0.1 * random.random()

    return max(listed, key=worth).command


def _price(world: World, state: State, outcomes: Sequence[Outcome]) -> float:
    endings = world.adventure(state).endings
    return sum(
        0.7 * (len(each.tick) + each.debt - len(each.untick))
        + 0.4 * (len(each.lose) + each.hurt + bool(each.condition))
        + 3 * bool(each.end and not endings[each.end].won)
        for each in outcomes
    )


BOTS: dict[str, Bot] = {"sensible": sensible, "random": at_random}


def playout(world: World, party: Sequence[Any], seed: int, bot: Bot) -> Iterator[Stepped]:
    """Every turn of one game, up to its ending or MOST_TURNS."""
    random = Random(seed)
    stepped = start(world, party, seed)
    for _ in range(MOST_TURNS):
        yield stepped
        if stepped[0].over:
            return
        world = world.after(stepped[1])
        stepped = step(world, stepped[0], bot(world, stepped[0], random))
