"""The scenarios and heroes on offer. Listing them loads none."""

from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

import yaml

from solo_engine.names import fold, pick
from solo_engine.storage.places import shipped
from solo_engine.values import Value

FIRST = "the-last-water"


class Listing(Value):
    id: str
    title: str
    rules: str
    blurb: str


def shipped_files() -> dict[str, Path]:
    paths = sorted(shipped("scenarios").glob("*.yaml"), key=lambda path: (path.stem != FIRST, path.stem))
    return {path.stem: path for path in paths}


def listings() -> Iterator[Listing]:
    """A shipped file opens with its title, rules and blurb and then a blank line, so the menu parses only that."""
    for scenario_id, path in shipped_files().items():
        head = yaml.load("\n".join(takewhile(str.strip, path.read_text("utf-8").splitlines())), yaml.CBaseLoader)
        yield Listing(scenario_id, head["title"], head["rules"], head["blurb"].strip())


def locate(name: str) -> Path:
    """A scenario is a path or a shipped id."""
    path = Path(name).expanduser()
    if path.suffix.lower() in (".yaml", ".yml") or len(path.parts) > 1:
        return path
    files = shipped_files()
    return files[pick(name, files, "scenario")]


def built_in_heroes() -> list[str]:
    """The words that always mean one of the game's own heroes: names, classes, branches and `random`."""
    from solo_engine.rules.dunes.powers import Branch
    from solo_engine.rules.dunes.ready_made import READY_MADE

    return [*(word for hero in READY_MADE for word in (fold(hero.name), hero.power.hero_class)), *Branch, "random"]


def kept_heroes(home: Path) -> dict[str, Path]:
    """Each file by the name that picks it, which is its path if its stem means a built-in hero."""
    paths, built_in = sorted((home / "heroes").glob("*.yaml")), built_in_heroes()
    return {str(path) if fold(path.stem) in built_in else path.stem: path for path in paths}
