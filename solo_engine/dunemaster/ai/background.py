"""Running network work on a thread of its own, so that a deadline, a cancel and Ctrl-C all take effect at once."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Generator
from contextlib import suppress
from queue import Empty, Queue  # a SimpleQueue can overrun its timeout for ever, if a signal comes
from threading import Event, Thread
from typing import Any, TypeVar

from solo_engine.dunemaster.protocol import Cancelled

T = TypeVar("T")
POLL_SECONDS = 0.02
_END = object()


def relay(source: AsyncIterator[T], deadline: float, cancel: Event | None = None) -> Generator[T | None, None, None]:
    """The source's items, and None now and then while it is silent.

    Raises `TimeoutError` or `Cancelled`. However it ends, the source's connection is closed.
    """
    inbox: Queue[Any] = Queue()
    abandoned, cancelled = Event(), cancel or Event()
    work = _until(lambda: abandoned.is_set() or cancelled.is_set(), source, inbox)
    Thread(target=asyncio.run, args=[work], daemon=True).start()
    try:
        while (item := _next(inbox, deadline, cancelled)) is not _END:
            if isinstance(item, Exception):
                raise item
            yield item
    finally:
        abandoned.set()


def _next(inbox: Queue[Any], deadline: float, cancel: Event) -> Any:
    if cancel.is_set():
        raise Cancelled
    if time.monotonic() >= deadline:
        raise TimeoutError
    with suppress(Empty):
        return inbox.get(timeout=POLL_SECONDS)
    return None


async def _until(stopped: Callable[[], bool], source: AsyncIterator[T], inbox: Queue[Any]) -> None:
    """On return, `asyncio.run` cancels the task. A blocking read could not be interrupted so."""
    task = asyncio.create_task(_forward(source, inbox))
    while not task.done() and not stopped():
        await asyncio.wait([task], timeout=POLL_SECONDS)


async def _forward(source: AsyncIterator[T], inbox: Queue[Any]) -> None:
    try:
        async for item in source:
            inbox.put(item)
        inbox.put(_END)
    except Exception as error:
        inbox.put(error)
