"""Getting the words out of a reply, as it arrives and whatever shape it is in."""

import re
from contextlib import suppress
from typing import Any

from pydantic_core import from_json

from solo_engine.names import clean

LONGEST_PROSE = 3000
_TAG = "(?:think|thinking|thought|reasoning|reflection|analysis)"
_OPEN = rf"[<\[◁]\|?(?:begin_of_|\w+:)?{_TAG}\|?[>\]▷]|<\|channel\|?>(?:analysis|thought)"
_CLOSE = rf"[<\[◁]\|?(?:/|end_of_)(?:\w+:)?{_TAG}\|?[>\]▷]|<\|channel\|>final<\|message\|>|<channel\|>"
_REASONING = re.compile(rf"(?:{_OPEN}).*?(?:{_CLOSE}|\Z)", re.IGNORECASE | re.DOTALL)
_CLOSING = re.compile(_CLOSE, re.IGNORECASE)
_OBJECT = re.compile(r"\s*(?:```\w*\s*)?(?=\{)")
_FINISHED_PROSE = re.compile(r'\{\s*"prose"\s*:\s*"(?:[^"\\]|\\.)*+"', re.DOTALL)
_LOOKS_LIKE_DATA = re.compile(r"\A[\[{<]|\{\s*[\"']|```|\"(?:prose|ideas|facts)\"\s*:")


def without_reasoning(reply: str) -> str:
    """Some chat templates open the reasoning themselves, so only its closing tag is in the reply."""
    return _CLOSING.split(_REASONING.sub("", reply))[-1]


def tidy(text: str, key: str, longest: int = LONGEST_PROSE) -> str:
    """Model text as it may be shown and kept. A key as short as a word is no secret, and would spoil the prose."""
    text = clean(without_reasoning(text))
    text = text.replace(key, "[key]") if len(key) >= 8 else text
    return re.sub(r"[^\S\n]+", " ", re.sub(r"\s*\n\s*", "\n\n", text)).strip()[:longest]


def _parse(text: str, *, partial: bool) -> dict[str, Any]:
    with suppress(ValueError):
        found = from_json(clean(text.replace("\n", " ")), allow_partial="trailing-strings" if partial else "on")
        return found if isinstance(found, dict) else {}
    return {}


def prose_so_far(reply: str) -> str:
    """Only a reply that opens as JSON is shown early: anything else may turn out to be reasoning."""
    visible = without_reasoning(reply)
    opening = _OBJECT.match(visible)
    prose = _parse(visible[opening.end() :], partial=True).get("prose") if opening else None
    return prose if isinstance(prose, str) else ""


def prose_finished(reply: str) -> bool:
    return bool(_FINISHED_PROSE.match(reply.lstrip()))


def whole_words(text: str) -> str:
    """Holding back the last word also holds back half a tag, an escape sequence or a key."""
    return text[: len(text.rstrip("".join(map(chr, range(33, 127)))))]


def object_in(reply: str) -> dict[str, Any]:
    """The reply's JSON object, with the fields that arrived whole."""
    visible = without_reasoning(reply)
    start = re.search(r"\{\s*\"", visible)
    body = visible[start.start() :].rstrip().removesuffix("```") if start else ""
    first_field = _FINISHED_PROSE.match(body)
    return _parse(body, partial=False) or (_parse(first_field[0], partial=False) if first_field else {})


def finished_prose(reply: str, key: str, *, ended: bool) -> str:
    """A reply that is no JSON at all is taken as prose, if it ended properly."""
    if data := object_in(reply):
        prose = tidy(data["prose"], key) if isinstance(data.get("prose"), str) else ""
        return "" if prose.startswith("{") else prose
    prose = tidy(reply, key)
    return prose if ended and not _LOOKS_LIKE_DATA.search(prose) else ""
