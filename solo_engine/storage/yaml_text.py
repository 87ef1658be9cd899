"""YAML that people write, read within limits. Every value is text, so `title: 1984` and `no:` stay as they look."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from yaml import CBaseLoader, MarkedYAMLError, YAMLError, events, parse

from solo_engine.core.errors import Refused
from solo_engine.core.files import read_text
from solo_engine.core.names import clean
from solo_engine.storage.comments import check_comment, cuts_text, is_code

Place = tuple[str | int, ...]
LARGEST_FILE = 2_000_000
DEEPEST_NESTING = 20
MOST_VALUES = 150_000
_PROSE_KEY = re.compile(r"\b(?:text|title|try|name|goal|notes|secret|success|failure|concept|gear): [^:]*$")
_TOO_DEEP = f"nested more than {DEEPEST_NESTING} deep. Check the brackets"

# libyaml is ten times as quick as a parser in Python, but takes some ? and : in text for syntax, above all within { }.
# So it is shown private-use characters in their place.
_QUESTION, _COLON = "\ue000", "\ue001"


class YamlText:
    """Values are gathered from the parser's events, so a file is refused at the first place where it passes a limit."""

    largest_file = LARGEST_FILE
    most_values = MOST_VALUES

    def __init__(self, path: Path) -> None:
        self.path = path
        text = unicodedata.normalize("NFC", read_text(path, self.largest_file))
        self._text = re.sub(r":(?<=\w:)(?=[\w/])", _COLON, text.replace("?", _QUESTION))
        # The parser may mark an empty value on a row after the last, and each row is read with the one below.
        self._rows = [*re.split("\r\n|[\r\n\x85\u2028\u2029]", text), "", ""] if "#" in text else []
        self.warnings: list[tuple[int, str]] = []
        self._events = self._within_limits()
        self._lines: dict[Place, int] = {(): 1}
        try:
            documents = [self._value(event, ()) for event in self._events if isinstance(event, events.NodeEvent)]
        except MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            cause = _syntax_fault(str(error.problem), self._text.splitlines()[:line][-2:])
            raise Refused(f"{path}:{line}: {cause}") from None
        except YAMLError as error:
            raise Refused(f"{path}: {str(error).splitlines()[0]}. It must be plain YAML.") from None
        if not documents or not isinstance(documents[0], dict):
            raise Refused(f"{path}:1: expected lines of `key: value`. `solo new` writes an example.")
        self.data: dict[str, Any] = documents[0]

    def _refusal(self, event: events.Event, fault: str) -> Refused:
        return Refused(f"{self.path}:{_line_of(event)}: {fault}.")

    def _within_limits(self) -> Iterator[events.Event]:
        for count, event in enumerate(parse(self._text, CBaseLoader)):
            if count > self.most_values:
                raise self._refusal(event, f"more than {self.most_values:,} keys and values. Split the file")
            if count > 1 and isinstance(event, events.DocumentStartEvent):
                raise self._refusal(event, "this line of --- begins a second document. Remove it")
            if self._rows and isinstance(event, events.ScalarEvent) and not event.style:
                self._check_comment(event)
            yield event

    def _check_comment(self, event: events.ScalarEvent) -> None:
        end: Any = event.end_mark
        line = end.line + 1
        row, below = self._rows[line - 1], self._rows[line]
        if "#" not in row and "#" not in below:
            return
        rest = row[end.column :]
        value = _restored(event.value)
        if not rest.strip() and _wraps_at_a_number(row, below):
            line, rest = line + 1, below
        if cuts_text(value, rest) and (_PROSE_KEY.search(row) or not is_code(value)):
            event.value = f"{event.value} {rest.strip()}".strip()
            self.warnings.append(
                (line, f"'{rest.strip()[:40]}' is kept as text, though other programs drop it. Quote it.")
            )
        elif warning := check_comment(value, rest):
            self.warnings.append((line, warning))

    def _value(self, event: events.Event, place: Place) -> Any:
        if isinstance(event, events.ScalarEvent):
            return _restored(event.value)
        if isinstance(event, events.AliasEvent):
            raise self._refusal(event, "aliases (*name) are not allowed. Write the text out, or put it in quotes")
        if len(place) >= DEEPEST_NESTING:
            raise self._refusal(event, _TOO_DEEP)
        keyed, values = isinstance(event, events.MappingStartEvent), dict[str | int, Any]()
        while not isinstance(first := next(self._events), events.CollectionEndEvent):
            if keyed and not isinstance(first, events.ScalarEvent):
                raise self._refusal(first, "a key must be plain text. Put quotes round text that begins with {, [ or *")
            step = self._value(first, place) if keyed else len(values)
            if step in values:
                raise self._refusal(first, f"found duplicate key '{step}'. Rename or remove one")
            inner = (*place, step)
            self._lines[inner] = _line_of(first)
            values[step] = self._value(next(self._events) if keyed else first, inner)
        return values if keyed else list(values.values())

    def line(self, path: Sequence[str | int]) -> int:
        """Shorthand puts steps in a path that the file lacks; those are passed over."""
        place: Place = ()
        for step in path:
            place = (*place, step) if (*place, step) in self._lines else place
        return self._lines[place]


def _line_of(event: events.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


def _restored(value: str) -> str:
    return clean(value).replace(_QUESTION, "?").replace(_COLON, ":")


def _wraps_at_a_number(row: str, below: str) -> bool:
    """Whether the text of one row runs on, indented, with such as `#12`."""
    found = re.match(r"( +)#\d", below)
    return found is not None and len(found[1]) > len(row) - len(row.lstrip(" -"))


def _syntax_fault(problem: str, nearby: list[str]) -> str:
    """The parser's own words seldom name the usual causes."""
    if "nesting depth" in problem:
        return f"{_TOO_DEEP}."
    causes = {
        r"^ *\t": "this line is indented with a tab. Use spaces.",
        r"^```": "this ``` line is left over from a web page. Remove it, and the one at the end.",
        r"^ *\xa0|[:-]\xa0": "a no-break space stands here or just above, where YAML needs a plain one. Type it again.",
    }
    usual = (
        f"{problem}. Check the indentation, and put quotes round text that holds `: ` or `#`, or a comma inside {{ }}."
    )
    return next((cause for sign, cause in causes.items() if any(re.search(sign, line) for line in nearby)), usual)
