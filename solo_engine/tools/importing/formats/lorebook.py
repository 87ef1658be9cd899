"""SillyTavern lorebooks, alone or inside a character card."""

from solo_engine.story.entities import Knowledge
from solo_engine.story.pack import Lore
from solo_engine.tools.importing.findings import Findings
from solo_engine.tools.importing.plain import as_name, title_for
from solo_engine.tools.importing.prompt_text import PromptReader
from solo_engine.tools.importing.source import Record, Source, is_set, record, records, text_of, words_of

NAME = "a lorebook"


def _book(source: Source) -> Record:
    outer = record(source.data)
    return record(outer.get("data")) if outer.get("spec") == "lorebook_v3" else outer


def matches(source: Source) -> bool:
    return "entries" in _book(source)


def read(source: Source, findings: Findings) -> None:
    book = _book(source)
    findings.title = text_of(book, "name")
    findings.add_credit(book)
    read_entries(book, PromptReader(findings))


def read_entries(book: Record, reader: PromptReader) -> list[Knowledge]:
    """Adds each entry as lore. Those written as the character's own answers are also returned, as what they know."""
    known = []
    for entry in records(book.get("entries")):
        if is_set(entry, "disable", True) or is_set(entry, "enabled", False):
            reader.findings.leave("entries that are switched off")
            continue
        passage = reader.passage(text_of(entry, "content"))
        text = "\n".join(filter(None, (passage.prose, *passage.speeches)))
        if not text:
            reader.findings.leave("entries with no text")
            continue
        keys = reader.keys(words_of(entry, "key", "keys"))
        name = as_name(reader.resolved(text_of(entry, "name", "comment"))) or title_for(keys, text)
        reader.findings.lore.append(Lore(name=name, keys=keys, text=text))
        if words_of(entry, "keysecondary", "secondary_keys"):
            reader.findings.leave("conditions on keys")
        if passage.speeches:
            known.append(Knowledge(about=keys or (name,), says=passage.speeches[0]))
    return known
