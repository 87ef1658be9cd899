"""A stunt's bet, in words."""

from solo_engine.story.phrases import sentence
from solo_engine.story.ruleset import Choice
from solo_engine.view.lines import Line, joined, percent


def stunt_lines(choice: Choice, terms: str) -> tuple[Line, ...]:
    """What the stunt wins, on what `terms`, and what it loses."""
    odds = percent(choice.bet.chance) if choice.bet else ""
    return (
        Line("question", f"A stunt: {joined(choice.who, terms, between=', ')}"),
        Line("note", f"{odds}. Win: {sentence(choice.note)}. Lose: {sentence(choice.risk)}."),
    )
