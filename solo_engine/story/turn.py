"""One step in progress: its dice, its questions, and the game so far."""

from collections.abc import Sequence
from typing import Generic

from solo_engine.core.dice import Dice, face
from solo_engine.core.table import Event, Question, Table
from solo_engine.core.values import replace
from solo_engine.story.commands import Command
from solo_engine.story.entities import Entity
from solo_engine.story.events import Asked, Changed, Rule
from solo_engine.story.game import Game
from solo_engine.story.ruleset import Ruleset
from solo_engine.story.scenario import Member, Outcome
from solo_engine.story.state import Conflict, Pending, Site, State, Stream


class Unanswered(Exception):
    """Stops a step at a question. It carries the step's result: the last checkpoint, with the question pending."""

    def __init__(self, game: Game, events: Sequence[Event]) -> None:
        self.game = game
        self.events = tuple(events)


class Turn(Generic[Member, Conflict]):
    """`destination` is where the story goes next. Once a full clock has `overtaken` it, nothing else may set it.

    A party that has `walked_from` one place of a region to another has yet to be told what is there.
    """

    def __init__(self, game: Game[Member, Conflict], command: Command, answers: Sequence[str] = ()) -> None:
        self.game = game
        self.rules: Ruleset[Game, Turn] = game.rules
        self.command = command
        self.walked_from = ""
        self.actor = 0
        self.stream: Stream = "obstacle"
        self.destination: Outcome | None = None
        self.overtaken = False
        self.retiring = False
        self.departed: list[str] = []
        self.filling: set[str] = set()
        self.table = Table(self.roll, self._own_die if game.state.own_dice else self.roll, self._ask)
        self.draws = game.state.draws
        self._answers = list(answers)
        self.checkpoint(command)

    @property
    def state(self) -> State[Member, Conflict]:
        return self.game.state

    @state.setter
    def state(self, state: State[Member, Conflict]) -> None:
        self.game = replace(self.game, state=state)

    @property
    def site(self) -> Site:
        return self.state.site

    @site.setter
    def site(self, site: Site) -> None:
        self.state = replace(self.state, sites={**self.state.sites, self.state.scene: site})

    def set_member(self, index: int, member: Member) -> None:
        party = self.state.party
        self.state = replace(self.state, party=(*party[:index], member, *party[index + 1 :]))

    def put(self, entity: Entity) -> None:
        self.game = replace(self.game, world=self.game.world.put(entity))

    def log(self, event: Event) -> None:
        self.table.log(event)

    def note(self, what: Rule, who: str = "", text: str = "") -> None:
        self.log(Changed(what, who, text))

    def checkpoint(self, resume_with: Command) -> None:
        """Let what has happened so far stand, even if a question stops the rest."""
        self._saved = (self.game, self.draws, len(self.table.events), resume_with)
        self._answered: list[str] = []

    def result(self) -> tuple[Game[Member, Conflict], tuple[Event, ...]]:
        return replace(self.game, state=replace(self.state, draws=self.draws)), tuple(self.table.events)

    def roll(self, sides: int) -> int:
        return self.dice_from(self.stream)(sides)

    def dice_from(self, stream: Stream) -> Dice:
        """The dice for one stake in this scene. A bad face cannot be burnt on another stake, or elsewhere."""

        def roll(sides: int) -> int:
            state = self.state
            here = self.draws.get(state.scene, {})
            drawn = here.get(stream, 0)
            self.draws = {**self.draws, state.scene: {**here, stream: drawn + 1}}
            return face(state.seed, (state.adventure, state.scene, stream), drawn, sides)

        return roll

    def _own_die(self, sides: int) -> int:
        faces = tuple(str(face + 1) for face in range(sides))
        earlier = f" (after your {self._answered[-1]})" if self._answered and self._answered[-1].isdecimal() else ""
        return int(self._ask(Question("die", "", faces, f"d{sides}{earlier}"), None))

    def _ask(self, question: Question, showing: Event | None) -> str:
        if self._answers and self._answers[0] in question.options:
            self._answered.append(self._answers.pop(0))
            return self._answered[-1]
        game, draws, events, command = self._saved
        waiting = replace(game.state, draws=draws, pending=Pending(question, command, tuple(self._answered)))
        during = next(iter(self.table.events[events:]), None)
        raise Unanswered(replace(game, state=waiting), [*self.table.events[:events], Asked(question, showing, during)])
