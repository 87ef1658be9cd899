"""Getting any OpenAI-compatible server to accept a request, and telling it no more than it needs."""

import os
from contextlib import suppress
from functools import cached_property
from ipaddress import ip_address
from threading import Event
from typing import Any

import openai
import openai.resources.chat  # the SDK would import it at the first call, while the player waits

from solo_engine.dunemaster.ai.faults import complaint, explain
from solo_engine.dunemaster.ai.tokens import REPLY_TOKENS
from solo_engine.dunemaster.protocol import Fault
from solo_engine.storage.settings import Server

LONGEST_RETRY_WAIT = 2
FOR_OPENAI_ONLY = ("OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "OPENAI_CUSTOM_HEADERS", "OPENAI_ADMIN_KEY")


def _is_local(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


class Connection:
    def __init__(self, server: Server) -> None:
        self.server = server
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

    def models(self) -> list[str]:
        try:
            return sorted(str(model.id) for model in self.sdk.models.list().data)
        except Exception as error:
            raise Fault(explain(error, self.server)) from None

    def open(self, messages: Any, schema: dict[str, Any], abandoned: Event) -> Any:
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
                said = complaint(error)
                if error.status_code in (400, 422, 500) and (refused := _refused(said, error.status_code, sent)):
                    omitted |= refused
                    if refused == {"max_tokens"} and "max_completion_tokens" in said and not retried:
                        omitted, retried = omitted - {"max_completion_tokens"}, True
                elif not retried and (wait := _worth_waiting(error)) is not None:
                    retried = True
                    abandoned.wait(wait)
                else:
                    raise
                if abandoned.is_set():
                    raise
            else:
                self._omitted = omitted
                return chunks


def _worth_waiting(error: openai.APIStatusError) -> float | None:
    """The seconds until a passing fault should be over, if that is soon."""
    passing = (error.status_code == 429 and "quota" not in complaint(error)) or error.status_code >= 500
    wait = error.response.headers.get("retry-after", "0.2")
    soon = wait.replace(".", "", 1).isdecimal() and float(wait) <= LONGEST_RETRY_WAIT
    return float(wait) if passing and soon else None


def _refused(said: str, status: int, sent: dict[str, Any]) -> set[str]:
    """The parameters to blame: those that the error names, or else all that are optional."""
    named = {name for name in sent if name in said}
    if "response_format" in sent and ("schema" in said or "grammar" in said):
        named.add("response_format")
    return named or (set() if status == 500 or "context" in said or "n_ctx" in said else set(sent))
