"""Foreign text made plain: no markup, no links and nothing that a terminal would obey."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from markdown_it import MarkdownIt

from solo_engine.core.names import clean
from solo_engine.tools.importing.limits import LONGEST_NAME

_MARKDOWN = MarkdownIt("commonmark").enable("strikethrough")
_BREAKING_TAG = re.compile(r"</?(?:br|p|div|li|td|tr|h\d)\b", re.I)
_REWRITES = (
    (re.compile(r"<(script|style)\b.*?(?:</\1>|\Z)", re.I | re.S), ""),
    (re.compile(r"(?:@\w{1,20}\[[^\[\]]*\]|\[\[[^\[\]]*\]\])\{([^{}]*)\}"), r"\1"),  # Foundry's labelled links
    (re.compile(r"@\w{1,20}\[[^\[\]]*\]|\{\{[^{}]*\}\}"), ""),
    (re.compile(r"\[\[/\w+ ([^\[\]#]*)(?:#[^\[\]]*)?\]\]"), r"\1"),  # Foundry's inline rolls
    (re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]"), r"\1"),  # Obsidian's links
)


def one_line(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", clean(" ".join(text.split()))).split())


def paragraphs(text: str) -> str:
    return "\n".join(filter(None, map(one_line, text.splitlines())))


def as_name(text: str) -> str:
    return one_line(text).encode()[:LONGEST_NAME].decode(errors="ignore").strip()


def unmarked(text: str) -> str:
    """One line of the words in some Markdown or HTML."""
    if not re.search(r"[*_\[<&`\\~{]", text):
        return one_line(text)
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    words = []
    for token in _MARKDOWN.parseInline(text)[0].children or ():
        if token.type in ("text", "code_inline"):
            words.append(token.content)
        elif token.type.endswith("break") or _BREAKING_TAG.match(token.content):
            words.append(" ")
    return one_line("".join(words))


def row_text(cells: Iterable[str]) -> str:
    """A result and its details as one text."""
    first, *details = list(filter(None, cells)) or [""]
    return f"{first}{' ' if first.endswith(tuple('.!?:')) else ': '}{'; '.join(details)}" if details else first


def title_for(keys: Sequence[str], text: str) -> str:
    """A name for an entry that has none: its first key, or else its first words."""
    name = as_name(keys[0] if keys else " ".join(text.split()[:5]))
    return name[:1].upper() + name[1:]
