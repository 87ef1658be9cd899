"""Tables in Markdown, Iron Vault's among them. In a file with no table, each list is taken for one."""

import re
from collections.abc import Iterator

import yaml
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from solo_engine.core.errors import Refused
from solo_engine.tools.importing.findings import Findings
from solo_engine.tools.importing.grid import Grid, read_grid
from solo_engine.tools.importing.plain import unmarked
from solo_engine.tools.importing.source import Record, Source, record, text_of

NAME = "Markdown tables"
LONGEST_FRONT_MATTER = 5000
_FRONT_MATTER = re.compile(rf"\s*---[ \t]*\n(.{{0,{LONGEST_FRONT_MATTER}}}?)\n---[ \t]*\n", re.S)
_BLOCKS = MarkdownIt("commonmark").enable("table").disable("inline")


def matches(source: Source) -> bool:
    return source.suffix in (".md", ".markdown")


def _split(text: str) -> tuple[Record, str]:
    """The front matter and the rest."""
    if not (found := _FRONT_MATTER.match(text)):
        return {}, text
    try:
        return record(yaml.load(found[1], yaml.CBaseLoader)), text[found.end() :]
    except (yaml.YAMLError, RecursionError):
        raise Refused("the lines between the two --- at the top are not `key: value`. Mend or remove them.") from None


def read(source: Source, findings: Findings) -> None:
    front, body = _split("\n".join(line.rstrip().replace("\xa0", " ") for line in source.text().splitlines()) + "\n")
    findings.title = text_of(front, "name", "title")
    findings.add_credit(front)
    root, lines = SyntaxTreeNode(_BLOCKS.parse(body)), body.split("\n")
    has_tables = any(node.type == "table" for node in root.walk())
    name = findings.title or source.stem
    for node in root.walk() if has_tables else root.children:
        if node.type == "heading":
            name = _words(node) or name
        elif node.type == "table":
            read_grid(name, list(_cells(node, lines, findings)), findings, has_header=True)
        elif node.type.endswith("_list") and not has_tables:
            read_grid(name, _items(node), findings)
        elif node.type in ("paragraph", "fence", "code_block", "html_block"):
            findings.leave("text outside a table")


def _words(node: SyntaxTreeNode) -> str:
    return unmarked(" ".join(each.content for each in node.walk() if each.type == "inline"))


def _cells(table: SyntaxTreeNode, lines: list[str], findings: Findings) -> Iterator[list[str]]:
    """Markdown takes text just below a table for one more row. It has no pipe, and is passed over."""
    for row in (row for part in table.children for row in part.children):
        if row.map and "|" in lines[row.map[0]]:
            yield [_words(cell) for cell in row.children]
        else:
            findings.leave("text outside a table")


def _items(node: SyntaxTreeNode) -> Grid:
    texts = [_words(item) for item in node.children]
    ranged = [re.fullmatch(r"(\d[\d –-]{0,12})[:.] (.+)", text) for text in texts]
    return [list(found.groups()) for found in ranged if found] if all(ranged) else [[text] for text in texts]
