"""Before a roll: who may take it, what helps, its odds, and what failing would cost."""

import re
from collections.abc import Iterable

from solo_engine.core.errors import Refused
from solo_engine.core.names import fold, pick
from solo_engine.core.values import replace
from solo_engine.story.commands import Aim, Attempt, Command, Improvise, Roll
from solo_engine.story.entities import Person
from solo_engine.story.game import Game
from solo_engine.story.phrases import spoken
from solo_engine.story.presence import look_up
from solo_engine.story.ruleset import Bet
from solo_engine.story.scenario import HERO, Approach, Group, Outcome
from solo_engine.story.state import Circumstance


def approach_for(game: Game, attempt: Attempt) -> Approach:
    scene = game.scene
    if attempt.group != "last_resort":
        return dict(scene.listed())[attempt.way]
    slow = Outcome(text="It takes far too long, and it shows.", tick=(game.adventure.doom,))
    return (scene.obstacle and scene.obstacle.last_resort) or Approach(label="Do it the slow way", success=(slow,))


def rollers(game: Game, by: str = "") -> list[int]:
    """★ Nobody rolls twice running while another could, but a player's only hero always may."""
    state, heroes = game.state, list(game.rules.members.heroes(game.state))
    if by == HERO:
        return [0]
    if by:
        return [index for index, member in enumerate(state.party) if fold(member.name) == fold(by)]
    rested = [n for n, member in enumerate(state.party) if member.name != state.last_roller or [n] == heroes]
    return rested if rested and not state.encore else list(range(len(state.party)))


def own_rollers(game: Game) -> list[int]:
    """★ A companion cannot do what the player says that they themselves do."""
    heroes = game.rules.members.heroes(game.state)
    return [index for index in rollers(game) if index in heroes]


def require_turn(game: Game, actor: int, approach: Approach | None) -> None:
    """Refuse a roll that falls to someone else. With no approach, it is in the player's own words."""
    allowed = rollers(game, approach.by if approach else "")
    if actor not in allowed:
        others = " or ".join(dict.fromkeys(game.party_names[index] for index in allowed))
        raise Refused(f"This roll falls to {others}: nobody rolls twice running, and some jobs are one unit's own.")


def edges(game: Game, actor: int, approach: Approach | None = None, about: str = "") -> list[Circumstance]:
    """What helps or hinders a roll, including the attitude of the person that it is `about`, or who is fought."""
    found = [each for each in game.state.circumstances if each.who in ("", game.members[actor].name)]
    for names, value in ((approach.helped_by, 1), (approach.hindered_by, -1)) if approach else ():
        found += [Circumstance(_source(game, name), value, "roll") for name in names if game.holds(name)]
    name = about or (game.state.brawl.name if game.state.brawl else "")
    if name and (person := look_up(game, Person, name)) and person.attitude.step:
        found.append(Circumstance(f"{person.name} is {person.attitude}", 1 if person.attitude.step > 0 else -1, "roll"))
    return found


def _source(game: Game, name: str) -> str:
    if item := game.item(name):
        return str(item.name)
    return "what you know" if name.endswith("secret") else spoken(name)


def as_it_stands(game: Game, roll: Roll, *, at_obstacle: bool) -> Roll:
    """The roll, after any power that has eased this obstacle."""
    ladder = game.rules.difficulties
    steps = game.state.site.eased if at_obstacle else 0
    return replace(roll, difficulty=ladder[max(0, ladder.index(roll.difficulty) - steps)]) if steps else roll


def roll_of(game: Game, group: Group, approach: Approach) -> Roll:
    roll = game.rules.read_roll(approach.roll, magic=approach.magic)
    return as_it_stands(game, roll, at_obstacle=group == "approaches")


def best_bet(game: Game, roll: Roll, approach: Approach | None = None, actors: Iterable[int] = ()) -> tuple[int, Bet]:
    bets = [
        (actor, game.rules.checks.bet(game, actor, roll, edges(game, actor, approach)))
        for actor in actors or rollers(game)
    ]
    return max(bets, key=lambda pair: (pair[1].chance, -(pair[1].twist or 0)))


def improvised_bet(game: Game, check: Improvise) -> Bet:
    roll = as_it_stands(game, check.roll, at_obstacle=check.aim is Aim.OBSTACLE)
    return game.rules.checks.bet(game, check.actor, roll, edges(game, check.actor, about=check.about))


def failure_of(game: Game, approach: Approach) -> tuple[Outcome, ...]:
    return approach.failure or (Outcome(tick=(game.adventure.doom,)),)


def with_roller(game: Game, command: Command, name: str) -> Command:
    """The same roll, taken by the member that the player names."""
    actor = game.party_names.index(pick(name, game.party_names, "hero"))
    if not isinstance(command, Attempt | Improvise):
        raise Refused("That takes no roll of anyone's. Type just its number.")
    require_turn(game, actor, approach_for(game, command) if isinstance(command, Attempt) else None)
    return replace(command, actor=actor)


def doer(game: Game, roll: Roll, intent: str) -> int:
    """Whoever the sentence opens with or sends, if they may roll; or else the best of the player's own heroes."""
    opening = " ".join(fold(intent).replace(",", " ").split()[:4])
    sends = r"(?:(?:i )?(?:have|let|send|get|ask) )?(?:the )?"
    names = [re.escape(fold(name)) for name in game.party_names]
    named = [n for n in rollers(game) if re.match(rf"{sends}{names[n]}\b", opening)]
    return best_bet(game, roll, actors=named or own_rollers(game))[0]
