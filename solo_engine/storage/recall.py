"""Which of the ledger's entries a prompt should carry. Each look-up stops early, so a long game is little slower."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from solo_engine.names import fold
from solo_engine.storage.ledger import SUMMARY, Entry, Ledger, any_of, telling_words

MOST_WORDS = 16
MOST_NAMED = 3
MENTIONS_WEIGHED = 4


def bearing_on(ledger: Ledger, move: str, scene: str) -> list[Entry]:
    """Most important first: what the move names, who is in the scene, and what is owed."""
    words = sorted(telling_words(move), key=str.islower)[:MOST_WORDS]
    echoes, said = _sharing_rare_words(ledger, words), set(map(fold, words))
    subjects = [*_named_in(ledger, move), *(each for each in echoes if said.intersection(fold(each.subject).split()))]
    named = list(dict.fromkeys(each.subject for each in subjects))[:MOST_NAMED]
    found = [entry for subject in named for entry in _of_both(ledger, subject, words)] + echoes[:2]
    # What was first established about someone matters as much as the latest news.
    found += [entry for newest in (False, True) for each in named for entry in ledger.about(each, 4, newest=newest)]
    found += [*echoes[2:5], *_named_in(ledger, scene)[:4], *ledger.newest("promise", 2), *ledger.newest("thread", 2)]
    return [entry for entry in _after_corrections(ledger, found) if entry.kind != SUMMARY]


def _named_in(ledger: Ledger, text: str) -> list[Entry]:
    """The latest on each subject that the text has whole, or has part of as a capitalised word in mid-sentence."""
    words = re.findall(r"\w+", text)
    found = ledger.latest_on([*words, *map(" ".join, pairwise(words))])
    whole = {fold(entry.subject) for entry in found}
    parts = telling_words(" ".join(word for word in re.findall(r"(?<=[\w,] )\w+", text) if not word.islower()))
    for part in parts[:MOST_WORDS]:
        found += [] if fold(part) in whole else ledger.matching(f"subject: {any_of([part])}", 2)
    return found


def _of_both(ledger: Ledger, subject: str, words: Sequence[str]) -> list[Entry]:
    """Entries from anywhere in a subject's history that share the move's other words."""
    others = [word for word in words if fold(word) not in fold(subject).split()]
    return ledger.matching(f"{any_of(telling_words(subject))} AND {any_of(others)}", 3)


def _sharing_rare_words(ledger: Ledger, words: Iterable[str]) -> list[Entry]:
    """The fewer entries have a word, the more it counts."""
    scores: dict[Entry, float] = defaultdict(float)
    for word in words:
        mentions = ledger.matching(any_of([word]), MENTIONS_WEIGHED)
        for entry in mentions:
            scores[entry] += 1 / len(mentions)
    return sorted(scores, key=lambda entry: -scores[entry])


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
