"""Where shipped files are, and what may name a file."""

import re
from collections.abc import Callable
from itertools import count
from pathlib import Path

from solo_engine.core.errors import Refused
from solo_engine.core.names import fold


def shipped(folder: str) -> Path:
    """`prompts`, `scenarios` or `docs`: inside the package once installed, and beside it in a clone."""
    package = Path(__file__).parents[1]
    return package / folder if (package / folder).is_dir() else package.parent / folder


def slug(name: str) -> str:
    """A name that is safe as a file's, on any system."""
    safe = re.sub(r"\W+", "-", fold(name)).strip("-")[:60]
    if not safe:
        raise Refused(f"'{name}' cannot name a file. Use some letters or digits.")
    return f"{safe}-1" if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", safe) else safe


def read_text(path: Path, largest: int) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(largest + 1)
        if len(raw) > largest:
            raise Refused(f"{path} is larger than the limit of {largest:,} bytes. Shorten or split it.")
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refused(f"{path} is not UTF-8 text. Save it again with the encoding UTF-8.") from None
    except OSError as error:
        raise Refused(f"{path} cannot be read: {error.strerror}. Check the path.") from None


def unused(name: str, taken: Callable[[str], bool]) -> str:
    """The first of `name`, `name-2`, `name-3` and so on that is not taken."""
    names = (name if number == 1 else f"{name}-{number}" for number in count(1))
    return next(each for each in names if not taken(each))
