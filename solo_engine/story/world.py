"""Every entity that the player knows of, indexed so that a large world is no slower to ask than a small one."""

import re
from collections.abc import Iterable
from dataclasses import field
from itertools import count
from typing import TypeVar

from solo_engine.core.mentions import COMMON_WORDS, possible_stems, stems
from solo_engine.core.names import fold
from solo_engine.core.values import Value, replace
from solo_engine.story.entities import Entity, Person, Place, Thing

E = TypeVar("E", bound=Entity)
Index = dict[str, tuple[str, ...]]

WITH_PARTY = "@party"
"""Where someone is who goes wherever the hero does."""
OPEN_THREADS = "@threads"
MOST_WITH_ONE_STEM = 12


def _container(entity: Entity) -> str:
    match entity:
        case Person():
            return entity.at
        case Thing():
            return entity.holder
        case Place():
            return entity.within
    return OPEN_THREADS if entity.open else ""


def _moved(index: Index, entity_id: str, old: Iterable[str], new: Iterable[str]) -> Index:
    left, entered = set(old) - set(new) - {""}, set(new) - set(old) - {""}
    if not (left or entered):
        return index
    changed = {key: tuple(each for each in index[key] if each != entity_id) for key in left}
    return index | changed | {key: (*index.get(key, ()), entity_id) for key in entered}


def bare(name: str) -> str:
    """A name as it is compared: folded, and with no article."""
    return re.sub(r"^(?:the|an?|my|some) ", "", fold(name))


class World(Value):
    """`contents` lists what each place or person holds, and `unsaved` the ids that have changed since the last save."""

    entities: dict[str, Entity] = field(default_factory=dict)
    contents: Index = field(default_factory=dict)
    by_stem: Index = field(default_factory=dict)
    order: dict[str, int] = field(default_factory=dict)
    unsaved: tuple[str, ...] = ()

    @classmethod
    def of(cls, entities: Iterable[Entity]) -> "World":
        """A world that is already saved."""
        by_id, contents, by_stem = {each.id: each for each in entities}, dict[str, list[str]](), dict[str, list[str]]()
        stems_of = {name: stems(name) for name in {each.name for each in by_id.values()}}  # a long game repeats names
        for each in by_id.values():
            contents.setdefault(_container(each), []).append(each.id)
            for stem in stems_of[each.name]:
                by_stem.setdefault(stem, []).append(each.id)
        held, named = ({key: tuple(ids) for key, ids in index.items() if key} for index in (contents, by_stem))
        return cls(by_id, held, named, {each: number for number, each in enumerate(by_id)})

    def put(self, entity: Entity) -> "World":
        old = self.entities.get(entity.id)
        if old == entity:
            return self
        unsaved = self.unsaved if entity.id in self.unsaved else (*self.unsaved, entity.id)
        order = self.order if old else self.order | {entity.id: next(reversed(self.order.values()), -1) + 1}
        entities = self.entities | {entity.id: entity}
        return replace(self._indexed(entity.id, old, entity), entities=entities, order=order, unsaved=unsaved)

    def without(self, entity_id: str) -> "World":
        entities, order = dict(self.entities), dict(self.order)
        order.pop(entity_id, None)
        world = self._indexed(entity_id, entities.pop(entity_id, None), None)
        return replace(world, entities=entities, order=order).saved(entity_id)

    def saved(self, *ids: str) -> "World":
        """The world, once these entities are on disk."""
        return replace(self, unsaved=tuple(each for each in self.unsaved if each not in ids))

    def _indexed(self, entity_id: str, old: Entity | None, new: Entity | None) -> "World":
        contents = _moved(self.contents, entity_id, *([_container(each)] if each else [] for each in (old, new)))
        if old and new and (key := _container(new)) and key != _container(old):
            # in the order that they became known, as after an undo or a resume
            contents = contents | {key: tuple(sorted(contents[key], key=self.order.__getitem__))}
        if old and new and old.name == new.name:
            return replace(self, contents=contents)
        by_stem = _moved(self.by_stem, entity_id, *(stems(each.name) if each else () for each in (old, new)))
        return replace(self, contents=contents, by_stem=by_stem)

    def get(self, kind: type[E], entity_id: str) -> E | None:
        entity = self.entities.get(entity_id)
        return entity if isinstance(entity, kind) else None

    def within(self, kind: type[E], *containers: str) -> list[E]:
        """The people or nooks at these places, the things with these holders, or the OPEN_THREADS."""
        found = (self.entities[each] for key in dict.fromkeys(containers) for each in self.contents.get(key, ()))
        return [entity for entity in found if isinstance(entity, kind)]

    def all(self, kind: type[E]) -> list[E]:
        return [entity for entity in self.entities.values() if isinstance(entity, kind)]

    def name_of(self, entity_id: str) -> str:
        return entity.name if (entity := self.entities.get(entity_id)) else ""

    def called(self, name: str) -> list[Entity]:
        """Those with exactly this name, the newest first."""
        shortest = min(
            (self.by_stem.get(stem, ()) for stem in stems(name)), key=len, default=tuple(self.entities)[-50:]
        )
        found = (self.entities[each] for each in reversed(shortest))
        return [entity for entity in found if bare(entity.name) == bare(name)]

    def named_in(self, text: str) -> list[Entity]:
        """Those that the text has a word of, or a form of one: the fullest matches first, and then the newest."""
        words = {word for word in re.findall(r"\w+", fold(text)) if word not in COMMON_WORDS}
        forms = set(possible_stems(text))
        keys = sorted((stems(text) | forms) & self.by_stem.keys()) if words else ()
        ids = dict.fromkeys(each for key in keys for each in reversed(self.by_stem[key][-MOST_WITH_ONE_STEM:]))

        def fullness(entity: Entity) -> float:
            own = {word for word in re.findall(r"\w+", fold(entity.name)) if word not in COMMON_WORDS}
            return (len(own & words) or 0.5 * len(stems(entity.name) & forms)) / max(1, len(own))

        ranked = sorted((self.entities[each] for each in ids), key=fullness, reverse=True)
        return [entity for entity in ranked if fullness(entity)]

    def new_id(self) -> str:
        """An id that holds no word of a name, so that a veil need not change it."""
        return next(each for number in count(len(self.entities) + 1) if (each := f"n{number}") not in self.entities)
