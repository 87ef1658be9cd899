"""A server's failure as one plain line that names its cause."""

import re
from enum import Enum
from typing import Any

import openai

from solo_engine.core.names import clean
from solo_engine.core.server import SMALLEST_CONTEXT, Server
from solo_engine.dunemaster.protocol import Fault

LONGEST_QUOTE = 400
_CHECK_URL = "Check OPENAI_BASE_URL: it usually ends in /v1."
_KEY_LIKE = re.compile(r"\*\*\*|\b(?:sk-|xai-|gsk_|hf_|AIza)[\w-]{6}")


class Cause(Enum):
    """The line that the player is shown for each failure that can be told from the others."""

    KEY = "The server refused the key. Check OPENAI_API_KEY, or run `solo setup`."
    NO_KEY = "The server wants a key. Put OPENAI_API_KEY in the same place as OPENAI_BASE_URL, or run `solo setup`."
    FORBIDDEN = "The server denies access to '{model}'. Check what OPENAI_API_KEY may use, or run `solo doctor`."
    CREDIT = "The account has no credit. Add some, or play with --offline."
    DAILY = "The account has used up today's requests. Come back later, or play with --offline."
    RATE = "The server is limiting requests. Wait a little."
    FILTER = "The server's content filter blocked this turn. Put it another way, or use another server."
    CONTEXT = "The prompt did not fit. Give the model a context of {context:,} tokens, or set SOLO_CONTEXT to its size."
    MODEL = "The server has no model '{model}'. Set SOLO_MODEL (`solo setup` lists them)."
    ADDRESS = f"The server has no model API at that address. {_CHECK_URL}"
    ADDRESS_OR_MODEL = f"The server answered 404, with no reason. {_CHECK_URL} Set SOLO_MODEL if the URL is right."


# Services disagree on statuses, so their words are read first.
_BY_WORDS = {
    Cause.FILTER: r"content[_ ](?:filter|policy|management)|\bflagged\b|requires moderation",
    Cause.KEY: r"(?:incorrect|missing|valid)[_ ](?:x-)?api[_ -]key|api[_ ]key[_ ](?:not valid|invalid|expired)",
    Cause.DAILY: r"per[_ -]?day",
    Cause.RATE: r"per[_ -]?min|rate[_ -]limit",
    Cause.CREDIT: r"insufficient[_ ](?:quota|balance|funds)|\bcredits?\b",
    Cause.CONTEXT: r"context[_ ](?:length|size|window)|n_ctx|prompt is too long"
    r"|maximum prompt length|input token count",
    Cause.MODEL: r"\bmodel(?:[_ ]\S+)?[_ ](?:is )?(?:not[_ ]found|(?:does )?not exist)|no models loaded"
    r"|(?:invalid|unknown|no such|not a valid)[_ ]model|deploymentnotfound",
    Cause.ADDRESS: r"unexpected endpoint",
}
_BY_STATUS = {
    401: Cause.KEY,
    402: Cause.CREDIT,
    403: Cause.FORBIDDEN,
    405: Cause.ADDRESS,
    413: Cause.CONTEXT,
    429: Cause.RATE,
}


def complaint(error: Exception) -> str:
    """All that the server said, to be searched and never shown."""
    return f"{error} {getattr(error, 'body', '')}".lower()


def cause_of(error: openai.APIError, server: Server) -> Cause | None:
    said, status = complaint(error), getattr(error, "status_code", 200)
    found = next((cause for cause, words in _BY_WORDS.items() if re.search(words, said)), _BY_STATUS.get(status))
    if status == 404 and (not found or "<html" in said):
        return _not_found(_message(error.body).lower(), server)
    return Cause.NO_KEY if found in (Cause.KEY, Cause.FORBIDDEN) and not server.key else found


def _not_found(message: str, server: Server) -> Cause:
    if not message:
        return Cause.ADDRESS_OR_MODEL
    about_model = re.search(rf"\bmodel\b|(?<![\w/]){re.escape(server.model.lower())}(?![\w/])", message)
    return Cause.MODEL if about_model and "<html" not in message else Cause.ADDRESS


def explain(error: Exception, server: Server) -> Fault:
    if isinstance(error, Fault):
        return error
    return Fault(_line(error, server), said=_masked(_message(getattr(error, "body", None)), server.key))


def _line(error: Exception, server: Server) -> str:
    if isinstance(error, TimeoutError | openai.APITimeoutError):
        return f"The model took more than {server.timeout:g} s. Raise SOLO_TIMEOUT if it is slow."
    if isinstance(error, openai.APIConnectionError):
        return f"No answer from {server.host}. Check that the server is running, and OPENAI_BASE_URL."
    if not isinstance(error, openai.APIError):
        if "proxy" in complaint(error):
            return "The proxy in HTTP_PROXY, HTTPS_PROXY or ALL_PROXY cannot be used. Correct it, or unset it."
        return f"The server's reply could not be read. {_CHECK_URL}"
    if cause := cause_of(error, server):
        return cause.value.format(model=server.model, context=server.context or SMALLEST_CONTEXT)
    if isinstance(error, openai.APIStatusError):
        return f"The server answered with error {error.status_code}. If it keeps on, run `solo doctor`."
    return "The server reported an error in mid-reply. If it keeps on, run `solo doctor`."


def _message(body: Any) -> str:
    """The sentence in an error's body, however deep the service puts it."""
    if isinstance(body, list):
        return " ".join(map(_message, body))
    if isinstance(body, dict):
        return _message(next((body[key] for key in ("error", "message", "detail") if key in body), str(body)))
    return "" if body is None else str(body)


def _masked(message: str, key: str) -> str:
    """Servers echo a key whole, cut short or starred, so any word that holds a piece of it goes."""
    pieces = {key[start : start + 8] for start in range(max(1, len(key) - 7))} - {""}
    words = clean(message).split()[:LONGEST_QUOTE]
    masked = ("[key]" if _KEY_LIKE.search(word) or any(piece in word for piece in pieces) else word for word in words)
    return " ".join(masked)[:LONGEST_QUOTE]
