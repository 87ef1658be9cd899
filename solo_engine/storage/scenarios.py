"""Loading a scenario file, or saying all that is wrong with it."""

from pathlib import Path
from typing import TYPE_CHECKING

from solo_engine.core.errors import Refused
from solo_engine.games import GAMES, ruleset
from solo_engine.storage.encoding import scenario_codec
from solo_engine.storage.kept import kept
from solo_engine.storage.library import locate, shipped_files
from solo_engine.storage.packs import PackFolder
from solo_engine.storage.settings import Settings
from solo_engine.storage.stocking import with_packs
from solo_engine.story.scenario import Scenario

if TYPE_CHECKING:
    from solo_engine.storage.documents import Document


def _read(path: Path) -> tuple[Scenario, "Document"]:
    from solo_engine.storage.documents import Document

    document = Document(path)
    try:
        rules = ruleset(str(document.data.get("rules", "")))
    except Refused:
        place = f"{document.path}:{document.line(['rules'])}"
        raise Refused(f"{place}: say which game this is for: `rules: {'` or `rules: '.join(GAMES)}`.") from None
    if "packs" in document.data:
        place = f"{document.path}:{document.line(['packs'])}"
        raise Refused(f"{place}: a scenario cannot hold `packs`. Remove the key, and add each with `solo play --pack`.")
    return document.validate(scenario_codec(rules.types)), document


def examine(path: Path, *, to_play: bool = False) -> tuple[Scenario, list[str]]:
    """A scenario and its warnings. Any error refuses it, with every problem listed; a misprint may still be played."""
    from solo_engine.story.review.problems import review

    scenario, document = _read(path)
    problems = review(scenario, ruleset(scenario.rules))
    if not all(problem.warning or (problem.misprint and to_play) for problem in problems):
        raise Refused("\n".join(document.describe(problems)))
    return scenario, document.describe(problems)


def read(name: str) -> Scenario:
    """The tests examine every shipped scenario, so a player need not wait for that."""
    path = locate(name)
    if name in shipped_files():
        return kept("scenario", lambda: _read(path)[0], path)
    return examine(path, to_play=True)[0]


def load(name: str) -> Scenario:
    """A scenario that is ready to play: an open one has its usual setting."""
    scenario = read(name)
    return with_packs(scenario, PackFolder(Settings().home)) if scenario.is_open else scenario
