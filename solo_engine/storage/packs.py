"""The packs on offer: the player's own and the shipped ones. Listing them loads none."""

import re
from collections.abc import Callable, Iterable
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING

from solo_engine.core.errors import Refused
from solo_engine.core.files import shipped, slug
from solo_engine.core.names import clean, fold
from solo_engine.core.values import Value
from solo_engine.storage.kept import kept
from solo_engine.storage.library import find
from solo_engine.storage.writing import make_folder, write_whole

if TYPE_CHECKING:
    from solo_engine.story.pack import Pack

OPENING_SIZE = 8192
_AFTER_THE_HEAD = re.compile(r"(?!(?:format|pack|blurb) *:)\w+ *:")


class PackListing(Value):
    id: str
    title: str
    blurb: str
    shipped: bool


def _opening(path: Path) -> str:
    """A file's first lines. If it cannot be read, loading it says why."""
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            return file.read(OPENING_SIZE)
    except OSError:
        return ""


def _listing(pack_id: str, path: Path) -> PackListing:
    import yaml

    lines = takewhile(lambda line: not _AFTER_THE_HEAD.match(line), _opening(path).splitlines())
    try:
        head = yaml.load("\n".join(lines), yaml.CBaseLoader)
        title, blurb = head["pack"].strip(), head.get("blurb", "").strip()
    except (yaml.YAMLError, LookupError, TypeError, AttributeError, RecursionError):
        title, blurb = pack_id, f"It does not open with its title. Try: solo validate {pack_id}"
    return PackListing(pack_id, clean(title), clean(blurb), shipped=path.parent == _shipped_folder())


def _words(path: Path) -> list[str]:
    found = re.search(r"(?ms)^words *:(.*?)(?=^\w|\Z)", _opening(path))
    return [word for each in re.split(r"[][,\n]", found[1]) if (word := each.strip(" \r\"'-"))] if found else []


def is_pack(path: Path) -> bool:
    """Whether a file is a pack rather than a scenario."""
    keys = re.findall(r"(?m)^(\w+) *:", _opening(path)) if path.is_file() else []
    return "pack" in keys and "rules" not in keys


def _read(path: Path) -> "Pack":
    from solo_engine.storage.pack_file import examine

    return examine(path)[0]


def _shipped_folder() -> Path:
    return shipped("scenarios") / "packs"


def _files_in(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.glob("*.yaml")) if path.is_file()}


class PackFolder:
    """The player's packs, with the shipped ones behind them. Pydantic is imported only to load or keep one."""

    def __init__(self, home: Path | None) -> None:
        """With no home, it has only the shipped ones."""
        self.folder = home / "packs" if home else _shipped_folder()

    def files(self) -> dict[str, Path]:
        return _files_in(_shipped_folder()) | _files_in(self.folder)

    def listings(self) -> list[PackListing]:
        return [_listing(pack_id, path) for pack_id, path in self.files().items()]

    def words(self) -> dict[str, list[str]]:
        """For each pack that has any, the words that pick it as a setting."""
        return {pack_id: words for pack_id, path in self.files().items() if (words := _words(path))}

    def locate(self, name: str) -> Path:
        return find(name, self.files(), "pack")

    def load(self, name: str) -> "Pack":
        """A pack, by its id or path."""
        path = self.locate(name)
        return kept("pack", lambda: _read(path), path) if path.parent == _shipped_folder() else _read(path)

    def load_all(self, names: Iterable[str]) -> tuple["Pack", ...]:
        """The packs of one game. One that is named twice comes once."""
        paths = {path.resolve(): name for name in names if (path := self.locate(name))}
        return tuple(map(self.load, paths.values()))

    def keep(self, pack: "Pack", may_replace: Callable[[Path], bool]) -> Path:
        """Write a pack under the id that its title gives."""
        from solo_engine.storage.pack_file import pack_text

        pack_id = slug(pack.pack)
        if fold(pack_id) in map(fold, _files_in(_shipped_folder())):
            raise Refused(f"A pack called '{pack_id}' comes with the game. Give yours another name, with --name.")
        path, text = self.folder / f"{pack_id}.yaml", pack_text(pack)
        replace = may_replace(path)
        make_folder(self.folder)
        write_whole(path, text, replace=replace)
        return path
