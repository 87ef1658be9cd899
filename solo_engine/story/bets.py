"""Before a roll: who may take it, what helps, its odds, and what failing would cost."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from solo_engine.names import Refused, fold, pick
from solo_engine.story.commands import Aim, Attempt, Command, Improvise, Roll
from solo_engine.story.methods import alike, method, method_of
from solo_engine.story.ruleset import Bet, read_roll
from solo_engine.story.scenario import HERO, Approach, Outcome
from solo_engine.story.state import Circumstance, State
from solo_engine.story.world import World, spoken


def approach_for(world: World, state: State, attempt: Attempt) -> Approach:
    scene = world.scene(state)
    if attempt.group != "last_resort":
        approach: Approach = getattr(scene, attempt.group)[attempt.number]
        return approach
    slow = Outcome(text="It takes far too long, and it shows.", tick=(world.adventure(state).doom,))
    return (scene.obstacle and scene.obstacle.last_resort) or Approach(label="Do it the slow way", success=(slow,))


def aim_of(group: str, approach: Approach) -> Aim | None:
    if group == "approaches":
        return Aim.OBSTACLE
    return Aim.SECRET if any(outcome.reveal for outcome in approach.success) else None


def same_ways(world: World, state: State, check: Improvise) -> Iterator[tuple[str, Approach]]:
    """The scene's own rolls that this check is, in other words."""
    for group, number, approach in world.scene(state).listed():
        if approach.roll and aim_of(group, approach) is check.aim:
            roll = read_roll(world.rules, approach.roll)
            if alike(method_of(check), [method(check.aim, roll, approach.label)]):
                yield Attempt(group, number).way, approach


def rollers(state: State, by: str = "") -> list[int]:
    """★ Nobody rolls twice running while another could."""
    if by == HERO:
        return [0]
    if by:
        return [index for index, member in enumerate(state.party) if fold(member.name) == fold(by)]
    rested = [index for index, member in enumerate(state.party) if member.name != state.last_roller]
    return rested if rested and not state.encore else list(range(len(state.party)))


def own_rollers(world: World, state: State) -> list[int]:
    """★ A companion cannot do what the player says that they themselves do, so a lone player's hero always may."""
    heroes = world.rules.heroes(state)
    return [index for index in rollers(state) if index in heroes] or list(heroes)


def require_turn(world: World, state: State, actor: int, approach: Approach | None) -> None:
    """With no approach, the roll is in the player's own words."""
    allowed = rollers(state, approach.by) if approach else rollers(state) + own_rollers(world, state)
    if actor not in allowed:
        others = " or ".join(dict.fromkeys(state.party[index].name for index in allowed))
        raise Refused(f"This roll falls to {others}: nobody rolls twice running, and some jobs are one unit's own.")


def edges(world: World, state: State, actor: int, approach: Approach | None = None) -> list[Circumstance]:
    found = [each for each in state.circumstances if each.who in ("", state.party[actor].name)]
    for names, value in ((approach.helped_by, 1), (approach.hindered_by, -1)) if approach else ():
        found += [Circumstance(_source(world, name), value, "roll") for name in names if world.holds(state, name)]
    return found


def _source(world: World, name: str) -> str:
    if item := world.item(name):
        return str(item.name)
    return "what you know" if name.endswith("secret") else spoken(name)


def as_it_stands(world: World, state: State, roll: Roll, *, at_obstacle: bool) -> Roll:
    """The roll, after any power that has eased this obstacle."""
    ladder = world.rules.difficulties
    steps = state.site.eased if at_obstacle else 0
    return replace(roll, difficulty=ladder[max(0, ladder.index(roll.difficulty) - steps)]) if steps else roll


def roll_of(world: World, state: State, group: str, approach: Approach) -> Roll:
    roll = read_roll(world.rules, approach.roll, magic=approach.magic)
    return as_it_stands(world, state, roll, at_obstacle=group == "approaches")


def best_bet(
    world: World, state: State, roll: Roll, approach: Approach | None = None, actors: Iterable[int] = ()
) -> tuple[int, Bet]:
    bets = [
        (actor, world.rules.bet(world, state, actor, roll, edges(world, state, actor, approach)))
        for actor in actors or rollers(state)
    ]
    return max(bets, key=lambda pair: (pair[1].chance, -(pair[1].twist or 0)))


def improvised_bet(world: World, state: State, check: Improvise) -> Bet:
    roll = as_it_stands(world, state, check.roll, at_obstacle=check.aim is Aim.OBSTACLE)
    return world.rules.bet(world, state, check.actor, roll, edges(world, state, check.actor))


def failure_of(world: World, state: State, approach: Approach) -> tuple[Outcome, ...]:
    return approach.failure or (Outcome(tick=(world.adventure(state).doom,)),)


def with_roller(world: World, state: State, command: Command, name: str) -> Command:
    """The same roll, taken by the member that the player names."""
    names = [member.name for member in state.party]
    actor = names.index(pick(name, names, "hero"))
    if not isinstance(command, Attempt | Improvise):
        raise Refused("That takes no roll of anyone's. Type just its number.")
    require_turn(world, state, actor, approach_for(world, state, command) if isinstance(command, Attempt) else None)
    return replace(command, actor=actor)


def doer(world: World, state: State, roll: Roll, intent: str) -> int:
    """Whoever the sentence opens with or sends, if they may roll; or else the best of the player's own heroes."""
    opening = " ".join(fold(intent).replace(",", " ").split()[:4])
    named = [
        n
        for n in rollers(state)
        if re.match(
            rf"(?:(?:i )?(?:have|let|send|get|ask) )?(?:the )?{re.escape(fold(state.party[n].name))}\b", opening
        )
    ]
    return best_bet(world, state, roll, actors=named or own_rollers(world, state))[0]
