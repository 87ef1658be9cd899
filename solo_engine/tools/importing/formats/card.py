"""Character Cards V1 to V3, as JSON or inside a PNG."""

import base64
import re

import png

from solo_engine.core.errors import Refused
from solo_engine.core.values import replace
from solo_engine.story.entities import Character
from solo_engine.story.pack import Lore
from solo_engine.tools.importing.findings import Findings
from solo_engine.tools.importing.formats.lorebook import read_entries
from solo_engine.tools.importing.limits import MOST_KEYS
from solo_engine.tools.importing.plain import as_name, one_line
from solo_engine.tools.importing.prompt_text import ORDERS, PromptReader, sentences
from solo_engine.tools.importing.source import Record, Source, parse_json, record, text_of, words_of
from solo_engine.tools.importing.traits import Trait, traits

NAME = "a character card"
MOST_SAYINGS = 8
MOST_KNOWN = 50
SHORTEST_SAYING = 40
MOST_VOICE_WORDS = 5
_V1_FIELDS = {"first_mes", "mes_example", "personality", "scenario"}
_NOT_ABOUT_THEM = ("genre", "tags", "scenario", "name", "character")
_WANTS = re.compile(r"\b(?:wants|longs|hopes|seeks|yearns|is determined|has sworn) (to [^.!?;\n]{3,160})")
_UNUSED = {
    "system_prompt": ORDERS,
    "post_history_instructions": ORDERS,
    "first_mes": "the greeting's narration",
    "alternate_greetings": "other greetings",
    "group_only_greetings": "other greetings",
    "creator_notes": "the creator's notes",
    "assets": "pictures and other assets",
    "extensions": "other programs' settings",
}


def matches(source: Source) -> bool:
    data = record(source.data)
    is_v1 = "name" in data and "entries" not in data and ("description" in data or not _V1_FIELDS.isdisjoint(data))
    return source.suffix in (".png", ".apng") or text_of(data, "spec").startswith("chara_card") or is_v1


def _embedded(raw: bytes) -> object:
    try:
        chunks = [body.partition(b"\0") for kind, body in png.Reader(bytes=raw).chunks() if kind == b"tEXt"]
    except png.Error:
        raise Refused("this is not a whole PNG. Download the original card again.") from None
    texts = {keyword.lower(): text for keyword, _, text in chunks}
    if not (encoded := texts.get(b"ccv3") or texts.get(b"chara")):
        raise Refused("this picture holds no card. Editors and chat apps strip it, so download the original.")
    try:
        decoded = base64.b64decode(encoded + b"==")
    except ValueError:
        raise Refused("the card in this picture is damaged. Download the original again.") from None
    return parse_json(decoded)


def read(source: Source, findings: Findings) -> None:
    outer = record(source.data or _embedded(source.raw))
    card = record(outer.get("data")) or outer
    name, nickname = as_name(text_of(card, "name")), as_name(text_of(card, "nickname"))
    if not name:
        raise Refused("this card has no name. Give it one, and export it again.")
    findings.title = name
    if creator := text_of(card, "creator"):
        findings.credits.append(", ".join([f"{name} by {creator}", *words_of(card, "source")[:1]]))
    if licence := text_of(card, "license", "licence") or text_of(record(card.get("extensions")), "license"):
        findings.licences.append(licence)
    for field, what in _UNUSED.items():
        if card.get(field):
            findings.leave(what)
    findings.people.append(_character(card, name, nickname, PromptReader(findings, nickname or name)))


def _character(card: Record, name: str, nickname: str, reader: PromptReader) -> Character:
    description, examples = reader.passage(text_of(card, "description")), reader.passage(text_of(card, "mes_example"))
    lines = traits(description.prose)
    personality = traits(reader.prose(text_of(card, "personality")))
    lines += [Trait(each.label or "personality", each.text) for each in personality]
    if scenario := reader.prose(text_of(card, "scenario")) or _labelled(lines, "scenario").text:
        reader.findings.lore.append(Lore(name=f"Meeting {name}", text=scenario))
    text = "\n".join(each.line for each in lines if each.label not in _NOT_ABOUT_THEM)
    wish = _WANTS.search(text)
    speeches = (reader.speech(text_of(card, "first_mes")), *examples.speeches, *description.speeches)
    sayings = list(dict.fromkeys(map(_saying, filter(None, speeches))))[:MOST_SAYINGS]
    known = read_entries(record(card.get("character_book")), reader)[:MOST_KNOWN]
    return Character(
        name=name,
        aka=(nickname,) if nickname not in ("", name) else (),
        text=text,
        want=_labelled(lines, "want", "goal", "motivation", "desire").text or (wish[1] if wish else ""),
        likes=tuple(_labelled(lines, "like", "love").items[:MOST_KEYS]),
        voice=_voice(lines),
        says=tuple(_spoken(nickname or name, each) for each in sayings),
        knows=tuple(replace(each, says=_spoken(nickname or name, each.says)) for each in known),
    )


def _labelled(lines: list[Trait], *labels: str) -> Trait:
    return next((each for each in lines if each.label.removesuffix("s") in labels), Trait("", ""))


def _voice(lines: list[Trait]) -> str:
    """How they speak, or failing that the start of their personality."""
    stated = _labelled(lines, "voice", "speech", "speech style", "speaking style", "speech pattern").text
    manner = Trait("", sentences(_labelled(lines, "personality", "persona", "mind").text)[0])
    return stated or ", ".join(manner.items[:MOST_VOICE_WORDS])


def _spoken(speaker: str, speech: str) -> str:
    """A person's lines are printed as written, so bare speech would read as the narrator's."""
    return f'{speaker} says, "{speech}"'


def _saying(speech: str) -> str:
    """The opening of a speech, in whole sentences."""
    said = ""
    for sentence in sentences(speech):
        if len(said) < SHORTEST_SAYING:
            said = one_line(f"{said} {sentence}")
    return said
