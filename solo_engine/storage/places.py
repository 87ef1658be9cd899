"""Where shipped files are, and what may name a file."""

import re
from importlib.resources import files
from itertools import count
from pathlib import Path

from solo_engine.names import Refused, fold


def shipped(folder: str) -> Path:
    """`prompts`, `scenarios` or `docs`, as installed."""
    path = Path(str(files("solo_engine") / folder))
    if not path.is_dir():
        raise Refused(
            f"{path} should be a link to the {folder} folder, but this clone was made without symbolic links. "
            "Clone again with `git clone -c core.symlinks=true`, or run `uv tool install .` and then `solo`."
        )
    return path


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


def unused(folder: Path, stem: str, suffix: str) -> Path:
    paths = (folder / f"{stem}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))
    return next(path for path in paths if not path.exists())
