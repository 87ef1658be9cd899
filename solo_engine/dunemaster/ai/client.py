"""One streamed call to any OpenAI-compatible server, within one deadline."""

import json
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import Any

import openai
from openai.types.chat import ChatCompletionChunk

from solo_engine.dunemaster.ai.connection import Connection
from solo_engine.dunemaster.ai.faults import explain
from solo_engine.dunemaster.ai.tokens import tokens
from solo_engine.dunemaster.protocol import Fault, Usage
from solo_engine.names import clean
from solo_engine.storage.settings import Server

LONGEST_REPLY = 40_000
TIMEOUTS_BEFORE_REST = 2
FIRST_REST_SECONDS = 120


class _Slow(Exception):
    pass


class Client:
    def __init__(self, server: Server) -> None:
        self.server = server
        self.usage: list[Usage] = []
        self.finished = False
        self._timeouts, self._rest_until = 0, 0.0
        self.connection = Connection(server)

    def wake(self) -> None:
        self._timeouts, self._rest_until = 0, 0.0

    def stream(self, messages: Sequence[dict[str, Any]], schema: dict[str, Any]) -> Iterator[str]:
        """The reply so far, each time it grows. A worker thread reads, so the deadline and Ctrl-C are exact."""
        if time.monotonic() < self._rest_until:
            raise Fault("The model keeps timing out, so it is being rested. /narration on tries it now.")
        deadline, abandoned = time.monotonic() + self.server.timeout, Event()
        inbox: SimpleQueue[Any] = SimpleQueue()
        Thread(target=self._read, args=(messages, schema, inbox, abandoned), daemon=True).start()
        reply, counted, self.finished = "", None, False
        try:
            while (chunk := self._next(inbox, deadline)) is not None:
                counted = chunk.usage or counted
                for choice in chunk.choices or ():
                    self.finished |= choice.finish_reason == "stop"
                    if choice.delta and choice.delta.refusal:
                        raise Fault("The model declined to answer. Put it another way, or pick another SOLO_MODEL.")
                    if choice.delta and choice.delta.content:
                        reply += clean(choice.delta.content)
                        yield reply
                if len(reply) > LONGEST_REPLY:
                    raise Fault("The model would not stop writing. Try another SOLO_MODEL.")
            self._timeouts = 0
        except (_Slow, openai.APITimeoutError):
            self._timeouts += 1
            if self._timeouts >= TIMEOUTS_BEFORE_REST:
                self._rest_until = time.monotonic() + FIRST_REST_SECONDS * 2 ** (self._timeouts - TIMEOUTS_BEFORE_REST)
            raise Fault(
                f"The model took more than {self.server.timeout:g} s. Raise SOLO_TIMEOUT if it is slow."
            ) from None
        except Fault:
            raise
        except Exception as error:  # the SDK lets errors of many kinds through
            raise Fault(explain(error, self.server)) from None
        finally:
            abandoned.set()
            if reply or counted:
                self.usage.append(self._usage(counted, messages, reply))

    def _next(self, inbox: SimpleQueue[Any], deadline: float) -> Any:
        while (left := deadline - time.monotonic()) > 0:
            with suppress(Empty):
                arrived = inbox.get(timeout=min(left, 0.2))  # Windows delivers Ctrl-C only between waits
                if isinstance(arrived, Exception):
                    raise arrived
                return arrived
        raise _Slow

    def _usage(self, counted: Any, messages: Sequence[dict[str, Any]], reply: str) -> Usage:
        prompt, written = getattr(counted, "prompt_tokens", None), getattr(counted, "completion_tokens", None)
        cached = getattr(getattr(counted, "prompt_tokens_details", None), "cached_tokens", None)
        if isinstance(prompt, int) and isinstance(written, int):
            return Usage(self.server.model, prompt, written, cached if isinstance(cached, int) else 0)
        return Usage(
            self.server.model, sum(tokens(each["content"]) for each in messages), tokens(reply), estimated=True
        )

    def _read(self, messages: Any, schema: dict[str, Any], inbox: SimpleQueue[Any], abandoned: Event) -> None:
        try:
            with self.connection.open(messages, schema, abandoned) as chunks:
                unstreamed = "application/json" in chunks.response.headers.get("content-type", "")
                for chunk in [_as_chunk(json.loads(chunks.response.read()))] if unstreamed else chunks:
                    if abandoned.is_set():
                        return
                    inbox.put(chunk)
            inbox.put(None)
        except Exception as error:
            inbox.put(error)


def _as_chunk(completion: dict[str, Any]) -> Any:
    """A whole reply, from a server that ignored `stream`."""
    choices = [{**choice, "delta": choice.get("message")} for choice in completion.get("choices") or ()]
    return ChatCompletionChunk.construct(choices=choices, usage=completion.get("usage"))
