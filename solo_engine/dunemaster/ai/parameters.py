"""A request's optional parameters, and which of them to give up when a server refuses it."""

import re
from collections.abc import Iterator, Sequence
from enum import Flag, auto
from typing import Any

from solo_engine.dunemaster.tokens import REPLY_TOKENS, THINKING_TOKENS

_LIMITS = "maxItems minItems maxLength minLength maximum minimum exclusiveMaximum exclusiveMinimum multipleOf".split()


class Without(Flag):
    """What a request leaves out. The members that cost the game least come first."""

    NOTHING = 0
    CACHE_CONTROL = auto()
    USAGE = auto()
    SCHEMA_LIMITS = auto()
    EFFORT_NONE = auto()
    EFFORT = auto()
    MAX_TOKENS = auto()
    MAX_COMPLETION_TOKENS = auto()
    SCHEMA = auto()


_NAMED_BY = {
    "prompt_cache": (Without.CACHE_CONTROL,),
    "stream_options|include_usage": (Without.USAGE,),
    r"reasoning|\bthink": (Without.EFFORT_NONE, Without.EFFORT),
    "max_tokens|max_completion_tokens": (Without.MAX_TOKENS, Without.MAX_COMPLETION_TOKENS),
    "response_format|schema|grammar|maxitems|structured output": (Without.SCHEMA_LIMITS, Without.SCHEMA),
}


def at_first(*, openai: bool) -> Without:
    return Without.MAX_TOKENS if openai else Without.CACHE_CONTROL


def named_in(complaint: str, without: Without) -> Without:
    """The least that can still be given up of what a server's complaint names."""
    named = (step for words, steps in _NAMED_BY.items() if re.search(words, complaint) for step in steps)
    return next((step for step in named if step not in without), Without.NOTHING)


def guesses() -> Iterator[Without]:
    """What to try leaving out when a complaint names nothing: one thing at a time, and the schema last."""
    yield from (step for step in Without if step not in (Without.MAX_COMPLETION_TOKENS, Without.SCHEMA))
    yield ~Without.SCHEMA
    yield Without.SCHEMA
    yield ~Without.NOTHING


def without_limits(schema: Any) -> Any:
    """The schema with no bounds on sizes or numbers, at any depth. A property may share a bound's name."""
    if isinstance(schema, list):
        return [without_limits(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    return {
        key: without_limits(value) for key, value in schema.items() if key not in _LIMITS or isinstance(value, dict)
    }


def parameters(
    messages: Sequence[dict[str, Any]], schema: dict[str, Any], without: Without, *, thinks: bool
) -> dict[str, Any]:
    """The body of a request, less its model. Thinking counts against the reply's cap, so it is given room."""
    sent: dict[str, Any] = {"messages": messages}
    if Without.SCHEMA not in without:
        shape = without_limits(schema) if Without.SCHEMA_LIMITS in without else schema
        sent["response_format"] = {
            "type": "json_schema",
            "json_schema": {"name": "reply", "strict": True, "schema": shape},
        }
    if Without.USAGE not in without:
        sent["stream_options"] = {"include_usage": True}
    if Without.EFFORT not in without:
        sent["reasoning_effort"] = "low" if Without.EFFORT_NONE in without else "none"
    cap = REPLY_TOKENS + THINKING_TOKENS if thinks or sent.get("reasoning_effort") == "low" else REPLY_TOKENS
    if Without.MAX_TOKENS not in without:
        sent["max_tokens"] = cap
    elif Without.MAX_COMPLETION_TOKENS not in without:
        sent["max_completion_tokens"] = cap
    return sent if Without.CACHE_CONTROL in without else sent | _caching_the_first(messages)


def _caching_the_first(messages: Sequence[dict[str, Any]]) -> dict[str, Any]:
    """Left alone, OpenAI charges extra to cache each whole prompt, which no later prompt matches."""
    first, *rest = messages
    part = {"type": "text", "text": first["content"], "prompt_cache_breakpoint": {"mode": "explicit"}}
    return {"messages": [first | {"content": [part]}, *rest], "prompt_cache_options": {"mode": "explicit"}}
