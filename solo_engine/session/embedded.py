"""The sentence embedding as one game uses it. Its slow work is done on a thread, while the player reads."""

from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from threading import Event, Lock, Thread, main_thread
from typing import TYPE_CHECKING

from solo_engine.dunemaster import embedding
from solo_engine.storage.ledger import Ledger
from solo_engine.story.entities import Person
from solo_engine.story.facts import Fact
from solo_engine.story.game import Game
from solo_engine.story.world import World

if TYPE_CHECKING:
    from solo_engine.session.meanings import Meanings

MOST_FACTS_INDEXED, NEWEST_LOOKED_AT, MOST_INDEXED_AT_ONCE = 20_000, 40, 12
MOST_RECALLED = 12


def _described(world: World, most: int) -> Iterator[Fact]:
    people = (each for each in islice(reversed(world.entities.values()), most) if isinstance(each, Person))
    return (Fact("person", person.name, person.text) for person in people if person.text)


class Embedded:
    def __init__(self, folder: Path | None) -> None:
        self._folder, self._closed, self._making = folder, Event(), Lock()
        self._meanings: Meanings | None = None
        self._prepared_for: object = None
        self._reading: Thread | None = None
        self._indexing: Thread | None = None

    @property
    def model(self) -> embedding.Embedding | None:
        return embedding.load(self._folder)

    def _is_there(self) -> bool:
        return bool(self._folder and embedding.is_in(self._folder))

    def _wanted(self) -> bool:
        """The threads are not daemons, because onnxruntime aborts a process that exits in the middle of a call."""
        return main_thread().is_alive() and not self._closed.is_set()

    def prepare_to_read(self, game: Game) -> None:
        """Work out what any line typed in this scene will be compared with."""

        def work(first: bool) -> None:
            from solo_engine.dunemaster.offline.reading import practice, preparations

            if model := self.model:
                for _ in chain(preparations(game, model), practice(game, model) if first else ()):
                    if not self._wanted():
                        break

        standing = (game.here, game.state.site.spent, game.state.site.revealed, game.state.fight is None)
        if standing != self._prepared_for and self._is_there() and not (self._reading and self._reading.is_alive()):
            self._prepared_for, self._reading = standing, Thread(target=work, args=[self._reading is None])
            self._reading.start()

    def prepare_to_recall(self, ledger: Ledger, world: World) -> None:
        """Index the story so far, the newest first."""

        def work(facts: list[Fact]) -> None:
            if meanings := self._index():
                for fact in meanings.lacking(facts):
                    if self._wanted():
                        meanings.add(fact)

        if self._is_there() and not self._indexing:
            facts = [*_described(world, MOST_FACTS_INDEXED), *reversed(ledger.listed(MOST_FACTS_INDEXED))]
            self._indexing = Thread(target=work, args=[facts])
            self._indexing.start()

    def _index(self) -> "Meanings | None":
        with self._making:
            if not self._meanings and (model := self.model):
                from solo_engine.session.meanings import Meanings

                self._meanings = Meanings(model)
        return self._meanings

    def recall(self, ledger: Ledger, world: World, move: str) -> list[Fact]:
        """What is nearest in meaning to a move, and has not been undone, struck out or veiled."""
        if not (move and (meanings := self._index())):
            return []
        self.prepare_to_recall(ledger, world)
        newest = (*_described(world, NEWEST_LOOKED_AT), *reversed(ledger.listed(NEWEST_LOOKED_AT)))
        for fact in islice(meanings.lacking(newest), MOST_INDEXED_AT_ONCE):
            meanings.add(fact)
        found = (_as_it_stands(ledger, world, fact) for fact in meanings.nearest(move, 2 * MOST_RECALLED))
        return list(islice(filter(None, found), MOST_RECALLED))

    def wait(self) -> None:
        for thread in filter(None, (self._reading, self._indexing)):
            thread.join()

    def close(self) -> None:
        self._closed.set()


def _as_it_stands(ledger: Ledger, world: World, fact: Fact) -> Fact | None:
    if kept := ledger.saying(fact.subject, fact.text):
        return kept[0]
    return fact if any(getattr(each, "text", "") == fact.text for each in world.called(fact.subject)) else None
