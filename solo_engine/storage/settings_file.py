"""One file of NAME=value lines. Nothing is expanded, so `${...}` in a stranger's file cannot fetch a secret."""

import io
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from solo_engine.core.errors import Refused
from solo_engine.core.files import read_text
from solo_engine.core.names import suggest
from solo_engine.storage.comments import check_comment, cuts_text
from solo_engine.storage.writing import make_folder, write_whole

if TYPE_CHECKING:
    from dotenv.parser import Binding

LARGEST_FILE = 100_000


def _entries(text: str) -> "list[Binding]":
    from dotenv.parser import parse_stream

    return list(parse_stream(io.StringIO(text, newline=None)))


class SettingsFile:
    """Faults are gathered and not raised, because the file may belong to another program."""

    def __init__(self, path: Path, names: Collection[str]) -> None:
        self.path, self._names = path, names
        self.values: dict[str, str] = {}
        self.faults: list[str] = []
        self.warnings: list[str] = []
        self.unreadable = ""
        try:
            text = read_text(path, LARGEST_FILE) if path.is_file() else ""
        except Refused as refusal:
            text, self.unreadable = "", str(refusal)
        self._entries = _entries(text) if text else []
        for entry in self._entries:
            written = entry.original.string
            line = entry.original.line + written[: len(written) - len(written.lstrip())].count("\n")
            try:
                if warning := self._take(entry):
                    self.warnings.append(f"{path}:{line}: warning: {warning}")
            except Refused as refusal:
                self.faults.append(f"{path}:{line}: {refusal}")

    def _take(self, entry: "Binding") -> str:
        """Keeps the entry if it is a known setting, and returns any warning about it."""
        name, written = (entry.key or "").upper(), entry.original.string.strip()
        if written.upper().startswith(("SOLO_", *self._names)) and (entry.error or entry.value is None):
            raise Refused("write each setting as NAME=value.")
        if name.startswith("SOLO_") and name not in self._names:
            raise Refused(f"there is no setting {name}. {suggest(name, self._names)}")
        if name not in self._names:
            return ""
        self.values[name] = value = (entry.value or "").strip()
        typed = written.partition("=")[2].lstrip()
        if typed.startswith(("'", '"')) or not name.startswith("SOLO_"):
            return ""  # a key or an address holds no space, so a # after one is a comment
        rest = typed.removeprefix(value)
        if cuts_text(value, rest):
            raise Refused(check_comment(value, rest))
        return check_comment(value, rest)

    def require_sound(self) -> None:
        if self.unreadable or self.faults:
            raise Refused(self.unreadable or "\n".join(self.faults))

    def update(self, values: Mapping[str, str]) -> None:
        """Sets these in a file that only its owner can read, and leaves every other line as it is."""
        kept = "".join(each.original.string for each in self._entries if (each.key or "").upper() not in values)
        lines = [kept.rstrip("\n")] if kept.strip() else []
        for name, value in values.items():
            escaped = value.replace("\\", "\\\\").replace("'", "\\'")
            lines.append(f"{name}='{escaped}'")
        make_folder(self.path.parent)
        write_whole(self.path, "\n".join(lines) + "\n", replace=True, private=True)
