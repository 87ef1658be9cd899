"""Heroes kept as files that a person can edit."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import ConfigDict, Field, StringConstraints, TypeAdapter
from ruamel.yaml import YAML

from solo_engine.dice import Dice
from solo_engine.names import Refused, fold, pick
from solo_engine.rules.dunes.heroes import Hero, require_legal
from solo_engine.rules.dunes.items import Item
from solo_engine.rules.dunes.powers import Branch
from solo_engine.rules.dunes.random_heroes import random_hero
from solo_engine.rules.dunes.ready_made import READY_MADE
from solo_engine.rules.dunes.traits import Proficiency, Talent
from solo_engine.storage.documents import Document
from solo_engine.storage.library import kept_heroes
from solo_engine.storage.places import slug, unused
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
    try:
        return require_legal(hero)
    except Refused as refusal:
        raise Refused(f"{path}:{document.line(str(refusal).split()[:1])}: {refusal}") from None


def keep(home: Path, hero: Hero) -> Path:
    """Never over an existing file."""
    (home / "heroes").mkdir(parents=True, exist_ok=True)
    path = unused(home / "heroes", slug(hero.name if any(map(str.isalnum, hero.name)) else "hero"), ".yaml")
    data = TypeAdapter(HeroFile).dump_python(HeroFile(**_fields(hero)), mode="json", exclude_defaults=True)
    for item in data.get("items", ()):
        item.pop("spent", None)
    with path.open("x", encoding="utf-8") as file:
        YAML().dump({"format": FORMAT, **data}, file)
    return path


def find_hero(home: Path, name: str, dice: Dice) -> Hero:
    """A file, a kept hero, a ready-made one by name or class, a random one of a branch, or `random`."""
    if name.lower().endswith((".yaml", ".yml")):
        return read_hero(Path(name).expanduser())
    files = {fold(stem): path for stem, path in kept_heroes(home).items()}
    ready = {key: hero for hero in READY_MADE for key in (fold(hero.name), hero.power.hero_class, hero.branch)}
    spoken = fold(slug(name))
    found = pick(spoken if spoken in files else name, [*files, *ready, *Branch, "random"], "hero")
    if found in files:
        return read_hero(files[found])
    return ready.get(found) or random_hero(dice, None if found == "random" else Branch(found))
