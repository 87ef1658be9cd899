"""What `solo` alone offers."""

from itertools import islice

from solo_engine.dice import loose
from solo_engine.storage.library import listings
from solo_engine.storage.settings import Settings
from solo_engine.storage.shelf import Shelf
from solo_engine.terminal.asking import choose, say
from solo_engine.terminal.creation import pick_hero
from solo_engine.terminal.launch import resume, start
from solo_engine.terminal.parties import asked_for

MOST_SAVES_OFFERED = 4
OTHER_STORIES = "Other stories"


def from_menu(*, offline: bool, lines: bool) -> None:
    """A newcomer goes straight to the first adventure. Anyone else may continue, or pick a story."""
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
