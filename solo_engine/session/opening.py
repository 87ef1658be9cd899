"""Opening a game, new or saved."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from solo_engine import games
from solo_engine.dunemaster.wishes import left_out
from solo_engine.session.passages import present
from solo_engine.session.play import Play
from solo_engine.session.recap import recap
from solo_engine.session.session import Session
from solo_engine.session.slash.revising import history
from solo_engine.session.writing import with_written_lines
from solo_engine.storage.offers import Offers
from solo_engine.storage.saves import Position, Save
from solo_engine.storage.settings import Settings
from solo_engine.story.premise import Premise
from solo_engine.story.scenario import Scenario
from solo_engine.story.step import start
from solo_engine.view.data import event_data
from solo_engine.view.telling import make_page
from solo_engine.view.updates import Happened, Redraw, Show, Update, say


class Opened(NamedTuple):
    """A session, and its first screen."""

    session: Session
    updates: Iterator[Update]


def begin(
    path: Path,
    scenario: Scenario,
    party: Sequence[Any],
    seed: int,
    premise: Premise,
    settings: Settings,
    *,
    offline: bool,
) -> Opened:
    """The first turn is on disk before anything is shown."""
    game, events = start(scenario, games.ruleset(scenario.rules), party, seed, premise)
    draft = Save.draft(path, game)
    with closing(draft.db):
        play = Play(draft, Position(game, 0, Offers()), settings, offline=offline)
        events = with_written_lines(play, events)
        page = make_page(play.voice, game.state, events, 0, "", quote=False)
        play.commit(page, game, Offers(), events=events)
        play.save = draft.copy_to(path)
    return _opened(play, [Happened([event_data(event) for event in events])], present(play, page))


def reopen(path: Path, settings: Settings, *, offline: bool) -> Opened:
    save = Save.open(path)
    play = Play(save, save.latest(), settings, offline=offline)
    return _opened(play, [Show(list(recap(play))), history(play)])


def _opened(play: Play, *parts: Iterable[Update]) -> Opened:
    session = Session(play)

    def updates() -> Iterator[Update | Redraw]:
        if play.server:
            yield say(play.server.introduction, "hint")
            yield from (say(warning, "warning") for warning in left_out(play.style))
        for part in parts:
            yield from part
        yield Redraw()

    return Opened(session, session.playing(updates()))
