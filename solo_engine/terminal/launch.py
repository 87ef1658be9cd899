"""Starting and resuming a game, in whichever mode suits."""

import os
import secrets
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from solo_engine.storage.settings import Settings
from solo_engine.storage.shelf import Shelf
from solo_engine.terminal.asking import ask_text
from solo_engine.terminal.streams import interactive, tidy_line

if TYPE_CHECKING:
    from solo_engine.session.turns import Session
    from solo_engine.terminal.modes import Opener
    from solo_engine.terminal.view import View


def _mode(*, as_json: bool, lines: bool) -> Callable[["Opener"], None]:
    from solo_engine.terminal import modes

    if as_json:
        return modes.play_in_json
    plain = lines or not interactive() or os.environ.get("TERM") == "dumb"
    return modes.play_in_lines if plain else modes.play_in_terminal


def resume(settings: Settings, path: Path, *, offline: bool, as_json: bool = False, lines: bool = False) -> None:
    from solo_engine.session.opening import reopen
    from solo_engine.terminal.board import recap

    def opener(view: "View") -> "Session":
        session = reopen(path, view, settings, offline=offline)
        recap(session, view)
        return session

    _mode(as_json=as_json, lines=lines)(opener)


def start(
    settings: Settings,
    scenario: str,
    party: Callable[[Any, int], Sequence[Any]],
    *,
    offline: bool,
    seed: int | None = None,
    save: str | None = None,
    premise: str | None = None,
    as_json: bool = False,
    lines: bool = False,
) -> None:
    """`party` is given the world and the seed. With `premise` None, an open adventure asks for one."""
    from solo_engine.session.opening import begin
    from solo_engine.storage.scenarios import load

    world, shelf = load(scenario), Shelf(settings.home)
    seed = secrets.randbelow(2**32) if seed is None else seed
    if save is not None:
        shelf.vacant(save, exactly=True)
    members = party(world, seed)
    if premise is None and world.scenario.tables:
        premise = ask_text("\nWhat is the story about? Enter rolls one.", longest=500)
    path = shelf.vacant(save or Path(scenario).stem, exactly=save is not None)
    words = tidy_line(premise or "")
    _mode(as_json=as_json, lines=lines)(
        lambda view: begin(path, world, members, seed, words, view, settings, offline=offline)
    )
