"""Mending slips of the fingers, against the words that would mean something here."""

import re
from collections.abc import Callable, Collection, Iterator

from solo_engine.core.mentions import COMMON_WORDS
from solo_engine.dunemaster.offline.lexicon import stem

VOWELS = "aeiou"
LETTERS = "abcdefghijklmnopqrstuvwxyz"
SHORTHAND = {
    "whats": "what is", "wheres": "where is", "whos": "who is", "hows": "how is", "im": "i am", "ive": "i have",
    "dont": "don't", "wont": "won't", "cant": "can't", "lets": "let's", "u": "you", "ur": "your", "r": "are",
    "abt": "about", "wat": "what", "wut": "what", "thru": "through", "pls": "please", "plz": "please", "w/": "with",
    "gonna": "going to", "wanna": "want to", "i'm": "i am", "i'll": "i will", "we'll": "we will", "i'd": "i would",
    "we're": "we are", "what's": "what is", "where's": "where is", "who's": "who is", "how's": "how is",
}  # fmt: skip


def _near(word: str) -> Iterator[str]:
    """What may have been meant, the likeliest first. The shorter a word, the more often one edit makes another."""
    splits = [(word[:at], word[at:]) for at in range(1, len(word))]
    yield from (start + end[1] + end[0] + end[2:] for start, end in splits if len(end) > 1)
    yield from (start + end[1:] for start, end in splits if start[-1] == end[0] or len(word) > 5)
    yield from (start + start[-1] + end for start, end in splits)
    if len(word) > 3:
        yield from (start + letter + end for start, end in splits for letter in (LETTERS if len(word) > 4 else VOWELS))
    if len(word) > 4:
        for start, end in splits:
            swaps = LETTERS if len(word) > 6 else VOWELS if end[0] in VOWELS else ""
            yield from (start + letter + end[1:] for letter in swaps)


def mended(text: str, known: Collection[str], is_a_word: Callable[[str], bool]) -> str:
    stems = {stem(word) for word in known}

    def mend(found: re.Match[str]) -> str:
        word = found[0]
        if word in SHORTHAND or word in COMMON_WORDS or not 2 < len(word) < 20 or stem(word) in stems:
            return SHORTHAND.get(word, word)
        meant = (each for each in _near(word) if each in known or each in COMMON_WORDS)
        return word if is_a_word(word) else next(meant, word)

    return re.sub(r"\w+(?:'\w+)?", mend, text)
