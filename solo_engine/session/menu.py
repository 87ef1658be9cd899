"""The numbered list, and which entry a typed line means."""

from collections.abc import Sequence
from contextlib import suppress

from solo_engine.core.errors import Refused
from solo_engine.core.names import fold
from solo_engine.core.table import YES_NO
from solo_engine.core.values import Value
from solo_engine.session.consent import consent
from solo_engine.story.bets import with_roller
from solo_engine.story.choices import choices
from solo_engine.story.commands import Answer, Command, Improvise, Proceed
from solo_engine.story.game import Game
from solo_engine.story.moves import CheckMove
from solo_engine.story.vet import vet
from solo_engine.view.bets import Row, idea_row, row_for
from solo_engine.view.voice import Voice


class Option(Value):
    row: Row
    command: Command


def options(game: Game, voice: Voice, ideas: Sequence[CheckMove]) -> list[Option]:
    """The scenario's own come first, so their numbers are the same whoever narrates."""
    listed = [Option(row_for(game, voice, n, each), each.command) for n, each in enumerate(choices(game), 1)]
    for idea in ideas:
        with suppress(Refused):
            if isinstance(check := vet(game, idea), Improvise):
                listed.append(Option(idea_row(game, len(listed) + 1, check), check))
    return listed


def names_a_member(game: Game, line: str) -> bool:
    return fold(line) in map(fold, game.party_names)


def chosen(game: Game, listed: Sequence[Option], line: str) -> Command | None:
    """A number, with a hero's name after it if they are to roll; a whole label; or an answer. None is free text."""
    first, _, rest = line.partition(" ")
    if fold(first).strip(".)[]#").lstrip("+ ").isdecimal() and (not rest or names_a_member(game, rest)):
        command = _numbered(listed, first, a_die=game.state.asks_for_a_die)
        return with_roller(game, command, rest) if rest else command
    for option in listed:
        if line and fold(line).rstrip(".!") in (fold(option.row.name), fold(option.row.summary)):
            return option.command
    if game.state.pending:
        return _answer(game.state.pending.question.options, fold(line))
    if len(listed) == 1 and isinstance(listed[0].command, Proceed) and not line:
        return listed[0].command
    return None


def _numbered(listed: Sequence[Option], typed: str, *, a_die: bool) -> Command:
    number = fold(typed).strip(".)[]#")
    if a_die and not number.strip("0") and len(listed) % 10 == 0:
        return listed[-1].command  # 0 on a d10 is 10, and 00 is 100
    by_number = {int(option.row.input): option.command for option in listed}
    if typed.startswith("-") or not number.isdecimal() or int(number) not in by_number:
        wanted = f"from 1 to {len(listed)}" if max(by_number) == len(listed) else "that is on the menu"
        raise Refused(f"There is no {'face' if a_die else 'choice'} {typed[:20]}. Pick a number {wanted}.")
    return by_number[int(number)]


def _answer(allowed: Sequence[str], line: str) -> Answer:
    agrees = consent(line, to_spend=True) if line else False
    if allowed == YES_NO and agrees is not None:
        return Answer("yes" if agrees else "no")
    wanted = "y or n" if allowed == YES_NO else f"a number from 1 to {len(allowed)}"
    raise Refused(f"There is a question to answer first: {wanted}.")
