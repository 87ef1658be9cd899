"""What a game's packs say of a subject, indexed so that a large lorebook is no slower to ask than a small one."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from solo_engine.core.mentions import COMMON_WORDS, plain_words
from solo_engine.story.pack import Lore, Pack

LONGEST_KEY = 8
MOST_WITH_ONE_KEY = 8
Words = tuple[str, ...]


def _entries(packs: Sequence[Pack]) -> Iterator[Lore]:
    """A setting's people, places and things are for the story to bring in, so only its lore is known."""
    for pack in packs:
        yield from pack.lore
        for section in () if pack.is_setting else (pack.people, pack.places, pack.things):
            yield from (Lore(name=each.name, keys=each.aka, text=each.text) for each in section if each.text)


def _key(phrase: str) -> Words:
    words = plain_words(phrase)
    return words[1:] if words[:1] in (("the",), ("a",), ("an",)) else words


class Lorebook:
    """Entries by the words of their names, and then of their keys."""

    def __init__(self, entries: Iterable[Lore]) -> None:
        self.entries = list(dict.fromkeys(entries))  # a card often embeds a lorebook that is also imported alone
        self._by_key: dict[Words, list[int]] = {}
        names = [(each.name, number) for number, each in enumerate(self.entries)]
        keys = [(key, number) for number, each in enumerate(self.entries) for key in each.keys]
        for phrase, number in (*names, *keys):
            if not COMMON_WORDS.issuperset(key := _key(phrase)[:LONGEST_KEY]):
                self._by_key.setdefault(key, []).append(number)
        self._first_words = {key[0] for key in self._by_key}

    def named_in(self, text: str) -> list[Lore]:
        """Those whose name or one of whose keys the text has, the longest match first."""
        words = plain_words(text) if self.entries else ()
        starts = [start for start, word in enumerate(words) if word in self._first_words]
        phrases = (words[start : start + size] for size in range(LONGEST_KEY, 0, -1) for start in starts)
        known = sorted((each for each in dict.fromkeys(phrases) if each in self._by_key), key=len, reverse=True)
        numbers = dict.fromkeys(number for key in known for number in self._by_key[key][:MOST_WITH_ONE_KEY])
        return [self.entries[number] for number in numbers]

    def about(self, subject: str) -> list[Lore]:
        """Those with just this name or key, or else those that it is part of, or else those that it names."""
        key = _key(subject)
        if exact := dict.fromkeys(self._by_key.get(key, ())):
            return [self.entries[number] for number in exact]
        wanted = set(key) - COMMON_WORDS
        partly = (numbers[0] for words, numbers in self._by_key.items() if wanted and wanted.issubset(words))
        return [self.entries[number] for number in dict.fromkeys(partly)] or self.named_in(subject)


class _Same:
    """Packs as a cache's key. Hashing their contents would take as long as indexing them."""

    def __init__(self, packs: Sequence[Pack]) -> None:
        self.packs = packs

    def __hash__(self) -> int:
        return id(self.packs)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.packs is self.packs


@lru_cache(4)
def _indexed(same: _Same) -> Lorebook:
    return Lorebook(_entries(same.packs))


def lorebook(packs: Sequence[Pack]) -> Lorebook:
    return _indexed(_Same(packs))


def allowed(entries: Iterable[Lore], avoided: Sequence[str]) -> Iterator[Lore]:
    """Those that mention none of the subjects that the player keeps out of the story."""
    subjects = Lorebook(Lore(name=subject, text="") for subject in avoided)
    return (each for each in entries if not subjects.named_in(" ".join((each.name, *each.keys, each.text))))
