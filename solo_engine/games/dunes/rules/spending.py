"""Tokens and re-rolls, offered after the die is seen and only when they could change the result (3.2, 3.3)."""

from collections.abc import Collection

from solo_engine.core.table import Question, Table
from solo_engine.core.values import Value, replace
from solo_engine.games.dunes.rules.checks import Check, Modifiers, roll_check
from solo_engine.games.dunes.rules.heroes import Hero


class Spent(Value):
    who: str
    what: str


def spend_token(table: Table, hero: Hero) -> Hero:
    table.log(Spent(hero.name, "token"))
    return replace(hero, tokens=hero.tokens - 1)


def offer_token(table: Table, hero: Hero, check: Check, *, unasked: bool = False) -> tuple[Hero, Check]:
    mends = hero.tokens and not check.success and check.with_token().success
    if mends and (unasked or table.agrees(Question("token", hero.name), check)):
        return spend_token(table, hero), check.with_token()
    return hero, check


def make_check(
    table: Table, hero: Hero, modifiers: Modifiers, tn: int, tags: Collection[str] = ()
) -> tuple[Hero, Check]:
    """One re-roll at most, at -1, and it stands."""
    hero, check = offer_token(table, hero, roll_check(table.player_dice, modifiers, tn, hero.name))
    traits = [trait for trait, _ in modifiers.traits]
    item = next((item for item in hero.items if item.rerolls in traits and item.works(tags)), None)
    source = item.name if item else next(iter(hero.rerolls), None)
    if source and not check.success and table.agrees(Question("reroll", hero.name, about=source), check):
        table.log(Spent(hero.name, source))
        hero = hero.using(item) if item else replace(hero, rerolls=hero.rerolls[1:])
        hero, check = offer_token(table, hero, roll_check(table.player_dice, modifiers.with_reroll(), tn, hero.name))
    table.log(check)
    return hero, check
