"""What speaks for or against each reading of a line. What each sign is worth is learned, and kept in weights/."""

import math
import re
from collections.abc import Iterator, Sequence
from statistics import fmean

from solo_engine.core.names import fold
from solo_engine.dunemaster.offline.fitted import Signs
from solo_engine.dunemaster.offline.handling import ours, theirs
from solo_engine.dunemaster.offline.hearing import Heard, Reading
from solo_engine.dunemaster.offline.lexicon import GAME_TERMS, MANNERS, has_any, key_stems, manner_of, tokens
from solo_engine.dunemaster.offline.sorting import sorts_of
from solo_engine.dunemaster.offline.verbs import Verb, verb_of
from solo_engine.dunemaster.offline.ways import Match, agreement, is_a_power, overlaps, texts_of
from solo_engine.story.entities import Person
from solo_engine.story.moves import AsideMove, Cannot, CheckMove, FreeMove, Unclear
from solo_engine.story.presence import bars_the_way, is_named_in
from solo_engine.story.ruleset import Choice

SORT_OF_VERB: dict[Verb, str] = {
    "look": "look", "listen": "look", "search": "look", "ask": "talk", "say": "talk", "go": "go", "take": "take",
    "drop": "drop", "give": "give", "buy": "give", "trade": "give", "promise": "promise", "vow": "promise",
    "attack": "attack", "abandon": "abandon", "recruit": "recruit", "eat": "eat", "steal": "try", "threaten": "try",
    "sleep": "rest", "wait": "rest", "gesture": "gesture", "try": "try", "": "unclear",
}  # fmt: skip
_SORT_OF_MANNER = {"look": "look", "listen": "look", "gesture": "gesture"}
FAINT, UNLIKE = 0.35, 0.2
_TEXTS = ("label", "words", "scene", "success", "failure")
_SPOKEN = [name for name, each in MANNERS.items() if each.family == "talking" or name in ("comfort", "knowledge")]
_HEADINGS = ("try", "look", "talk", "gesture", "give", "take", "rest", "go", "promise", "attack")
_PURPOSE = r"\b(?:so|until|till|as if|in order|in exchange|while|without|to (?!the |my |him|her|a |me\b))\b"


def _log(chance: float) -> float:
    return math.log(chance + 0.003) / 3


def _taught(heard: Heard) -> str:
    return "in a taught scene" if heard.impression.choices else "in a new scene"


def sort_of(heard: Heard, reading: Reading) -> str:
    move = reading.move
    if isinstance(move, AsideMove):
        return "look" if move.topic == "where" and heard.sentence.verb == "look" else "aside"
    if isinstance(move, CheckMove):
        return "try"
    if isinstance(move, Unclear) and heard.game.state.fight:
        return "unclear"
    if isinstance(move, FreeMove) and not move.changes:
        return _SORT_OF_MANNER.get(move.manner, "talk")
    if heard.sentence.asks or not heard.sentence.verb:
        return "unclear" if isinstance(move, Unclear) else "talk"
    return SORT_OF_VERB.get(heard.sentence.verb, "")


def of_a_reading(heard: Heard, reading: Reading, guessed: str = "") -> Signs:
    """A reading is the grammar's own, unless it was made for a sort that was `guessed`."""
    said, sort = heard.sentence, guessed or sort_of(heard, reading)
    source, chance = "guess" if guessed else "grammar", heard.sorts.chance(sort) if sort else 0.5
    person, taught = heard.first(Person, said.text), _taught(heard)
    here = heard.impression.on_this_menu.chance(sort) if sort else 0.5
    return {
        source: 1,
        f"{source} {sort}": 1,
        f"{source} chance": chance,
        f"log chance, {taught}": _log(chance),
        f"chance here, {taught}": here,
        f"log chance here, {taught}": _log(here),
        f"{source} sureness": reading.sureness,
        f"{source} refused": isinstance(reading.move, Cannot),
        f"{source} unclear": isinstance(reading.move, Unclear),
        f"{sort} question": said.asks,
        f"{sort} of ourselves": bool({"i", "me", "my", "we", "us", "our"} & {*tokens(said.text)}),
        f"{sort} in the game's terms": has_any(said.text, GAME_TERMS),
        f"{sort} hailed": bool(said.hailed or said.quoted),
        f"{sort} names a stranger": bool(person and not person.in_party),
        f"{sort} names a thing of ours": bool(ours(heard, said.text)),
        f"{sort} names a thing to be had": bool(theirs(heard, said.text)),
        f"{sort} names something": any(each not in heard.friends for each in heard.named(said.text)),
    }


def _is_for_someone_else(heard: Heard, choice: Choice) -> bool:
    """Words to a companion, or a promise to a bystander, are not the ones that are listed for the obstacle."""
    said = heard.sentence
    spoken = said.verb in ("promise", "say", "ask")
    to = heard.first(Person, said.hailed or " ".join(said.rest.split()[:4])) if spoken or said.hailed else None
    return bool(to and not bars_the_way(heard.game, to) and not is_named_in(to, choice.label))


def _brings_its_own_thing(heard: Heard, choice: Choice) -> bool:
    """Whether the line is done with something of the hero's, of which the choice says nothing."""
    done_to = re.match(r"\w+ (?:my|our) (\w+(?: \w+)?)", heard.sentence.clause)
    thing = ours(heard, done_to[1]) if done_to else None
    return bool(thing and not has_any(thing.name, " ".join((*key_stems(choice.label), *choice.words))))


def as_a_line(choice: Choice) -> str:
    return f"I {fold(choice.label)}"


def _in_meaning(heard: Heard, listed: Sequence[Choice]) -> Iterator[tuple[str, Sequence[float]]]:
    """How near the line is to each text of each choice, and to all of them once the scene's subject is left out."""
    if embedding := heard.embedding:
        line, texts = heard.spelt_out, [texts_of(heard.game, each, heard.listed) for each in listed]
        yield from zip(_TEXTS, zip(*(embedding.nearness(line, each) for each in texts), strict=True), strict=True)
        yield "apart from the scene", [fmean(embedding.nearness_apart(line, each, heard.scenery)) for each in texts]


def _in_manner(heard: Heard, choice: Choice) -> Iterator[tuple[str, float]]:
    """Whether the line is the same sort of deed as the label, and suits the trait that is rolled."""
    own, sorts = sorts_of(as_a_line(choice), heard.embedding), heard.sorts
    manners, own_manners = sorts.under("try"), own.under("try")
    yield "same sort", sum(math.sqrt(sorts.chance(each) * own.chance(each)) for each in _HEADINGS)
    yield "same manner", sum(math.sqrt(chance * own_manners[each]) for each, chance in manners.items())
    yield "agreement", agreement(heard, heard.spelt_out, choice) / 2
    if choice.bet:
        suited = (each for each, traits in heard.words.traits.items() if traits[-1:] == choice.bet.traits[-1:])
        yield "suits the trait", math.sqrt(sum(manners.get(each, 0) for each in suited))
    said, firsts = heard.sentence, re.split(r",? (?:and|then) ", fold(choice.label))
    own_sorts = {SORT_OF_VERB.get(verb_of(each), "try") for each in firsts} - {"try", "unclear", "go"}
    own_sorts |= {"talk"} if manner_of(choice.label) in _SPOKEN else set()
    sort = "talk" if said.asks or said.hailed or said.quoted else SORT_OF_VERB.get(said.verb)
    fitting = sum(sorts.chance(each) for each in ("try", *own_sorts))
    yield "same verb", sort in own_sorts
    yield "fitting chance", fitting
    yield "fitting log chance", _log(fitting)
    yield "both ask", (said.asks or said.verb == "ask") and verb_of(firsts[0]) == "ask"


def _as_taught(signs: Signs, chance: float) -> Signs:
    """Beside what is known of a taught choice, its other signs are worth less, so they have weights of their own."""
    known = {"chance": chance, "log chance": _log(chance)}
    return {**signs, **known, **{f"{name}, if taught": each for name, each in signs.items()}}


def of_the_choices(heard: Heard, matches: Sequence[Match]) -> list[Signs]:
    """Each likeness is also given as a lead over the other choices, which takes away what they all share."""
    if not matches:
        return []
    said, game, listed = heard.sentence, heard.game, [each.choice for each in matches]
    likeness = {
        "score": [min(each.score, 1) for each in matches],
        "overlap": list(overlaps(heard, heard.spelt_out, listed)),
        **dict(_in_meaning(heard, listed)),
    }
    shared = {
        "choice": 1,
        f"choice for {'a question' if said.asks else SORT_OF_VERB.get(said.verb, 'another verb')}": 1,
        "choice log chance": _log(heard.sorts.chance("try")),
        "choice chance": heard.sorts.chance("try"),
        "choice length": min(len(tokens(said.text)), 14) / 7,
        "choice purpose": bool(re.search(_PURPOSE, said.text)),
        "choice quoted": bool(said.quoted),
        "choice at a fork": not game.obstacle_stands,
    }
    found: list[Signs] = []
    for place, match in enumerate(matches):
        choice, own = match.choice, {name: each[place] for name, each in likeness.items()}
        leads = {f"{name} lead": each[place] - fmean(each) for name, each in likeness.items()}
        particular = {
            "rolled": bool(choice.bet),
            "rolled log chance": _log(heard.sorts.chance("try")) * bool(choice.bet),
            "rolled for a question": bool(choice.bet) and said.asks,
            "road": heard.sorts.under("try")["road"] * (not choice.bet),
            "a journey": bool(choice.hours),
            "faint": 10 * max(0, FAINT - match.score),
            "unlike": 10 * max(0, UNLIKE - match.score),
            "power": is_a_power(game, choice),
            "shares words": match.shares_words,
            "for someone else": _is_for_someone_else(heard, choice),
            "brings its own thing": _brings_its_own_thing(heard, choice),
        }
        near = {name: 3 * value for name, value in (own | leads).items()}
        signs = shared | near | particular | dict(_in_manner(heard, choice))
        found.append(_as_taught(signs, known) if (known := heard.impression.choices.get(choice.label)) else signs)
    return found
