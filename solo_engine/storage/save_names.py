"""A save's name as typed, and the file name that holds it on any system."""

import re
import unicodedata
from urllib.parse import unquote

from solo_engine.core.errors import Refused
from solo_engine.core.names import clean

LONGEST_STEM = 200  # bytes, which leaves room in 255 for the endings of a draft and its journal
_UNSAFE = re.compile(
    r"""[<>:"/\\|?*]
    | %(?=[0-9a-f]{2})  # would read back as an escape
    | ^\.  # would hide the file
    | ^(?=(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³])\ *(\.|$)).  # a device on Windows
    """,
    re.VERBOSE | re.IGNORECASE,
)


def to_stem(name: str) -> str:
    if not name.strip() or re.search("[\t\n]", name) or clean(name) != name:
        raise Refused("A name that is blank or holds a control character cannot name a file. Type another.")
    stem = _UNSAFE.sub(lambda found: f"%{ord(found[0]):02X}", name)
    if len(stem.encode()) > LONGEST_STEM:
        raise Refused(f"'{name[:40]}...' is too long to name a file. Shorten it.")
    return stem


def from_stem(stem: str) -> str:
    return unquote(stem)


def composed(name: str) -> str:
    """One spelling for each accent, since some file systems store another."""
    return unicodedata.normalize("NFC", name)


def caseless(name: str) -> str:
    """The form in which two names are one file on macOS or Windows."""
    return composed(name).casefold()
