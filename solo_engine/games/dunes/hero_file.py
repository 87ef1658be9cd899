"""A hero as a file that a person can edit."""

from typing import Annotated, Any

from pydantic import ConfigDict, Field, StringConstraints, TypeAdapter

from solo_engine.core.values import Value
from solo_engine.games.dunes.rules.foes import Row
from solo_engine.games.dunes.rules.heroes import Hero, require_legal
from solo_engine.games.dunes.rules.items import Item
from solo_engine.games.dunes.rules.powers import Branch
from solo_engine.games.dunes.rules.traits import Proficiency, Talent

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
    row: Row = Row.FRONT
    items: Annotated[tuple[Item, ...], Field(max_length=30)] = ()


def _fields(source: object) -> dict[str, Any]:
    return {name: getattr(source, name) for name in HeroFile.__dataclass_fields__ if name != "format"}


def to_hero(record: HeroFile) -> Hero:
    return require_legal(Hero(**_fields(record)))


def to_data(hero: Hero) -> dict[str, Any]:
    data = TypeAdapter(HeroFile).dump_python(HeroFile(**_fields(hero)), mode="json", exclude_defaults=True)
    for item in data.get("items", ()):
        item.pop("spent", None)
    return {"format": FORMAT, **data}
