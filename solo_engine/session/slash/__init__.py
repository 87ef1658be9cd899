"""The slash commands. To add one, write a function in one of these modules: /help and completion read the table."""

from solo_engine.session.slash import fighting, own_story, playing, remembering, revising, world
from solo_engine.session.slash.table import SLASHES, completions, is_command, run

__all__ = [
    "SLASHES",
    "completions",
    "fighting",
    "is_command",
    "own_story",
    "playing",
    "remembering",
    "revising",
    "run",
    "world",
]
