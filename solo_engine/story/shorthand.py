"""Types that let a file give one thing, or a list of them."""

from typing import Annotated

from pydantic import BeforeValidator
from typing_extensions import TypeAliasType


def _names(value: object) -> object:
    return [name.strip() for name in value.split(",") if name.strip()] if isinstance(value, str) else value


def _texts(value: object) -> object:
    return ([value] if value else []) if isinstance(value, str) else value


# pydantic builds a named alias once, and a plain one at each use.
Names = TypeAliasType(
    "Names", Annotated[tuple[str, ...], BeforeValidator(_names, json_schema_input_type=str | list[str])]
)
Texts = TypeAliasType(
    "Texts", Annotated[tuple[str, ...], BeforeValidator(_texts, json_schema_input_type=str | list[str])]
)
