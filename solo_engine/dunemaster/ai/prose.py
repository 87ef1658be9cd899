"""Getting the words out of a reply, as it arrives and whatever shape it is in."""

import json
import re
from contextlib import suppress
from typing import Any

from pydantic_core import from_json

from solo_engine.core.names import clean
from solo_engine.dunemaster.ai.loops import without_repeats

LONGEST_PROSE = 3000
_TAG = "(?:think|thinking|thought|reasoning|reflection|analysis)"
_OPEN = rf"[<\[◁]\|?(?:begin_of_|\w+:)?{_TAG}\|?[>\]▷]|<\|channel\|?>(?:analysis|thought)"
_CLOSE = rf"[<\[◁]\|?(?:/|end_of_)(?:\w+:)?{_TAG}\|?[>\]▷]|<\|channel\|>final<\|message\|>|<channel\|>"
_REASONING = re.compile(rf"(?:{_OPEN}).*?(?:{_CLOSE}|\Z)", re.IGNORECASE | re.DOTALL)
_CLOSING = re.compile(_CLOSE, re.IGNORECASE)
_OBJECT = re.compile(r"\s*(?:```\w*\s*)?(?=\{)")
# Models leave quotes unescaped, so a quote ends a string only where JSON goes on after it, or may yet.
_GOES_ON = r"""\s*(?:,?\s*"[\w -]+"\s*:|,\s*'?\w+'?\s*:\s*[\[{]|,?\s*[}\]]|(?:,\s*(?:"\w*"?\s*)?)?(?:```\s*)?\Z)"""
_TEXT = rf'(?P<text>(?:[^"\\]|\\.|"(?!{_GOES_ON}))*+)'
_STRING_FIELD = re.compile(rf'(?P<key>"\w+"\s*:\s*"){_TEXT}(?P<end>"?)', re.DOTALL)
_PROSE_FIELD = re.compile(rf'"prose"\s*:\s*"{_TEXT}(?P<end>"?)', re.DOTALL)
_AFTER_A_FIELD = re.compile(r'[,\s]*(?:"\w+"\s*:|\})')
_ESCAPE_OR_QUOTE = re.compile(r'(\\.)|"', re.DOTALL)
_LOOKS_LIKE_DATA = re.compile(r"\A[\[{<]|\{\s*[\"']|```|\"(?:prose|ideas|facts)\"\s*:")


def without_reasoning(reply: str) -> str:
    """Some chat templates open the reasoning themselves, so only its closing tag is in the reply."""
    return _CLOSING.split(_REASONING.sub("", reply))[-1]


def closes_unopened_reasoning(reply: str) -> bool:
    return bool(_CLOSING.search(_REASONING.sub("", reply)))


def ends_a_sentence(text: str) -> bool:
    return text.rstrip().rstrip("\"'”’»」").endswith(tuple(".!?…。"))


def tidy(text: str, key: str, longest: int = LONGEST_PROSE) -> str:
    """Model text as it may be shown and kept. A key as short as a word is no secret, and would spoil the prose."""
    text = clean(without_reasoning(text))
    text = text.replace(key, "[key]") if len(key) >= 8 else text
    return without_repeats(re.sub(r"[^\S\n]+", " ", re.sub(r"\s*\n\s*", "\n\n", text)).strip())[:longest]


def _escaped(text: str) -> str:
    return _ESCAPE_OR_QUOTE.sub(lambda found: found[1] or r"\"", text)


def _on_one_line(reply: str) -> str:
    """JSON allows no raw line break or tab in a string."""
    return re.sub(r"[\n\t]", " ", without_reasoning(reply))


def _json_in(reply: str) -> str:
    """The reply from its first brace on, with stray quotes escaped."""
    visible = _on_one_line(reply)
    start = re.search(r"\{\s*\"", visible)
    body = visible[start.start() :].rstrip().removesuffix("```") if start else ""
    return _STRING_FIELD.sub(lambda field: field["key"] + _escaped(field["text"]) + field["end"], body)


def _could_end_at(prose: str) -> bool:
    """Whether a quote after these words is more likely to close the field than to be part of someone's speech."""
    return prose.count('"') % 2 == 0 and prose == prose.rstrip() and ends_a_sentence(prose)


def _prose_in(reply: str) -> tuple[str, bool]:
    """The "prose" field, wherever it stands and whatever surrounds it, and whether it is closed."""
    if not (field := _PROSE_FIELD.search(_on_one_line(reply))):
        return "", False
    with suppress(ValueError):
        prose = from_json('"' + _escaped(field["text"]), allow_partial="trailing-strings")
        followed = field.string[field.end() :].strip(", ")
        return prose, bool(field["end"] and (followed or _could_end_at(prose)))
    return "", False


def opens_as_json(reply: str) -> bool:
    return bool(_OBJECT.match(without_reasoning(reply)))


def prose_so_far(reply: str) -> str:
    """Only a reply that opens as JSON is shown early: anything else may turn out to be reasoning."""
    return _prose_in(reply)[0] if opens_as_json(reply) else ""


def prose_finished(reply: str) -> bool:
    """Only once the next key has come, since what looks like the end may be a quote that was left unescaped."""
    field = _PROSE_FIELD.search(_on_one_line(reply))
    return bool(field and field["end"] and _AFTER_A_FIELD.match(field.string, field.end()))


def whole_words(text: str) -> str:
    """Holding back the last word also holds back half a tag, an escape sequence or a key."""
    return text[: len(text.rstrip("".join(map(chr, range(33, 127)))))]


def is_whole(reply: str) -> bool:
    """Whether the reply holds a JSON object that is closed."""
    with suppress(ValueError, RecursionError):
        return bool(json.JSONDecoder(strict=False).raw_decode(_json_in(reply))[0])
    return False


def object_in(reply: str, *, ended: bool) -> dict[str, Any]:
    """The reply's JSON object. One that the model left open counts only if the reply ended properly."""
    with suppress(ValueError):
        found: dict[str, Any] = from_json(_json_in(reply), allow_partial="on")
        return found if ended or is_whole(reply) else {}
    return {}


def finished_prose(reply: str, key: str, *, ended: bool) -> str:
    """A reply that is no JSON at all is taken as prose, if it ended properly."""
    field, closed = _prose_in(reply)
    if closed:
        prose = tidy(field, key)
        return "" if prose.startswith("{") else prose
    prose = tidy(reply, key)
    return prose if ended and not _LOOKS_LIKE_DATA.search(prose) else ""
