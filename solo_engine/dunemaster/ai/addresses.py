"""What a base URL means."""

from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit


def api_root(base_url: str) -> str:
    """A bare host gets /v1. The whole address of the chat endpoint is taken at its word."""
    url = urlsplit(base_url)
    path = url.path.rstrip("/") or "/v1"
    return url._replace(path=path.removesuffix("/chat/completions"), query="", fragment="").geturl()


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


def is_local(host: str) -> bool:
    """Whether the host is this machine or one on a private network."""
    with suppress(ValueError):
        return not ip_address(host).is_global
    return "." not in host or host.endswith((".local", ".lan", ".internal", ".localhost", ".home.arpa"))
