"""Whether a line is one of the listed choices, or just what its grammar suggests.

The amounts were fitted to benchmarks/lines/tuning.yaml.
"""

import re
from collections.abc import Sequence

from solo_engine.core.mentions import COMMON_WORDS
from solo_engine.core.names import fold
from solo_engine.core.values import replace
from solo_engine.dunemaster.offline.handling import ours
from solo_engine.dunemaster.offline.hearing import DOUBTFUL, LIKELY, Heard, Reading
from solo_engine.dunemaster.offline.lexicon import MANNERS, has_any, key_stems, manner_of, tokens
from solo_engine.dunemaster.offline.verbs import BODY, Verb, verb_of
from solo_engine.dunemaster.offline.ways import SAME_WORDS, Match, agreement, ranked, rivals
from solo_engine.story.changes import Tell
from solo_engine.story.commands import Attempt, Command, Do
from solo_engine.story.entities import Person
from solo_engine.story.moves import Cannot, CheckMove, ChoiceMove, FreeMove, Move, Unclear
from solo_engine.story.presence import bars_the_way, is_named_in
from solo_engine.story.ruleset import Choice

WORTH_ASKING = 0.27
LEAST_LIKENESS = 0.13
BAR_FOR_THE_SAME_VERB, AGAINST_A_PLAIN_MOVE, AGAINST_A_HARMLESS_MOVE = 0.37, 0.34, 0.9
AT_A_FORK, FOR_EACH_WORD, FOR_ITS_LEAD = 0.28, 0.022, 0.35
"""What lowers the bar: a scene that only asks which way, a long line, and one choice far ahead of the next."""
WHEN_IDLE, WHEN_ITS_OWN_WAY = 0.11, 0.08
"""What raises it: a verb that tries nothing, and a try that is not in the choice's manner."""
_SORTS: tuple[set[Verb], ...] = (
    {"look", "listen", "search"}, {"ask"}, {"promise", "vow"}, {"take", "steal"}, {"give", "trade", "buy"}, {"eat"},
    {"wait", "sleep"},
)  # fmt: skip
_IDLE = ("look", "listen", "ask", "say", "gesture", "promise", "vow", "give", "drop", "buy", "wait", "sleep")
_HARMLESS = ("look", "listen", "ask", "vow")
_PURPOSE = r"\b(?:so|until|till|as if|in order|in exchange)\b"
_KEEPING = r"(?:keep|(?:hold|hang) on ?to|save) (?:the|my|our|it)\b"
_PARTING = "give pour sell pass hand pay spend drop"
_OBJECTING = r"(?:no|nope|not that|i said|i meant?)\b"


def _same_sort(verb: Verb, choice: Choice) -> bool:
    first, *later = map(verb_of, re.split(r",? (?:and|then) ", fold(choice.label)))
    own = {first, *(each for each in later if each in ("look", "listen", "wait"))}
    manner = manner_of(choice.label)
    spoken = own & {"ask", "say", "promise", "vow"} or (manner and MANNERS[manner].family in ("talking", "reading"))
    if verb == "search" and manner in ("search", "watching"):
        return True
    if verb == "vow":
        return "vow" in own
    return any(verb in each and own & each for each in _SORTS) or bool(verb == "say" and spoken)


def _only_names_something(heard: Heard) -> bool:
    """As in "talk to Tunk" or "x ladle", which ask for no roll however like one they sound."""
    names = " ".join(name for each in heard.named() for name in (each.name, *each.aka))
    return bool(names) and set(key_stems(heard.sentence.rest)) <= set(key_stems(names))


def _is_for_someone_else(heard: Heard, choice: Choice) -> bool:
    """Words to a companion, or a promise to a bystander, are not the ones that are listed for the obstacle."""
    said = heard.sentence
    to = heard.first(Person, " ".join(said.rest.split()[:4])) if said.verb in ("promise", "say") else None
    aside = to and (to.in_party or said.verb == "promise" or len(heard.strangers) > 2)
    return bool(to and aside and not bars_the_way(heard.game, to) and not is_named_in(to, choice.label))


def _brings_its_own_thing(heard: Heard, choice: Choice) -> bool:
    """Whether the line is done with something carried, of which the choice says nothing."""
    done_to = re.match(r"\w+ (?:my|our) (\w+(?: \w+)?)", heard.sentence.clause)
    thing = ours(heard, done_to[1]) if done_to else None
    return bool(thing and not has_any(thing.name, " ".join((*key_stems(choice.label), *choice.words))))


def _sort_of(heard: Heard, plain: Reading) -> Verb:
    """Asking for a deed is a try, and a line with no verb that is meant for someone is speech."""
    said = heard.sentence
    if said.asks:
        return "ask"
    if said.verb == "ask" and plain.sureness == DOUBTFUL:
        return "try"
    return "say" if not said.verb and plain.sureness == LIKELY else said.verb


def _starting_bar(heard: Heard, plain: Reading, choice: Choice) -> float:
    said = heard.sentence
    verb = _sort_of(heard, plain)
    for_length = FOR_EACH_WORD * max(-3, min(len(tokens(said.text)) - 6, 7))
    if verb in _IDLE and choice.bet and _only_names_something(heard):
        return SAME_WORDS
    if _same_sort(verb, choice) and not _is_for_someone_else(heard, choice):
        return min(plain.sureness, BAR_FOR_THE_SAME_VERB) - for_length * (0.7 if verb in _IDLE else 1)
    misread = isinstance(plain.move, Cannot | Unclear) and plain.sureness < LIKELY
    if verb == "gesture" and len(tokens(said.text)) > 4 and not re.search(rf"\b{BODY}\b", said.text):
        return plain.sureness - 1.5 * for_length - 0.03
    if verb in _IDLE and not (misread or re.search(_PURPOSE, said.text)):
        harmless = verb in _HARMLESS or (verb in ("say", "promise", "give", "drop", "buy") and choice.bet)
        return AGAINST_A_HARMLESS_MOVE if harmless else plain.sureness + WHEN_IDLE
    if verb in ("", "go", "try") and not heard.game.obstacle_stands and not isinstance(plain.move, FreeMove):
        return plain.sureness - for_length - AT_A_FORK
    if verb in ("", "go", "try", "use") or isinstance(plain.move, Cannot | Unclear):
        return plain.sureness - for_length
    return max(plain.sureness - for_length, AGAINST_A_PLAIN_MOVE)


def _bar(heard: Heard, plain: Reading, matches: Sequence[Match]) -> float:
    """How like the best choice a line must be, to be that choice."""
    text, best = heard.sentence.text, matches[0]
    bar = _starting_bar(heard, plain, best.choice)
    if isinstance(plain.move, CheckMove) and agreement(heard, text, best.choice) <= 0:
        bar += WHEN_ITS_OWN_WAY
    if isinstance(plain.move, CheckMove) and _brings_its_own_thing(heard, best.choice):
        bar += 2 * WHEN_ITS_OWN_WAY
    if matches[1:]:
        bar -= FOR_ITS_LEAD * (min(best.score - matches[1].score, 0.2) - 0.1)
    if not best.shares_words:
        bar += FOR_EACH_WORD * 1.5 * max(0, 8 - len(tokens(text)))
    return max(LEAST_LIKENESS, bar - 0.05 if heard.embedding else bar * 0.87)


def _goes_unnamed(heard: Heard, choice: Choice) -> bool:
    """A region's roads and errands take no roll, and often no yes, so a likeness is not enough: they must be named."""
    if not (heard.game.region and isinstance(choice.command, Do)):
        return False
    if isinstance(choice.command.changes[0], Tell):
        return False
    people = key_stems(" ".join(each.name for each in heard.strangers))
    own = set(key_stems(" ".join((choice.label.partition(" ")[2], *choice.words)))).difference(people)
    of_its_sort = heard.sentence.verb == verb_of(fold(choice.label)) != "go"
    return not of_its_sort and own.isdisjoint(key_stems(heard.spelt_out))


def weighed(heard: Heard, plain: Reading, offered: Command | None) -> Move:
    """A line that opens with "no" is never the choice that was just `offered`."""
    matches = ranked(heard, heard.spelt_out, heard.listed) if _makes_sense(heard) else []
    matches = [each for each in matches if not _goes_unnamed(heard, each.choice)]
    if re.match(_KEEPING, heard.sentence.text):
        matches = [each for each in matches if not has_any(each.choice.label, _PARTING)]
    if offered and re.match(_OBJECTING, fold(heard.typed)):
        matches = [each for each in matches if _way(each.choice.command) != _way(offered)]
        plain = plain._replace(sureness=plain.sureness + WHEN_ITS_OWN_WAY)
    if matches and matches[0].score >= _bar(heard, plain, matches):
        close = rivals(matches)
        return Unclear(close) if len(close) > 1 else ChoiceMove(matches[0].number, _intent(heard))
    if isinstance(plain.move, Unclear | Cannot) and (road := other_road(heard)):
        return road
    if not isinstance(plain.move, Unclear) or plain.move.numbers or not matches:
        return plain.move
    if matches[0].score >= WORTH_ASKING:
        return replace(plain.move, numbers=rivals(matches))
    small = heard.sentence.verb == "" and re.fullmatch(r"(?:i|we)(?: [\w']+){1,6}\.?", fold(heard.typed))
    return FreeMove(heard.typed, manner="gesture") if small and not heard.named() else plain.move


def other_road(heard: Heard) -> Move | None:
    """Turning down one of two roads is taking the other."""
    ways = ranked(heard, heard.sentence.shunned, heard.listed) if heard.sentence.shunned else []
    roads = [each for each in ways if getattr(each.choice.command, "group", "") == "approaches"]
    if len(roads) == 2 and roads[0].score >= DOUBTFUL and not any(each.choice.bet for each in roads):
        return ChoiceMove(roads[1].number, heard.typed)
    return None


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
