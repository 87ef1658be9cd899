"""Where the story meets each rulebook: one adapter per game."""

from importlib import import_module

from solo_engine.names import pick
from solo_engine.story.ruleset import Ruleset

GAMES = ("dunes", "dna")


def ruleset(name: str) -> Ruleset:
    """Only the game being played is imported."""
    rules: Ruleset = import_module(f"{__name__}.{pick(name, GAMES, 'rule set')}").RULES
    return rules
