"""A game in play: where it stands, its save and its narrator. Every turn is written by `commit`."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from threading import Event as Signal
from threading import Lock
from typing import NamedTuple

from solo_engine import games
from solo_engine.core.style import combined
from solo_engine.core.table import Event
from solo_engine.core.values import replace
from solo_engine.dunemaster.loading import load_narrator
from solo_engine.dunemaster.protocol import Brief, Narrator, Telling, Usage
from solo_engine.session import costs
from solo_engine.session.embedded import Embedded
from solo_engine.session.memory import SavedMemory
from solo_engine.session.menu import Option, options
from solo_engine.storage.offers import Offers
from solo_engine.storage.saves import Position, Save
from solo_engine.storage.settings import Settings
from solo_engine.storage.shelf import Shelf
from solo_engine.story.commands import Command
from solo_engine.story.events import Remembered, Revealed
from solo_engine.story.facts import SECRET, Fact
from solo_engine.story.game import Game
from solo_engine.story.state import State
from solo_engine.story.world import World
from solo_engine.view.page import Page


class Ahead(NamedTuple):
    """A narration that was started early, and the pages that must be played for it to be used."""

    pages: Sequence[Page]
    telling: Telling

    def foresaw(self, page: Page) -> bool:
        return any(_as_decided(each) == _as_decided(page) for each in self.pages)


def _as_decided(page: Page) -> Page:
    """A page less its words: which written lines it gets depends on those that the pages before it have used up."""
    return replace(page, input="", result=tuple(line for line in page.result if line.kind != "story"))


class Unfinished(NamedTuple):
    """A narration whose prose is saved and whose facts and ideas are not, with its turn and place."""

    telling: Telling
    turn: int
    place: str


class Play:
    def __init__(self, save: Save, position: Position, settings: Settings, *, offline: bool) -> None:
        self.save, self.settings = save, settings
        self.game, self.turn, self.offers = position
        self.voice = games.voice(self.game.rules.id)
        self.server = None if offline else settings.server()
        self.narrating = self.server is not None
        self.embedded = Embedded(settings.embedding_folder)
        self.stop = Signal()
        self.ahead: Ahead | None = None
        self.unfinished: Unfinished | None = None
        self._narrator: Narrator | None = None
        self._loading = Lock()
        self._usual_style = settings.style()

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def name(self) -> str:
        return Shelf.name_of(self.save.path)

    @property
    def narrator(self) -> Narrator:
        assert self.server
        with self._loading:
            self._narrator = self._narrator or load_narrator(self.server, self.settings.home)
        return self._narrator

    @property
    def narrated(self) -> bool:
        """Whether a model may have been called."""
        return self._narrator is not None

    @property
    def own_style(self) -> dict[str, str]:
        chosen: dict[str, str] = json.loads(self.save.setting("style", "{}"))
        return chosen

    @property
    def style(self) -> dict[str, str]:
        return combined(self._usual_style, self.own_style)

    @property
    def terse(self) -> bool:
        """Whether results are shown alone, with no narration and no written lines."""
        return self.style.get("length") == "terse"

    @property
    def brief(self) -> Brief:
        return Brief(self.game, self.turn, SavedMemory(self.save, self.game.world, self.embedded), self.style)

    def options(self) -> list[Option]:
        return options(self.game, self.voice, self.offers.ideas)

    def reload(self, world: World | None = None) -> None:
        """Read the last turn again. A `world` that is known to be right saves reading that."""
        self.drop_ahead()
        self.unfinished = None
        self.game, self.turn, self.offers = self.save.latest(self.game.scenario, world)

    def drop_ahead(self) -> None:
        if self.ahead:
            self.ahead.telling.cancel()
        self.ahead = None

    def take_ahead(self, page: Page) -> Telling | None:
        """The narration that was started for this page, if one was."""
        ahead, self.ahead = self.ahead, None
        return ahead.telling if ahead and ahead.foresaw(page) else None

    @contextmanager
    def writing(self) -> Iterator[None]:
        """One commit, which also records what the model has cost since the last."""
        with self.save.writing():
            yield
            self._add_cost(self._narrator.take_usage() if self._narrator else [])

    def record_cost(self) -> None:
        if self._narrator and (usage := self._narrator.take_usage()):
            with self.save.writing():
                self._add_cost(usage)

    def _add_cost(self, usage: Sequence[Usage]) -> None:
        if usage:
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
        if self.ahead and not self.ahead.foresaw(page):
            self.drop_ahead()
        with self.writing():
            self.save.add(page, game, command, events)
            self.save.set_offers(page.number, offers)
            world = self.save.entities.add(page.number, "move", game.world)
            self._remember(page.number, events)
            also()
        self.game, self.turn, self.offers = replace(game, world=world), page.number, offers

    def _remember(self, turn: int, events: Sequence[Event]) -> None:
        ledger = self.save.ledger
        for event in events:
            if isinstance(event, Revealed):
                ledger.add(turn, [Fact(SECRET, event.place, event.secret, origin="author")])
            elif isinstance(event, Remembered):
                replaced = ledger.numbered(event.replaces) if 0 < event.replaces < 2**62 else []
                ledger.forget(turn, (fact for fact in replaced if fact.origin != "author" and not fact.by_player))
                ledger.add(turn, [Fact("fact", event.subject, event.text, origin="move" if event.told else "author")])

    def set_offers(self, offers: Offers) -> None:
        with self.writing():
            self.save.set_offers(self.turn, offers)
        self.offers = offers
