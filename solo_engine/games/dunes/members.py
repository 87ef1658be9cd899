"""The party across adventures: who they are to a scenario, and their Prominence."""

from collections.abc import Sequence

from solo_engine.core.dice import Dice
from solo_engine.core.values import replace
from solo_engine.games.dunes.rules import prominence
from solo_engine.games.dunes.rules.foes import Row
from solo_engine.games.dunes.rules.heroes import Hero, require_legal
from solo_engine.games.dunes.rules.powers import PEAK_PROMINENCE
from solo_engine.games.dunes.rules.random_heroes import random_hero
from solo_engine.games.dunes.state import DunesState, DunesTurn
from solo_engine.story.entities import Character


def labels(member: Hero) -> Sequence[str]:
    return member.name, member.branch, member.power.hero_class


def heroes(state: DunesState) -> Sequence[int]:
    return [index for index, hero in enumerate(state.party) if not hero.companion] or [0]


def review(party: Sequence[Hero]) -> None:
    for hero in party:
        require_legal(hero)


def begin_adventure(turn: DunesTurn) -> None:
    for index, hero in enumerate(turn.state.party):
        risen = prominence.rise(turn.table, hero, PEAK_PROMINENCE) if turn.game.is_showdown else hero
        turn.set_member(index, prominence.refresh(prominence.choose_gains(turn.table, risen)))


def gain_prominence(turn: DunesTurn) -> None:
    party = tuple(prominence.rise(turn.table, hero, hero.prominence + 1) for hero in turn.state.party)
    turn.state = replace(turn.state, party=party)


def arrange(hero: Hero, row: str) -> Hero:
    return replace(hero, row=Row(row))


def recruit(person: Character, dice: Dice) -> Hero:
    """★ A recruit brings no item or token, and their power is ready from the next adventure."""
    hero = replace(random_hero(dice), name=person.name, concept=person.text.rstrip("."), goal="", voice=person.voice)
    return replace(hero, items=(), companion=True, tokens=0, power_ready=False)
