"""What is before the player when it is their move."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from solo_engine.core.table import YES_NO
from solo_engine.core.values import Value
from solo_engine.story.bets import rollers
from solo_engine.story.game import Game
from solo_engine.story.state import State
from solo_engine.view.bets import BetCard, Row
from solo_engine.view.lines import Meter, Phrase
from solo_engine.view.scene import clocks, task
from solo_engine.view.voice import Tracker, Voice

Asking = Literal["", "yes_or_no", "die", "option"]


class Ending(NamedTuple):
    id: str
    won: bool


class Completion(NamedTuple):
    """A slash command's summary, and the words that may follow it."""

    about: str
    words: Sequence[str]


class Board(Value, kw_only=True):
    """`resting` is whoever sits out because they rolled last. `ending` is set once the whole game is over."""

    save: str
    turn: int
    state: State
    party: tuple[Phrase, ...]
    clocks: Mapping[str, Meter]
    goal: str
    task: str
    rows: tuple[Row, ...]
    asking: Asking
    tracker: Tracker | None
    resting: str
    bet: BetCard | None
    ending: Ending | None
    commands: Mapping[str, Completion]

    @property
    def status(self) -> tuple[Sequence[Phrase], Sequence[Phrase]]:
        """The party, and then the clocks, debts and goal."""
        rest = (f"Debts {self.state.debts}" if self.state.debts else "", self.goal)
        meters: list[Phrase] = [(f"{name} ", meter) for name, meter in self.clocks.items()]
        return self.party, [*meters, *((text,) for text in rest if text)]


def _asking(state: State) -> Asking:
    if not state.pending:
        return ""
    return "yes_or_no" if state.pending.question.options == YES_NO else "die" if state.asks_for_a_die else "option"


def make_board(
    game: Game,
    voice: Voice,
    *,
    save: str,
    turn: int,
    rows: Sequence[Row],
    bet: BetCard | None,
    commands: Mapping[str, Completion],
) -> Board:
    state = game.state
    sits_out = state.in_scene and game.obstacle_stands and len(rollers(game)) < len(state.party)
    return Board(
        save=save,
        turn=turn,
        state=state,
        party=tuple(voice.status(member, state) for member in state.party),
        clocks=clocks(game),
        goal=game.goal,
        task="" if state.pending else task(game),
        rows=tuple(rows),
        asking=_asking(state),
        tracker=voice.fights.tracker(state) if voice.fights and state.fight and not state.pending else None,
        resting=state.last_roller if sits_out else "",
        bet=bet,
        ending=Ending(state.ending, game.won) if state.over else None,
        commands=commands,
    )
