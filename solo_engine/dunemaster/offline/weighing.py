"""Whether a line is one of the listed choices, or just what its grammar suggests.

The amounts were fitted to benchmarks/lines/tuning.yaml.
"""

import re
from collections.abc import Sequence

from solo_engine.core.names import fold
from solo_engine.core.values import replace
from solo_engine.dunemaster.offline.hearing import Heard, Reading
from solo_engine.dunemaster.offline.lexicon import MANNERS, manner_of, tokens
from solo_engine.dunemaster.offline.verbs import Verb, verb_of
from solo_engine.dunemaster.offline.ways import Match, agreement, ranked, rivals
from solo_engine.story.commands import Attempt, Command
from solo_engine.story.entities import Person
from solo_engine.story.moves import CheckMove, ChoiceMove, FreeMove, Move, Unclear
from solo_engine.story.ruleset import Choice

WORTH_ASKING = 0.2
LEAST_LIKENESS = 0.1
BAR_FOR_THE_SAME_VERB = 0.39
AT_A_FORK, FOR_EACH_WORD, FOR_ITS_LEAD = 0.2, 0.022, 0.4
"""What lowers the bar: a scene that only asks which way, a long line, and one choice far ahead of the next."""
WHEN_IDLE, WHEN_ITS_OWN_WAY = 0.07, 0.09
"""What raises it: a verb that tries nothing, and a try that is not in the choice's manner."""
_SORTS: tuple[set[Verb], ...] = (
    {"look", "listen", "search"}, {"ask"}, {"promise", "vow"}, {"take", "steal"}, {"give", "trade", "buy"}, {"eat"},
    {"wait", "sleep"},
)  # fmt: skip
_IDLE = ("look", "listen", "ask", "say", "gesture", "promise", "vow", "give", "drop", "buy", "wait", "sleep")
_PURPOSE = r"\b(?:so|until|till|as if|in order|in exchange)\b"
_OBJECTING = r"(?:no|nope|not that|i said|i meant?)\b"


def _same_sort(verb: Verb, choice: Choice) -> bool:
    own, manner = verb_of(fold(choice.label)), manner_of(choice.label)
    spoken = own in ("ask", "say", "promise", "vow") or (manner and MANNERS[manner].family in ("talking", "reading"))
    return any({verb, own} <= each for each in _SORTS) or bool(verb == "say" and spoken)


def _bar(heard: Heard, plain: Reading, matches: Sequence[Match]) -> float:
    """How like the best choice a line must be, to be that choice."""
    said, choice = heard.sentence, matches[0].choice
    verb = "ask" if said.asks else said.verb
    alike = _same_sort(verb, choice)
    bar = min(plain.sureness, BAR_FOR_THE_SAME_VERB) if alike else plain.sureness
    if not heard.game.obstacle_stands and verb in ("", "go", "try") and not isinstance(plain.move, FreeMove):
        bar -= AT_A_FORK
    if alike or verb not in _IDLE or re.search(_PURPOSE, said.text):
        bar -= FOR_EACH_WORD * max(-3, min(len(tokens(said.text)) - 6, 7))
    else:
        bar += WHEN_IDLE
    if isinstance(plain.move, CheckMove) and agreement(heard, said.text, choice) <= 0:
        bar += WHEN_ITS_OWN_WAY
    if matches[1:]:
        bar -= FOR_ITS_LEAD * (min(matches[0].score - matches[1].score, 0.2) - 0.1)
    return max(LEAST_LIKENESS, bar - 0.05 if heard.embedding else bar * 0.87)


def weighed(heard: Heard, plain: Reading, offered: Command | None) -> Move:
    """A line that opens with "no" is never the choice that was just `offered`."""
    matches = ranked(heard, heard.sentence.text, heard.listed)
    if offered and re.match(_OBJECTING, fold(heard.typed)):
        matches = [each for each in matches if _way(each.choice.command) != _way(offered)]
        plain = plain._replace(sureness=plain.sureness + WHEN_ITS_OWN_WAY)
    if matches and matches[0].score >= _bar(heard, plain, matches):
        close = rivals(matches)
        return Unclear(close) if len(close) > 1 else ChoiceMove(matches[0].number, _intent(heard))
    if isinstance(plain.move, Unclear) and not plain.move.numbers and matches and matches[0].score >= WORTH_ASKING:
        return replace(plain.move, numbers=rivals(matches))
    return plain.move


def _way(command: Command) -> object:
    return command.way if isinstance(command, Attempt) else command


def _intent(heard: Heard) -> str:
    """The words that settle who rolls."""
    actor = heard.first(Person, heard.sentence.actor) if heard.sentence.actor else None
    return f"{actor.name}, {heard.typed}" if actor else heard.typed
