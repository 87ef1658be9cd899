"""A scenario or hero file, checked by pydantic and faulted by line, in plain words."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar

from pydantic_core import ErrorDetails, ValidationError

from solo_engine.core.errors import Refused
from solo_engine.core.names import suggest
from solo_engine.storage.schemas import Codec
from solo_engine.storage.yaml_text import YamlText
from solo_engine.story.review.outline import Problem

T = TypeVar("T")


class Document(YamlText):
    def describe(self, problems: Iterable[Problem]) -> list[str]:
        """A line for each problem and for each of the text's own warnings, with errors first."""
        found = {(each.warning, self.line(each.path), each.message) for each in problems}
        found |= {(True, line, message) for line, message in self.warnings}
        return [
            f"{self.path}:{line}: {'warning: ' if warning else ''}{message}" for warning, line, message in sorted(found)
        ]

    def validate(self, codec: Codec[T]) -> T:
        try:
            return codec.from_data(self.data)
        except ValidationError as error:
            schema = codec.json_schema()
            problems = [Problem(each["loc"], _explain(each, schema)) for each in error.errors()]
            raise Refused("\n".join(self.describe(problems))) from None


_EXPECTED = {
    "tuple_type": "a list, such as [one, two]",
    "dict_type": "lines of `key: value`",
    "string_type": "plain text (put it in quotes)",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "bool_parsing": "true or false",
}


def _explain(error: ErrorDetails, schema: Mapping[str, Any]) -> str:
    *parents, key = [step for step in error["loc"] if step != "[key]"] or [""]
    name = key if isinstance(key, str) else next((str(step) for step in parents[::-1] if isinstance(step, str)), "")
    match error["type"]:
        case "unexpected_keyword_argument" | "extra_forbidden":
            comma = "If it is part of a sentence inside { }, put the sentence in quotes."
            return f"Unknown key '{key}'. {suggest(name, _keys_at(schema, parents)) if error['input'] else comma}"
        case "missing":
            return f"`{name}` is missing here. Add it."
        case "value_error":
            return str(error["ctx"]["error"])
        case "enum" | "literal_error":
            known = error["ctx"]["expected"].replace(" or ", ", ").replace("'", "").split(", ")
            return f"'{error['input']}' is not allowed here. {suggest(str(error['input']), filter(None, known))}"
        case "less_than_equal" if name == "format":
            return "This file is in a newer format. Update Solo Engine."
        case "dataclass_type":
            return f"`{name}` should be `key: value` pairs, from: {', '.join(_keys_at(schema, [*parents, key]))}."
        case kind if kind in _EXPECTED:
            return f"`{name}` should be {_EXPECTED[kind]}."
    return f"`{name}`: {error['msg']}."


def _keys_at(schema: Mapping[str, Any], path: list[str | int]) -> list[str]:
    def branches(node: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
        if "$ref" in node:
            node = schema["$defs"][node["$ref"].rpartition("/")[2]]
        yield node
        for each in (*node.get("anyOf", ()), *([node["items"]] if "items" in node else ())):
            yield from branches(each)

    found = list(branches(schema))
    for step in (step for step in path if isinstance(step, str)):
        inner = (node.get("properties", {}).get(step) or node.get("additionalProperties") for node in found)
        found = [branch for node in inner if isinstance(node, dict) for branch in branches(node)]
    return list(dict.fromkeys(key for node in found for key in node.get("properties", ())))
