"""Checking, reading and writing a type of value. Once its schema is kept, that needs only pydantic's core."""

from functools import cache
from typing import Any, Generic, TypeVar

from pydantic_core import SchemaSerializer, SchemaValidator

from solo_engine.storage.kept import kept

T = TypeVar("T")


class Codec(Generic[T]):
    def __init__(self, kind: Any) -> None:
        self.kind, schema = kind, kept(repr(kind), lambda: _schema(kind))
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


def _schema(kind: Any) -> Any:
    from pydantic import TypeAdapter

    return _bare(TypeAdapter(kind).core_schema)


def _bare(node: Any) -> Any:
    """A schema less its `metadata`, which serves JSON schemas alone and would bring pydantic back in."""
    if type(node) is dict:
        is_schema = isinstance(node.get("type"), str)
        return {key: _bare(each) for key, each in node.items() if not (is_schema and key == "metadata")}
    return type(node)(map(_bare, node)) if type(node) in (list, tuple) else node
