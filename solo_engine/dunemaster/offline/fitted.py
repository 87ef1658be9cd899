"""The weights that `python -m benchmarks.fitting` learns: one set with the embedding, and one without."""

import json
import math
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import TypedDict

Signs = Mapping[str, float]
"""What is noticed about a line, each by its name, with how strongly it shows."""


class Weights(TypedDict):
    """For each sort of line, what its `words` and its `meaning` count for. `readings` chooses between moves."""

    words: dict[str, dict[str, float]]
    meaning: dict[str, list[float]]
    readings: dict[str, float]


def file_name(*, embedded: bool) -> str:
    return "with-embedding.json" if embedded else "without-embedding.json"


@cache
def weights(*, embedded: bool) -> Weights:
    stored = files("solo_engine.dunemaster.offline") / "weights" / file_name(embedded=embedded)
    found: Weights = json.loads(stored.read_text("utf-8"))
    return found


def total(signs: Signs, worth: Mapping[str, float]) -> float:
    return sum(strength * worth.get(name, 0) for name, strength in signs.items())


def chances(scores: Sequence[float]) -> list[float]:
    """Scores as shares of 1."""
    most = max(scores)
    powers = [math.exp(score - most) for score in scores]
    return [each / sum(powers) for each in powers]
