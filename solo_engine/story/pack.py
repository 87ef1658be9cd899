"""A pack: people, places, things, lore and tables, with no rules in them, so that it plays under any game."""

from dataclasses import field
from typing import Any, ClassVar

from solo_engine.core.values import Value
from solo_engine.story.entities import Character, Detail
from solo_engine.story.setting import (
    Goal,
    Hurdle,
    NameLists,
    Occasion,
    OracleWords,
    Quest,
    Rival,
    Skirmish,
    Twist,
)
from solo_engine.story.shorthand import Names, Texts

FORMAT = 1
WHOLE_SETTING = {"havens": 4, "other places": 8, "people": 10, "obstacles": 8, "rivals": 1, "quests": 1, "climaxes": 1}
"""The least that a pack must hold for a campaign to be played in it alone."""


class PackPlace(Value, kw_only=True):
    name: str
    aka: Names = ()
    text: str = ""
    details: tuple[Detail, ...] = ()
    tags: Names = ()
    haven: bool = False
    lair: bool = False


class PackThing(Value, kw_only=True):
    """One that is `wanted_by` a person is an errand: they ask for it with `asked`, and take it with `thanks`."""

    name: str
    aka: Names = ()
    text: str = ""
    wanted_by: str = ""
    asked: str = ""
    thanks: str = ""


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
    rows: tuple[TableRow, ...] = field(metadata={"min_length": 1})


class Pack(Value, kw_only=True):
    __pydantic_config__: ClassVar[Any] = {"extra": "forbid", "str_strip_whitespace": True}

    format: int = field(metadata={"ge": 1, "le": FORMAT})
    pack: str = field(metadata={"min_length": 1})
    """Its title."""
    blurb: str = ""
    credit: str = ""
    licence: str = ""
    people: tuple[Character, ...] = ()
    places: tuple[PackPlace, ...] = ()
    things: tuple[PackThing, ...] = ()
    lore: tuple[Lore, ...] = ()
    tables: dict[str, RollTable] = field(default_factory=dict)
    words: Names = ()
    """A premise that has these words picks this setting."""
    tone: str = ""
    rivals: tuple[Rival, ...] = ()
    quests: tuple[Quest, ...] = ()
    goals: tuple[Goal, ...] = ()
    obstacles: tuple[Hurdle, ...] = ()
    fights: tuple[Skirmish, ...] = ()
    twists: tuple[Twist, ...] = ()
    climaxes: tuple[Hurdle, ...] = ()
    showdowns: tuple[Skirmish, ...] = ()
    lines: dict[Occasion, Texts] = field(default_factory=dict)
    names: NameLists = field(default_factory=NameLists)
    oracle: OracleWords = field(default_factory=OracleWords)

    @property
    def lacks(self) -> dict[str, int]:
        """How many more of each thing would make it a whole setting."""
        havens = sum(place.haven for place in self.places)
        places = {"havens": havens, "other places": len(self.places) - havens}
        held = {name: places[name] if name in places else len(getattr(self, name)) for name in WHOLE_SETTING}
        return {name: least - held[name] for name, least in WHOLE_SETTING.items() if held[name] < least}

    @property
    def is_setting(self) -> bool:
        return not self.lacks
