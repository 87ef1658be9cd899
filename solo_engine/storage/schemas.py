"""Checking, reading and writing a type of value with pydantic's core, from a schema that is built only once.

To import pydantic and build the schemas takes a third of start-up. So each is kept beside Python's bytecode, and like
bytecode it is made again when a source file changes, or on every run if that folder cannot be written.
"""

import os
import pickle
import sys
import time
import zlib
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic_core import SchemaSerializer, SchemaValidator

from solo_engine.core.errors import Refused
from solo_engine.storage.writing import write_whole

T = TypeVar("T")
FOLDER = Path(__file__).with_name("__pycache__")
_STARTED = time.time_ns()


class Codec(Generic[T]):
    def __init__(self, kind: Any) -> None:
        self.kind, schema = kind, _kept(kind) or _built(kind)
        self._validator, self._serializer = SchemaValidator(schema), SchemaSerializer(schema)

    def from_data(self, data: object) -> T:
        value: T = self._validator.validate_python(data)
        return value

    def from_json(self, written: bytes) -> T:
        value: T = self._validator.validate_json(written)
        return value

    def to_json(self, value: T) -> bytes:
        """Under a file's own keys, and with defaults left out."""
        return self._serializer.to_json(value, by_alias=True, exclude_defaults=True)

    def to_data(self, value: T) -> Any:
        """The same, as lists and dicts."""
        return self._serializer.to_python(value, mode="json", by_alias=True, exclude_defaults=True)

    def json_schema(self) -> dict[str, Any]:
        from pydantic import TypeAdapter

        return TypeAdapter(self.kind).json_schema()


@cache
def codec(kind: Any) -> Codec[Any]:
    return Codec(kind)


def _path(kind: Any) -> Path:
    return FOLDER / f"{zlib.crc32(repr(kind).encode()):08x}.{sys.implementation.cache_tag}.schema"


def _stamps(files: Iterable[str]) -> dict[str, tuple[int, int]]:
    return {file: ((found := os.stat(file)).st_size, max(found.st_mtime_ns, found.st_ctime_ns)) for file in files}  # noqa: PTH116


def _kept(kind: Any) -> Any:
    with suppress(Exception), _path(kind).open("rb") as file:  # a damaged pickle may raise anything
        name, stamps = pickle.load(file)
        if name == repr(kind) and __file__ in stamps and stamps == _stamps(stamps):
            return pickle.load(file)
    return None


def _built(kind: Any) -> Any:
    from pydantic import TypeAdapter

    schema, name = _bare(TypeAdapter(kind).core_schema), repr(kind)
    modules = (
        each for key, each in [*sys.modules.items()] if key.startswith(("solo_engine", "pydantic")) or key in name
    )
    with suppress(OSError, Refused):
        stamps = _stamps(filter(None, (vars(each).get("__file__") for each in modules)))
        if all(changed < _STARTED for _, changed in stamps.values()):  # or what is running may be older than its file
            FOLDER.mkdir(exist_ok=True)
            write_whole(_path(kind), pickle.dumps((name, stamps)) + pickle.dumps(schema), replace=True)
    return schema


def _bare(node: Any) -> Any:
    """A schema less its `metadata`, which serves JSON schemas alone and would bring pydantic back in."""
    if type(node) is dict:
        is_schema = isinstance(node.get("type"), str)
        return {key: _bare(each) for key, each in node.items() if not (is_schema and key == "metadata")}
    return type(node)(map(_bare, node)) if type(node) in (list, tuple) else node
