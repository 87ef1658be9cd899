"""The scenarios and heroes on offer. ScenarioListing them loads none."""

from collections.abc import Iterator, Mapping
from itertools import takewhile
from pathlib import Path

from solo_engine.core.files import shipped, typed_path
from solo_engine.core.names import pick
from solo_engine.core.values import Value

FIRST = "the-last-water"


class ScenarioListing(Value):
    id: str
    title: str
    rules: str
    blurb: str


def shipped_files() -> dict[str, Path]:
    paths = sorted(shipped("scenarios").glob("*.yaml"), key=lambda path: (path.stem != FIRST, path.stem))
    return {path.stem: path for path in paths}


def listings() -> Iterator[ScenarioListing]:
    """A shipped file opens with its title, rules and blurb and then a blank line, so the menu parses only that."""
    import yaml

    for scenario_id, path in shipped_files().items():
        head = yaml.load("\n".join(takewhile(str.strip, path.read_text("utf-8").splitlines())), yaml.CBaseLoader)
        yield ScenarioListing(scenario_id, head["title"], head["rules"], head["blurb"].strip())


def find(name: str, files: Mapping[str, Path], what: str) -> Path:
    """The file that a path or one of these ids names."""
    path = typed_path(name)
    is_path = path.suffix.lower() in (".yaml", ".yml") or len(path.parts) > 1
    return path if is_path else files[pick(name, files, what)]


def locate(name: str) -> Path:
    """A scenario is a path or a shipped id."""
    return find(name, shipped_files(), "scenario")
