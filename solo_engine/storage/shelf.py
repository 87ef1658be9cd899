"""The folder of saves. Listing it loads no game."""

import shlex
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import date
from pathlib import Path

from solo_engine.core.errors import Refused
from solo_engine.core.files import unused
from solo_engine.core.names import clean, fold, suggest
from solo_engine.core.values import Value
from solo_engine.storage.database import SUFFIX, faults, open_existing
from solo_engine.storage.save_names import caseless, composed, from_stem, to_stem
from solo_engine.storage.writing import make_folder, write_faults

LONGEST_DEFAULT_NAME = 48  # characters, so that it fits in a file name at four bytes each


class Spine(Value):
    name: str
    title: str = ""
    party: str = ""
    turn: int = 0
    over: bool = False
    fault: str = ""
    played: str = ""

    def __str__(self) -> str:
        turn = f"ended at turn {self.turn}" if self.over else f"turn {self.turn}"
        return clean(self.fault or f"{self.title}, with {self.party}: {turn}, {self.played}")


class Shelf:
    def __init__(self, home: Path) -> None:
        self.folder = home / "saves"

    @staticmethod
    def name_of(path: Path) -> str:
        """A save's name, as it was typed."""
        return from_stem(path.name.removesuffix(SUFFIX))

    def paths(self) -> list[Path]:
        """The most recently played first."""
        found = (path for path in self.folder.glob(f"*{SUFFIX}") if path.is_file())
        return sorted(found, key=lambda path: -path.stat().st_mtime_ns)

    def spines(self) -> Iterator[Spine]:
        for path in self.paths():
            try:
                with closing(open_existing(path)) as db, faults(path):
                    game = dict(db.execute("SELECT * FROM game WHERE key IN ('title', 'party', 'over')"))
                    turn = db.execute("SELECT max(number) FROM turns").fetchone()[0]
                played = date.fromtimestamp(path.stat().st_mtime).isoformat()
                title, party, over = game.get("title", ""), game.get("party", ""), bool(game.get("over"))
                yield Spine(self.name_of(path), title, party, turn, over, played=played)
            except Refused as refusal:
                yield Spine(self.name_of(path), fault=str(refusal))

    def find(self, name: str | None) -> Path:
        """The save to open: the latest, or the one with this name, whatever its case and accents."""
        return self._saves()[0] if name is None else self._named(name, str, composed, caseless, fold)

    def find_exactly(self, name: str) -> Path:
        """The save to rename or delete."""
        return self._named(name, str, composed)

    def _saves(self) -> list[Path]:
        if paths := self.paths():
            return paths
        raise Refused("There are no saved games yet. Start one with `solo`.")

    def _named(self, name: str, *forms: Callable[[str], str]) -> Path:
        """Names are compared in each of the `forms` in turn, and then with the files' own names."""
        names = {path: self.name_of(path) for path in self._saves()}
        for form in forms:
            found = [path for path, known in names.items() if form(known) == form(name)]
            if len(found) > 1:
                choices = " or ".join(f"'{names[path]}'" for path in found)
                raise Refused(f"'{name}' could mean {choices}. Type the name exactly.")
            if found:
                return found[0]
        for path in names:
            if name in (path.name, path.stem):
                return path
        raise Refused(f"There is no save called '{name}'. {suggest(name, names.values())}")

    def rename(self, name: str, new_name: str) -> Path:
        path, new_path = self.find_exactly(name), self._path(new_name)
        self._require_free(new_name, but=path)
        open_existing(path).close()  # rolls back a turn that a crash left half written, whose journal has the old name
        with write_faults(new_path):
            return path.rename(new_path)

    def delete(self, path: Path) -> None:
        path.unlink()
        path.with_name(f"{path.name}-journal").unlink(missing_ok=True)

    def vacant(self, name: str, *, exactly: bool) -> Path:
        """A path that holds no save. A name that was asked for `exactly` is refused if taken; any other is numbered."""
        if exactly:
            self._require_free(name)
        else:
            taken = {caseless(self.name_of(path)) for path in self.paths()}
            name = unused(name[:LONGEST_DEFAULT_NAME], lambda each: caseless(each) in taken)
        path = self._path(name)
        make_folder(self.folder)
        return path

    def _path(self, name: str) -> Path:
        return self.folder / f"{to_stem(name)}{SUFFIX}"

    def _require_free(self, name: str, but: Path | None = None) -> None:
        for known in (self.name_of(path) for path in self.paths() if path != but):
            if caseless(known) == caseless(name):
                resume = f"solo resume {shlex.quote(known)}"
                raise Refused(f"A save called {known} exists. Play on with `{resume}`, or pick another name.")
