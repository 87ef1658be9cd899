"""A game, arranged as a story: chapters of blocks, then the heroes and the ledger."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import field
from itertools import groupby

from solo_engine import games
from solo_engine.core.values import Value
from solo_engine.story.facts import Fact
from solo_engine.story.game import Game
from solo_engine.tools.export.gazetteer import Chart, Entry, charts, entries
from solo_engine.view.lines import joined
from solo_engine.view.page import Page
from solo_engine.view.telling import FIGHT_RESULTS

_PARTS = {
    "title": "part",
    "heading": "chapter",
    "ending": "chapter",
    "scene": "prose",
    "story": "prose",
    "prose": "prose",
    "secret": "secret",
    "input": "move",
    "attempt": "move",
    **dict.fromkeys(("roll", "breath", "success", "failure", "good", "bad", "note", "change", "warning"), "dice"),
}
_FIGHT_ENDINGS = {line.text for line in FIGHT_RESULTS.values()}


class Block(Value):
    """`kind` is part, chapter, prose, critical, secret, move or dice."""

    kind: str
    lines: list[str]
    title: str = ""


class Book(Value):
    title: str
    game: str
    starring: str
    turns: int
    blocks: list[Block] = field(default_factory=list)
    sheets: dict[str, list[tuple[str, str]]] = field(default_factory=dict)
    ledger: list[Fact] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    charts: list[Chart] = field(default_factory=list)
    credits: list[str] = field(default_factory=list)

    @property
    def cast(self) -> list[Entry]:
        return [each for each in self.entries if each.section == "People" and not each.in_party]


def _parts(page: Page) -> Iterator[tuple[str, str]]:
    """A page's first move is part of the story. Any others, as in a fight, go with the dice.

    How a fight ended is told in any case, and so is any other result that has no words of its own.
    """
    moves, untold = 0, not (page.passage or page.secrets or page.veiled)
    for line in page.as_read:
        moves += line.kind in ("attempt", "input")
        if line in page.highlighted or (page.highlight and line.kind == "prose"):
            yield "critical", str(line)
        elif line.text in _FIGHT_ENDINGS:
            yield from (("dice", line.text), ("prose", f"{line.text.capitalize()}."))
        elif untold and line.kind in ("success", "failure") and moves == 1:
            yield "prose", f"{line.text.capitalize()}."
        elif untold and line.kind == "change":
            yield "prose", line.text
        elif line.kind in _PARTS:
            yield "dice" if line.kind == "attempt" and moves > 1 else _PARTS[line.kind], str(line)


def _blocks(page: Page) -> Iterator[Block]:
    for part, group in groupby(_parts(page), lambda pair: pair[0]):
        paragraphs = [each for _, text in group for each in text.split("\n") if each]
        yield Block(part, paragraphs, page.highlight.title if page.highlight and part == "critical" else "")


def bind(game: Game, newest_first: Iterable[Page], ledger: Sequence[Fact], advance: Callable[[int], None]) -> Book:
    """A book of what the player has read, and so with no unrevealed secret in it."""
    voice, title, blocks, turns = games.voice(game.rules.id), game.scenario.title, list[Block](), 0
    for page in newest_first:
        blocks += reversed(list(_blocks(page)))
        turns = max(turns, page.number)
        advance(1)
    return Book(
        title,
        game.rules.title,
        ", ".join(game.party_names),
        turns,
        [block for block in reversed(blocks) if (block.kind, block.lines) != ("part", [title])],
        {each.name: [(name, str(value)) for name, value in voice.sheet(each) if value] for each in game.members},
        list(ledger),
        entries(game, ledger),
        charts(game),
        [joined(pack.credit, pack.licence, between=", ") for pack in game.scenario.packs if pack.credit],
    )
