"""Settings: the environment, then ./.env unless it is another project's, then the user's own file."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

import platformdirs

from solo_engine.core.errors import Refused
from solo_engine.core.files import typed_path
from solo_engine.core.names import pick
from solo_engine.core.notices import warn
from solo_engine.core.server import BASE_URL, DEFAULT_MODEL, KEY, OPENAI_URL, SMALLEST_CONTEXT, Server
from solo_engine.core.style import LENGTHS, STYLE_KEYS
from solo_engine.storage.settings_file import SettingsFile

NAMES = (
    KEY,
    BASE_URL,
    *(f"SOLO_{name.upper()}" for name in ("model", "timeout", "home", "context", "embedding", *STYLE_KEYS)),
)
ENVIRONMENT = "the environment"


def _known(values: Mapping[str, str]) -> dict[str, str]:
    return {name: values[name].strip() for name in NAMES if values.get(name, "").strip()}


class Settings:
    def __init__(self) -> None:
        self._environment = _known(os.environ)
        self._dotenv = SettingsFile(Path(".env"), NAMES)
        local = _known(self._dotenv.values)
        home = self._environment.get("SOLO_HOME") or local.get("SOLO_HOME")
        self.home = typed_path(home or platformdirs.user_data_dir("solo-engine", False))
        self.file = self.home / "settings.env"
        self._stored = SettingsFile(self.file, NAMES)
        stored = _known(self._stored.values)
        # Many programs keep OPENAI_ settings in ./.env. Only a SOLO_ setting shows that it is meant for this one.
        self._dotenv_is_ours = any(name.startswith("SOLO_") for name in local)
        self._dotenv_is_used = self._dotenv_is_ours or not (KEY in stored or BASE_URL in stored)
        self._layers = {
            ENVIRONMENT: self._environment,
            "./.env": local if self._dotenv_is_used else {},
            str(self.file): stored,
        }
        for file in (self._dotenv, self._stored) if self._dotenv_is_ours else (self._stored,):
            file.require_sound()
            for warning in file.warnings:
                warn(warning)

    def get(self, name: str) -> str:
        return next((layer[name] for layer in self._layers.values() if name in layer), "")

    def overriding(self) -> list[str]:
        """The server settings that would beat one stored in the user's file."""
        above = self._environment | (_known(self._dotenv.values) if self._dotenv_is_ours else {})
        return [name for name in (KEY, BASE_URL, "SOLO_MODEL") if name in above]

    def style(self) -> dict[str, str]:
        style = {key: value for key in STYLE_KEYS if (value := self.get(f"SOLO_{key.upper()}"))}
        return style | ({"length": pick(style["length"], LENGTHS, "SOLO_LENGTH")} if "length" in style else {})

    @property
    def embedding_folder(self) -> Path | None:
        """None if the player has turned the embedding off."""
        named = self.get("SOLO_EMBEDDING")
        return None if named.lower() == "off" else typed_path(named or self.home / "embedding")

    @property
    def timeout(self) -> float:
        return self._number("SOLO_TIMEOUT", Server.timeout, 0.1, 86_400)

    def server(self) -> Server | None:
        """A base URL from a file gets only that file's key, and a key stored beside a URL goes nowhere else."""
        self._report_dotenv()
        url = self.get(BASE_URL)
        source = next((place for place, layer in self._layers.items() if (BASE_URL if url else KEY) in layer), None)
        if source is None:
            return None
        holders = self._layers.values() if source == ENVIRONMENT else [self._layers[source]]
        paired = (each for each in holders if each.get(BASE_URL, url).rstrip("/") == url.rstrip("/"))
        key = next((each[KEY] for each in paired if KEY in each), "")
        return Server(
            base_url=url or OPENAI_URL,
            key=key,
            model=self.get("SOLO_MODEL") or DEFAULT_MODEL,
            timeout=self.timeout,
            context=int(self._number("SOLO_CONTEXT", 0, SMALLEST_CONTEXT, 2_000_000))
            if self.get("SOLO_CONTEXT")
            else None,
            source=source,
        )

    def _report_dotenv(self) -> None:
        """The faults of a ./.env that may be another project's matter only when a model is wanted."""
        if self._dotenv.unreadable:
            warn(f"{self._dotenv.unreadable} Until then, it is ignored.")
        elif self._dotenv_is_used:
            self._dotenv.require_sound()
        else:
            for fault in self._dotenv.faults:
                warn(f"{fault} The file is ignored.")

    def _number(self, name: str, default: float, lowest: float, highest: float) -> float:
        text = self.get(name) or str(default)
        if not re.fullmatch(r"\d*\.?\d+", text, re.ASCII) or not lowest <= float(text) <= highest:
            raise Refused(f"{name} is '{text}'. Give a plain number from {lowest} to {highest}.")
        return float(text)

    def store(self, server: Server) -> None:
        """Replace the server in the user's file, which only its owner can read."""
        self._stored.update({BASE_URL: server.base_url, KEY: server.key, "SOLO_MODEL": server.model})
