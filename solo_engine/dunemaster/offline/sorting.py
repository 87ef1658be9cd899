"""What sort of line this is, going by its wording alone: a look, a gesture, a try by force, and so on.

The sorts are the headings of benchmarks/lines/examples.yaml. Some have a second word, as "try force" has.
"""

import math
from functools import lru_cache
from itertools import pairwise
from operator import mul

from solo_engine.core.names import fold
from solo_engine.dunemaster.embedding import Embedding
from solo_engine.dunemaster.offline import fitted
from solo_engine.dunemaster.offline.lexicon import manner_of, stem, tokens
from solo_engine.dunemaster.offline.sentence import parse


class Sorts(dict[str, float]):
    """The chance of each sort."""

    def chance(self, heading: str) -> float:
        return sum(chance for sort, chance in self.items() if sort.partition(" ")[0] == heading)

    def under(self, heading: str) -> dict[str, float]:
        """The chance of each second word, given the first."""
        whole = self.chance(heading)
        return {sort.partition(" ")[2]: self[sort] / whole for sort in self if sort.startswith(f"{heading} ")}

    def likeliest(self, heading: str) -> str:
        kinds = self.under(heading)
        return max(kinds, key=kinds.__getitem__)


def wording(text: str) -> fitted.Signs:
    said = parse(fold(text), (), ())
    words, opening = [stem(word) for word in tokens(text)], tokens(said.clause)
    shape = (
        "any",
        f"verb:{said.verb}",
        f"manner:{manner_of(said.text)}",
        f"opens:{' '.join(opening[:1])}",
        f"opens:{' '.join(opening[:2])}",
        f"length:{min(len(words) // 3, 4)}",
        f"asks:{said.asks}",
        f"quotes:{bool(said.quoted)}",
        f"hails:{any(word.endswith(',') for word in text.split()[:2])}",
    )
    pairs = map(" ".join, pairwise(words))
    return dict.fromkeys((*words, *pairs), 2 / math.sqrt(len(words) + 4)) | dict.fromkeys(shape, 1.0)


@lru_cache(256)
def sorts_of(text: str, embedding: Embedding | None) -> Sorts:
    weights, signs = fitted.weights(embedded=bool(embedding)), wording(text)
    meaning = embedding.vector(text).tolist() if embedding else []
    scores = [
        fitted.total(signs, worth) + sum(map(mul, meaning, weights["meaning"][sort]))
        for sort, worth in weights["words"].items()
    ]
    return Sorts(zip(weights["words"], fitted.chances(scores), strict=True))
