"""Updates as the blocks of a column of story. All of it is data, which the page sets as text."""

from collections.abc import Iterable
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from solo_engine.core.names import clean
from solo_engine.view import updates
from solo_engine.view.lines import Line, Meter

Block = dict[str, Any]
_MARKDOWN = MarkdownIt("js-default")


def part(value: str | Meter) -> Any:
    return clean(value) if isinstance(value, str) else value._asdict()


def line_block(line: Line) -> Block:
    extras = {"meter": line.meter and part(line.meter), "faces": line.faces}
    return {"kind": line.kind, "text": clean(line.text)} | {name: extra for name, extra in extras.items() if extra}


def pairs(rows: Iterable[tuple[str, str | Meter]]) -> list[Any]:
    return [[clean(name), part(value)] for name, value in rows]


def _outline(node: SyntaxTreeNode) -> Any:
    """Markdown as text, or as a list of a tag and its children."""
    if node.children:
        return ["" if node.is_root or node.hidden else node.tag, *map(_outline, node.children)]
    text = "" if node.is_root or node.is_nested else node.content or " "
    return ["pre" if node.type == "fence" else node.tag, text] if text and node.tag in ("code", "td") else text


def with_update(blocks: list[Block], update: updates.Update) -> list[Block]:
    """The blocks once this update is drawn. A passage is `open` while its words arrive."""
    match update:
        case updates.Show():
            return [*blocks, *map(line_block, update.lines)]
        case updates.Refusal():
            return [*blocks, line_block(Line("warning", update.reason))]
        case updates.PassageBegins():
            frame = {"title": clean(update.title), "lesser": update.lesser}
            return [*blocks, {"kind": "passage", **frame, "text": "", "open": True}]
        case updates.Words():
            return [*blocks[:-1], blocks[-1] | {"text": blocks[-1]["text"] + clean(update.text)}]
        case updates.PassageEnds():
            text = (clean(update.prose) or blocks[-1]["text"]).strip()
            return [*blocks[:-1], blocks[-1] | {"text": text, "open": False}] if text else blocks[:-1]
        case updates.Listing():
            return [*blocks, {"kind": "listing", "title": clean(update.title), "rows": pairs(update.rows)}]
        case updates.Manual():
            return [*blocks, {"kind": "manual", "outline": _outline(SyntaxTreeNode(_MARKDOWN.parse(update.markdown)))}]
    return blocks
