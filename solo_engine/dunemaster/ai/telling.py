"""A narration on a thread of its own, so that it can start before anyone listens and finish after they stop."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import suppress
from queue import Empty, Queue  # a SimpleQueue can overrun its timeout for ever, if a signal comes
from threading import Event, Thread

from solo_engine.dunemaster.protocol import Cancelled, Narration

PATIENCE = 0.02
LONGEST_GOODBYE = 0.2

Say = Callable[[str | None], None]
"""Takes the next words, or None once the prose has ended."""


class BackgroundTelling:
    def __init__(self, write: Callable[[Say, Event], Narration]) -> None:
        self._words: Queue[str | None] = Queue()
        self._cancel = Event()
        self._reply: Future[Narration] = Future()
        self._said = ""
        Thread(target=self._run, args=[write], daemon=True).start()

    def _run(self, write: Callable[[Say, Event], Narration]) -> None:
        try:
            self._reply.set_result(write(self._words.put, self._cancel))
        except Exception as error:
            self._reply.set_exception(error)
        self._words.put(None)

    @property
    def done(self) -> bool:
        return self._reply.done()

    @property
    def prose(self) -> str:
        return self._reply.result().prose if self.done else self._said

    def words(self, stop: Event) -> Iterator[str]:
        while not stop.is_set():
            with suppress(Empty):
                if (words := self._words.get(timeout=PATIENCE)) is None:
                    return
                self._said += words
                yield from filter(None, [words])
        self.cancel()
        raise Cancelled

    def wait(self, stop: Event) -> None:
        while not (self.done or stop.is_set()):
            wait([self._reply], PATIENCE)

    def result(self, stop: Event) -> Narration:
        self.wait(stop)
        if not self.done:
            self.cancel()
            raise Cancelled
        return self._reply.result()

    def cancel(self) -> None:
        """It waits a moment, so that the call's cost is counted."""
        self._cancel.set()
        wait([self._reply], LONGEST_GOODBYE)
