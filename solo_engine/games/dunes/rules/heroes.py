"""A hero: what creation allows (2), and what can be spent (3.2, 5.2)."""

from solo_engine.core.errors import Refused
from solo_engine.core.values import Value, replace
from solo_engine.games.dunes.rules.foes import Row
from solo_engine.games.dunes.rules.items import Item
from solo_engine.games.dunes.rules.powers import PEAK_PROMINENCE, POWERS, Branch, Power
from solo_engine.games.dunes.rules.traits import Proficiency, Talent

STARTING_TOKENS = 2
BONUS_TOKEN_CAP = 2
STANDARD_HITS = 3
SECOND_MASTERY_AT = FREE_REROLL_AT = 2
GREAT_TALENT_AT = 3
EXTRA_HIT_AT = 4


class Hero(Value, kw_only=True):
    name: str
    branch: Branch
    talents: dict[Talent, int]
    proficiencies: dict[Proficiency, int]
    concept: str = ""
    goal: str = ""
    gear: str = ""
    voice: str = ""
    items: tuple[Item, ...] = ()
    prominence: int = 1
    companion: bool = False
    hits: int = STANDARD_HITS
    tokens: int = STARTING_TOKENS
    bonus_tokens: int = 0
    rerolls: tuple[str, ...] = ()
    power_ready: bool = True
    row: Row = Row.FRONT

    @property
    def power(self) -> Power:
        return POWERS[self.branch]

    @property
    def max_hits(self) -> int:
        return STANDARD_HITS + (self.prominence >= EXTRA_HIT_AT)

    def rating(self, trait: str) -> int:
        return next((n for each, n in (*self.talents.items(), *self.proficiencies.items()) if each == trait), 0)

    def using(self, item: Item) -> "Hero":
        return replace(self, items=tuple(replace(i, spent=i.once) if i is item else i for i in self.items))

    def with_bonus_token(self) -> "Hero":
        if self.bonus_tokens >= BONUS_TOKEN_CAP:
            return self
        return replace(self, tokens=self.tokens + 1, bonus_tokens=self.bonus_tokens + 1)


def require_legal(hero: Hero) -> Hero:
    """A gain of Prominence that is not yet chosen is legal: the next adventure asks for it."""
    if not hero.name.strip():
        raise Refused("A hero needs a name.")
    if not 1 <= hero.prominence <= PEAK_PROMINENCE:
        raise Refused(f"prominence is {hero.prominence}. Give a number from 1 to {PEAK_PROMINENCE}.")
    talents = sorted(n for n in hero.talents.values() if n)
    if talents != [1, 1] and not (talents == [1, 2] and hero.prominence >= GREAT_TALENT_AT):
        raise Refused("talents must be two different Talents at 1. From Prominence 3, one of them may be 2.")
    skills = sorted(n for n in hero.proficiencies.values() if n)
    if skills != [1, 1, 1, 2] and not (skills == [1, 1, 2, 2] and hero.prominence >= SECOND_MASTERY_AT):
        raise Refused("proficiencies must be one at 2 and three at 1. From Prominence 2, two of them may be 2.")
    return hero


def create(
    name: str, branch: Branch, talents: list[Talent], proficiencies: list[Proficiency], item: Item, **concept: str
) -> Hero:
    """The first Proficiency is the one at +2."""
    ratings = {proficiency: 1 if place else 2 for place, proficiency in enumerate(proficiencies)}
    hero = Hero(name=name, branch=branch, talents=dict.fromkeys(talents, 1), proficiencies=ratings, items=(item,))
    hero = replace(hero, concept=concept.get("concept", ""), goal=concept.get("goal", ""))
    return require_legal(replace(hero, gear=concept.get("gear", "")))
