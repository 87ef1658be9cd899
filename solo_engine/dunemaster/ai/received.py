"""What one request has brought back so far."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from solo_engine.core.names import clean
from solo_engine.core.server import Server
from solo_engine.dunemaster.ai.addresses import is_local
from solo_engine.dunemaster.ai.faults import Cause
from solo_engine.dunemaster.ai.prose import ends_a_sentence, is_whole, opens_as_json, without_reasoning
from solo_engine.dunemaster.protocol import Fault, Usage
from solo_engine.dunemaster.tokens import REPLY_TOKENS, tokens

LONGEST_REPLY = 40_000
_AT_THE_CAP = ("length", "max_tokens", "model_length")


@dataclass
class Received:
    content: str = ""
    reasoning: str = ""
    finish_reason: str = ""
    counted: Any = None

    def add(self, chunk: Any) -> None:
        self.counted = chunk.usage or self.counted
        for choice in chunk.choices or ():
            self.finish_reason = str(choice.finish_reason or self.finish_reason).lower()
            if choice.delta:
                self._add_delta(choice.delta)
        if len(self.content) > LONGEST_REPLY:
            raise Fault("The model would not stop writing. Try another SOLO_MODEL.", by_model=True)

    def _add_delta(self, delta: Any) -> None:
        if delta.refusal:
            raise Fault("The model declined to answer. Put it another way, or pick another SOLO_MODEL.", by_model=True)
        self.reasoning += str(getattr(delta, "reasoning_content", "") or getattr(delta, "reasoning", "") or "")
        parts = delta.content if isinstance(delta.content, list) else [{"type": "text", "text": delta.content or ""}]
        self.content += clean("".join(part["text"] for part in parts if part.get("type") == "text"))

    def answer(self) -> str:
        """The whole reply. With a schema, LM Studio may send it as reasoning, and no content."""
        if self.finish_reason == "content_filter" and not is_whole(self.content):
            raise Fault(Cause.FILTER.value)
        lone = self.reasoning.strip()
        misfiled = not self.content.strip() and not self.capped and lone[:1] + lone[-1:] == "{}" and is_whole(lone)
        return clean(lone) if misfiled else self.content

    @property
    def capped(self) -> bool:
        return self.finish_reason in _AT_THE_CAP

    @property
    def ended(self) -> bool:
        """Whether the model came to its own end. Servers have many words for that, and some send none."""
        if not self.finish_reason:
            return ends_a_sentence(self.content)
        return not self.capped and self.finish_reason != "error"

    @property
    def spent_on_thinking(self) -> bool:
        """Whether thinking used up the cap. Hidden or untagged, it shows as too little JSON."""
        answered = tokens(without_reasoning(self.content)) if opens_as_json(self.content) else 0
        return self.capped and (bool(self.reasoning) or answered < REPLY_TOKENS / 2)

    def usage(self, server: Server, messages: Sequence[dict[str, Any]]) -> Usage:
        prompt, reply = (getattr(self.counted, name, None) for name in ("prompt_tokens", "completion_tokens"))
        local = is_local(server.host)
        if not (isinstance(prompt, int) and isinstance(reply, int)):
            prompt = sum(tokens(each["content"]) for each in messages)
            return Usage(server.model, prompt, tokens(self.reasoning + self.content), estimated=True, local=local)
        details = getattr(self.counted, "prompt_tokens_details", None)
        cached, written = _count(details, "cached_tokens"), _count(details, "cache_write_tokens")
        return Usage(server.model, prompt, reply, cached, cache_written=written, local=local)


def _count(details: Any, name: str) -> int:
    count = getattr(details, name, 0)
    return count if isinstance(count, int) else 0
