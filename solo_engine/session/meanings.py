"""What the story has established, indexed by meaning. It is kept in memory, and built again for each sitting."""

from collections.abc import Iterable, Iterator
from threading import Lock

import numpy as np

from solo_engine.dunemaster.embedding import Embedding
from solo_engine.story.facts import Fact

LEAST_NEARNESS = 0.15
CANDIDATES, NEIGHBOURS, CROWDING = 200, 5, 0.45


def _wording(fact: Fact) -> str:
    return f"{fact.subject}: {fact.text}"


class Meanings:
    """It never forgets, so whoever asks must check that what it finds is still so."""

    def __init__(self, embedding: Embedding) -> None:
        self._embedding, self._lock = embedding, Lock()
        self._rows: dict[str, int] = {}
        self._facts: list[Fact] = []
        self._vectors = np.empty((64, len(embedding.vector(""))), np.float32)

    def lacking(self, facts: Iterable[Fact]) -> Iterator[Fact]:
        return (fact for fact in facts if _wording(fact) not in self._rows)

    def add(self, fact: Fact) -> None:
        vector = self._embedding.encode(_wording(fact))
        with self._lock:
            if self._rows.setdefault(_wording(fact), len(self._facts)) < len(self._facts):
                return
            if len(self._facts) == len(self._vectors):
                self._vectors = np.concatenate([self._vectors, np.empty_like(self._vectors)])
            self._vectors[len(self._facts)] = vector
            self._facts.append(fact)

    def nearest(self, text: str, most: int) -> list[Fact]:
        """A fact that is like many others is near almost anything, so its nearness counts for less."""
        with self._lock:
            vectors = self._vectors[: len(self._facts)]
        nearness = vectors @ self._embedding.vector(text)
        rows = np.argsort(-nearness, kind="stable")[:CANDIDATES]
        rows = rows[nearness[rows] >= LEAST_NEARNESS]
        alike = np.sort(vectors[rows] @ vectors[rows].T, axis=1)[:, -NEIGHBOURS - 1 : -1]
        scores = nearness[rows] - CROWDING * alike.sum(axis=1) / NEIGHBOURS
        return [self._facts[row] for row in rows[np.argsort(-scores, kind="stable")[:most]]]
