"""Which of the listed choices a line is, in other words."""

import math
import re
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from solo_engine.core.names import fold
from solo_engine.dunemaster.offline.hearing import Heard, scene_text, sentences
from solo_engine.dunemaster.offline.lexicon import MANNERS, has_any, key_stems, manner_of, synonyms
from solo_engine.dunemaster.offline.naming import mentions, subjects_here
from solo_engine.story.commands import Attempt, Do, Proceed
from solo_engine.story.game import Game
from solo_engine.story.ruleset import Choice
from solo_engine.story.scenario import Outcome

IN_LABEL, IN_WORDS, AKIN, IN_OUTCOME = 1.0, 0.8, 0.7, 0.35
"""What a shared word counts for, by where the choice has it."""
SAME_WORDS = 1.5
SAME_HEADING = 0.15
_LIGHT_VERBS = "take make put use way"
UNNAMED_POWER = 0.15
"""A power is spent for good, so a line that does not name it is less likely to mean it."""


class Match(NamedTuple):
    """`number` counts along the list, from 1."""

    score: float
    number: int
    choice: Choice
    shares_words: bool


def _told(outcomes: Sequence[Outcome]) -> str:
    return " ".join(each.text for each in outcomes if each.text)


def texts_of(game: Game, choice: Choice, listed: Sequence[Choice]) -> list[str]:
    """What the embedding reads of a choice: its label, with each thing that is written of it."""
    label, others = choice.label, " ".join(each.label for each in listed if each is not choice)
    own = set(key_stems(label)) - set(key_stems(others))
    about = [each for each in sentences(scene_text(game)) if own.intersection(key_stems(each))]
    about.sort(key=lambda each: -len(own.intersection(key_stems(each))))
    aka = [name for each in mentions(label, subjects_here(game)) for name in each.subject.aka]
    more = (" ".join((*choice.words, *aka)), " ".join(about[:2]), _told(choice.costs), _told(choice.risks))
    return [game.fill(text) for text in (f"I {label.lower()}", *(f"{label}. {each}" for each in more))]


def _akin(word: str, others: Sequence[str]) -> bool:
    """A synonym, or a compound such as "rooftop" of "roof"."""
    compounds = (a.startswith(b) or a.endswith(b) for o in others for a, b in ((word, o), (o, word)) if len(b) > 3)
    return not synonyms(word).isdisjoint(others) or any(compounds)


def _weight(word: str, choice: Choice) -> float:
    label = key_stems(choice.label)
    if word in label:
        return IN_OUTCOME if has_any(word, _LIGHT_VERBS) else IN_LABEL
    if word in key_stems(" ".join(choice.words)):
        return IN_WORDS
    if _akin(word, label):
        return AKIN
    if not synonyms(word).isdisjoint(key_stems(" ".join(choice.words))):
        return AKIN * IN_WORDS
    return IN_OUTCOME if word in key_stems(_told(choice.costs)) else 0


def has_every_word(text: str, choice: Choice) -> bool:
    """Whether the choice's label and its author's `words` hold all that the line says."""
    said = [word for word in key_stems(text) if not has_any(word, f"{_LIGHT_VERBS} go")]
    return bool(said) and all(_weight(word, choice) >= IN_WORDS for word in said)


def overlaps(heard: Heard, text: str, listed: Sequence[Choice]) -> Iterator[float]:
    """From 0 to 1. A word that several choices share counts for less, and so does the name of someone here."""
    names = key_stems(" ".join(person.name for person in (*heard.strangers, *heard.friends)))
    text = " ".join((text, *(each.subject.name for each in mentions(text, subjects_here(heard.game)))))
    weights = {word: [_weight(word, each) for each in listed] for word in key_stems(text)}
    for place in range(len(listed)):
        shares = (
            each[place] * math.sqrt(each[place] / sum(each)) * (0.5 if word in names else 1)
            for word, each in weights.items()
            if each[place]
        )
        yield 1 - math.exp(-sum(shares) / 1.5)


def agreement(heard: Heard, text: str, choice: Choice) -> float:
    """Whether the line goes about it in the choice's manner."""
    traits = choice.bet.traits if choice.bet else ()
    by_trait = (manner for manner, each in heard.words.traits.items() if each[-1:] == traits[-1:])
    listed, meant = {*by_trait, manner_of(choice.label)} - {""}, manner_of(text)
    if not (meant and listed):
        return 0
    if meant in listed:
        return 1
    return 0.4 if MANNERS[meant].family in (MANNERS[each].family for each in listed) else -0.7


def _likeness(heard: Heard, text: str, listed: Sequence[Choice]) -> list[float]:
    shared = overlaps(heard, text, listed)
    if not heard.embedding:
        return list(shared)
    near = (fmean(heard.embedding.nearness(text, texts_of(heard.game, each, listed))) for each in listed)
    return [0.2 * overlap + meaning for overlap, meaning in zip(shared, near, strict=True)]


def heading(text: str) -> int:
    """1 for up and -1 for down, which the embedding takes for much the same thing."""
    going = r"\b(?:go|climb|head|walk|crawl|slide|ride|run|move) (?:\w+ )?"
    up = re.search(rf"{going}up\b|^up\b|\b(?:upstairs|upwards?|ascend)\b", text)
    down = re.search(rf"{going}down\b|^down\b|\b(?:downstairs|downwards?|descend)\b", text)
    return bool(up) - bool(down)


def is_a_power(game: Game, choice: Choice) -> bool:
    return not game.state.fight and not isinstance(choice.command, Attempt | Do | Proceed)


def _is_an_unnamed_power(heard: Heard, text: str, choice: Choice) -> bool:
    return is_a_power(heard.game, choice) and set(key_stems(text)).isdisjoint(key_stems(f"{choice.label} power"))


def _calls_on_a_power(heard: Heard, choice: Choice) -> bool:
    """An order to a companion to do just what their power does."""
    said = heard.sentence
    theirs = said.actor and said.actor in fold(choice.who) and is_a_power(heard.game, choice)
    return bool(theirs) and any(synonyms(verb) & {*key_stems(choice.label)} for verb in key_stems(said.clause)[:1])


def ranked(heard: Heard, text: str, listed: Sequence[Choice]) -> list[Match]:
    """The likeliest first. A score is about 0 for no likeness, and over SAME_WORDS for its own label."""
    found, shunned = [], heard.sentence.shunned
    against = _likeness(heard, shunned, listed) if shunned and shunned != text else [0.0] * len(listed)
    for place, (choice, score) in enumerate(zip(listed, _likeness(heard, text, listed), strict=True)):
        if set(key_stems(choice.label)) == set(key_stems(text)) != set() or _calls_on_a_power(heard, choice):
            score = SAME_WORDS + 0.5
        score += 0.05 * agreement(heard, text, choice) - UNNAMED_POWER * _is_an_unnamed_power(heard, text, choice)
        score += SAME_HEADING * heading(text) * heading(fold(choice.label))
        if against[place] == max(against) > max(score, 0.3):
            score -= against[place]
        found.append(
            Match(score, place + 1, choice, any(_weight(word, choice) > IN_OUTCOME for word in key_stems(text)))
        )
    return sorted(found, key=lambda match: -match.score)
