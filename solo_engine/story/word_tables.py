"""A game's tables by name, and the words that the oracle draws from them."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from solo_engine.core.dice import Dice, draw
from solo_engine.core.errors import Refused
from solo_engine.core.mentions import plain_words
from solo_engine.core.names import fold, pick
from solo_engine.story.game import Game
from solo_engine.story.pack import Pack, RollTable, TableRow
from solo_engine.story.phrases import uncapitalised
from solo_engine.story.rolls import roll_on

Role = Literal["actions", "subjects", "descriptions", "names", "place names", "looks", "wants", "surprises"]
TITLES: dict[Role, str] = {
    "actions": r"actions?|verbs?",
    "subjects": r"subjects?|themes?|focus",
    "descriptions": r"descriptions?|descriptors?",
    "names": r"(?:given |first |character )?names?",
    "place names": r"(?:place|settlement|location) names?",
    "looks": r"(?:first )?looks?",
    "wants": r"wants?|(?:character )?goals?",
    "surprises": r"surprises?|(?:major )?(?:plot )?twists?",
}
"""A table with such a name feeds that part of the oracle."""


def tables(game: Game) -> dict[str, RollTable]:
    """Every table by its name. Where an earlier pack has taken the name, its own pack's title goes in front."""
    found: dict[str, RollTable] = {}
    for pack in (*game.scenario.packs, *game.content.fallback):
        found |= {f"{pack.pack}: {name}" if name in found else name: table for name, table in pack.tables.items()}
    return found


def table_called(game: Game, name: str) -> tuple[str, RollTable]:
    """A table, by its name or by some words of it."""
    known, words = tables(game), plain_words(name)
    same = [name] if name in known else [each for each in known if plain_words(each) == words][:1]
    close = same or [each for each in known if words and set(words) <= set(plain_words(each))]
    if len(close) > 1:
        raise Refused(f"Which table? {', '.join(close[:8])}{', ...' if close[8:] else '.'}")
    title = close[0] if close else pick(name, known, "table")
    return title, known[title]


def feeding(packs: Sequence[Pack], role: Role) -> list[RollTable]:
    named = ((fold(name.rpartition(":")[2]), table) for pack in packs for name, table in pack.tables.items())
    listed = (RollTable(rows=tuple(TableRow(text=each) for each in words)) for words in _lists(packs, role) if words)
    return [*(table for name, table in named if re.fullmatch(TITLES[role], name)), *listed]


def _lists(packs: Sequence[Pack], role: Role) -> Iterator[Sequence[str]]:
    for pack in packs:
        yield {**vars(pack.oracle), "names": pack.names.people, "place names": pack.names.places}.get(role, ())


def _tables_for(game: Game, role: Role) -> list[RollTable]:
    """The game's own packs come before the fallback."""
    if found := feeding(game.scenario.packs, role) or feeding(game.content.fallback, role):
        return found
    raise Refused(f"The oracle has no {role}. Give the pack `oracle` a table called {role.title()}.")


def word(game: Game, role: Role, dice: Dice) -> str:
    return roll_on(draw(dice, _tables_for(game, role)), dice)[-1].text


def phrase(game: Game, role: Role, dice: Dice) -> str:
    """A word as it goes in the middle of a sentence."""
    return uncapitalised(word(game, role, dice).rstrip("."))
