"""The two exports. In both, whatever anyone typed or a model wrote stays text."""

import json
import re
from collections.abc import Iterator

from jinja2 import Environment, PackageLoader, StrictUndefined

from solo_engine import games
from solo_engine.tools.export.book import Book

_ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}


def _credit() -> str:
    credits = " and ".join(games.voice(game).credit for game in games.GAMES)
    return f"Played in Solo Engine, an unofficial engine for {credits}."


def html(book: Book) -> str:
    pages = Environment(loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    return pages.get_template("story.html").render(book=book, credit=_credit())


def _text(text: str) -> str:
    """Escapes Markdown's own marks, and Obsidian's: links, tags, comments, maths and highlights."""
    escaped = re.sub(r"[\\`*_\[\]#|~$%^{}]|=(?==)|:(?=//)|^[-+=]", r"\\\g<0>", " ".join(text.split()))
    escaped = re.sub(r"^(\d+)([.)])", r"\1\\\2", escaped)
    return re.sub(r"[<>]|&(?=#?\w+;|\\#)", lambda match: _ENTITIES[match[0]], escaped)


def _property(value: object) -> str:
    """A front matter value that is inert even where a reader takes the front matter for Markdown."""
    quoted = json.dumps(value, ensure_ascii=False)
    return re.sub(r"[<>\[`{\u2028\u2029]|&(?! )|:(?=//)", lambda match: f"\\u{ord(match[0]):04x}", quoted)


def _sections(book: Book) -> Iterator[str]:
    properties = {"title": book.title, "game": book.game, "starring": book.starring, "turns": book.turns}
    yield "\n".join(["---", *(f"{name}: {_property(value)}" for name, value in properties.items()), "---"])
    yield f"# {_text(book.title)}"
    depth = "###" if any(block.kind == "part" for block in book.blocks) else "##"
    for block in book.blocks:
        lines = [_text(line) for line in block.lines]
        callout = {"critical": f"[!quote] {_text(block.title)}", "secret": "[!info] Revealed", "dice": "[!note]- Rules"}
        if block.kind in callout:
            yield f"> {callout[block.kind]}\n> " + ("  \n> " if block.kind == "dice" else "\n>\n> ").join(lines)
        else:
            form = {"part": "## {}", "chapter": depth + " {}", "move": "*{}*"}.get(block.kind, "{}")
            yield from (form.format(line) for line in lines)
    yield "## The party"
    for name, rows in book.sheets.items():
        yield f"### {_text(name)}\n\n" + "\n".join(
            f"- **{label}:** {_text(value.replace(chr(10), '; '))}" for label, value in rows
        )
    if book.ledger:
        yield "## The ledger\n\n" + "\n".join(
            f"- **{_text(e.subject)}** ({e.kind}): {_text(e.text)}" for e in book.ledger
        )
    yield f"---\n\n{_credit()}\n"


def markdown(book: Book) -> str:
    return "\n\n".join(_sections(book))
