"""A pack: people, places, things, lore and tables, with no rules in them, so that it plays under any game."""

from dataclasses import field
from typing import Annotated

from pydantic import ConfigDict, Field

from solo_engine.core.values import Value
from solo_engine.story.entities import Character, Detail
from solo_engine.story.shorthand import Names

FORMAT = 1


class PackPlace(Value, kw_only=True):
    name: str
    aka: Names = ()
    text: str = ""
    details: tuple[Detail, ...] = ()
    tags: Names = ()


class PackThing(Value, kw_only=True):
    name: str
    aka: Names = ()
    text: str = ""


class Lore(Value, kw_only=True):
    """Background, which comes up when its name or one of its `keys` does."""

    name: str
    keys: Names = ()
    text: str


class TableRow(Value, kw_only=True):
    """`roll` is a number or a range, such as 4-6. With none, a table's rows are equally likely."""

    roll: str = ""
    text: str


class RollTable(Value, kw_only=True):
    """`dice` is such as 2d6, d100 or d66."""

    dice: str = ""
    credit: str = ""
    rows: Annotated[tuple[TableRow, ...], Field(min_length=1)]


class Pack(Value, kw_only=True):
    __pydantic_config__ = ConfigDict(extra="forbid", str_strip_whitespace=True)

    format: Annotated[int, Field(ge=1, le=FORMAT)]
    pack: Annotated[str, Field(min_length=1)]
    """Its title."""
    blurb: str = ""
    credit: str = ""
    licence: str = ""
    people: tuple[Character, ...] = ()
    places: tuple[PackPlace, ...] = ()
    things: tuple[PackThing, ...] = ()
    lore: tuple[Lore, ...] = ()
    tables: dict[str, RollTable] = field(default_factory=dict)
