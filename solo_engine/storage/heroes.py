"""Heroes kept as files that a person can edit."""

from pathlib import Path
from typing import Any

from solo_engine.core.errors import Refused
from solo_engine.core.files import slug, unused
from solo_engine.core.names import fold
from solo_engine.games import roster
from solo_engine.games.parts import HeroFormat
from solo_engine.storage.writing import make_folder, write_whole


class HeroFolder:
    """One game's kept heroes. Listing them loads none, so pydantic is imported only to read or write one."""

    def __init__(self, home: Path, game: str) -> None:
        self.folder, self.roster = home / "heroes", roster(game)

    def _format(self) -> HeroFormat:
        if not self.roster.hero_format:
            raise Refused(self.roster.without_files)
        return self.roster.hero_format()

    def paths(self) -> list[Path]:
        return sorted(self.folder.glob("*.yaml"))

    def read(self, path: Path) -> Any:
        from solo_engine.core.notices import warn
        from solo_engine.storage.documents import Document
        from solo_engine.storage.schemas import codec

        document, form = Document(path), self._format()
        record = document.validate(codec(form.record))
        for warning in document.describe(()):
            warn(warning)
        try:
            return form.to_hero(record)
        except Refused as refusal:
            raise Refused(f"{path}:{document.line(str(refusal).split()[:1])}: {refusal}") from None

    def keep(self, hero: Any) -> Path:
        """Write a new file, under a name that means no other hero, kept or built in."""
        import yaml

        form = self._format()
        taken = {fold(name) for name in (*form.built_in, *(path.stem for path in self.paths()))}
        stem = unused(slug(hero.name if any(map(str.isalnum, hero.name)) else "hero"), lambda name: fold(name) in taken)
        path = self.folder / f"{stem}.yaml"
        make_folder(self.folder)
        write_whole(path, yaml.safe_dump(form.to_data(hero), allow_unicode=True, sort_keys=False))
        return path
