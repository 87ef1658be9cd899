"""One step in progress: its dice, its questions, and the state so far."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Generic

from solo_engine.dice import Dice, face
from solo_engine.story.commands import Command
from solo_engine.story.events import Asked, Changed
from solo_engine.story.scenario import Member, Outcome
from solo_engine.story.state import Conflict, Pending, State
from solo_engine.story.world import World
from solo_engine.table import Event, Question, Table


class Unanswered(Exception):
    """Stops a step at a question. It carries the step's result: the last checkpoint, with the question pending."""

    def __init__(self, state: State, events: Sequence[Event]) -> None:
        self.state = state
        self.events = tuple(events)


class Turn(Generic[Member, Conflict]):
    def __init__(self, world: World, state: State[Member, Conflict], command: Command, answers: Sequence[str]) -> None:
        self.world = world
        self.state = state
        self.actor = 0
        self.stream = "obstacle"
        self.destination: Outcome | None = None
        self.overtaken = False
        self.filling: set[str] = set()
        self.table = Table(self.roll, self._own_die if state.own_dice else self.roll, self._ask)
        self._draws = dict(state.draws)
        self._answers = list(answers)
        self.checkpoint(command)

    def checkpoint(self, resume_with: Command) -> None:
        """What has happened so far stands, even if a question stops the rest."""
        self._saved = (self.state, dict(self._draws), len(self.table.events), resume_with)
        self._answered: list[str] = []

    def result(self) -> tuple[State[Member, Conflict], tuple[Event, ...]]:
        return replace(self.state, draws=self._draws), tuple(self.table.events)

    def update(self, **changes: Any) -> None:
        self.state = State(**vars(self.state) | changes)  # a third of the cost of `replace`, which bots feel

    def update_site(self, **changes: Any) -> None:
        self.update(sites={**self.state.sites, self.state.scene: replace(self.state.site, **changes)})

    def update_member(self, index: int, member: Member) -> None:
        self.update(party=tuple(member if i == index else each for i, each in enumerate(self.state.party)))

    def note(self, what: str, who: str = "", text: str = "") -> None:
        self.table.log(Changed(what, who, text))

    def forget_draws(self) -> None:
        self._draws.clear()

    def roll(self, sides: int) -> int:
        return self.dice_from(self.stream)(sides)

    def dice_from(self, stream: str) -> Dice:
        """Each kind of roll in each scene has its own stream, so a bad face cannot be burnt elsewhere."""

        def roll(sides: int) -> int:
            place = f"{self.state.scene}/{stream}"
            drawn = self._draws.get(place, 0)
            self._draws[place] = drawn + 1
            return face(self.state.seed, f"{self.state.adventure}/{place}", drawn, sides)

        return roll

    def _own_die(self, sides: int) -> int:
        faces = tuple(str(face + 1) for face in range(sides))
        earlier = f" (after your {self._answered[-1]})" if self._answered and self._answered[-1].isdecimal() else ""
        return int(self._ask(Question("die", "", faces, f"d{sides}{earlier}"), None))

    def _ask(self, question: Question, showing: Event | None) -> str:
        if self._answers and self._answers[0] in question.options:
            self._answered.append(self._answers.pop(0))
            return self._answered[-1]
        state, draws, events, command = self._saved
        waiting = replace(state, draws=draws, pending=Pending(question, command, tuple(self._answered)))
        during = next(iter(self.table.events[events:]), None)
        raise Unanswered(waiting, [*self.table.events[:events], Asked(question, showing, during)])
