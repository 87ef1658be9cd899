"""The games. Each is one folder, and each of its parts is imported only when it is wanted."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from solo_engine.core.names import pick

if TYPE_CHECKING:  # a command such as `solo roll` does not wait for these
    from pathlib import Path

    from solo_engine.games.parts import Roster, Words
    from solo_engine.story.game import Game
    from solo_engine.story.ruleset import Ruleset
    from solo_engine.story.turn import Turn
    from solo_engine.view.voice import Voice

GAMES = {"dunes": "solo_engine.games.dunes", "dna": "solo_engine.games.dna"}
"""Each game's id and package. The first is the default."""


def _part(game: str, module: str, name: str) -> Any:
    """Something from a game's folder, or None if the game has no such module."""
    path = f"{GAMES[pick(game, GAMES, 'rule set')]}.{module}"
    return getattr(import_module(path), name) if find_spec(path) else None


def ruleset(game: str) -> "Ruleset[Game, Turn]":
    rules: Ruleset[Game, Turn] = _part(game, "adapter", "RULES")
    return rules


def voice(game: str) -> "Voice":
    found: Voice = _part(game, "text", "VOICE")
    return found


def roster(game: str) -> "Roster":
    found: Roster = _part(game, "party", "ROSTER")
    return found


def words(game: str) -> "Words":
    from solo_engine.games.parts import Words

    return _part(game, "words", "WORDS") or Words()


def commands(game: str) -> dict[str, Any]:
    """The game's own click commands, by the name of the `solo` command that each is, or goes under."""
    return _part(game, "commands", "COMMANDS") or {}


def folder(game: str) -> "Path":
    from pathlib import Path

    return Path(import_module(GAMES[game]).__path__[0])
