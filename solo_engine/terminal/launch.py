"""Starting and resuming a game, in whichever mode suits."""

import os
import secrets
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from solo_engine.storage.settings import Settings
from solo_engine.storage.shelf import Shelf
from solo_engine.terminal.asking import ask_text, choose, say
from solo_engine.terminal.streams import interactive, tidy_line

if TYPE_CHECKING:
    from solo_engine.session.turns import Session
    from solo_engine.terminal.modes import Opener
    from solo_engine.terminal.view import View

MOST_SAVES_OFFERED = 4
OTHER_STORIES = "Other stories"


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


def from_menu(*, offline: bool, lines: bool) -> None:
    """A newcomer goes straight to the first adventure. Anyone else may continue, or pick a story."""
    from solo_engine.dice import loose
    from solo_engine.storage.library import listings
    from solo_engine.terminal.creation import pick_hero
    from solo_engine.terminal.parties import asked_for

    settings, hero = Settings(), None
    shelf, stories = Shelf(settings.home), {each.title: each for each in listings()}
    story = next(iter(stories.values()))
    server = None if offline else settings.server()
    say("Solo Engine", bold=True)
    say(f"Narrated by {server.model}." if server else "Playing offline. `solo setup` adds an AI Dunemaster.")
    if not shelf.paths():
        say(f"\n{story.title}: {story.blurb}")
        hero = pick_hero(settings.home, loose(), {OTHER_STORIES: "Campaigns, open adventures and D.N.A."})
    if hero in (None, OTHER_STORIES):
        unfinished = (spine for spine in shelf.spines() if not spine.over and not spine.fault)
        saves = {f"Continue {spine.name}": spine for spine in islice(unfinished, MOST_SAVES_OFFERED)}
        options = {name: str(spine) for name, spine in saves.items()} | {t: s.blurb for t, s in stories.items()}
        picked = choose("What will you play?", options)
        if picked in saves:
            return resume(settings, shelf.find(saves[picked].name), offline=offline, lines=lines)
        story, hero = stories[picked], None
    return start(
        settings, story.id, lambda world, seed: asked_for(settings, world, seed, hero), offline=offline, lines=lines
    )
