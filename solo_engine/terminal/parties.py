"""From --hero and --companion, or from questions, to a party."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from solo_engine.dice import seeded
from solo_engine.names import Refused, fold
from solo_engine.rules.dunes.heroes import LARGEST_PARTY, Hero
from solo_engine.rules.dunes.ready_made import READY_MADE
from solo_engine.storage.settings import Settings
from solo_engine.terminal.asking import ask_text, choose
from solo_engine.terminal.creation import pick_companions, pick_hero, suited_companions
from solo_engine.terminal.streams import tidy_line

if TYPE_CHECKING:
    from solo_engine.story.world import World


def named(settings: Settings, world: "World", seed: int, heroes: Sequence[str], companions: Sequence[str]) -> list[Any]:
    """With no names, the scenario's own party, or a ready-made hero and the companion who suits them."""
    from solo_engine.storage.heroes import find_hero

    if world.rules.id == "dna":
        return _units(world, [*heroes, *companions])
    dice = seeded(seed, "heroes")
    party = [find_hero(settings.home, name, dice) for name in heroes] or list(world.scenario.party) or [READY_MADE[0]]
    helpers = [find_hero(settings.home, name, dice) for name in companions]
    helpers += suited_companions(party[0])[:1] if not (heroes or companions or world.scenario.party) else []
    return _distinct([*party, *(replace(helper, companion=True) for helper in helpers)])


def asked_for(settings: Settings, world: "World", seed: int, hero: Hero | str | None) -> list[Any]:
    if world.rules.id == "dna":
        return _asked_for_unit(world)
    hero = hero or pick_hero(settings.home, seeded(seed, "heroes"), {})
    chosen = hero if isinstance(hero, Hero) else named(settings, world, seed, [hero], [])[0]
    return _distinct([chosen, *pick_companions(chosen)])


def _distinct(party: Sequence[Any]) -> list[Any]:
    if len(party) > LARGEST_PARTY:
        raise Refused(f"A party has at most {LARGEST_PARTY} members, and this has {len(party)}. Leave some out.")
    names = [fold(member.name) for member in party]
    repeats = [names[:place].count(name) for place, name in enumerate(names)]
    return [
        replace(member, name=f"{member.name} {'I' * (n + 1)}") if n else member
        for member, n in zip(party, repeats, strict=True)
    ]


def _units(world: "World", heroes: Sequence[str]) -> list[Any]:
    """Each is `NAME[: TIER][: A SENTENCE]`, or a tier alone. The first takes the hero's place; the rest join."""
    from solo_engine.rules.dna.ladder import Tier

    hero, *squads = world.scenario.party
    made: list[Any] = []
    for text in heroes:
        parts = [part.strip() for part in tidy_line(text).split(":", 2) if part.strip()]
        tier = next((Tier(part) for part in parts[:2] if fold(part) in list(Tier)), None)
        if len(parts) == 3 and not tier:
            Tier(parts[1])
        name, *concept = [part for part in parts if not tier or fold(part) != tier] or [hero.name]
        name = hero.name if fold(name) == fold(hero.name) else name
        base = replace(hero, items=(), voice="", concept="", count=1, leader=True) if made else hero
        made.append(replace(base, name=name[:40], tier=tier or hero.tier, concept=": ".join(concept) or base.concept))
    return _distinct([*(made[:1] or [hero]), *squads, *made[1:]])


def _asked_for_unit(world: "World") -> list[Any]:
    from solo_engine.rules.dna.ladder import TIER_BONUS

    hero, *squads = world.scenario.party
    if choose("Who are you?", {hero.name: f"{hero.tier.title()}. {hero.concept}", "Someone else": ""}) != hero.name:
        name, concept = ask_text("Name", hero.name, 40), ask_text("In a sentence", hero.concept)
        tiers = {tier.title(): tier for tier in dict.fromkeys([hero.tier, *TIER_BONUS])}
        tier = tiers[choose("Tier", {title: f"{TIER_BONUS[each]:+}" for title, each in tiers.items()})]
        hero = replace(hero, name=name, concept=concept, tier=tier)
    return _distinct([hero, *squads])
