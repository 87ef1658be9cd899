"""Loading a scenario file, or saying all that is wrong with it."""

from pathlib import Path

from solo_engine.games import GAMES, ruleset
from solo_engine.names import Refused
from solo_engine.storage.documents import Document
from solo_engine.storage.encoding import scenario_adapter
from solo_engine.storage.library import locate, shipped_files
from solo_engine.story.review import review
from solo_engine.story.world import World


def _world(document: Document) -> World:
    try:
        rules = ruleset(str(document.data.get("rules", "")))
    except Refused:
        place = f"{document.path}:{document.line(['rules'])}"
        raise Refused(f"{place}: say which game this is for: `rules: {'` or `rules: '.join(GAMES)}`.") from None
    return World(document.validate(scenario_adapter(rules)), rules)


def examine(path: Path) -> tuple[World, list[str]]:
    """The world and its warnings. Any error refuses it, with every problem listed."""
    document = Document(path)
    world = _world(document)
    problems = review(world)
    if not all(problem.warning for problem in problems):
        raise Refused("\n".join(document.describe(problems)))
    return world, document.describe(problems)


def load(name: str) -> World:
    """The tests examine every shipped scenario, so a player need not wait for that."""
    path = locate(name)
    return _world(Document(path)) if name in shipped_files() else examine(path)[0]
