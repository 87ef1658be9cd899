"""The model server that a game talks to."""

import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from solo_engine.core.errors import Refused

KEY, BASE_URL = "OPENAI_API_KEY", "OPENAI_BASE_URL"
OPENAI_URL = "https://api.openai.com/v1"
DEFAULT_MODEL = "gpt-6-luna"
SMALLEST_CONTEXT = 4096


@dataclass(frozen=True, kw_only=True)
class Server:
    base_url: str
    key: str = field(default="", repr=False)
    model: str = DEFAULT_MODEL
    timeout: float = 60
    context: int | None = None
    """The size that the player has set, if they have."""
    source: str = field(default="", compare=False)
    """Where the address, or else the key, was set: "the environment", "./.env" or the user's file's path."""

    def __post_init__(self) -> None:
        try:
            url = urlsplit(self.base_url)
            valid = url.scheme in ("http", "https") and url.hostname and url.port != 0 and self.base_url.isprintable()
        except ValueError:
            valid = False
        if not valid:
            raise Refused(f"{BASE_URL} is not a web address. Write it like http://localhost:11434/v1.")
        if not re.fullmatch(r"[!-~]*", self.key):
            raise Refused(f"{KEY} holds a space or an unusual character. Copy the key again.")

    @property
    def host(self) -> str:
        return urlsplit(self.base_url).hostname or ""

    @property
    def introduction(self) -> str:
        """Where the story goes, as the player is told on the first screen."""
        address = urlsplit(self.base_url).netloc.rpartition("@")[2]
        return f"Narrated by {self.model} at {address}, as set in {self.source}."
