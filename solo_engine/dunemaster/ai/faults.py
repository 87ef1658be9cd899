"""A server's failure as one plain line. The server's own words are never shown, since they may echo the key."""

import openai

from solo_engine.storage.settings import Server


def complaint(error: Exception) -> str:
    """All that the server said, to be searched and never shown."""
    return f"{error} {getattr(error, 'body', '')}".lower()


def explain(error: Exception, server: Server) -> str:
    said = complaint(error)
    if isinstance(error, openai.APIConnectionError):
        return f"No answer from {server.host}. Check that the server is running, and OPENAI_BASE_URL."
    if not isinstance(error, openai.APIStatusError):
        if "proxy" in said:
            return "The proxy in HTTP_PROXY, HTTPS_PROXY or ALL_PROXY cannot be used. Correct it, or unset it."
        if isinstance(error, openai.APIError):
            return "The server reported an error in mid-reply. If it keeps on, run `solo doctor`."
        return "The server's reply could not be read. Check OPENAI_BASE_URL: it usually ends in /v1."
    status = error.status_code
    if status in (401, 403) and not server.key:
        return "The server wants a key. Put OPENAI_API_KEY in the same place as OPENAI_BASE_URL, or run `solo setup`."
    if status in (401, 403):
        return "The server refused the key. Check OPENAI_API_KEY, or run `solo setup`."
    if status == 402 or "quota" in said:
        return "The account has no credit. Add some, or play with --offline."
    if status == 429:
        return "The server is limiting requests. Wait a little."
    if status == 404 or (status == 400 and "model" in said and "context" not in said):
        return f"The server has no model '{server.model}'. Set SOLO_MODEL (`solo setup` lists them), and check the URL."
    if status == 400 and ("context" in said or "n_ctx" in said):
        return f"The prompt did not fit. Give the model a context of {server.context:,} tokens, or lower SOLO_CONTEXT."
    return f"The server answered with error {status}. If it keeps on, run `solo doctor`."
