"""A narration on a thread of its own, so that it can start before anyone listens and finish after they stop."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Event, Thread

from solo_engine.dunemaster.protocol import Narration

PATIENCE = 0.02

Say = Callable[[str | None], None]
"""Takes the next words, or None once the prose has ended."""


class BackgroundTelling:
    def __init__(self, write: Callable[[Say, Event], Narration]) -> None:
        self._words: SimpleQueue[str | None] = SimpleQueue()
        self._cancel = Event()
        self._reply: Future[Narration] = Future()
        Thread(target=self._run, args=[write], daemon=True).start()

    def _run(self, write: Callable[[Say, Event], Narration]) -> None:
        try:
            self._reply.set_result(write(self._words.put, self._cancel))
        except Exception as error:
            self._reply.set_exception(error)
        self._words.put(None)

    def words(self, stop: Event) -> Iterator[str]:
        while not stop.is_set():
            with suppress(Empty):
                if (words := self._words.get(timeout=PATIENCE)) is None:
                    break
                yield words
        if stop.is_set() or self._reply.done():
            self.result(stop)

    def result(self, stop: Event) -> Narration:
        while not self._reply.done():
            if stop.is_set():
                self._cancel.set()
            wait([self._reply], PATIENCE)
        return self._reply.result()
