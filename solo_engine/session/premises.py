"""Asking a player for what their premise leaves open. Each question has a rolled answer, which Enter takes."""

from solo_engine.core.names import tidy_line
from solo_engine.core.values import replace
from solo_engine.story.campaign.casting import rolled_friend
from solo_engine.story.campaign.outset import rolled_rival
from solo_engine.story.phrases import sentence
from solo_engine.story.premise import Premise, as_a_rival, seeking
from solo_engine.story.scenario import Scenario
from solo_engine.view.asker import Asker

LONGEST_ANSWER = 40


def filled_in(premise: Premise, scenario: Scenario, seed: int, asker: Asker) -> Premise:
    """An answer that is left as it was rolled changes nothing, so the game is the one that a pipe would get."""

    def ask(question: str, rolled: str) -> str:
        answer = tidy_line(asker.ask_text(question, rolled, LONGEST_ANSWER))
        return "" if answer == rolled else answer

    if not premise.sought and premise.shape != "other":
        premise = seeking(premise, answer) if (answer := ask(f"{sentence(premise.aim)}: who or what?", "")) else premise
    if not premise.rival and (answer := ask("Who stands in your way?", rolled_rival(scenario.stock, seed))):
        premise = replace(premise, rival=as_a_rival(_as_a_name(answer)))
    if not premise.friend and (answer := ask("Who sees you off?", rolled_friend(scenario.stock, seed))):
        premise = replace(premise, friend=_as_a_name(answer))
    return premise


def _as_a_name(answer: str) -> str:
    """Small letters get their capitals, unless the words describe someone."""
    describes = answer.split()[0].lower() in ("the", "a", "an", "my", "our")
    return seeking(Premise(), answer).sought if describes else answer.title() if answer.islower() else answer
