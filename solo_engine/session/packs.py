"""Importing a player's files, and keeping them as a pack."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from solo_engine.core.files import read_bytes
from solo_engine.core.values import Value
from solo_engine.storage.packs import PackFolder
from solo_engine.story.review.packs import counts
from solo_engine.tools.importing.convert import convert
from solo_engine.tools.importing.limits import MOST_BYTES


class KeptPack(Value):
    """A pack now on disk. `report` says what was taken and left out."""

    id: str
    path: Path
    counts: dict[str, int]
    report: tuple[str, ...]
    warnings: tuple[str, ...]


def read_files(paths: Iterable[Path]) -> Iterator[tuple[str, bytes]]:
    return ((path.name, read_bytes(path, MOST_BYTES)) for path in paths)


def import_pack(
    home: Path,
    files: Iterable[tuple[str, bytes]],
    *,
    name: str = "",
    may_replace: Callable[[Path], bool] = lambda path: False,
) -> KeptPack:
    """Make one pack of these (file name, bytes) pairs. It replaces another only if `may_replace` agrees."""
    made = convert(files, name)
    path = PackFolder(home).keep(made.pack, may_replace)
    return KeptPack(path.stem, path, counts(made.pack), made.report, made.warnings)
