"""Heroes kept as files that a person can edit."""

from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import ConfigDict, Field, StringConstraints, TypeAdapter

from solo_engine.dice import Dice
from solo_engine.names import Refused, fold, pick
from solo_engine.rules.dunes.heroes import Hero, require_legal
from solo_engine.rules.dunes.items import Item
from solo_engine.rules.dunes.powers import Branch
from solo_engine.rules.dunes.random_heroes import random_hero
from solo_engine.rules.dunes.ready_made import READY_MADE
from solo_engine.rules.dunes.traits import Proficiency, Talent
from solo_engine.storage.documents import Document
from solo_engine.storage.library import built_in_heroes, kept_heroes
from solo_engine.storage.notices import warn
from solo_engine.storage.places import slug, unused
from solo_engine.storage.writing import make_folder, write_whole
from solo_engine.values import Value

FORMAT = 1
Words = Annotated[str, StringConstraints(max_length=300)]


class HeroFile(Value, kw_only=True):
    __pydantic_config__ = ConfigDict(extra="forbid", str_strip_whitespace=True)

    format: Annotated[int, Field(ge=1, le=FORMAT)] = FORMAT
    name: Annotated[str, StringConstraints(min_length=1, max_length=40)]
    branch: Branch
    prominence: int = 1
    talents: dict[Talent, int]
    proficiencies: dict[Proficiency, int]
    concept: Words = ""
    goal: Words = ""
    gear: Words = ""
    voice: Words = ""
    items: Annotated[tuple[Item, ...], Field(max_length=30)] = ()


def _fields(source: object) -> dict[str, Any]:
    return {name: getattr(source, name) for name in HeroFile.__dataclass_fields__ if name != "format"}


def read_hero(path: Path) -> Hero:
    document = Document(path)
    hero = Hero(**_fields(document.validate(TypeAdapter(HeroFile))))
    for warning in document.describe(()):
        warn(warning)
    try:
        return require_legal(hero)
    except Refused as refusal:
        raise Refused(f"{path}:{document.line(str(refusal).split()[:1])}: {refusal}") from None


def keep(home: Path, hero: Hero) -> Path:
    """Writes a new hero file, under a name that means no other hero, kept or built in."""
    taken = {fold(name) for name in (*built_in_heroes(), *kept_heroes(home))}
    stem = unused(slug(hero.name if any(map(str.isalnum, hero.name)) else "hero"), lambda name: fold(name) in taken)
    path = home / "heroes" / f"{stem}.yaml"
    data = TypeAdapter(HeroFile).dump_python(HeroFile(**_fields(hero)), mode="json", exclude_defaults=True)
    for item in data.get("items", ()):
        item.pop("spent", None)
    make_folder(path.parent)
    write_whole(path, yaml.safe_dump({"format": FORMAT, **data}, allow_unicode=True, sort_keys=False))
    return path


def find_hero(home: Path, name: str, dice: Dice) -> Hero:
    """A file, a kept hero, a ready-made one by name or class, a random one of a branch, or `random`."""
    if name.lower().endswith((".yaml", ".yml")):
        return read_hero(Path(name).expanduser())
    kept = kept_heroes(home)
    if name in kept:
        return read_hero(kept[name])
    files = {fold(stem): path for stem, path in kept.items() if stem == path.stem}
    spoken = fold(slug(name))
    found = pick(spoken if spoken in files else name, [*files, *built_in_heroes()], "hero")
    if found in files:
        return read_hero(files[found])
    for path in kept.values():
        if fold(path.stem) == found:
            warn(f"'{name}' means the game's own hero. To play the one that you kept, give its path: {path}")
    ready = {key: hero for hero in READY_MADE for key in (fold(hero.name), hero.power.hero_class, hero.branch)}
    return ready.get(found) or random_hero(dice, None if found == "random" else Branch(found))
