"""Getting any OpenAI-compatible server to accept a request, and telling it no more than it needs."""

import json
import os
import time
from asyncio import sleep
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from functools import cached_property
from ssl import SSLContext
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import httpx2
import openai
import openai.resources.chat  # the SDK would import it at the first call, while the player waits
from openai.types.chat import ChatCompletionChunk

from solo_engine.core.server import Server
from solo_engine.dunemaster.ai.addresses import api_root, is_loopback
from solo_engine.dunemaster.ai.background import relay
from solo_engine.dunemaster.ai.faults import Cause, cause_of, explain
from solo_engine.dunemaster.ai.listings import CONTEXT_FIELDS, context_in, models_in
from solo_engine.dunemaster.ai.parameters import Without, at_first, parameters
from solo_engine.dunemaster.ai.retries import Retries
from solo_engine.dunemaster.protocol import Fault

CONTEXT_SECONDS = 2.0
FOR_OPENAI_ONLY = ("OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "OPENAI_CUSTOM_HEADERS", "OPENAI_ADMIN_KEY")


class Connection:
    """A server, and what it is known to refuse."""

    def __init__(self, server: Server) -> None:
        self.server = server
        official = server.host == "api.openai.com"
        self._refused, self._last_guess = at_first(openai=official), Without.NOTHING
        for name in () if official else FOR_OPENAI_ONLY:
            os.environ.pop(name, None)  # the SDK would send these to any server, and has no switch against it

    @cached_property
    def _tls(self) -> SSLContext:
        """Shared by the calls, since loading the certificates is slow."""
        return httpx2.create_ssl_context()

    def _sdk(self) -> openai.AsyncOpenAI:
        """One for each call, since each has its own event loop."""
        server = self.server
        return openai.AsyncOpenAI(
            base_url=api_root(server.base_url),
            default_query=dict(parse_qsl(urlsplit(server.base_url).query)),
            api_key=server.key or "none",
            timeout=server.timeout,
            max_retries=0,
            http_client=openai.DefaultAsyncHttpxClient(
                verify=self._tls, trust_env=not is_loopback(server.host), follow_redirects=False
            ),
        )

    def models(self) -> list[str]:
        try:
            return sorted(filter(None, relay(self._models(), time.monotonic() + self.server.timeout)))
        except Exception as error:
            raise explain(error, self.server) from None

    async def _models(self) -> AsyncIterator[str]:
        async with self._sdk() as sdk:
            for name in models_in(await sdk.get("/models", cast_to=object)):
                yield name

    def context(self) -> int | None:
        """The model's context in tokens, if the server tells it at once. It is asked only the first time."""
        return self._context

    @cached_property
    def _context(self) -> int | None:
        deadline = time.monotonic() + min(CONTEXT_SECONDS, self.server.timeout)
        with suppress(Exception):
            return max(filter(None, relay(self._contexts(), deadline)), default=None)
        return None

    async def _contexts(self) -> AsyncIterator[int]:
        api = api_root(self.server.base_url)
        async with self._sdk() as sdk:
            for place, fields in CONTEXT_FIELDS.items():
                with suppress(openai.APIStatusError, AttributeError, TypeError, ValueError):
                    answer = await sdk.get(place.format(api=api, root=api.removesuffix("/v1")), cast_to=object)
                    if size := context_in(answer, self.server.model, fields):
                        yield size
                        return

    async def chunks(
        self, messages: Sequence[dict[str, Any]], schema: dict[str, Any], deadline: float, *, thinks: bool
    ) -> AsyncIterator[ChatCompletionChunk]:
        async with self._sdk() as sdk, await self._open(sdk, messages, schema, deadline, thinks) as stream:
            kind = stream.response.headers.get("content-type", "")
            if "text/html" in kind:
                raise Fault(Cause.ADDRESS.value)
            if "application/json" in kind:
                yield _as_chunk(json.loads(await stream.response.aread()), stream.response.request)
            else:
                async for chunk in stream:
                    yield chunk

    async def _open(
        self,
        sdk: openai.AsyncOpenAI,
        messages: Sequence[dict[str, Any]],
        schema: dict[str, Any],
        deadline: float,
        thinks: bool,
    ) -> Any:
        """What the server refuses by name stays out. What was only guessed at is sent again by the next call."""
        retries = Retries(self._refused, self._last_guess, deadline)
        while True:
            sent = parameters(messages, schema, retries.without, thinks=thinks)
            try:
                stream = await sdk.chat.completions.create(model=self.server.model, stream=True, **sent)
            except openai.APIStatusError as error:
                cause = cause_of(error, self.server)
                if retries.give_up_something(error, cause):
                    continue
                if (wait := retries.wait(error, cause)) is None:
                    raise
                await sleep(wait)
            else:
                self._refused |= retries.refused
                self._last_guess = retries.guessed
                return stream


def _as_chunk(completion: dict[str, Any], request: Any) -> Any:
    """A whole reply, from a server that ignored `stream`. LM Studio sends its errors this way."""
    if completion.get("error"):
        raise openai.APIError("", request, body=completion["error"])
    choices = [{**choice, "delta": choice.get("message")} for choice in completion.get("choices") or ()]
    return ChatCompletionChunk.construct(choices=choices, usage=completion.get("usage"))
