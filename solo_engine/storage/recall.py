"""Which of the ledger's entries a prompt should carry. Each look-up stops early, so a long game is little slower."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from solo_engine.core.mentions import possible_stems, telling_words
from solo_engine.core.names import fold
from solo_engine.storage.ledger import Ledger, any_of
from solo_engine.story.facts import SUMMARY, Fact

MOST_WORDS = 16
MOST_NAMED = 3
MOST_SEARCH_WORDS = 40
MENTIONS_WEIGHED = 4
DEATH = "dead died dies death killed slain murdered drowned hanged perished executed corpse".split()


def bearing_on(ledger: Ledger, move: str, scene: str, near: Sequence[Fact] = ()) -> list[Fact]:
    """Most important first: what the move names or is `near` in meaning, who is in the scene, and what is owed."""
    words = sorted(telling_words(move), key=str.islower)[:MOST_WORDS]
    echoes, said = _sharing_rare_words(ledger, words), set(map(fold, words))
    subjects = [*_named_in(ledger, move), *(each for each in echoes if said.intersection(fold(each.subject).split()))]
    named = list(dict.fromkeys(each.subject for each in subjects))[:MOST_NAMED]
    meant = list(dict.fromkeys([*named, *(each.subject for each in near[:MOST_NAMED])]))
    found = [entry for subject in meant for entry in _death_of(ledger, subject)]
    found += [*near[:2], *(entry for subject in named for entry in _of_both(ledger, subject, words)), *near[2:4]]
    found += echoes[:2] + [entry for each in meant[len(named) :][:1] for entry in ledger.about(each, 2, newest=True)]
    # What was first established about someone matters as much as the latest news.
    found += [entry for newest in (False, True) for each in named for entry in ledger.about(each, 4, newest=newest)]
    found += [*echoes[2:5], *_named_in(ledger, scene)[:4], *ledger.newest("promise", 2), *ledger.newest("thread", 2)]
    found += near[4:]
    return [entry for entry in _after_corrections(ledger, found) if entry.kind != SUMMARY]


def search(ledger: Ledger, text: str, limit: int) -> list[Fact]:
    """All on any subject that the text names, and then the best matches for its words."""
    named = [fact for each in _named_in(ledger, text) for fact in ledger.about(each.subject, limit, newest=True)]
    words = (telling_words(text) or re.findall(r"\w+", text))[:MOST_SEARCH_WORDS]
    return sorted(dict.fromkeys([*named, *ledger.best(words, limit)]), key=lambda fact: not fact.by_player)[:limit]


def _named_in(ledger: Ledger, text: str) -> list[Fact]:
    """The latest on each subject that the text has whole, and then on those that it has a part or a form of."""
    words = re.findall(r"\w+", text)
    whole = ledger.latest_on([*words, *map(" ".join, pairwise(words))])
    forms = ledger.latest_on(ledger.subjects_with(possible_stems(text), 2 * MOST_NAMED))
    return list(dict.fromkeys([*whole, *forms]))


def _death_of(ledger: Ledger, subject: str) -> list[Fact]:
    """The latest entry on a subject that speaks of death, however much has been written since."""
    words = telling_words(subject)
    found = ledger.matching(f"subject : {any_of(words)} AND text : {any_of(DEATH)}", 4) if words else []
    return [entry for entry in found if fold(entry.subject) == fold(subject)][:1]


def _of_both(ledger: Ledger, subject: str, words: Sequence[str]) -> list[Fact]:
    """Entries from anywhere in a subject's history that share the move's other words."""
    others = [word for word in words if fold(word) not in fold(subject).split()]
    return ledger.matching(f"{any_of(telling_words(subject))} AND {any_of(others)}", 3)


def _sharing_rare_words(ledger: Ledger, words: Iterable[str]) -> list[Fact]:
    """The fewer entries have a word, the more it counts."""
    scores: dict[Fact, float] = defaultdict(float)
    for word in words:
        mentions = ledger.matching(any_of([word]), MENTIONS_WEIGHED)
        for entry in mentions:
            scores[entry] += 1 / len(mentions)
    return sorted(scores, key=lambda entry: -scores[entry])


def _after_corrections(ledger: Ledger, entries: Sequence[Fact]) -> Iterable[Fact]:
    """What the player wrote about a subject goes ahead of it, and their latest entries are always there."""
    written = ledger.by_player()
    corrections = defaultdict(list)
    for entry in written:
        corrections[fold(entry.subject)].append(entry)
    ranked = (each for entry in (*entries, *written[:3]) for each in (*corrections[fold(entry.subject)][:2], entry))
    return dict.fromkeys(ranked)
