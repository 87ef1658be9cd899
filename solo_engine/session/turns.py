"""The order of one turn: rule, vet, show the bet, step, save, show the dice, narrate, save the prose."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property

from solo_engine.dunemaster.loading import load_narrator
from solo_engine.dunemaster.protocol import Brief, Dunemaster, Fault, Narrator, Ruling
from solo_engine.names import Refused, fold
from solo_engine.report.lines import Line
from solo_engine.report.standing import bet_lines, choice_lines, row_for
from solo_engine.report.telling import highlight, tell
from solo_engine.session import costs
from solo_engine.session.menu import Option, chosen, options
from solo_engine.session.passages import present
from solo_engine.session.screen import Screen
from solo_engine.storage.ledger import SECRET, SUMMARY, Entry
from solo_engine.storage.saves import Margin, Page, Save
from solo_engine.storage.settings import Settings
from solo_engine.story.choices import choices, taken_by
from solo_engine.story.commands import Attempt, Command, Consult, Give, Improvise, Prefer
from solo_engine.story.events import Changed
from solo_engine.story.methods import method_of
from solo_engine.story.play import step
from solo_engine.story.scenario import Scenario
from solo_engine.story.vet import vet, with_roller
from solo_engine.table import Event

CONFIRMING = ("", "roll", "y", "yes", "ok", "go")
CANCELLING = ("n", "no", "cancel")


class Session:
    def __init__(
        self, save: Save, screen: Screen, settings: Settings, *, offline: bool, scenario: Scenario | None = None
    ) -> None:
        self.save, self.screen, self.settings = save, screen, settings
        self.server = None if offline else settings.server()
        self.narrating = self.server is not None
        self.events: Sequence[Event] = ()
        self._default_style = settings.style()
        self._scenario = scenario or save.scenario()
        self.reload()

    def reload(self) -> None:
        self.world, self.turn, self.state, self.margin = self.save.latest(self._scenario)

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

    def submit(self, line: str) -> None:
        """Anything typed that is not a slash command."""
        margin, word = self.margin, fold(line)
        if self.state.over:
            raise Refused("This story has ended. /undo takes back the last turn, and /quit leaves.")
        if margin.offer and word in CONFIRMING:
            self.play(margin.offer_words, margin.offer, narrate=not margin.offer_offline, own_words=True)
        elif margin.offer and word in CANCELLING:
            self.set_margin(replace(margin, offer=None))
            self.screen.show([Line("hint", "Not that, then.")])
        elif margin.offer and word in (fold(member.name) for member in self.state.party):
            self.offer(
                margin.offer_words,
                with_roller(self.world, self.state, margin.offer, line),
                offline=margin.offer_offline,
            )
        elif command := chosen(self.world, self.state, self.options(), line):
            self.play(line, command)
        elif self.state.ending or not any(map(str.isalpha, line)) or word in (*CONFIRMING, *CANCELLING):
            raise Refused(
                "Pick a number" + ("." if self.state.ending else ", or say what you do. /help lists the rest.")
            )
        else:
            self._rule(line)

    def _rule(self, move: str) -> None:
        """A refused ruling gets one repair. After that, or after any fault, the turn is finished offline."""
        refusal = ""
        try:
            for _ in range(2 if self.narrating else 0):
                try:
                    with self.screen.waiting():
                        ruling, command = self._vetted(self.narrator, move, refusal)
                except Refused as refused:
                    refusal = str(refused)
                else:
                    return self.offer(move, command) if command else self._answer(move, ruling, by_model=True)
            if refusal:
                raise Fault("The model's ruling broke the rules twice.")
        except Fault as fault:
            self.screen.show([Line("warning", f"{fault} This turn is played offline.")])
        from solo_engine.dunemaster.offline import OfflineDunemaster

        ruling, command = self._vetted(OfflineDunemaster(), move, "")
        return self.offer(move, command, offline=True) if command else self._answer(move, ruling, by_model=False)

    def _vetted(self, dunemaster: Dunemaster, move: str, refusal: str) -> tuple[Ruling, Command | None]:
        ruling = dunemaster.rule(self.brief, move, refusal)
        if not ruling.proposal:
            return ruling, None
        facts = [each for each in self.save.ledger.about(ruling.proposal.cites) if each.kind not in (SECRET, SUMMARY)]
        command = vet(self.world, self.state, ruling.proposal, [each.subject for each in facts], self.margin.quoted)
        if isinstance(command, Improvise) and command.cites and facts and all(each.by_player for each in facts):
            command = replace(command, overruled=True)  # an edge that the player gave themselves is marked as one
        return ruling, command

    def _answer(self, move: str, ruling: Ruling, *, by_model: bool) -> None:
        if not by_model:
            self.screen.show([Line("hint", ruling.answer)])
            return
        with self.noting(move, [Line("input", move)], prose=ruling.answer):
            self.save.ledger.add(self.turn + 1, ruling.facts)
        with self.screen.passage() as say:
            say(ruling.answer)

    @contextmanager
    def noting(self, typed: str, lines: Sequence[Line], prose: str = "") -> Iterator[None]:
        """A turn in which the rules do nothing."""
        if self.state.pending:
            raise Refused("There is a question to answer first.")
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

    def offer(self, words: str, command: Command, *, offline: bool = False) -> None:
        """Show the bet, and wait for one confirmation."""
        quoted = self.margin.quoted
        if isinstance(command, Improvise) and not command.overruled and not command.cites:
            quoted = {**quoted, method_of(command): command.roll.difficulty}
        self.set_margin(replace(self.margin, offer=command, offer_words=words, offer_offline=offline, quoted=quoted))
        self.screen.show(self.offer_lines())

    def offer_lines(self) -> Iterator[Line]:
        world, state, command = self.world, self.state, self.margin.offer
        if isinstance(command, Improvise):
            yield from bet_lines(world, state, command)
            others = "name who rolls, " * (len(state.party) > 1)
            yield Line("hint", f"Enter rolls. Or say something else, {others}or /overrule the bet.")
        elif command:
            for number, choice in enumerate(choices(world, state), 1):
                if choice.command == command or (isinstance(command, Attempt) and command.same_as(choice.command)):
                    choice = taken_by(world, state, command) if isinstance(command, Attempt) else choice
                    yield from choice_lines(row_for(world, state, number, choice), choice)
            yield Line("hint", "Enter does it. Or say something else.")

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
            self.save.ledger.add(page.number, [Entry(SECRET, place, text) for text in secrets(events)])
        self.world, self.turn, self.state, self.margin, self.events = world, page.number, state, margin, events
        present(self, page, narrate=not offline)


def secrets(events: Sequence[Event]) -> list[str]:
    return [event.text for event in events if isinstance(event, Changed) and event.what == "secret"]
