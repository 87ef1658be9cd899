"""Work that would be the same at every start, done once: pydantic's schemas, and reading the shipped YAML.

Results are kept beside Python's bytecode, and are trusted as it is: nothing of a player's goes there. Each is made
again when a file that it came from changes, or on every run if the folder cannot be written.
"""

import os
import pickle
import sys
import time
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from solo_engine.core.errors import Refused
from solo_engine.storage.writing import write_whole

T = TypeVar("T")
FOLDER = Path(__file__).with_name("__pycache__")
_STARTED = time.time_ns()


def kept(name: str, make: Callable[[], T], *sources: Path) -> T:
    """What `make` returns. It depends on these `sources`, our code, pydantic's, and any module in the `name`."""
    key = " ".join((name, __file__, *map(str, sources)))
    path = FOLDER / f"{zlib.crc32(key.encode(errors='replace')):08x}.{sys.implementation.cache_tag}.kept"
    with suppress(Exception), path.open("rb") as file:  # a damaged pickle may raise anything
        kept_key, stamps = pickle.load(file)
        if kept_key == key and stamps == _stamps(stamps):
            found: T = pickle.load(file)
            return found
    made = make()
    with suppress(OSError, Refused):
        stamps = _stamps([*map(str, sources), *_code_for(name)])
        if all(changed < _STARTED for _, changed in stamps.values()):  # or what is running may be older than its file
            FOLDER.mkdir(exist_ok=True)
            write_whole(path, pickle.dumps((key, stamps)) + pickle.dumps(made), replace=True)
    return made


def _code_for(name: str) -> list[str]:
    modules = [
        each for key, each in [*sys.modules.items()] if key.startswith(("solo_engine", "pydantic")) or key in name
    ]
    return [file for each in modules if (file := vars(each).get("__file__"))]


def _stamps(files: Iterable[str]) -> dict[str, tuple[int, int]]:
    found = {file: os.stat(file) for file in files}  # noqa: PTH116  (a Path for each would take three times as long)
    return {file: (each.st_size, max(each.st_mtime_ns, each.st_ctime_ns)) for file, each in found.items()}
