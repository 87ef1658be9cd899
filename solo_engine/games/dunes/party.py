"""From --hero and --companion, or from questions, to a party."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from solo_engine.core.dice import Dice, loose
from solo_engine.core.files import slug, typed_path
from solo_engine.core.names import fold, pick
from solo_engine.core.notices import warn
from solo_engine.core.table import LARGEST_PARTY
from solo_engine.core.values import replace
from solo_engine.games.dunes.creation import make_hero
from solo_engine.games.dunes.rules.heroes import Hero
from solo_engine.games.dunes.rules.powers import Branch
from solo_engine.games.dunes.rules.random_heroes import random_hero
from solo_engine.games.dunes.rules.ready_made import READY_MADE
from solo_engine.games.parts import HeroFiles, HeroFormat, PartyRequest, Roster, distinct
from solo_engine.view.asker import Asker

MAKE, RANDOM, ALONE = "Make your own", "Random", "Nobody"
READY = {key: hero for hero in READY_MADE for key in (fold(hero.name), hero.power.hero_class, hero.branch)}
BUILT_IN = tuple(dict.fromkeys(map(str, (*READY, *Branch, "random"))))
"""The words that always mean one of the game's own heroes."""


def gather(request: PartyRequest) -> Sequence[Hero]:
    """With no names and nobody to ask: the scenario's own party, or a ready-made hero and a suitable companion."""
    heroes = [_named(request, name) for name in request.heroes]
    helpers = [_named(request, name) for name in request.companions]
    if request.asker and not helpers and not request.alone and len(heroes) <= 1:
        hero = heroes[0] if heroes else _pick_hero(request, request.asker)
        heroes, helpers = ([hero], _pick_companions(request.asker, hero)) if hero else ([], [])
    elif not heroes:
        heroes = list(request.own) or [READY_MADE[0]]
        helpers = helpers or ([] if request.own else suited_companions(heroes[0])[:1])
    party = distinct([*heroes, *(replace(helper, companion=True) for helper in helpers)])
    return [member for member in party if not (request.alone and member.companion)]


def _named(request: PartyRequest, text: str) -> Hero:
    """A pack's person, as `NAME[: BRANCH]`, gets a rolled sheet. Any other name is a hero's."""
    name, _, branch = (part.strip() for part in text.partition(":"))
    if not (request.guest and (person := request.guest(name))):
        return find_hero(request.kept, text, request.dice)
    hero = random_hero(request.dice, Branch(branch) if branch else None)
    return replace(hero, name=person.name, concept=person.text.rstrip("."), goal=person.want, voice=person.voice)


def _kept_by_name(kept: HeroFiles) -> dict[str, Path]:
    """Each file by the name that picks it, which is its path if its stem means a built-in hero."""
    return {str(path) if fold(path.stem) in BUILT_IN else path.stem: path for path in kept.paths()}


def find_hero(kept: HeroFiles, name: str, dice: Dice) -> Hero:
    """A file, a kept hero, a ready-made one by name or class, a random one of a branch, or `random`."""
    files = _kept_by_name(kept)
    if name not in files and not name.lower().endswith((".yaml", ".yml")):
        typed, as_a_file = name, [stem for stem in files if fold(stem) == fold(slug(name))]
        name = as_a_file[0] if as_a_file else pick(name, [*files, *BUILT_IN], "hero")
        if name in BUILT_IN:
            for path in (path for path in files.values() if fold(path.stem) == name):
                warn(f"'{typed}' means the game's own hero. To play the one that you kept, give its path: {path}")
            return READY.get(name) or random_hero(dice, None if name == "random" else Branch(name))
    hero: Hero = kept.read(files.get(name) or typed_path(name))
    return hero


def suited_companions(hero: Hero) -> list[Hero]:
    """The ready-made heroes, with those who best cover what this one lacks first."""

    def overlap(other: Hero) -> int:
        return sum(hero.rating(trait) for trait in (*other.talents, *other.proficiencies))

    return sorted((other for other in READY_MADE if other.name != hero.name), key=overlap)


def _about(hero: Hero) -> str:
    return f"{hero.branch.title()}. {hero.concept}"


def _pick_hero(request: PartyRequest, asker: Asker) -> Hero | None:
    ready, files = {hero.name: hero for hero in READY_MADE}, _kept_by_name(request.kept)
    options = {name: _about(hero) for name, hero in ready.items()} | dict.fromkeys(files, "One of yours")
    options |= {MAKE: "About two minutes", RANDOM: "Let the dice decide", **request.other}
    picked = asker.choose("Who are you?", options)
    if picked == MAKE:
        return make_hero(asker, request.kept, request.dice)
    if picked == RANDOM:
        hero = random_hero(request.dice)
        asker.say(f"You are {hero.name}. {_about(hero)}.")
        return hero
    return request.kept.read(files[picked]) if picked in files else ready.get(picked)


def _pick_companions(asker: Asker, hero: Hero) -> list[Hero]:
    others = suited_companions(hero)
    options = {other.name: _about(other) for other in others} | {ALONE: "Go alone, which is harder"}
    hint = "Enter for 1, or list several"
    picked = asker.choose_some(f"Who goes with {hero.name}?", options, 1, LARGEST_PARTY - 1, hint)
    return [other for other in others if other.name in picked]


def sample(seed: int, sizes: Sequence[int]) -> tuple[Sequence[Hero], str]:
    """Branches and sizes take turns."""
    branches = list(Branch)
    size, branch = sizes[seed // len(branches) % len(sizes)], branches[seed % len(branches)]
    dice = loose(Random(seed).getrandbits(32))
    heroes = [random_hero(dice, None if place else branch) for place in range(size)]
    return [replace(hero, name=f"{hero.name} {place + 1}") for place, hero in enumerate(heroes)], str(branch)


def _hero_format() -> HeroFormat:
    from solo_engine.games.dunes import hero_file  # it brings in pydantic

    return HeroFormat(hero_file.HeroFile, hero_file.to_hero, hero_file.to_data, BUILT_IN)


ROSTER = Roster(gather, _hero_format, sample)
