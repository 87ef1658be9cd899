"""Growth between adventures (5), and what each adventure restores."""

from typing import TypeVar

from solo_engine.core.names import Word
from solo_engine.core.table import Question, Table
from solo_engine.core.values import Value, replace
from solo_engine.games.dunes.rules.heroes import (
    FREE_REROLL_AT,
    GREAT_TALENT_AT,
    SECOND_MASTERY_AT,
    STARTING_TOKENS,
    Hero,
)
from solo_engine.games.dunes.rules.powers import PEAK_PROMINENCE

Trait = TypeVar("Trait", bound=Word)


class ProminenceGained(Value):
    who: str
    prominence: int


class TraitRaised(Value):
    who: str
    trait: str


def rise(table: Table, hero: Hero, to: int) -> Hero:
    to = min(to, PEAK_PROMINENCE)
    if to <= hero.prominence:
        return hero
    table.log(ProminenceGained(hero.name, to))
    return replace(hero, prominence=to)


def choose_gains(table: Table, hero: Hero) -> Hero:
    if hero.prominence >= SECOND_MASTERY_AT and list(hero.proficiencies.values()).count(2) < 2:
        hero = replace(hero, proficiencies=_raise_one(table, hero, hero.proficiencies, "proficiency"))
    if hero.prominence >= GREAT_TALENT_AT and 2 not in hero.talents.values():
        hero = replace(hero, talents=_raise_one(table, hero, hero.talents, "talent"))
    return hero


def _raise_one(table: Table, hero: Hero, ratings: dict[Trait, int], topic: str) -> dict[Trait, int]:
    options = {trait.value: trait for trait, rating in ratings.items() if rating == 1}
    chosen = next(iter(options)) if hero.companion else table.ask(Question(topic, hero.name, tuple(options)), None)
    table.log(TraitRaised(hero.name, chosen))
    return {**ratings, options[chosen]: 2}


def refresh(hero: Hero) -> Hero:
    return replace(
        hero,
        hits=hero.max_hits,
        tokens=STARTING_TOKENS,
        bonus_tokens=0,
        rerolls=("free re-roll",) if hero.prominence >= FREE_REROLL_AT else (),
        power_ready=True,
        items=tuple(replace(item, spent=False) for item in hero.items),
    )
