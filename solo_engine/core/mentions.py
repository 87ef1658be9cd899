"""Finding a name in a sentence of any language: with a particle, a case ending, or no spaces round it."""

import re
from collections.abc import Iterator

from solo_engine.core.names import fold

COMMON_WORDS = frozenset(
    "a about after again all an and any are as ask at back be been but by can did do does down for from get go had "
    "has have he her here him his how i if in into is it its just let like look me my no not now of off on one or "
    "our out over s say she so some t tell than that the their them then there they this to too try up us was we "
    "were what when where which while who why will with would you your".split()
)
LONGEST_ENDING = 6
LONGEST_UNSPACED_NAME = 8
_WORD = re.compile(r"[\w\u0900-\u0eff]+")  # the vowel signs of Indic scripts and Thai are not \w
_UNSPACED = re.compile(r"[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]")
_TAKES_PREFIXES = re.compile(r"[\u0590-\u06ff]")


def telling_words(text: str) -> list[str]:
    """Each word once, as it was written, less the commonest."""
    words = {word.casefold(): word for word in re.findall(r"\w+", text)}
    return [word for folded, word in words.items() if folded not in COMMON_WORDS]


def plain_words(text: str) -> tuple[str, ...]:
    """Every word in order, folded, and with no English plural. In a script with no spaces, each character is one."""
    words = _WORD.findall(_UNSPACED.sub(r" \g<0> ", fold(text).replace("'s ", " ")))
    return tuple(word if word in COMMON_WORDS or len(word) < 4 else word.removesuffix("s") for word in words)


def stems(name: str) -> set[str]:
    """For each word of a name, as much as no ending changes."""
    return {_stem(word) for word in _WORD.findall(fold(name)) if word not in COMMON_WORDS}


def _stem(word: str) -> str:
    if _UNSPACED.search(word):
        return word[:LONGEST_UNSPACED_NAME]
    return word[: max(3, len(word) - 2)]


def possible_stems(text: str) -> list[str]:
    """Every stem that the text may be using. Plain lower-case English words are not taken for names."""
    words = (fold(word) for word in _WORD.findall(text) if not (word.isascii() and word.islower()))
    return list(dict.fromkeys(stem for word in words if word not in COMMON_WORDS for stem in _stems_within(word)))


def _stems_within(word: str) -> Iterator[str]:
    if _UNSPACED.search(word):
        sizes = range(LONGEST_UNSPACED_NAME, 0, -1)
        yield from (word[start : start + size] for size in sizes for start in range(len(word) - size + 1))
        return
    shortest = 3 if word.isascii() else 2
    for rest in (word, word[1:], word[2:]) if _TAKES_PREFIXES.match(word) else (word,):
        yield from (rest[:size] for size in range(len(rest), max(shortest, len(rest) - LONGEST_ENDING - 2) - 1, -1))
