"""Whom and what a line names: by a name, another word for it, a part of either, or a pronoun."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from solo_engine.core.mentions import COMMON_WORDS
from solo_engine.core.names import fold
from solo_engine.dunemaster.offline.lexicon import stem, synonyms, tokens
from solo_engine.story.entities import Detail, Entity, Person, Place, Thing, Thread
from solo_engine.story.game import Game
from solo_engine.story.presence import HERO_ID, nearby

Subject = Entity | Detail
PRONOUNS = {"he": "he", "him": "he", "his": "he", "she": "she", "her": "she", "them": "they", "they": "they"}
_GENDERED = {
    "he": r"\b(?:he|him|his|himself|man|boy|mr|master|father)\b",
    "she": r"\b(?:she|her|herself|woman|girl|mrs|miss|mother|lady)\b",
}


class Mention(NamedTuple):
    """Words `start` to `end` of a line name a subject. An `owner` is named only as in "Tunk's list"."""

    subject: Subject
    start: int
    end: int
    fit: float
    owner: bool


def details(game: Game) -> Sequence[Detail]:
    place = game.world.get(Place, game.here)
    return place.details if place and (place.details or place.within) else game.scene.details


def subjects_here(game: Game) -> list[Subject]:
    near = (each for each in nearby(game) if not isinstance(each, Thread) and each.id != HERO_ID)
    return sorted((*details(game), *near), key=lambda each: (isinstance(each, Place), not isinstance(each, Person)))


def _forms_of(own: str, aka: Sequence[str], kind: str) -> Iterator[tuple[list[str], float]]:
    """The runs of stems that mean a subject, and how surely."""
    for name in (own, *aka):
        words = tokens(re.sub(r"(?i)^(?:the|an?|his|her|your) ", "", name))
        yield [stem(word) for word in words], 1.0 if name == own else 0.9
        if kind == "person" and len(words) == 1 and name.islower():
            yield from (([word], 0.5) for word in synonyms(stem(words[0])))
    head = re.split(r" (?:of|with|in|to|at|on|that) ", re.sub(r"\w+'s ", "", fold(own)))[0]
    parts = [word for word in tokens(head) if word not in COMMON_WORDS]
    yield from (([stem(word)], 0.7) for word in parts[-1:])
    yield from (([stem(word)], 0.4) for word in parts[:-1] if len(word) > 3 and kind in ("person", "place"))
    if " of " in own:
        yield [stem(tokens(own)[-1])], 0.6


@lru_cache(1024)
def _forms(own: str, aka: tuple[str, ...], kind: str) -> list[tuple[list[str], float]]:
    return list(_forms_of(own, aka, kind))


def mentions(text: str, subjects: Sequence[Subject]) -> list[Mention]:
    """In the line's order. Where two share words, the longer and surer comes first."""
    words = tokens(text)
    stems, found = [stem(word) for word in words], list[Mention]()
    for subject in subjects:
        hits = [
            Mention(subject, start, end, fit, words[end : end + 1] == ["s"])
            for form, fit in _forms(
                subject.name, tuple(subject.aka), "" if isinstance(subject, Detail) else subject.kind
            )
            if form and form[0] in stems
            for start in range(len(stems))
            if stems[start : (end := start + len(form))] == form
        ]
        found += [max(hits, key=lambda each: (each.end - each.start, each.fit))] if hits else []
    whole = [one for one in found if not any(_swallows(other, one) for other in found)]
    return sorted(whole, key=lambda each: (each.owner, each.start, -each.fit))


def _swallows(longer: Mention, shorter: Mention) -> bool:
    covers = longer.start <= shorter.start and shorter.end <= longer.end
    return covers and longer.end - longer.start > shorter.end - shorter.start


def pronoun_for(person: Person) -> str:
    """Going by how their author writes of them."""
    for text in (" ".join((person.name, *person.aka)), person.text, " ".join((*person.says, person.needed))):
        counts = {pronoun: len(re.findall(words, fold(text))) for pronoun, words in _GENDERED.items()}
        if counts["he"] != counts["she"]:
            return max(counts, key=lambda pronoun: counts[pronoun])
    return ""


def stands_for(word: str, subject: Subject) -> bool:
    if isinstance(subject, Person):
        return word in PRONOUNS and (PRONOUNS[word] == "they" or pronoun_for(subject) in ("", PRONOUNS[word]))
    return word in ("it", "them") and isinstance(subject, Thing | Detail)


def called(subject: Subject) -> str:
    """A name as it stands inside a sentence."""
    name = subject.name
    if re.match(r"(?:The|An?|His|Her|Your) ", name):
        return name[0].lower() + name[1:]
    return name if isinstance(subject, Person | Place) or "'s " in name else f"the {name[0].lower()}{name[1:]}"
