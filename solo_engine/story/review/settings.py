"""What is wrong with the setting in a pack."""

from collections.abc import Iterator
from dataclasses import is_dataclass

from solo_engine.story.pack import Pack
from solo_engine.story.phrases import PLACEHOLDER
from solo_engine.story.review.outline import Problem

Path = tuple[str | int, ...]
ANYWHERE = ("rival", "sought", "aim", "lair", "friend")
IN_A_SCENE = (*ANYWHERE, "place", "person", "person_text", "want")
PLACEHOLDERS = {
    "rivals": (*ANYWHERE, "place", "person"),
    "quests": ("rival", "lair"),
    "goals": IN_A_SCENE,
    "obstacles": IN_A_SCENE,
    "fights": IN_A_SCENE,
    "twists": IN_A_SCENE,
    "climaxes": IN_A_SCENE,
    "showdowns": IN_A_SCENE,
    "lines": (*IN_A_SCENE, "seek", "thing", "where", "other", "deadline"),
}


def _texts(value: object, path: Path) -> Iterator[tuple[Path, str]]:
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, tuple):
        for number, each in enumerate(value):
            yield from _texts(each, (*path, number))
    elif isinstance(value, dict) or is_dataclass(value):
        for key, each in (value if isinstance(value, dict) else vars(value)).items():
            yield from _texts(each, (*path, "try" if key == "label" else key))


def setting_problems(pack: Pack) -> Iterator[Problem]:
    for section, known in PLACEHOLDERS.items():
        for path, text in _texts(getattr(pack, section), (section,)):
            for name in (name for name in PLACEHOLDER.findall(text) if name.lower() not in known):
                yield Problem(path, f"{{{name}}} means nothing in `{section}`. Use one of: {', '.join(known)}.")
    people = {person.name for person in pack.people}
    for number, thing in enumerate(pack.things):
        if thing.wanted_by and thing.wanted_by not in people:
            yield Problem(("things", number), f"Nobody in `people` is called '{thing.wanted_by}'. Use a whole name.")
    rivals = {rival.name for rival in pack.rivals}
    for number, quest in enumerate(pack.quests):
        for name in (name for name in quest.rivals if name not in rivals):
            yield Problem(("quests", number), f"Nobody in `rivals` is called '{name}'. Use a whole name.")
    for number, goal in enumerate(pack.goals):
        if goal.shape != "vow" and "{lair}" not in goal.clues[-1].text.lower():
            yield Problem(("goals", number), "The last clue should say where to go: put {lair} in it.", warning=True)
    yield from _homeless(pack)


def _homeless(pack: Pack) -> Iterator[Problem]:
    places = [set(place.tags) for place in pack.places if not place.haven]
    for section in ("obstacles", "fights", "climaxes", "showdowns") if pack.is_setting else ():
        for number, entry in enumerate(getattr(pack, section)):
            if not any(set(entry.tags) <= tags for tags in places):
                message = "Only havens, or no places, have all of its tags, so it never comes up. Change the tags."
                yield Problem((section, number), message, warning=True)
