"""The written lines that ship with the game: those for any game, and over them, one game's own."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from solo_engine import games
from solo_engine.storage.kept import kept
from solo_engine.view.writing import Action, Tables

SHARED = Path(__file__).parents[1] / "view" / "prose"


@cache
def prose_tables(game: str) -> Tables:
    paths = (*sorted(SHARED.glob("*.yaml")), *games.folder(game).glob("prose.yaml"))
    return kept("prose", lambda: _read(paths), *paths)


def _read(paths: Sequence[Path]) -> Tables:
    """Each file holds blocks of text, with one entry to a row."""
    import yaml

    found: dict[str, dict[str, Any]] = {"lines": {}, "actions": {}, "traits": {}, "gestures": {}}
    for path in paths:
        for part, entries in yaml.load(path.read_text("utf-8"), yaml.CBaseLoader).items():
            found[part] |= entries
    return Tables(
        {name: block.splitlines() for name, block in found["lines"].items()},
        {name: Action(it["family"], frozenset(it["words"].split())) for name, it in found["actions"].items()},
        {traits: actions.split() for traits, actions in found["traits"].items()},
        {name: frozenset(words.split()) for name, words in found["gestures"].items()},
    )
