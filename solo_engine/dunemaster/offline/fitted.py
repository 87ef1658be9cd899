"""The learned weights. `benchmarks.teaching` makes those of words, and `benchmarks.fitting` those of readings."""

import json
import math
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

Signs = Mapping[str, float]
"""What is noticed about a line, each by its name, with how strongly it shows."""
WORDS, READINGS = (Path(__file__).with_name("weights") / name for name in ("words.json", "readings.json"))


@cache
def weights(path: Path) -> dict[str, Signs]:
    found: dict[str, Signs] = json.loads(path.read_text("utf-8"))
    return found


def way_of_reading(*, embedded: bool) -> str:
    return "with the embedding" if embedded else "without the embedding"


def of_readings(*, embedded: bool) -> Signs:
    return weights(READINGS)[way_of_reading(embedded=embedded)]


def total(signs: Signs, worth: Mapping[str, float]) -> float:
    return sum(strength * worth.get(name, 0) for name, strength in signs.items())


def chances(scores: Sequence[float]) -> list[float]:
    """Scores as shares of 1."""
    most = max(scores)
    powers = [math.exp(score - most) for score in scores]
    return [each / sum(powers) for each in powers]
