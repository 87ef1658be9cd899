"""★ A success so clean that it costs nothing."""

from solo_engine.core.values import replace
from solo_engine.story.ruleset import Verdict
from solo_engine.story.scenario import Approach, Outcome
from solo_engine.story.turn import Turn


def _free(outcome: Outcome) -> Outcome:
    return replace(outcome, tick=(), debt=False, hurt=False, condition="", penalty="")


def waive_cost(turn: Turn, approach: Approach, verdict: Verdict) -> tuple[Approach, Verdict]:
    """The approach less its cost, if the verdict `waives` one. That takes the place of the verdict's own outcomes."""
    if not verdict.waives or all(each == _free(each) for each in turn.game.applicable(approach.success)):
        return approach, verdict
    turn.note("waived")
    return replace(approach, success=tuple(map(_free, approach.success))), replace(verdict, outcomes=())
