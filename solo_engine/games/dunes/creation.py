"""Making a hero by questions."""

from solo_engine.core.dice import Dice
from solo_engine.games.dunes.rules.heroes import Hero, create
from solo_engine.games.dunes.rules.items import Item
from solo_engine.games.dunes.rules.powers import CLASSES, POWERS, Branch
from solo_engine.games.dunes.rules.random_heroes import TOOLS, random_hero
from solo_engine.games.dunes.rules.traits import Proficiency, Talent
from solo_engine.games.parts import HeroFiles
from solo_engine.view.asker import Asker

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


def make_hero(asker: Asker, kept: HeroFiles, dice: Dice) -> Hero:
    """Every question has a default, so Enter alone gets through it."""
    sample = random_hero(dice)
    branches = {c.title(): [b for b, power in POWERS.items() if power.hero_class == c] for c in CLASSES}
    hero_class = asker.choose("Class", {name: ", ".join(b.title() for b in each) for name, each in branches.items()})
    powers = {b.title(): f"{POWERS[b].name}: {POWERS[b].does}" for b in branches[hero_class]}
    branch = Branch(asker.choose("Branch, and its power, once an adventure", powers))
    talents = asker.choose_some("Two Talents at +1", dict(zip(map(str.title, Talent), TALENTS, strict=True)), 2, 2)
    skills = dict(zip(map(str.title, Proficiency), PROFICIENCIES, strict=True))
    chosen = [
        Proficiency(name) for name in asker.choose_some("Four Proficiencies: the first +2, the rest +1", skills, 4, 4)
    ]
    uses = {name.title(): "" for name in (*chosen[1:], chosen[0])} | {"Melee": "", "Ranged": "", "Defence": ""}
    use = asker.choose("Your Meaningful item gives +1 to", uses).lower()
    item = Item(
        name=asker.ask_text("What is it?", dict[str, str](TOOLS.items()).get(use, "Heirloom"), 40), bonus=(use,)
    )
    hero = create(
        asker.ask_text("Name", sample.name, 40),
        branch,
        [Talent(name) for name in talents],
        chosen,
        item,
        concept=asker.ask_text("In a sentence", sample.concept),
        goal=asker.ask_text("They want to", sample.goal),
        gear=asker.ask_text("What else they carry", "A waterskin, a blanket and a knife"),
    )
    asker.say(f"Kept in {kept.keep(hero)}, which you can edit.")
    return hero
