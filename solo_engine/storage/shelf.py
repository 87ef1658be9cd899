"""The folder of saves. Listing it loads no game."""

from collections.abc import Iterator
from contextlib import closing
from datetime import date
from pathlib import Path

from solo_engine.names import Refused, clean, pick
from solo_engine.storage.database import SUFFIX, faults, open_existing
from solo_engine.storage.places import slug, unused
from solo_engine.values import Value


class Spine(Value):
    name: str
    title: str = ""
    party: str = ""
    turn: int = 0
    over: bool = False
    fault: str = ""
    played: str = ""

    def __str__(self) -> str:
        return clean(
            self.fault or f"{self.title}, with {self.party}: {'ended at ' * self.over}turn {self.turn}, {self.played}"
        )


class Shelf:
    def __init__(self, home: Path) -> None:
        self.folder = home / "saves"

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
                yield Spine(path.stem, title, party, turn, over, played=played)
            except Refused as refusal:
                yield Spine(path.stem, fault=str(refusal))

    def find(self, name: str | None) -> Path:
        paths = {path.stem: path for path in self.paths()}
        if not paths:
            raise Refused("There are no saved games yet. Start one with `solo`.")
        if name is None:
            return next(iter(paths.values()))
        name = name.removesuffix(SUFFIX)
        return paths.get(name) or paths.get(slug(name)) or paths[pick(name, paths, "save")]

    def rename(self, name: str, new_name: str) -> Path:
        path, new_path = self.find(name), self.vacant(new_name, exactly=True)
        open_existing(path).close()  # rolls back a turn that a crash left half written, whose journal has the old name
        return path.rename(new_path)

    def delete(self, path: Path) -> None:
        path.unlink()
        path.with_name(f"{path.name}-journal").unlink(missing_ok=True)

    def vacant(self, name: str, *, exactly: bool) -> Path:
        """A path that holds no save. A name that was asked for `exactly` is refused if taken."""
        path = unused(self.folder, slug(name), SUFFIX)
        if exactly and path.stem != slug(name):
            raise Refused(
                f"A save called {slug(name)} exists. Play on with `solo resume {slug(name)}`, or pick another name."
            )
        self.folder.mkdir(parents=True, exist_ok=True)
        return path
