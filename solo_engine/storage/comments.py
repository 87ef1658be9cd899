"""Telling a comment from text that a # has cut short, in YAML and in settings."""

import re

from solo_engine.names import Refused

_CODE = re.compile(r"[a-z0-9_./:-]+|(?i:\w+ *\+ *\w+ +vs +\w+)")
_FIX = "To keep it, put the whole value in quotes. For a comment, put two spaces before the # and one after."


def check_comment(value: str, rest: str) -> str:
    """A warning if the `rest` of an unquoted value's line may be more of the value. If it plainly is, a refusal."""
    found = re.match(r"(\s*)#(\S?)", rest)
    if not found or value.isdecimal():
        return ""
    set_apart, first = found[1] not in ("", " "), found[2]
    if not first.isdecimal() and (set_apart or _CODE.fullmatch(value)):
        return ""
    message = f"'{rest.strip()[:40]}' is read as a comment, and left out. {_FIX}"
    if first not in ("", "#"):
        raise Refused(message)
    return "" if value.endswith((".", "!", "?")) or not value else message
