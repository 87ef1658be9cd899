"""A game in play: where it stands, its save and its narrator. Every turn is written by `commit`."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from threading import Event as Signal

from solo_engine import games
from solo_engine.core.style import combined
from solo_engine.core.table import Event
from solo_engine.dunemaster.loading import load_narrator
from solo_engine.dunemaster.protocol import Brief, Narrator
from solo_engine.session import costs
from solo_engine.session.memory import SavedMemory
from solo_engine.session.menu import Option, options
from solo_engine.storage.offers import Offers
from solo_engine.storage.saves import Position, Save
from solo_engine.storage.settings import Settings
from solo_engine.storage.shelf import Shelf
from solo_engine.story.commands import Command
from solo_engine.story.events import Revealed
from solo_engine.story.facts import SECRET, Fact
from solo_engine.story.game import Game
from solo_engine.story.state import State
from solo_engine.view.page import Page


class Play:
    def __init__(self, save: Save, position: Position, settings: Settings, *, offline: bool) -> None:
        self.save, self.settings = save, settings
        self.game, self.turn, self.offers = position
        self.voice = games.voice(self.game.rules.id)
        self.server = None if offline else settings.server()
        self.narrating = self.server is not None
        self.stop = Signal()
        self._usual_style = settings.style()

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def name(self) -> str:
        return Shelf.name_of(self.save.path)

    @cached_property
    def narrator(self) -> Narrator:
        assert self.server
        return load_narrator(self.server, self.settings.home)

    @property
    def own_style(self) -> dict[str, str]:
        chosen: dict[str, str] = json.loads(self.save.setting("style", "{}"))
        return chosen

    @property
    def style(self) -> dict[str, str]:
        return combined(self._usual_style, self.own_style)

    @property
    def brief(self) -> Brief:
        return Brief(self.game, self.turn, SavedMemory(self.save), self.style)

    def options(self) -> list[Option]:
        return options(self.game, self.voice, self.offers.ideas)

    def reload(self) -> None:
        self.game, self.turn, self.offers = self.save.latest(self.game.scenario)

    @contextmanager
    def writing(self) -> Iterator[None]:
        """One commit, which also records what the model has cost since the last."""
        with self.save.writing():
            yield
            if "narrator" in vars(self) and (usage := self.narrator.take_usage()):
                self.save.set("cost", json.dumps(costs.added(costs.totals_of(self.save), usage)))

    def commit(
        self,
        page: Page,
        game: Game,
        offers: Offers,
        command: Command | None = None,
        events: Sequence[Event] = (),
        also: Callable[[], None] = lambda: None,
    ) -> None:
        """Put a turn on disk, with whatever `also` writes, and only then move on to it."""
        secrets = [Fact(SECRET, event.place, event.secret) for event in events if isinstance(event, Revealed)]
        with self.writing():
            self.save.add(page, game, command, events)
            self.save.set_offers(page.number, offers)
            self.save.ledger.add(page.number, secrets)
            also()
        self.game, self.turn, self.offers = game, page.number, offers

    def set_offers(self, offers: Offers) -> None:
        with self.writing():
            self.save.set_offers(self.turn, offers)
        self.offers = offers
