"""Where shipped files are, and what may name a file."""

import re
import unicodedata
from collections.abc import Callable
from itertools import count
from pathlib import Path

from solo_engine.core.errors import Refused
from solo_engine.core.names import fold


def shipped(folder: str) -> Path:
    """`prompts`, `scenarios` or `docs`: inside the package once installed, and beside it in a clone."""
    package = Path(__file__).parents[1]
    return package / folder if (package / folder).is_dir() else package.parent / folder


def typed_path(typed: str | Path) -> Path:
    """A path with its ~ expanded. A name such as ~draft.yaml is nobody's home, and stays as it is."""
    try:
        return Path(typed).expanduser()
    except RuntimeError:
        return Path(typed)


def slug(name: str) -> str:
    """A name that is safe as a file's, on any system."""
    safe = re.sub(r"\W+", "-", fold(name)).strip("-")[:60]
    if not safe:
        raise Refused(f"'{name}' cannot name a file. Use some letters or digits.")
    return _unreserved(safe)


def readable_name(name: str) -> str:
    """A file's name that keeps its capitals and spaces. It is safe on any system, and inside a Markdown link."""
    kept = "".join(each if unicodedata.category(each)[0] in "LMN" or each in "'’,-" else " " for each in name)
    short = " ".join(unicodedata.normalize("NFC", kept).split())[:60].encode()[:120].decode(errors="ignore")
    return _unreserved(short.strip(" ,-") or "Unnamed")


def _unreserved(name: str) -> str:
    return f"{name}-1" if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", fold(name)) else name


def read_bytes(path: Path, largest: int) -> bytes:
    """A file, read no further than it takes to see that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(largest + 1)
    except OSError as error:
        raise Refused(f"{path} cannot be read: {error.strerror}. Check the path.") from None


def decoded(raw: bytes, what: object, encoding: str = "utf-8-sig") -> str:
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError:
        raise Refused(f"{what} is not UTF-8 text. Save it again with the encoding UTF-8.") from None


def read_text(path: Path, largest: int) -> str:
    if len(raw := read_bytes(path, largest)) > largest:
        raise Refused(f"{path} is larger than the limit of {largest:,} bytes. Shorten or split it.")
    return decoded(raw, path)


def unused(name: str, taken: Callable[[str], bool]) -> str:
    """The first of `name`, `name-2`, `name-3` and so on that is not taken."""
    names = (name if number == 1 else f"{name}-{number}" for number in count(1))
    return next(each for each in names if not taken(each))
