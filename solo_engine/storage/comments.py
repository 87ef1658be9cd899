"""Telling a comment from text that a # has cut short, in YAML and in settings."""

import re

_CODE = re.compile(r"[a-z0-9_./:-]+(?:, *[a-z0-9_.-]+)*|(?i:\w+ *\+ *\w+ +vs +\w+)")
_FIX = "To keep it, put the whole value in quotes. For a comment, put two spaces before the # and one after."


def cuts_text(value: str, rest: str) -> bool:
    """Whether the `rest` of an unquoted value's line, which its parser takes for a comment, is plainly more of it."""
    return bool(_doubt(value, rest) and re.match(r"\s*#[^\s#]", rest))


def _doubt(value: str, rest: str) -> bool:
    found = re.match(r"(\s*)#(\S?)", rest)
    if not found or value.isdecimal():
        return False
    set_apart = found[1] not in ("", " ")
    return found[2].isdecimal() or not (set_apart or is_code(value))


def is_code(value: str) -> bool:
    """Whether a value is ids or a roll, and so no sentence."""
    return bool(_CODE.fullmatch(value))


def check_comment(value: str, rest: str) -> str:
    """A warning, if the `rest` of an unquoted value's line may be more of the value."""
    ended = value.endswith((".", "!", "?")) or not value
    if cuts_text(value, rest) or (_doubt(value, rest) and not ended):
        return f"'{rest.strip()[:40]}' is read as a comment, and left out. {_FIX}"
    return ""
