"""AI Dungeon story cards. A card's `type` decides whether it is a person, a place, a thing or lore."""

from solo_engine.core.names import fold
from solo_engine.story.entities import Character
from solo_engine.story.pack import Lore, PackPlace, PackThing
from solo_engine.tools.importing.findings import Findings
from solo_engine.tools.importing.plain import as_name, title_for
from solo_engine.tools.importing.prompt_text import PromptReader
from solo_engine.tools.importing.source import Record, Source, record, records, text_of, words_of

NAME = "AI Dungeon story cards"
_PEOPLE = ("character", "person", "npc")
_PLACES = ("location", "place")
_THINGS = ("item", "weapon", "armor", "armour", "object", "vehicle")


def _cards(source: Source) -> list[Record]:
    return records(source.data if isinstance(source.data, list) else record(source.data).get("storyCards"))


def matches(source: Source) -> bool:
    return any("value" in card or "entry" in card for card in _cards(source))


def read(source: Source, findings: Findings) -> None:
    reader = PromptReader(findings)
    for card in _cards(source):
        value = text_of(card, "value", "entry")
        if "\n" in value and all(line.startswith(">") for line in value.splitlines() if line):
            findings.leave("cards that are a script's settings")
        elif text := reader.prose(value):
            _add(card, text, reader)
        else:
            findings.leave("cards with no text")
        if text_of(card, "description") not in ("", value):
            findings.leave("notes and script data")


def _add(card: Record, text: str, reader: PromptReader) -> None:
    keys, findings = reader.keys(words_of(card, "keys")), reader.findings
    name = as_name(reader.resolved(text_of(card, "title"))) or title_for(keys, text)
    kind, others = fold(text_of(card, "type")).strip("."), tuple(key for key in keys if fold(key) != fold(name))
    if kind in _PEOPLE:
        findings.people.append(Character(name=name, aka=others, text=text))
    elif kind in _PLACES:
        findings.places.append(PackPlace(name=name, aka=others, text=text))
    elif kind in _THINGS:
        findings.things.append(PackThing(name=name, aka=others, text=text))
    else:
        findings.lore.append(Lore(name=name, keys=others, text=text))
