"""How a file may write a value. These notes are for pydantic, but import it only when it asks, as it is slow to load.

For the same reason a field's key and limits go in its dataclass `metadata`, which pydantic reads as it would a `Field`.
"""

from collections.abc import Callable
from typing import Annotated, Any

from typing_extensions import TypeAliasType

from solo_engine.core.values import Value


class Shorthand(Value):
    """A file may give any of the `written` types, and `expand` makes the full form of it."""

    expand: Callable[[object], object]
    written: Any

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        from pydantic import BeforeValidator

        return handler(Annotated[source, BeforeValidator(self.expand, json_schema_input_type=self.written)])


class ByKind(Value):
    """The members of a union are told apart by their `kind`."""

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        from pydantic import Field

        return handler(Annotated[source, Field(discriminator="kind")])


class NotForAuthors(Value):
    """The game fills this field in, so it is left out of the schema that editors use."""

    def __get_pydantic_json_schema__(self, *_: Any) -> Any:
        from pydantic_core import PydanticOmit

        raise PydanticOmit


def _names(value: object) -> object:
    return [name.strip() for name in value.split(",") if name.strip()] if isinstance(value, str) else value


def _texts(value: object) -> object:
    return ([value] if value else []) if isinstance(value, str) else value


# pydantic builds a named alias once, and a plain one at each use.
Names = TypeAliasType("Names", Annotated[tuple[str, ...], Shorthand(_names, str | list[str])])
Texts = TypeAliasType("Texts", Annotated[tuple[str, ...], Shorthand(_texts, str | list[str])])
