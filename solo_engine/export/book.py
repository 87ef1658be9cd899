"""A save, arranged as a story: chapters of blocks, then the heroes and the ledger."""

from collections.abc import Callable, Iterator
from dataclasses import field
from itertools import groupby

from solo_engine.report.lines import as_read, settled, spelled
from solo_engine.report.voice import voice_of
from solo_engine.storage.ledger import Entry
from solo_engine.storage.saves import Page, Save
from solo_engine.values import Value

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
    **dict.fromkeys(("roll", "breath", "good", "bad", "note", "warning"), "dice"),
}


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
    ledger: list[Entry] = field(default_factory=list)


def _blocks(page: Page) -> Iterator[Block]:
    lines = as_read(settled(page.lines), page.prose)
    framed = page.highlight is not None
    moves = 0
    parts = []
    for line in lines:
        moves += line.kind in ("attempt", "input")
        part = (
            "dice" if line.kind == "attempt" and moves > 1 and "(overruled)" not in line.text else _PARTS.get(line.kind)
        )
        parts += [("critical" if framed and line.kind in ("story", "prose") else part, line.text)] if part else []
    for part, group in groupby(parts, lambda pair: pair[0]):
        paragraphs = [each for _, text in group for each in spelled(text).split("\n") if each]
        yield Block(part, paragraphs, page.highlight.title if page.highlight and part == "critical" else "")


def bind(save: Save, advance: Callable[[int], None]) -> Book:
    """It holds only what the player has read, so no unrevealed secret can be in it."""
    world, turns, state, _ = save.latest()
    voice = voice_of(world.rules.id)
    with save.reading():
        ledger = save.ledger.listed()
    blocks: list[Block] = []
    for page in save.pages_back(turns):
        blocks += reversed(list(_blocks(page)))
        advance(1)
    return Book(
        world.scenario.title,
        world.rules.title,
        ", ".join(member.name for member in state.party),
        turns,
        [block for block in reversed(blocks) if (block.kind, block.lines) != ("part", [world.scenario.title])],
        {member.name: [(name, spelled(text)) for name, text in voice.sheet(member) if text] for member in state.party},
        ledger,
    )
