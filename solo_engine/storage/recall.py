"""Which of the ledger's entries a prompt should carry. Each look-up stops early, so a long game is no slower."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from solo_engine.names import fold
from solo_engine.storage.ledger import SUMMARY, Entry, Ledger, any_of, telling_words

MOST_WORDS = 16
MOST_NAMED = 3
MENTIONS_WEIGHED = 5


def bearing_on(ledger: Ledger, move: str, scene: str) -> list[Entry]:
    """Most important first: what the move names, who is in the scene, and what is owed."""
    words = sorted(telling_words(move), key=str.islower)[:MOST_WORDS]
    named = _subjects(ledger, words)[:MOST_NAMED]
    echoes = _sharing_rare_words(ledger, words)
    found = [entry for subject in named for entry in _of_both(ledger, subject, words)] + echoes[:2]
    # What was first established about someone matters as much as the latest news.
    found += [entry for newest in (False, True) for each in named for entry in ledger.about(each, 4, newest=newest)]
    found += [*echoes[2:], *_present(ledger, scene)]
    found += [*ledger.newest("promise", 2), *ledger.newest("thread", 2)]
    return [entry for entry in _after_corrections(ledger, found) if entry.kind != SUMMARY]


def _subjects(ledger: Ledger, words: Sequence[str]) -> list[str]:
    """Word by word, so that someone who is always in the news does not crowd another out."""
    return list(dict.fromkeys(each.subject for word in words for each in ledger.matching(f'subject: "{word}"', 3)))


def _of_both(ledger: Ledger, subject: str, words: Sequence[str]) -> list[Entry]:
    """Entries from anywhere in a subject's history that share the move's other words."""
    others = [word for word in words if fold(word) not in fold(subject).split()]
    return ledger.matching(f"{any_of(telling_words(subject))} AND {any_of(others)}", 3)


def _sharing_rare_words(ledger: Ledger, words: Iterable[str]) -> list[Entry]:
    """The fewer entries have a word, the more it counts."""
    scores: dict[int, float] = defaultdict(float)
    for word in words:
        numbers = ledger.mentions(word, MENTIONS_WEIGHED)
        for number in numbers:
            scores[number] += 1 / len(numbers)
    best = sorted(scores, key=lambda number: -scores[number])[:5]
    return sorted(ledger.numbered(*best), key=lambda entry: -scores[entry.id])


def _present(ledger: Ledger, scene: str) -> list[Entry]:
    """A subject counts if the scene has one of its words with a capital, or all of it, as in "the ferryman"."""
    words = re.findall(r"\w+", scene)
    names = telling_words(" ".join(word for word in words if not word.islower()))[:MOST_WORDS]
    phrases = [*words, *map(" ".join, pairwise(words))]
    return [*ledger.matching(f"subject: {any_of(names)}", 4), *ledger.latest_on(phrases)[:4]]


def _after_corrections(ledger: Ledger, entries: Sequence[Entry]) -> Iterable[Entry]:
    """What the player wrote about a subject goes ahead of it, and their latest entries are always there."""
    written = ledger.by_player()
    corrections = defaultdict(list)
    for entry in written:
        corrections[entry.subject.casefold()].append(entry)
    ranked = (
        each for entry in (*entries, *written[:3]) for each in (*corrections[entry.subject.casefold()][:2], entry)
    )
    return dict.fromkeys(ranked)
