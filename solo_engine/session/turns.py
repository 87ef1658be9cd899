"""The order of one turn: step, save, show the dice, narrate, save the prose."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property

from solo_engine.dunemaster.loading import load_narrator
from solo_engine.dunemaster.protocol import Brief, Narrator
from solo_engine.report.lines import Line, texts
from solo_engine.report.telling import highlight, tell
from solo_engine.session import costs
from solo_engine.session.menu import Option, options
from solo_engine.session.passages import present
from solo_engine.session.screen import Screen
from solo_engine.storage.ledger import SECRET, Entry
from solo_engine.storage.saves import Latest, Margin, Page, Save
from solo_engine.storage.settings import Settings
from solo_engine.story.commands import Command, Consult, Give, Improvise, Prefer
from solo_engine.story.play import require_no_question, step
from solo_engine.table import Event


class Session:
    def __init__(self, save: Save, latest: Latest, screen: Screen, settings: Settings, *, offline: bool) -> None:
        self.save, self.screen, self.settings = save, screen, settings
        self.server = None if offline else settings.server()
        self.narrating = self.server is not None
        self.events: Sequence[Event] = ()
        self._default_style = settings.style()
        self.world, self.turn, self.state, self.margin = latest

    def reload(self) -> None:
        self.world, self.turn, self.state, self.margin = self.save.latest(self.world.scenario)

    @cached_property
    def narrator(self) -> Narrator:
        assert self.server
        return load_narrator(self.server, self.settings)

    @property
    def style(self) -> dict[str, str]:
        chosen_here: dict[str, str] = json.loads(self.save.setting("style", "{}"))
        return {key: value for key, value in (self._default_style | chosen_here).items() if value}

    @property
    def brief(self) -> Brief:
        return Brief(self.world, self.state, self.turn, self.save, self.style)

    def options(self) -> list[Option]:
        return options(self.world, self.state, self.margin.ideas)

    @contextmanager
    def writing(self) -> Iterator[None]:
        with self.save.writing():
            yield
            if "narrator" in vars(self) and (usage := self.narrator.take_usage()):
                self.save.set("cost", json.dumps(costs.added(costs.totals_of(self.save), usage)))

    @contextmanager
    def noting(self, typed: str, lines: Sequence[Line], prose: str = "") -> Iterator[None]:
        """A turn in which the rules do nothing."""
        require_no_question(self.state)
        margin = replace(self.margin, offer=None)
        with self.writing():
            self.save.add(
                Page(number=self.turn + 1, input=typed, lines=tuple(lines), prose=prose), self.state, None, ()
            )
            self.save.set_margin(self.turn + 1, margin)
            yield
        self.turn, self.margin = self.turn + 1, margin

    def set_margin(self, margin: Margin) -> None:
        with self.writing():
            self.save.set_margin(self.turn, margin)
        self.margin = margin

    def play(self, typed: str, command: Command, *, narrate: bool = True, own_words: bool = False) -> None:
        command = replace(command, reason="") if isinstance(command, Improvise) else command  # no narration in state
        state, events = step(self.world, self.state, command)
        world = self.world.after(events)
        lines = tell(world, self.state, state, events)
        if own_words and not isinstance(command, Improvise):
            lines.insert(0, Line("input", typed))
        page = Page(number=self.turn + 1, input=typed, lines=tuple(lines), highlight=highlight(world, events))
        place = self.world.scene_title(self.state)
        offline = not narrate or (self.margin.offer_offline and self.state.pending is not None)
        aside = isinstance(command, Consult | Give | Prefer)
        margin = Margin(quoted=self.margin.quoted if aside else {}, offer_offline=offline and state.pending is not None)
        with self.writing():
            self.save.add(page, state, command, events)
            self.save.set_margin(page.number, margin)
            self.save.ledger.add(page.number, [Entry(SECRET, place, text) for text in texts(lines, "secret")])
        self.world, self.turn, self.state, self.margin, self.events = world, page.number, state, margin, events
        present(self, page, narrate=not offline)
