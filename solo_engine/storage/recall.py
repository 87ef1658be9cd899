"""Which of the ledger's entries a prompt should carry. Each look-up stops early, so a long game is no slower."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from solo_engine.names import fold
from solo_engine.storage.ledger import SUMMARY, Entry, Ledger, any_of, telling_words

MOST_WORDS = 16
MOST_NAMED = 3
MENTIONS_WEIGHED = 8


def bearing_on(ledger: Ledger, move: str, scene: str) -> list[Entry]:
    """Most important first: what the move names, who is in the scene, and what is owed."""
    words = sorted(telling_words(move), key=str.islower)[:MOST_WORDS]
    named = _subjects(ledger, words)[:MOST_NAMED]
    echoes = _sharing_rare_words(ledger, words)
    found = [entry for subject in named for entry in _of_both(ledger, subject, words)] + echoes[:2]
    # What was first established about someone matters as much as the latest news.
    found += [entry for newest in (False, True) for each in named for entry in ledger.about(each, 4, newest=newest)]
    present = [word for word in telling_words(scene) if not word.islower()][:MOST_WORDS]
    found += [*echoes[2:], *ledger.matching(f"subject: {any_of(present)}", 4)]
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
