"""The numbered list, and which entry a typed line means."""

from collections.abc import Sequence
from contextlib import suppress

from solo_engine.names import Refused, fold
from solo_engine.report.bets import Row, idea_row, row_for
from solo_engine.story.bets import with_roller
from solo_engine.story.choices import choices
from solo_engine.story.commands import Answer, Command, Improvise, Proceed
from solo_engine.story.state import State
from solo_engine.story.vet import Proposal, vet
from solo_engine.story.world import World
from solo_engine.table import YES_NO
from solo_engine.values import Value


class Option(Value):
    row: Row
    command: Command


def options(world: World, state: State, ideas: Sequence[Proposal]) -> list[Option]:
    """The scenario's own come first, so their numbers are the same whoever narrates."""
    listed = [Option(row_for(world, state, n, each), each.command) for n, each in enumerate(choices(world, state), 1)]
    for idea in ideas:
        with suppress(Refused):
            if isinstance(check := vet(world, state, idea), Improvise):
                listed.append(Option(idea_row(world, state, len(listed) + 1, check), check))
    return listed


def chosen(world: World, state: State, listed: Sequence[Option], line: str) -> Command | None:
    """A number, with a hero's name after it if they are to roll; a whole label; or an answer. None is free text."""
    first, _, rest = line.partition(" ")
    number = fold(first).strip(".)[]#")
    names = [fold(member.name) for member in state.party]
    if number.lstrip("+ ").isdecimal() and (not rest or fold(rest) in names):
        if state.asks_for_a_die and not number.strip("0"):
            number = str(len(listed)) * (len(listed) % 10 == 0)  # 0 on a d10 is 10, and 00 is 100
        if first.startswith("-") or not number.isdecimal() or not 1 <= int(number) <= len(listed):
            what = "face" if state.asks_for_a_die else "choice"
            raise Refused(f"There is no {what} {first[:20]}. Pick a number from 1 to {len(listed)}.")
        command = listed[int(number) - 1].command
        return with_roller(world, state, command, rest) if rest else command
    for option in listed:
        if line and fold(line).rstrip(".!") in (fold(option.row.name), fold(option.row.summary)):
            return option.command
    if state.pending:
        return _answer(state.pending.question.options, fold(line))
    if len(listed) == 1 and isinstance(listed[0].command, Proceed) and not line:
        return listed[0].command
    return None


def _answer(allowed: Sequence[str], line: str) -> Answer:
    if allowed == YES_NO and line in ("y", "n", ""):
        return Answer("yes" if line == "y" else "no")
    wanted = "y or n" if allowed == YES_NO else f"a number from 1 to {len(allowed)}"
    raise Refused(f"There is a question to answer first: {wanted}.")
