"""A game as a folder of linked notes: the story, and one for each person, place and thread."""

import re
from collections.abc import Iterator

from solo_engine.core.files import readable_name, unused
from solo_engine.core.names import fold
from solo_engine.tools.export.book import Book
from solo_engine.tools.export.formats import escaped, front_matter, markdown
from solo_engine.tools.export.gazetteer import Entry

# Beside any of these, a link would become an embedded file, part of an entity or a link to somewhere else.
_NOT_AFTER, _NOT_BEFORE = r"(?<![\w!\[&\\])", r"(?![\w(])"


class _Links:
    """Each entry's note, under a name that no other has on any system."""

    def __init__(self, book: Book) -> None:
        self.story = readable_name(book.title)
        self.notes: dict[str, str] = {}
        taken = {fold(self.story)}
        for entry in book.entries:
            self.notes[entry.id] = unused(readable_name(entry.name), lambda name: fold(name) in taken)
            taken.add(fold(self.notes[entry.id]))
        names = {each.name for each in book.entries if self.notes[each.id] == each.name and not each.in_party}
        longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "(?!)"
        self._names = re.compile(f"{_NOT_AFTER}(?:{longest_first}){_NOT_BEFORE}")

    def to(self, entry_id: str) -> str:
        return f"[[{self.notes[entry_id]}]]"

    def text(self, text: str, *, but: str = "") -> str:
        """The text is escaped first, so the only links in it are those made here: one for each name."""
        seen = {but}

        def link(found: re.Match[str]) -> str:
            is_first = found[0] not in seen
            seen.add(found[0])
            return f"[[{found[0]}]]" if is_first else found[0]

        return self._names.sub(link, escaped(text))


def _note(entry: Entry, links: _Links) -> Iterator[str]:
    yield front_matter({"name": entry.name, "standing": entry.standing})
    yield from (links.text(line, but=entry.name) for line in entry.text.splitlines() if line.strip())
    yield "\n".join(f"- {links.text(fact, but=entry.name)}" for fact in entry.facts)
    for label, ids in entry.related.items():
        if known := [links.to(each) for each in ids if each in links.notes]:
            yield f"**{label}:** {', '.join(known)}"
    yield f"From [[{links.story}]].\n"


def notes(book: Book) -> dict[str, str]:
    """Each file's text, by its path within the folder."""
    links, sections = _Links(book), dict[str, list[str]]()
    files = {}
    for entry in book.entries:
        sections.setdefault(entry.section, []).append(f"- {links.to(entry.id)}")
        files[f"{entry.section}/{links.notes[entry.id]}.md"] = "\n\n".join(filter(None, _note(entry, links)))
    index = ["\n".join([f"## {section}\n", *listed]) for section, listed in sections.items()]
    return {f"{links.story}.md": markdown(book, links.text, index), **files}
