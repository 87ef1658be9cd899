"""Settings: the environment, then ./.env, then the user's own file."""

import io
import os
import re
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

import platformdirs
from dotenv.parser import parse_stream

from solo_engine.names import Refused, pick, suggest
from solo_engine.storage.places import read_text

KEY, BASE_URL = "OPENAI_API_KEY", "OPENAI_BASE_URL"
OPENAI_URL = "https://api.openai.com/v1"
DEFAULT_MODEL = "gpt-6-luna"
STYLE_KEYS = ("tone", "length", "language", "avoid")
LENGTHS = {"short": 0.5, "normal": 1.0, "long": 1.6}
NAMES = (KEY, BASE_URL, *(f"SOLO_{name.upper()}" for name in ("model", "timeout", "home", "context", *STYLE_KEYS)))
LARGEST_FILE = 100_000
SMALLEST_CONTEXT = 4096


@dataclass(frozen=True, kw_only=True)
class Server:
    base_url: str
    key: str = field(default="", repr=False)
    model: str = DEFAULT_MODEL
    timeout: float = 60
    context: int = SMALLEST_CONTEXT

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


def _read(path: Path) -> dict[str, str]:
    """Nothing is expanded, so `${...}` in a stranger's file cannot fetch a secret."""
    values = {}
    for entry in parse_stream(io.StringIO(read_text(path, LARGEST_FILE))) if path.is_file() else ():
        name, written = (entry.key or "").upper(), entry.original.string
        line = entry.original.line + written[: len(written) - len(written.lstrip())].count("\n")
        ours = written.strip().upper().startswith(("SOLO_", KEY, BASE_URL))
        if ours and (entry.error or entry.value is None):
            raise Refused(f"{path}:{line}: write each setting as NAME=value.")
        if name.startswith("SOLO_") and name not in NAMES:
            raise Refused(f"{path}:{line}: there is no setting {name}. {suggest(name, NAMES)}")
        values[name] = entry.value or ""
    return _known(values)


def _known(values: Mapping[str, str]) -> dict[str, str]:
    return {name: values[name].strip() for name in NAMES if values.get(name, "").strip()}


class Settings:
    def __init__(self) -> None:
        self._layers = [_known(os.environ), _read(Path(".env"))]
        self.home = Path(self.get("SOLO_HOME") or platformdirs.user_data_dir("solo-engine", False)).expanduser()
        self.file = self.home / "settings.env"
        self._layers.append(_read(self.file))

    def get(self, name: str) -> str:
        return next((layer[name] for layer in self._layers if name in layer), "")

    def overriding(self) -> list[str]:
        """The server settings that would beat the user's file."""
        return [name for name in (KEY, BASE_URL, "SOLO_MODEL") if any(name in layer for layer in self._layers[:2])]

    def style(self) -> dict[str, str]:
        style = {key: value for key in STYLE_KEYS if (value := self.get(f"SOLO_{key.upper()}"))}
        return style | ({"length": pick(style["length"], LENGTHS, "SOLO_LENGTH")} if "length" in style else {})

    def server(self) -> Server | None:
        """A base URL from a file gets only that file's key, and a key stored beside a URL goes nowhere else."""
        url = self.get(BASE_URL)
        in_file = url and BASE_URL not in self._layers[0]
        holders = [next(each for each in self._layers if BASE_URL in each)] if in_file else self._layers
        paired = (each for each in holders if each.get(BASE_URL, url).rstrip("/") == url.rstrip("/"))
        key = next((each[KEY] for each in paired if KEY in each), "")
        if not url and not key:
            return None
        return Server(
            base_url=url or OPENAI_URL,
            key=key,
            model=self.get("SOLO_MODEL") or DEFAULT_MODEL,
            timeout=self._number("SOLO_TIMEOUT", 60, 0.1, 86_400),
            context=int(self._number("SOLO_CONTEXT", SMALLEST_CONTEXT, SMALLEST_CONTEXT, 2_000_000)),
        )

    def _number(self, name: str, default: float, lowest: float, highest: float) -> float:
        text = self.get(name) or str(default)
        if not re.fullmatch(r"\d*\.?\d+", text, re.ASCII) or not lowest <= float(text) <= highest:
            raise Refused(f"{name} is '{text}'. Give a plain number from {lowest} to {highest}.")
        return float(text)

    def store(self, server: Server) -> None:
        """Replace the server in the user's file, which only its owner can read."""
        values = self._layers[2] | {BASE_URL: server.base_url, KEY: server.key, "SOLO_MODEL": server.model}
        self.home.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=self.home, delete=False, encoding="utf-8") as draft:
            for name, value in values.items():
                escaped = value.replace("\\", "\\\\").replace("'", "\\'")
                draft.write(f"{name}='{escaped}'\n")
        Path(draft.name).replace(self.file)
