"""Opening a game, new or saved."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from solo_engine.report.telling import tell
from solo_engine.session.passages import present
from solo_engine.session.screen import Screen
from solo_engine.session.turns import Session
from solo_engine.storage.saves import Margin, Page, Save
from solo_engine.storage.settings import Settings
from solo_engine.story.play import start
from solo_engine.story.world import World


def begin(
    path: Path,
    world: World,
    party: Sequence[Any],
    seed: int,
    premise: str,
    screen: Screen,
    settings: Settings,
    *,
    offline: bool,
) -> Session:
    """The first turn is on disk before anything is shown."""
    state, events = start(world, party, seed, premise)
    world = world.after(events)
    page = Page(number=0, input="", lines=tuple(tell(world, state, state, events)))
    draft = Save.draft(path, world, state)
    with closing(draft.db):
        with draft.writing():
            draft.add(page, state, None, events)
        session = Session(draft, (world, 0, state, Margin()), screen, settings, offline=offline)
        session.save, session.events = draft.copy_to(path), events
    present(session, page)
    return session


def reopen(path: Path, screen: Screen, settings: Settings, *, offline: bool) -> Session:
    save = Save.open(path)
    return Session(save, save.latest(), screen, settings, offline=offline)
