"""All that one campaign draws from: a setting, the packs that add to it, and what every setting has in common."""

from collections.abc import Sequence
from typing import Any

from solo_engine.core.values import replace
from solo_engine.story.entities import Character
from solo_engine.story.pack import WHOLE_SETTING, Pack, PackPlace
from solo_engine.story.scenario import Tables
from solo_engine.story.setting import Clue, Goal, Quest, Rival

ADDED = (
    "people",
    "places",
    "things",
    "rivals",
    "quests",
    "goals",
    "obstacles",
    "fights",
    "twists",
    "climaxes",
    "showdowns",
)


def stocked(setting: Pack, added: Sequence[Pack], common: Pack) -> Pack:
    """One pack of them all. What the player has added comes first, and the common plan is the last rival's."""
    sections: dict[str, Any] = {
        name: tuple(each for pack in (*added, setting) for each in getattr(pack, name)) for name in ADDED
    }
    sections["goals"] += (
        *(replace(goal, spare=True) for goal in common.goals),
        *(_as_a_goal(quest, quest.clues) for quest in sections["quests"] if quest.clues),
    )
    sections["twists"] = sections["twists"] or common.twists
    sections["rivals"] += common.rivals
    lines = {}
    for name, shared in common.lines.items():
        own = tuple(line for pack in (*added, setting) for line in pack.lines.get(name, ()))
        lines[name] = own if len(own) > len(shared) else own + shared  # enough of its own keeps a setting's voice
    return replace(setting, **sections, lines=lines)


def _as_a_goal(quest: Quest, clues: tuple[Clue, ...]) -> Goal:
    """It has no opening, which keeps it from any other premise."""
    return Goal(shape="other", opening="", clues=clues, won=quest.won, lost=quest.lost)


def from_tables(title: str, tables: Tables, spare: Pack) -> Pack:
    """A format 1 table file as a setting. A `spare` one makes up its numbers, and its scenes stay in its tables."""
    calm = [each for each in tables.places if "town" in each.tags] or list(tables.places)
    havens = calm[: len(tables.places) // 3]
    places = [PackPlace(name=it.name, text=it.text, tags=it.tags, haven=it in havens) for it in tables.places]
    people = [
        Character(name=each.name, text=each.text, want=tables.wants[number % len(tables.wants)])
        for number, each in enumerate(tables.people)
    ]
    for haven, least in ((True, WHOLE_SETTING["havens"]), (False, WHOLE_SETTING["other places"])):
        places += _topping(
            [it for it in places if it.haven is haven], [it for it in spare.places if it.haven is haven], least
        )
    return Pack(
        format=1,
        pack=title,
        places=tuple(places),
        people=(*people, *_topping(people, spare.people, WHOLE_SETTING["people"])),
        rivals=tuple(Rival(name=each.name, text=each.text) for each in tables.rivals),
        quests=tuple(Quest(**vars(each)) for each in tables.quests),
    )


def _topping(held: Sequence[Any], spare: Sequence[Any], least: int) -> list[Any]:
    names = {each.name for each in held}
    return [each for each in spare if each.name not in names][: max(0, least - len(held))]
