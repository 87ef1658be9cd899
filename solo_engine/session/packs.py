"""Importing a player's files, and keeping them as a pack."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from solo_engine.core.errors import Refused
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
    """Each file's name and bytes, read no further than it takes to see that it is too large."""
    for path in paths:
        try:
            with path.open("rb") as file:
                raw = file.read(MOST_BYTES + 1)
        except OSError as error:
            raise Refused(f"{path} cannot be read: {error.strerror}. Check the path.") from None
        yield path.name, raw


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
