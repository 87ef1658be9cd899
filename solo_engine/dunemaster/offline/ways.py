"""Which of the listed choices a line is, in other words."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solo_engine.dunemaster.offline.hearing import Heard
from solo_engine.dunemaster.offline.lexicon import MANNERS, key_stems, manner_of, synonyms
from solo_engine.story.ruleset import Choice

IN_LABEL, IN_WORDS, AKIN, IN_OUTCOME = 1.0, 0.8, 0.7, 0.35
"""What a shared word counts for, by where the choice has it."""
TOO_CLOSE = 0.02


class Match(NamedTuple):
    """`number` counts along the list, from 1."""

    score: float
    number: int
    choice: Choice


def _outcome(choice: Choice) -> str:
    return " ".join(each.text for each in choice.costs if each.text)


def texts_of(choice: Choice) -> tuple[str, str]:
    """What the embedding reads of a choice."""
    return choice.label, f"{choice.label}. {' '.join(choice.words)} {_outcome(choice)}"


def _akin(word: str, others: Sequence[str]) -> bool:
    """A synonym, or a compound such as "rooftop" of "roof"."""
    compounds = (a.startswith(b) or a.endswith(b) for o in others for a, b in ((word, o), (o, word)) if len(b) > 3)
    return not synonyms(word).isdisjoint(others) or any(compounds)


def _weight(word: str, choice: Choice) -> float:
    label = key_stems(choice.label)
    if word in label:
        return IN_LABEL
    if word in key_stems(" ".join(choice.words)):
        return IN_WORDS
    if _akin(word, label):
        return AKIN
    return IN_OUTCOME if word in key_stems(_outcome(choice)) else 0


def _overlaps(heard: Heard, text: str, listed: Sequence[Choice]) -> Iterator[float]:
    """From 0 to 1. A word that several choices share counts for less, and so does the name of someone here."""
    names = key_stems(" ".join(person.name for person in (*heard.strangers, *heard.friends)))
    weights = {word: [_weight(word, each) for each in listed] for word in key_stems(text)}
    for place in range(len(listed)):
        shares = (
            each[place] * math.sqrt(each[place] / sum(each)) * (0.5 if word in names else 1)
            for word, each in weights.items()
            if each[place]
        )
        yield 1 - math.exp(-sum(shares) / 1.5)


def _agreement(heard: Heard, text: str, choice: Choice) -> float:
    """Whether the line goes about it in the choice's manner."""
    traits = choice.bet.traits if choice.bet else ()
    by_trait = (manner for manner, each in heard.words.traits.items() if each[-1:] == traits[-1:])
    listed, meant = {*by_trait, manner_of(choice.label)} - {""}, manner_of(text)
    if not (meant and listed):
        return 0
    if meant in listed:
        return 1
    return 0.4 if MANNERS[meant].family in (MANNERS[each].family for each in listed) else -0.7


def ranked(heard: Heard, text: str, listed: Sequence[Choice]) -> list[Match]:
    """The likeliest first. A score is about 0 for no likeness, and 1 for the same words."""
    found = []
    for number, (choice, overlap) in enumerate(zip(listed, _overlaps(heard, text, listed), strict=True), 1):
        score = overlap
        if heard.embedding:
            label, whole = heard.embedding.nearness(text, [heard.game.fill(each) for each in texts_of(choice)])
            score = 0.4 * overlap + 0.45 * label + 0.35 * whole
        if set(key_stems(choice.label)) == set(key_stems(text)) != set():
            score = max(score, 1)
        found.append(Match(score + 0.1 * _agreement(heard, text, choice), number, choice))
    return sorted(found, key=lambda match: -match.score)


def rivals(matches: Sequence[Match]) -> tuple[int, ...]:
    """The menu's numbers for the best match, and for any that cannot be told from it."""
    close = (each for each in matches if matches[0].score - each.score < TOO_CLOSE)
    return tuple(sorted(each.choice.number or each.number for each in close))
