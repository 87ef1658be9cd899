"""The scenarios and heroes on offer. Listing them loads none."""

from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

import yaml

from solo_engine.core.files import shipped
from solo_engine.core.names import pick
from solo_engine.core.values import Value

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
