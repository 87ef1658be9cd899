"""The services that a game's own commands are given. Each imports what it needs when it is called."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from solo_engine.view.asker import Asker
from solo_engine.view.lines import TableRoll

if TYPE_CHECKING:
    from solo_engine.games.parts import HeroFiles


class Services:
    def asker(self) -> Asker:
        from solo_engine.terminal import asking

        return asking

    def hero_files(self, game: str) -> "HeroFiles":
        from solo_engine.storage.heroes import HeroFolder
        from solo_engine.storage.settings import Settings

        return HeroFolder(Settings().home, game)

    def scenario(self, name: str) -> Any:
        from solo_engine.storage.scenarios import load

        return load(name)

    def counting(self, label: str, total: int) -> Iterator[int]:
        from solo_engine.terminal.progress import counting

        return counting(label, total)

    def describe(self, roll: TableRoll, **story_options: Any) -> None:
        from solo_engine.session.tabletop import describe
        from solo_engine.terminal.modes import show_once

        as_json = story_options.pop("as_json")
        show_once(
            describe(roll, **story_options),
            as_json=as_json,
            lines=click.get_current_context().find_root().params["lines"],
        )
