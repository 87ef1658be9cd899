"""One file being imported, and its JSON's fields, any of which may be missing or of the wrong type."""

import json
from functools import cached_property
from pathlib import PureWindowsPath
from typing import Any

from solo_engine.core.errors import Refused
from solo_engine.core.files import decoded
from solo_engine.core.names import clean
from solo_engine.tools.importing.limits import LONGEST_TEXT, MOST_ENTRIES, MOST_TEXT_BYTES, within

Record = dict[str, Any]


class Source:
    def __init__(self, name: str, raw: bytes) -> None:
        path = PureWindowsPath(clean(name))  # which takes either kind of slash
        self.name, self.stem, self.suffix, self.raw = path.name, path.stem, path.suffix.lower(), raw

    @cached_property
    def data(self) -> Any:
        """A JSON file's value, and None for any other file."""
        return parse_json(self.raw) if self.suffix == ".json" else None

    def text(self) -> str:
        within(len(self.raw), MOST_TEXT_BYTES, "bytes for Markdown or CSV")
        return clean("\n".join(decoded(self.raw, "this").splitlines()))


def parse_json(raw: bytes) -> Any:
    text = decoded(raw, "this", json.detect_encoding(raw))
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise Refused(f"the JSON is broken on line {error.lineno} ({error.msg}). Mend it, or export again.") from None
    except (RecursionError, ValueError):
        raise Refused("the JSON is nested too deep, or holds too long a number. Export it again.") from None


def record(value: object) -> Record:
    return value if isinstance(value, dict) else {}


def records(value: object) -> list[Record]:
    """The objects in an array, or those that are an object's values."""
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else []
    within(len(items), MOST_ENTRIES, "entries")
    return [item for item in items if isinstance(item, dict)]


def text_of(fields: Record, *keys: str) -> str:
    """The first of these fields that holds some text or a number."""
    values = (fields.get(key) for key in keys)
    text = next((str(value).strip() for value in values if type(value) in (str, int) and str(value).strip()), "")
    within(len(text), LONGEST_TEXT, "characters in one text")
    return text


def words_of(fields: Record, *keys: str) -> list[str]:
    """The first of these fields that holds words, as an array or as one string with commas."""
    value = next(filter(None, map(fields.get, keys)), None)
    words = value.split(",") if isinstance(value, str) else value if isinstance(value, list) else []
    return [word.strip() for word in words if isinstance(word, str) and word.strip()]


def is_set(fields: Record, key: str, to: bool) -> bool:
    """Whether a flag has this value, however it is spelt."""
    return str(fields.get(key)).lower() in (("true", "1") if to else ("false", "0"))
