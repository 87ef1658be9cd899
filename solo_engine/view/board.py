"""What is before the player when it is their move."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Literal, NamedTuple

from solo_engine.core.table import YES_NO
from solo_engine.core.values import Value
from solo_engine.story import director
from solo_engine.story.bets import rollers
from solo_engine.story.doing import MOVES_BEFORE_A_WARNING
from solo_engine.story.game import Game
from solo_engine.story.phrases import sentence
from solo_engine.story.presence import nearby
from solo_engine.story.state import State
from solo_engine.view.bets import BetCard, Row
from solo_engine.view.lines import Line, Meter, Phrase
from solo_engine.view.papers import Papers, papers
from solo_engine.view.prices import prices
from solo_engine.view.scene import clocks, task
from solo_engine.view.voice import Tracker, Voice
from solo_engine.view.world import company, world_data

Asking = Literal["", "yes_or_no", "die", "option"]
LONGEST_GOAL = 40
_CLAUSE = re.compile(r"[.,;:] | (?:before|because|who|which|while|so that|and|from)\b")


class Ending(NamedTuple):
    id: str
    won: bool


class Completion(NamedTuple):
    """A slash command's summary, and the words that may follow it."""

    about: str
    words: Sequence[str]


class Board(Value, kw_only=True):
    """`resting` is whoever sits out because they rolled last. `ending` is set once the whole game is over.

    `next_step` is the second half of the last line, which a yes plays. `hurry` is what one more delay would cost.
    """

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
    company: tuple[Line, ...]
    names: tuple[str, ...]
    next_step: str
    hurry: str
    onward: str
    """How an open campaign goes on from an ending."""
    pressure: str
    """When the rival next moves."""
    world: Callable[[], dict[str, Any]]
    """All that the player knows of the world. It grows with the game, so it is made only when it is called for."""
    papers: Callable[[], Papers]

    @property
    def status(self) -> tuple[Sequence[Phrase], Sequence[Phrase]]:
        """The party, and then the clocks, debts and goal."""
        rest = (
            f"Day {self.state.day}" if self.state.day > 1 or self.pressure else "",
            self.pressure,
            f"Debts {self.state.debts}" if self.state.debts else "",
            _in_brief(self.goal) if self.state.campaign and self.state.campaign.region else self.goal,
        )
        meters: list[Phrase] = [(f"{name} ", meter) for name, meter in self.clocks.items()]
        return self.party, [*meters, *((text,) for text in rest if text)]


def _in_brief(goal: str) -> str:
    """A player's long goal loses its later clauses, and then its last words."""
    if len(goal) <= LONGEST_GOAL:
        return goal
    cuts = [found.start() for found in _CLAUSE.finditer(goal) if LONGEST_GOAL // 3 <= found.start() <= LONGEST_GOAL]
    start = re.sub(r"(?: (?:the|an?|my|of|to|in|at|on|for))*(?: \S*)?$", "", goal[:LONGEST_GOAL])
    return goal[: cuts[-1]] if cuts else f"{start}…"


def _asking(state: State) -> Asking:
    if not state.pending:
        return ""
    return "yes_or_no" if state.pending.question.options == YES_NO else "die" if state.asks_for_a_die else "option"


def _onward(state: State) -> str:
    if not (state.campaign and state.ending) or state.pending:
        return ""
    return "/next plays on in the same world." if state.over else "Or say what you set out to do next."


def _hurry(game: Game) -> str:
    if game.urgency and game.state.site.dawdled == MOVES_BEFORE_A_WARNING:
        return f"Another delay costs {', '.join(prices(game, game.applicable(game.urgency.cost))) or 'you'}."
    return ""


def make_board(
    game: Game,
    voice: Voice,
    *,
    save: str,
    turn: int,
    rows: Sequence[Row],
    bet: BetCard | None,
    commands: Mapping[str, Completion],
    next_step: str,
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
        company=tuple(company(game)) if state.in_scene else (),
        names=tuple(dict.fromkeys(each.name for each in nearby(game) if each.kind != "thread")),
        next_step=next_step if not (bet or state.pending or state.ending) else "",
        hurry=_hurry(game),
        onward=_onward(state),
        pressure=sentence(director.pressure(game)),
        world=partial(world_data, game),
        papers=partial(papers, game, voice),
    )
