"""One streamed call to any OpenAI-compatible server, within one deadline."""

import json
import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from ipaddress import ip_address
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import Any

import openai
import openai.resources.chat
from openai.types.chat import ChatCompletionChunk

from solo_engine.dunemaster.ai.faults import complaint, explain
from solo_engine.dunemaster.ai.tokens import REPLY_TOKENS, tokens
from solo_engine.dunemaster.protocol import Fault, Usage
from solo_engine.names import clean
from solo_engine.storage.settings import Server

LONGEST_REPLY = 40_000
LONGEST_RETRY_WAIT = 2
TIMEOUTS_BEFORE_REST = 2
FIRST_REST_SECONDS = 120
FOR_OPENAI_ONLY = ("OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "OPENAI_CUSTOM_HEADERS", "OPENAI_ADMIN_KEY")


class _Slow(Exception):
    pass


def _is_local(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


class Client:
    def __init__(self, server: Server) -> None:
        self.server = server
        self.usage: list[Usage] = []
        self.finished = False
        self._timeouts, self._rest_until = 0, 0.0
        official = server.host == "api.openai.com"
        self._omitted = {"max_tokens"} if official else {"max_completion_tokens", "reasoning_effort"}
        for name in () if official else FOR_OPENAI_ONLY:
            os.environ.pop(name, None)  # the SDK would send these to any server, and has no switch against it

    @cached_property
    def sdk(self) -> openai.OpenAI:
        """Made at the first call, so that a bad proxy setting is a fault like any other."""
        server = self.server
        http = openai.DefaultHttpxClient(trust_env=not _is_local(server.host), follow_redirects=False)
        return openai.OpenAI(
            base_url=server.base_url,
            api_key=server.key or "none",
            timeout=server.timeout,
            max_retries=0,
            http_client=http,
        )

    def wake(self) -> None:
        self._timeouts, self._rest_until = 0, 0.0

    def models(self) -> list[str]:
        try:
            return sorted(str(model.id) for model in self.sdk.models.list().data)
        except Exception as error:
            raise Fault(explain(error, self.server)) from None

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
            with self._open(messages, schema, abandoned) as chunks:
                unstreamed = "application/json" in chunks.response.headers.get("content-type", "")
                for chunk in [_as_chunk(json.loads(chunks.response.read()))] if unstreamed else chunks:
                    if abandoned.is_set():
                        return
                    inbox.put(chunk)
            inbox.put(None)
        except Exception as error:
            inbox.put(error)

    def _open(self, messages: Any, schema: dict[str, Any], abandoned: Event) -> Any:
        """A parameter that the server refuses is left out from then on. A passing fault is retried once."""
        optional: dict[str, Any] = {
            "response_format": {
                "type": "json_schema",
                "json_schema": {"name": "reply", "strict": True, "schema": schema},
            },
            "reasoning_effort": "none",
            "stream_options": {"include_usage": True},
            "max_completion_tokens": REPLY_TOKENS,
            "max_tokens": REPLY_TOKENS,
        }
        omitted, retried = set(self._omitted), False
        while True:
            sent = {name: value for name, value in optional.items() if name not in omitted}
            try:
                chunks = self.sdk.chat.completions.create(
                    model=self.server.model, messages=messages, stream=True, **sent
                )
            except openai.APIStatusError as error:
                said, wait = complaint(error), error.response.headers.get("retry-after", "0.2")
                passing = (error.status_code == 429 and "quota" not in said) or error.status_code >= 500
                if error.status_code in (400, 422, 500) and (refused := _refused(said, error.status_code, sent)):
                    omitted |= refused
                    if refused == {"max_tokens"} and "max_completion_tokens" in said and not retried:
                        omitted, retried = omitted - {"max_completion_tokens"}, True
                elif (
                    passing
                    and not retried
                    and wait.replace(".", "", 1).isdecimal()
                    and float(wait) <= LONGEST_RETRY_WAIT
                ):
                    retried = True
                    abandoned.wait(float(wait))
                else:
                    raise
                if abandoned.is_set():
                    raise
            else:
                self._omitted = omitted
                return chunks


def _as_chunk(completion: dict[str, Any]) -> Any:
    """A whole reply, from a server that ignored `stream`."""
    choices = [{**choice, "delta": choice.get("message")} for choice in completion.get("choices") or ()]
    return ChatCompletionChunk.construct(choices=choices, usage=completion.get("usage"))


def _refused(said: str, status: int, sent: dict[str, Any]) -> set[str]:
    """The parameters to blame: those that the error names, or else all that are optional."""
    named = {name for name in sent if name in said}
    if "response_format" in sent and ("schema" in said or "grammar" in said):
        named.add("response_format")
    return named or (set() if status == 500 or "context" in said or "n_ctx" in said else set(sent))
