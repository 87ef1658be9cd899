"""Choosing or making the party."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from solo_engine.dice import Dice
from solo_engine.rules.dunes.heroes import LARGEST_PARTY, Hero, create
from solo_engine.rules.dunes.items import Item
from solo_engine.rules.dunes.powers import CLASSES, POWERS, Branch
from solo_engine.rules.dunes.random_heroes import TOOLS, random_hero
from solo_engine.rules.dunes.ready_made import READY_MADE
from solo_engine.rules.dunes.traits import Proficiency, Talent
from solo_engine.storage.library import kept_heroes
from solo_engine.terminal.asking import ask_text, choose, choose_some, say

MAKE, RANDOM, ALONE = "Make your own", "Random", "Nobody"
TALENTS = ("strength, toughness", "reason, learning", "agility, quick hands", "charm, nerve", "magic, the uncanny")
PROFICIENCIES = (
    "climb, run, swim",
    "sneak, hide, disguise",
    "find clues and traps",
    "read people",
    "persuade, bargain, threaten",
    "track, forage, find the way",
    "locks, tools, repairs",
    "history, creatures, customs",
    "spells and rites",
)


def _about(hero: Hero) -> str:
    return f"{hero.branch.title()}. {hero.concept}"


def pick_hero(home: Path, dice: Dice, extra: dict[str, str]) -> Hero | str:
    """A hero, or the name of a kept one or of the `extra` option that was picked."""
    options = {hero.name: _about(hero) for hero in READY_MADE} | dict.fromkeys(
        map(str, kept_heroes(home)), "One of yours"
    )
    options |= {MAKE: "About two minutes", RANDOM: "Let the dice decide"} | extra
    picked = choose("Who are you?", options)
    if picked == MAKE:
        return make_hero(home, dice)
    if picked == RANDOM:
        hero = random_hero(dice)
        say(f"You are {hero.name}. {_about(hero)}.")
        return hero
    return next((hero for hero in READY_MADE if hero.name == picked), picked)


def suited_companions(hero: Hero) -> list[Hero]:
    """Those who best cover what the hero lacks come first."""

    def overlap(other: Hero) -> int:
        return sum(hero.rating(trait) for trait in (*other.talents, *other.proficiencies))

    return sorted((other for other in READY_MADE if other.name != hero.name), key=overlap)


def pick_companions(hero: Hero) -> Sequence[Hero]:
    others = suited_companions(hero)
    options = {other.name: _about(other) for other in others} | {ALONE: "Go alone, which is harder"}
    picked = choose_some(f"Who goes with {hero.name}?", options, 1, LARGEST_PARTY - 1, "Enter for 1, or list several")
    return [replace(other, companion=True) for other in others if other.name in picked]


def make_hero(home: Path, dice: Dice) -> Hero:
    """Every question has a default, so Enter alone gets through it."""
    from solo_engine.storage.heroes import keep

    sample = random_hero(dice)
    branches = {c.title(): [b for b, power in POWERS.items() if power.hero_class == c] for c in CLASSES}
    hero_class = choose("Class", {name: ", ".join(b.title() for b in each) for name, each in branches.items()})
    powers = {b.title(): f"{POWERS[b].name}: {POWERS[b].does}" for b in branches[hero_class]}
    branch = Branch(choose("Branch, and its power, once an adventure", powers))
    talents = choose_some("Two Talents at +1", dict(zip(map(str.title, Talent), TALENTS, strict=True)), 2, 2)
    skills = dict(zip(map(str.title, Proficiency), PROFICIENCIES, strict=True))
    chosen = [Proficiency(name) for name in choose_some("Four Proficiencies: the first +2, the rest +1", skills, 4, 4)]
    uses = {name.title(): "" for name in (*chosen[1:], chosen[0])} | {"Melee": "", "Ranged": "", "Defence": ""}
    use = choose("Your Meaningful item gives +1 to", uses).lower()
    item = Item(name=ask_text("What is it?", dict[str, str](TOOLS.items()).get(use, "Heirloom"), 40), bonus=(use,))
    hero = create(
        ask_text("Name", sample.name, 40),
        branch,
        [Talent(name) for name in talents],
        chosen,
        item,
        concept=ask_text("In a sentence", sample.concept),
        goal=ask_text("They want to", sample.goal),
    )
    say(f"Kept in {keep(home, hero)}, which you can edit.")
    return hero
