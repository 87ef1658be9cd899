"""What comes before a game: the stories and saves on offer, and the party. It imports the game only once one opens."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from random import SystemRandom
from typing import TYPE_CHECKING, Any

from solo_engine import games
from solo_engine.core.dice import Dice, loose, seeded
from solo_engine.core.names import tidy_line
from solo_engine.core.values import Value, replace
from solo_engine.games.parts import PartyRequest
from solo_engine.storage.heroes import HeroFolder
from solo_engine.storage.library import listings
from solo_engine.storage.packs import PackFolder
from solo_engine.storage.settings import Settings
from solo_engine.storage.shelf import Shelf
from solo_engine.view.asker import Asker

if TYPE_CHECKING:
    from solo_engine.session.opening import Opened

MOST_SAVES_OFFERED = 4
OTHER_STORIES = {"Other stories": "Campaigns, open adventures and other games"}


class NewGame(Value):
    """What the player has said of a new game. A `party` that is already made stands in for the names."""

    scenario: str
    heroes: Sequence[str] = ()
    companions: Sequence[str] = ()
    alone: bool = False
    party: Sequence[Any] = ()
    seed: int | None = None
    save: str | None = None
    premise: str | None = None
    packs: Sequence[str] = ()


class Lobby:
    def __init__(self, *, offline: bool) -> None:
        self.settings, self.offline = Settings(), offline
        self.shelf = Shelf(self.settings.home)

    def resume(self, name: str | None) -> "Opened":
        path = self.shelf.find(name)
        from solo_engine.session.opening import reopen

        return reopen(path, self.settings, offline=self.offline)

    def start(self, wanted: NewGame, asker: Asker | None = None) -> "Opened":
        """With an `asker`, the player is asked for what they have not said."""
        from solo_engine.session.opening import begin
        from solo_engine.session.premises import filled_in
        from solo_engine.storage.scenarios import read
        from solo_engine.storage.stocking import with_packs
        from solo_engine.story.guests import guest_for_a_sheet
        from solo_engine.story.premise import read_premise

        scenario, premise = read(wanted.scenario), wanted.premise
        packs = (folder := PackFolder(self.settings.home)).load_all(wanted.packs)
        seed = SystemRandom().randrange(2**32) if wanted.seed is None else wanted.seed
        if wanted.save is not None:
            self.shelf.vacant(wanted.save, exactly=True)
        request = self._request(scenario.rules, wanted, seeded(seed, "heroes"), asker)
        request = replace(request, own=scenario.party, guest=partial(guest_for_a_sheet, packs))
        party = wanted.party or games.roster(scenario.rules).gather(request)
        if asker and not premise and not wanted.heroes and scenario.is_open:
            premise = asker.ask_text("\nWhat is the story about? Enter rolls one.", longest=500)
        reading = read_premise(tidy_line(premise or ""))
        scenario = with_packs(scenario, folder, packs, reading.text)
        if asker and reading.text and not wanted.heroes and scenario.is_open:
            reading = filled_in(reading, scenario, seed, asker)
        path = self.shelf.vacant(wanted.save or Path(wanted.scenario).stem, exactly=wanted.save is not None)
        return begin(path, scenario, party, seed, reading, self.settings, offline=self.offline)

    def offer(self, asker: Asker) -> "Opened":
        """The menu of `solo` alone. A newcomer goes straight to the first story; anyone else may continue, or pick."""
        stories = {each.title: each for each in listings()}
        first = next(iter(stories.values()))
        server = None if self.offline else self.settings.server()
        asker.say(server.introduction if server else "Playing offline. `solo setup` adds an AI Dunemaster.")
        if not self.shelf.paths():
            asker.say(f"\n{first.title}: {first.blurb}")
            request = replace(self._request(first.rules, NewGame(first.id), loose(), asker), other=OTHER_STORIES)
            if party := games.roster(first.rules).gather(request):
                return self.start(NewGame(first.id, party=party), asker)
        unfinished = (spine for spine in self.shelf.spines() if not spine.over and not spine.fault)
        saves = {f"Continue {spine.name}": spine for spine in islice(unfinished, MOST_SAVES_OFFERED)}
        options = {name: str(spine) for name, spine in saves.items()} | {t: s.blurb for t, s in stories.items()}
        picked = asker.choose("What will you play?", options)
        return self.resume(saves[picked].name) if picked in saves else self.start(NewGame(stories[picked].id), asker)

    def _request(self, game: str, wanted: NewGame, dice: Dice, asker: Asker | None) -> PartyRequest:
        kept = HeroFolder(self.settings.home, game)
        return PartyRequest(
            heroes=wanted.heroes, companions=wanted.companions, alone=wanted.alone, dice=dice, kept=kept, asker=asker
        )
