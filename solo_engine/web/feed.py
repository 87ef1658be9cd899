"""What every open tab shows. Any thread may change it, and each tab is sent the parts that it lacks."""

import asyncio
from collections.abc import AsyncIterator, Callable
from functools import partial
from threading import Lock
from typing import Any


class Feed:
    def __init__(self) -> None:
        self.shown: dict[str, Any] = {}
        self._lock = Lock()
        self._tabs: set[Callable[[], object]] = set()

    def publish(self, **parts: Any) -> None:
        """A part must not be changed in place afterwards."""
        with self._lock:
            self.shown = self.shown | parts
            for wake in self._tabs:
                wake()

    async def changes(self) -> AsyncIterator[dict[str, Any]]:
        """Everything, and then each change. A slow tab skips to the newest, so nothing queues for it."""
        changed, sent = asyncio.Event(), dict[str, Any]()
        wake = partial(asyncio.get_running_loop().call_soon_threadsafe, changed.set)
        with self._lock:
            self._tabs.add(wake)
        try:
            while True:
                changed.clear()
                shown = self.shown
                if new := {name: part for name, part in shown.items() if name not in sent or sent[name] != part}:
                    yield new
                sent = shown
                await changed.wait()
        finally:
            with self._lock:
                self._tabs.remove(wake)
