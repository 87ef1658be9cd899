"""A game as one HTML or Markdown file. In both, whatever anyone typed or a model wrote stays text."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined

from solo_engine import games
from solo_engine.tools.export.book import Book

_ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}


def _credit(book: Book, as_text: Callable[[str], str] = str) -> str:
    credits = " and ".join(games.voice(game).credit for game in games.GAMES)
    packs = f" Packs: {as_text('; '.join(book.credits))}." if book.credits else ""
    return f"Played in Solo Engine, an unofficial engine for {credits}.{packs}"


def html(book: Book) -> str:
    pages = Environment(loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    return pages.get_template("story.html").render(book=book, credit=_credit(book))


def escaped(text: str) -> str:
    """Escapes Markdown's own marks, and Obsidian's: links, tags, comments, maths and highlights."""
    marked = re.sub(r"[\\`*_\[\]#|~$%^{}]|=(?==)|:(?=//)|^[-+=]", r"\\\g<0>", " ".join(text.split()))
    marked = re.sub(r"^(\d+)([.)])", r"\1\\\2", marked)
    return re.sub(r"[<>]|&(?=#?\w+;|\\#)", lambda match: _ENTITIES[match[0]], marked)


def _property(value: object) -> str:
    """A front matter value that is inert even where a reader takes the front matter for Markdown."""
    quoted = json.dumps(value, ensure_ascii=False)
    return re.sub(r"[<>\[`{\u2028\u2029]|&(?! )|:(?=//)", lambda match: f"\\u{ord(match[0]):04x}", quoted)


def front_matter(properties: Mapping[str, object]) -> str:
    return "\n".join(["---", *(f"{name}: {_property(value)}" for name, value in properties.items()), "---"])


def _sections(book: Book, prose: Callable[[str], str]) -> Iterator[str]:
    yield front_matter({"title": book.title, "game": book.game, "starring": book.starring, "turns": book.turns})
    yield f"# {escaped(book.title)}"
    depth = "###" if any(block.kind == "part" for block in book.blocks) else "##"
    for block in book.blocks:
        lines = [escaped(line) if block.kind == "dice" else prose(line) for line in block.lines]
        callout = {
            "critical": f"[!quote] {escaped(block.title)}",
            "secret": "[!info] Revealed",
            "dice": "[!note]- Rules",
        }
        if block.kind in callout:
            yield f"> {callout[block.kind]}\n> " + ("  \n> " if block.kind == "dice" else "\n>\n> ").join(lines)
        else:
            form = {"part": "## {}", "chapter": depth + " {}", "move": "*{}*"}.get(block.kind, "{}")
            yield from (form.format(line) for line in lines)
    yield "## The party"
    for name, rows in book.sheets.items():
        yield f"### {escaped(name)}\n\n" + "\n".join(
            f"- **{label}:** {escaped(value.replace(chr(10), '; '))}" for label, value in rows
        )
    if book.ledger:
        yield "## The ledger\n\n" + "\n".join(
            f"- **{escaped(e.subject)}** ({e.kind}): {escaped(e.text)}" for e in book.ledger
        )


def markdown(book: Book, prose: Callable[[str], str] = escaped, appendix: Sequence[str] = ()) -> str:
    """`prose` turns a line of the story into Markdown."""
    return "\n\n".join([*_sections(book, prose), *appendix, f"---\n\n{_credit(book, escaped)}\n"])
