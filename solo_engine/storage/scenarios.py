"""Finding and loading scenario files."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from pathlib import Path

from pydantic import TypeAdapter
from ruamel.yaml import YAML

from solo_engine.games import GAMES, ruleset
from solo_engine.names import Refused, pick
from solo_engine.storage.documents import Document, read_text
from solo_engine.storage.places import shipped
from solo_engine.story.review import review
from solo_engine.story.ruleset import Ruleset
from solo_engine.story.scenario import Scenario
from solo_engine.story.world import World

FIRST = "the-last-water"


@dataclass(frozen=True)
class Listing:
    id: str
    title: str
    rules: str
    blurb: str


def _shipped_files() -> dict[str, Path]:
    paths = sorted(shipped("scenarios").glob("*.yaml"), key=lambda path: (path.stem != FIRST, path.stem))
    return {path.stem: path for path in paths}


def listings() -> Iterator[Listing]:
    """A shipped file opens with its title, rules and blurb and then a blank line, so the menu parses only that."""
    for scenario_id, path in _shipped_files().items():
        head = YAML(typ="base").load("\n".join(takewhile(str.strip, read_text(path).splitlines())))
        yield Listing(scenario_id, head["title"], head["rules"], head["blurb"].strip())


def locate(name: str) -> Path:
    """A scenario is a path or a shipped id."""
    path = Path(name).expanduser()
    if path.suffix.lower() in (".yaml", ".yml") or len(path.parts) > 1:
        return path
    files = _shipped_files()
    return files[pick(name, files, "scenario")]


@cache
def scenario_adapter(rules: Ruleset) -> TypeAdapter[Scenario]:
    member, item, encounter, _ = rules.types
    return TypeAdapter(Scenario[member, item, encounter])  # type: ignore[valid-type]


def examine(path: Path) -> tuple[World, list[str]]:
    """The world and its warnings. Any error refuses it, with every problem listed."""
    document = Document.read(path)
    try:
        rules = ruleset(str(document.data.get("rules", "")))
    except Refused:
        line = document.line(["rules"])
        raise Refused(f"{path}:{line}: say which game this is for: `rules: {'` or `rules: '.join(GAMES)}`.") from None
    world = World(document.validate(scenario_adapter(rules)), rules)
    problems = review(world)
    if not all(problem.warning for problem in problems):
        raise Refused("\n".join(document.describe(problems)))
    return world, document.describe(problems)


def load(name: str) -> World:
    return examine(locate(name))[0]
