"""Whether a line is one of the listed choices, or just what its grammar suggests.

The amounts were fitted to benchmarks/lines/tuning.yaml.
"""

import re
from collections.abc import Sequence

from solo_engine.core.mentions import COMMON_WORDS
from solo_engine.core.names import fold
from solo_engine.core.values import replace
from solo_engine.dunemaster.offline.hearing import Heard, Reading
from solo_engine.dunemaster.offline.lexicon import MANNERS, has_any, key_stems, manner_of, tokens
from solo_engine.dunemaster.offline.verbs import Verb, verb_of
from solo_engine.dunemaster.offline.ways import SAME_WORDS, Match, agreement, ranked, rivals
from solo_engine.story.commands import Attempt, Command
from solo_engine.story.entities import Person
from solo_engine.story.moves import CheckMove, ChoiceMove, FreeMove, Move, Unclear
from solo_engine.story.presence import bars_the_way, is_named_in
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
_KEEPING = r"(?:keep|(?:hold|hang) on ?to|save) (?:the|my|our|it)\b"
_PARTING = "give pour sell pass hand pay spend drop"
_OBJECTING = r"(?:no|nope|not that|i said|i meant?)\b"


def _same_sort(verb: Verb, choice: Choice) -> bool:
    own, manner = verb_of(fold(choice.label)), manner_of(choice.label)
    spoken = own in ("ask", "say", "promise", "vow") or (manner and MANNERS[manner].family in ("talking", "reading"))
    return any({verb, own} <= each for each in _SORTS) or bool(verb == "say" and spoken)


def _only_names_something(heard: Heard) -> bool:
    """As in "talk to Tunk" or "x ladle", which ask for no roll however like one they sound."""
    names = " ".join(name for each in heard.named() for name in (each.name, *each.aka))
    return bool(names) and set(key_stems(heard.sentence.rest)) <= set(key_stems(names))


def _is_for_someone_else(heard: Heard, choice: Choice) -> bool:
    """A promise to one person is not the one that is listed for a crowd."""
    to = heard.first(Person, " ".join(heard.sentence.rest.split()[:2])) if heard.sentence.verb == "promise" else None
    return bool(to and not bars_the_way(heard.game, to) and not is_named_in(to, choice.label))


def _bar(heard: Heard, plain: Reading, matches: Sequence[Match]) -> float:
    """How like the best choice a line must be, to be that choice."""
    said, choice = heard.sentence, matches[0].choice
    verb = "ask" if said.asks else said.verb
    if verb in _IDLE and choice.bet and _only_names_something(heard):
        return SAME_WORDS
    alike = _same_sort(verb, choice) and not _is_for_someone_else(heard, choice)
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
    matches = ranked(heard, heard.sentence.text, heard.listed) if _makes_sense(heard) else []
    if re.match(_KEEPING, heard.sentence.text):
        matches = [each for each in matches if not has_any(each.choice.label, _PARTING)]
    if offered and re.match(_OBJECTING, fold(heard.typed)):
        matches = [each for each in matches if _way(each.choice.command) != _way(offered)]
        plain = plain._replace(sureness=plain.sureness + WHEN_ITS_OWN_WAY)
    if matches and matches[0].score >= _bar(heard, plain, matches):
        close = rivals(matches)
        return Unclear(close) if len(close) > 1 else ChoiceMove(matches[0].number, _intent(heard))
    if isinstance(plain.move, Unclear) and not plain.move.numbers and matches and matches[0].score >= WORTH_ASKING:
        return replace(plain.move, numbers=rivals(matches))
    return plain.move


def _makes_sense(heard: Heard) -> bool:
    """The embedding finds a likeness even in nonsense."""
    said, embedding = heard.sentence, heard.embedding
    words = [word for word in tokens(said.text) if word not in COMMON_WORDS]
    known = (word for word in words if not embedding or embedding.is_a_word(word) or has_any(heard.scenery, word))
    return bool(said.verb or any(known) or key_stems(said.text) in (key_stems(each.label) for each in heard.listed))


def _way(command: Command) -> object:
    return command.way if isinstance(command, Attempt) else command


def _intent(heard: Heard) -> str:
    """The words that settle who rolls."""
    actor = heard.first(Person, heard.sentence.actor) if heard.sentence.actor else None
    return f"{actor.name}, {heard.typed}" if actor else heard.typed
