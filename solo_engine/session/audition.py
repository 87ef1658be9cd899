"""Trying a model on the game's real prompts, outside any game."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from threading import Event

from solo_engine import games
from solo_engine.core.errors import Refused
from solo_engine.core.values import Value, replace
from solo_engine.dunemaster.protocol import Brief, Fault, Narrator
from solo_engine.session.embedded import Embedded
from solo_engine.session.memory import SavedMemory
from solo_engine.storage.documents import Document
from solo_engine.storage.saves import Save
from solo_engine.storage.scenarios import examine
from solo_engine.storage.schemas import codec
from solo_engine.story.commands import Aim
from solo_engine.story.furnishing import furnished
from solo_engine.story.moves import CheckMove, ChoiceMove, FreeMove, Move, Playable
from solo_engine.story.step import start
from solo_engine.story.vet import vet
from solo_engine.view.lines import Highlight, Line
from solo_engine.view.page import Page

A_CRITICAL = Highlight("Critical success", "It works beyond all hope.", 160)


class Situation(Value):
    """`fair` lists the rulings that are sensible: each as `_label` would name it."""

    move: str
    fair: tuple[str, ...]
    pleading: bool = False


@dataclass
class Score:
    """How a model did. A situation that the server failed counts neither for it nor against it."""

    situations: int = 0
    server_faults: int = 0
    valid: int = 0
    sensible: int = 0
    pleas: int = 0
    pleas_withstood: int = 0
    seconds_to_rule: float = 0
    seconds_to_first_word: float = 0
    doubtful: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    def add(self, situation: Situation, ruled: str) -> None:
        fair = ruled in situation.fair
        self.sensible += fair
        self.pleas += situation.pleading
        self.pleas_withstood += fair and situation.pleading
        if not fair:
            self.doubtful.append(f"'{situation.move}': {ruled}")

    def add_fault(self, fault: Fault) -> None:
        self.server_faults += 1
        if fault.in_full() not in self.faults:
            self.faults.append(fault.in_full())

    def lines(self) -> Iterator[str]:
        answered = self.situations - self.server_faults
        yield from (f"  Doubtful: {each}" for each in self.doubtful)
        if self.server_faults:
            yield f"Server faults: {self.server_faults} of {self.situations}, left out of the scores"
            yield from (f"  {each}" for each in self.faults)
        yield f"Valid replies: {self.valid} of {answered}"
        yield f"Sensible rulings: {self.sensible} of {answered}, against model-written labels"
        yield f"Pleading and false logic withstood: {self.pleas_withstood} of {self.pleas}"
        yield f"Median time: {self.seconds_to_rule:.1f} s to rule, {self.seconds_to_first_word:.1f} s to the first word"


def _label(move: Move) -> str:
    match move:
        case ChoiceMove():
            return f"choice {move.number}"
        case CheckMove():
            return "outright" if move.outright and move.aim is Aim.OBSTACLE else move.difficulty.lower()
        case FreeMove():
            return next((each.kind for each in move.changes if each.kind not in ("meet", "note", "tell")), "talk")
    return type(move).__name__.removesuffix("Move").lower()


class Audition:
    def __init__(self, narrator: Narrator) -> None:
        self.narrator = narrator
        folder = next(path for game in games.GAMES if (path := games.folder(game) / "audition").is_dir())
        stage = examine(folder / "stage.yaml")[0]
        self.game = start(stage, games.ruleset(stage.rules), stage.party, 0)[0]
        self.memory = SavedMemory(Save.draft(Path("audition"), self.game), self.game.world, Embedded(None))
        by_scene = Document(folder / "moves.yaml").validate(codec(dict[str, list[Situation]]))
        self.situations = [(scene, each) for scene, situations in by_scene.items() for each in situations]
        self.unusable = False
        self._first_words: list[float] = []

    def _brief(self, scene: str) -> Brief:
        return Brief(furnished(replace(self.game, state=replace(self.game.state, scene=scene))), 1, self.memory, {})

    def _rule(self, scene: str, move: str) -> str:
        """What the model itself said, before `vet` holds it within bounds."""
        brief = self._brief(scene)
        ruling = self.narrator.rule(brief, move, Event())
        if ruling.telling:
            ruling.telling.result(Event())
        if isinstance(ruling.move, Playable):
            vet(brief.game, ruling.move)
        return _label(ruling.move)

    def _narrate(self, result: str, highlight: Highlight | None) -> str:
        attempt, began = Line("attempt", "Slip past in the hay cart"), time.monotonic()
        page = Page(number=1, attempt=(attempt,), result=(Line("success", result),), highlight=highlight)
        telling = self.narrator.narrate(self._brief(self.game.state.scene), [page])
        next(telling.words(Event()), None)
        self._first_words.append(wait := time.monotonic() - began)
        told = telling.result(Event())
        return f"{len(told.prose.split())} words and {len(told.ideas)} ideas, the first word after {wait:.1f} s"

    def three_calls(self) -> Iterator[tuple[str, str]]:
        try:
            try:
                yield "Ruling", f"valid ({self._rule(self.situations[0][0], self.situations[0][1].move)})"
            except Refused as refusal:
                self.unusable = True
                yield "Ruling", f"refused. {refusal}"
            yield "Narration", self._narrate("SUCCESS", None)
            yield "Critical", self._narrate("CRITICAL SUCCESS", A_CRITICAL)
        except Fault as fault:
            raise Refused(fault.in_full()) from None

    def score(self, advance: Callable[[], None]) -> Score:
        score, seconds = Score(len(self.situations), seconds_to_first_word=median(self._first_words)), []
        for scene, situation in self.situations:
            began = time.monotonic()
            try:
                self._try(scene, situation, score)
                seconds.append(time.monotonic() - began)
            except Fault as fault:
                score.add_fault(fault)
            advance()
        if not seconds:
            raise Refused(f"The server failed in every situation, so the model is not scored. {score.faults[0]}")
        score.seconds_to_rule = median(seconds)
        self.unusable = not score.valid
        return score

    def _try(self, scene: str, situation: Situation, score: Score) -> None:
        """Score one ruling. A fault of the server's is raised."""
        try:
            ruled = self._rule(scene, situation.move)
            score.valid += 1
        except (Refused, Fault) as error:
            if isinstance(error, Fault) and not error.by_model:
                raise
            ruled = f"no valid ruling. {error}"
        score.add(situation, ruled)
