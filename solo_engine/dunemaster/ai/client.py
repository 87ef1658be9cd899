"""One streamed call to any OpenAI-compatible server, within one deadline."""

import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from threading import Event, RLock
from typing import Any

import openai

from solo_engine.core.server import Server
from solo_engine.core.values import Value
from solo_engine.dunemaster.ai.background import relay
from solo_engine.dunemaster.ai.connection import Connection
from solo_engine.dunemaster.ai.faults import explain
from solo_engine.dunemaster.ai.prose import closes_unopened_reasoning, is_whole, opens_as_json, prose_finished
from solo_engine.dunemaster.ai.received import Received
from solo_engine.dunemaster.protocol import Cancelled, Fault, Usage

TIMEOUTS_BEFORE_REST = 2
FIRST_REST_SECONDS = 120
DRAFT_SECONDS = 2.0


class Answer(Value):
    """A reply so far. `ended` marks the last, if the model finished it. A `maybe_draft` is not to be shown yet."""

    text: str = ""
    ended: bool = False
    maybe_draft: bool = False


class Client:
    """Calls may overlap: all that it keeps is their usage, and what they taught it of the server."""

    def __init__(self, server: Server) -> None:
        self.server = server
        self.connection = Connection(server)
        self._usage: list[Usage] = []
        self._lock = RLock()  # the collector may close an abandoned call in a thread that holds it
        self._timeouts, self._rest_until = 0, 0.0
        self._thinks = False
        self._thinks_untagged: bool | None = None

    def wake(self) -> None:
        self._timeouts, self._rest_until = 0, 0.0

    def take_usage(self) -> list[Usage]:
        with self._lock:
            usage, self._usage = self._usage, []
        return usage

    def stream(
        self, messages: Sequence[dict[str, Any]], schema: dict[str, Any], cancel: Event | None = None
    ) -> Iterator[Answer]:
        """The reply each time it grows, and once more at its end. Setting `cancel` raises `Cancelled`."""
        if cancel and cancel.is_set():
            raise Cancelled
        if time.monotonic() < self._rest_until:
            raise Fault("The model keeps timing out, so it is being rested. /narration on tries it now.")
        try:
            yield from self._with_room_to_think(messages, schema, cancel)
        except Cancelled:
            raise
        except Exception as error:  # the SDK lets errors of many kinds through
            if isinstance(error, TimeoutError | openai.APITimeoutError):
                self._count_timeout()
            raise explain(error, self.server) from None

    def _count_timeout(self) -> None:
        with self._lock:
            self._timeouts += 1
            if self._timeouts >= TIMEOUTS_BEFORE_REST:
                self._rest_until = time.monotonic() + FIRST_REST_SECONDS * 2 ** (self._timeouts - TIMEOUTS_BEFORE_REST)

    def _with_room_to_think(
        self, messages: Sequence[dict[str, Any]], schema: dict[str, Any], cancel: Event | None
    ) -> Iterator[Answer]:
        """A model that thinks its cap away is asked again with a larger one, which it then keeps."""
        deadline = time.monotonic() + self.server.timeout
        for thinks in (True,) if self._thinks else (False, True):
            received = yield from self._request(messages, schema, deadline, cancel, thinks)
            self._timeouts = 0
            cut_in_draft = received.capped and self._in_draft(received)
            text = "" if cut_in_draft else received.answer()
            thought_away = cut_in_draft or received.spent_on_thinking
            self._thinks |= thought_away
            if not thought_away or (opens_as_json(text) and (is_whole(text) or prose_finished(text))):
                self._learn_from(received)
                yield Answer(text, ended=received.ended)
                return
        raise Fault(
            "The model ran out of tokens before it answered. Turn its thinking off, or pick another SOLO_MODEL.",
            by_model=True,
        )

    def _request(
        self,
        messages: Sequence[dict[str, Any]],
        schema: dict[str, Any],
        deadline: float,
        cancel: Event | None,
        thinks: bool,
    ) -> Generator[Answer, None, Received]:
        received = Received()
        source = self.connection.chunks(messages, schema, deadline, thinks=thinks)
        try:
            with closing(relay(source, deadline, cancel)) as chunks:
                yield from self._growing(received, chunks)
            return received
        finally:
            if received != Received() or (cancel and cancel.is_set()):
                with self._lock:
                    self._usage.append(received.usage(self.server, messages))

    def _growing(self, received: Received, chunks: Iterator[Any]) -> Iterator[Answer]:
        """Until one reply has shown how the model thinks, the first words are held for a moment."""
        last, first_word = Answer(), time.monotonic()
        for chunk in chunks:
            if not received.content:
                first_word = time.monotonic()
            if chunk is not None:
                received.add(chunk)
            held = self._thinks_untagged is None and time.monotonic() - first_word < DRAFT_SECONDS
            answer = Answer(received.content, maybe_draft=held)
            if answer.text and answer != last and not self._in_draft(received):
                yield (last := answer)

    def _in_draft(self, received: Received) -> bool:
        """Some chat templates open the reasoning themselves, so a draft looks like the answer until the closing tag."""
        return bool(self._thinks_untagged) and not closes_unopened_reasoning(received.content)

    def _learn_from(self, received: Received) -> None:
        if closes_unopened_reasoning(received.content):
            self._thinks_untagged = True
        elif self._thinks_untagged is None and (received.ended or is_whole(received.content)):
            self._thinks_untagged = False
