"""The formats that can be imported. Each is a module, listed in FORMATS."""

from typing import Protocol

from solo_engine.core.errors import Refused
from solo_engine.tools.importing.findings import Findings
from solo_engine.tools.importing.formats import card, datasworn, foundry, lorebook, markdown, spreadsheet, story_cards
from solo_engine.tools.importing.source import Source


class Format(Protocol):
    NAME: str

    def matches(self, source: Source) -> bool: ...

    def read(self, source: Source, findings: Findings) -> None: ...


FORMATS: tuple[Format, ...] = (datasworn, foundry, card, lorebook, story_cards, markdown, spreadsheet)


def format_of(source: Source) -> Format:
    """The first format that matches."""
    for form in FORMATS:
        if form.matches(source):
            return form
    known = ", ".join(form.NAME for form in FORMATS)
    raise Refused(f"this is none of: {known}. Export it as one of those, ending in .json, .png, .md or .csv.")
