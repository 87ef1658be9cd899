"""YAML that people write: read within limits, checked by pydantic, and faulted by file and line."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML, events, nodes
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from solo_engine.names import Refused, clean, suggest
from solo_engine.storage.places import read_text
from solo_engine.story.review import Problem

T = TypeVar("T")
LARGEST_FILE = 2_000_000
DEEPEST_NESTING = 20
MOST_VALUES = 150_000
# ruamel's C parser is ten times as quick as its own, but stops at a ? or : within { }, which YAML 1.2 allows.
# So it is shown private-use characters in their place.
_MASKS = {"?": "\ue000", ":": "\ue001"}
_UNMASK = {ord(mask): mark for mark, mask in _MASKS.items()}


def _cleaned(value: Any) -> Any:
    if isinstance(value, dict):
        return {_cleaned(key): _cleaned(each) for key, each in value.items()}
    return [_cleaned(each) for each in value] if isinstance(value, list) else clean(str(value)).translate(_UNMASK)


@dataclass
class Document:
    """Every value is read as text, and pydantic converts it, so `title: 1984` and `no:` stay what they look like."""

    path: Path
    text: str
    data: dict[str, Any]

    @classmethod
    def read(cls, path: Path, *, trusted: bool = False) -> "Document":
        text = read_text(path, LARGEST_FILE)
        try:
            if not trusted:
                text = re.sub(r"\?|(?<=\w):(?=[\w/])", lambda mark: _MASKS[mark[0]], text)
                _require_limits(path, text)
            data = YAML(typ="base").load(text)
        except MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise Refused(
                f"{path}:{line}: {_syntax_fault(str(error.problem), text.splitlines()[:line][-2:])}"
            ) from None
        except (YAMLError, TypeError) as error:
            raise Refused(f"{path}: {str(error).splitlines()[0]}. It must be plain YAML.") from None
        if not isinstance(data, dict):
            raise Refused(f"{path}:1: expected lines of `key: value`. `solo new` writes an example.")
        return cls(path, text, data if trusted else _cleaned(data))

    @cached_property
    def _root(self) -> nodes.Node:
        root: nodes.Node = YAML(typ="base").compose(self.text)
        return root

    def line(self, path: Sequence[str | int]) -> int:
        """Shorthand puts steps in a path that the file lacks; those are passed over."""
        if not path:
            return 1
        node, line = self._root, 0
        for step in path:
            if isinstance(node, nodes.MappingNode):
                key, value = next(((k, v) for k, v in node.value if k.value == step), (None, node))
                node, line = value, key.start_mark.line if key else line
            elif isinstance(node, nodes.SequenceNode) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
                line = node.start_mark.line
        return line + 1

    def describe(self, problems: Iterable[Problem]) -> list[str]:
        found = sorted({(each.warning, self.line(each.path), each.message) for each in problems})
        return [f"{self.path}:{line}: {'warning: ' * warning}{message}" for warning, line, message in found]

    def validate(self, adapter: TypeAdapter[T]) -> T:
        try:
            return adapter.validate_python(self.data)
        except ValidationError as error:
            schema = adapter.json_schema()
            problems = [Problem(each["loc"], _explain(each, schema)) for each in error.errors()]
            raise Refused("\n".join(self.describe(problems))) from None


def _syntax_fault(problem: str, nearby: list[str]) -> str:
    """The parser's own words seldom name the usual causes."""
    if "duplicate key" in problem:
        return f"{problem.split(' with value')[0]}. Rename or remove one."
    causes = {
        r"^ *\t": "this line is indented with a tab. Use spaces.",
        r"^```": "this ``` line is left over from a web page. Remove it, and the one at the end.",
        r"^ *\xa0|[:-]\xa0": "a no-break space stands here or just above, where YAML needs a plain one. Type it again.",
    }
    usual = (
        f"{problem}. Check the indentation, and put quotes round text that holds `: ` or `#`, or a comma inside {{ }}."
    )
    return next((cause for sign, cause in causes.items() if any(re.search(sign, line) for line in nearby)), usual)


def _require_limits(path: Path, text: str) -> None:
    depth = 0
    for count, event in enumerate(YAML(typ="base").parse(text)):
        depth += isinstance(event, events.CollectionStartEvent) - isinstance(event, events.CollectionEndEvent)
        if isinstance(event, events.AliasEvent):
            fault = "aliases (*name) are not allowed. Write the text out, or put it in quotes"
        elif depth > DEEPEST_NESTING:
            fault = f"nested more than {DEEPEST_NESTING} deep. Check the brackets"
        elif count > MOST_VALUES:
            fault = f"more than {MOST_VALUES:,} keys and values. Split the file"
        else:
            continue
        raise Refused(f"{path}:{event.start_mark.line + 1}: {fault}.")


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
            comma = " If it is part of a sentence inside { }, put the sentence in quotes." * (not error["input"])
            return f"Unknown key '{key}'.{comma or ' ' + suggest(name, _keys_at(schema, parents))}"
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
