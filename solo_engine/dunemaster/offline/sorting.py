"""What sort of line this is, going by its wording alone: a look, a gesture, a try by force, and so on.

The sorts are the headings in benchmarks/lines/teaching/. Some have a second word, as "try force" has. The bundled
scenes' choices were taught in the same way, so a line may also be known for one of those, whatever its words.
"""

import math
import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from solo_engine.core.names import fold
from solo_engine.dunemaster.embedding import Embedding
from solo_engine.dunemaster.offline import fitted
from solo_engine.dunemaster.offline.lexicon import manner_of, stem, tokens
from solo_engine.dunemaster.offline.sentence import parse

PLAINLY = 0.6
CHOICE, IN_A_FIGHT = "= ", "fight: "
"""What the name of a taught choice opens with, and what a line does that is typed in a fight."""


class Sorts(dict[str, float]):
    """The chance of each sort."""

    def chance(self, heading: str) -> float:
        return sum(chance for sort, chance in self.items() if sort.partition(" ")[0] == heading)

    def under(self, heading: str) -> dict[str, float]:
        """The chance of each second word, given the first."""
        whole = self.chance(heading)
        return {sort.partition(" ")[2]: self[sort] / whole for sort in self if sort.startswith(f"{heading} ")}

    def plainly(self) -> str:
        """The first word of the sort that the line clearly is, if there is one."""
        heading = max(self, key=self.__getitem__).partition(" ")[0]
        return heading if self.chance(heading) >= PLAINLY else ""

    def likeliest(self, heading: str) -> str:
        kinds = self.under(heading)
        return max(kinds, key=kinds.__getitem__)


class Impression(NamedTuple):
    """`sorts` take no account of the menu. `on_this_menu` they share their chances with the taught `choices`."""

    sorts: Sorts
    on_this_menu: Sorts
    choices: dict[str, float]


def wording(line: str) -> fitted.Signs:
    text = line.removeprefix(IN_A_FIGHT)
    said = parse(fold(text), (), ())
    words, opening = [stem(word) for word in tokens(text)], tokens(said.clause)
    shape = (
        "any",
        f"fight:{text != line}",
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


@cache
def _taught(embedding: Embedding | None) -> tuple[list[str], set[str], dict[str, str]]:
    """The sorts, the choices, and a pattern for each choice that has a name to fill in."""
    answers = embedding.answers if embedding else fitted.weights(fitted.WORDS)
    choices = {each for each in answers if each.startswith(CHOICE)}
    patterns = {each: ".+".join(map(re.escape, re.split(r"\{\w+}", each))) for each in answers if "{" in each}
    return [each for each in answers if each not in choices], choices, patterns


@lru_cache(256)
def _taught_as(label: str, embedding: Embedding | None) -> str:
    name, (_, choices, patterns) = CHOICE + fold(label), _taught(embedding)
    likely = (each for each in patterns if name.startswith(each.partition("{")[0]))
    return name if name in choices else next((each for each in likely if re.fullmatch(patterns[each], name)), "")


@lru_cache(64)
def _scorer(text: str, embedding: Embedding | None) -> Callable[[str], float]:
    if embedding:
        return embedding.scores(text).__getitem__
    signs = wording(text)
    return cache(lambda answer: fitted.total(signs, fitted.weights(fitted.WORDS)[answer]))


@lru_cache(256)
def sorts_of(text: str, embedding: Embedding | None) -> Sorts:
    sorts = _taught(embedding)[0]
    return Sorts(zip(sorts, fitted.chances([*map(_scorer(text, embedding), sorts)]), strict=True))


def impression_of(text: str, labels: Sequence[str], embedding: Embedding | None) -> Impression:
    sorts, known = _taught(embedding)[0], {each: name for each in labels if (name := _taught_as(each, embedding))}
    chances = fitted.chances([*map(_scorer(text, embedding), (*sorts, *known.values()))])
    on_this_menu, choices = zip(sorts, chances, strict=False), zip(known, chances[len(sorts) :], strict=True)
    return Impression(sorts_of(text, embedding), Sorts(on_this_menu), dict(choices))
