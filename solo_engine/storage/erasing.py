"""Taking a veiled passage's words out of the rows that are not pages: commands, events and states."""

import json
import re
from collections.abc import Callable, Collection
from typing import Any

from solo_engine.storage.saves import Save

NAMELESS = "Stranger"
_KEYS_THAT_NAME = ("name", "who", "target", "shielded")


def without_names(names: Collection[str]) -> Callable[[str], str]:
    """A function that puts a neutral word in place of each of these names."""
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})(?!\w)")
    return lambda text: pattern.sub(NAMELESS, text) if names else text


def foes_named_by(save: Save, number: int) -> set[str]:
    """The names that a turn's command gave to a foe."""
    (command,) = save.db.execute("SELECT command FROM turns WHERE number = ?", [number]).fetchone()
    name = (json.loads(command) or {}).get("foe", {}).get("name")
    return {name} if name else set()


def erase(save: Save, number: int, rename: Callable[[str], str], *, veiled: bool) -> None:
    """Rename throughout a turn. A `veiled` one also loses its command, and every event but its rolls."""
    row = save.db.execute("SELECT events, state FROM turns WHERE number = ?", [number]).fetchone()
    events, state = (json.loads(save.packer.unpack(packed)) for packed in row)
    if veiled:
        waiting = (state.get("pending") or {}).get("command", {})
        waiting.update({key: "…" for key in ("intent", "reason") if key in waiting})
        events = [event for event in events if event["type"] == "roll"]
        save.db.execute("UPDATE turns SET command = 'null' WHERE number = ?", [number])
    state |= {key: _renamed(state[key], rename) for key in ("fight", "brawl", "pending")}
    values = [save.packer.pack(_renamed(events, rename)), save.packer.pack(state), number]
    save.db.execute("UPDATE turns SET events = ?, state = ? WHERE number = ?", values)


def _renamed(value: Any, rename: Callable[[str], str], *, names: bool = False) -> Any:
    if isinstance(value, dict):
        return {key: _renamed(each, rename, names=key in _KEYS_THAT_NAME) for key, each in value.items()}
    if isinstance(value, list):  # a named tuple is stored as a list, with any name first
        return [_renamed(each, rename, names=not place) for place, each in enumerate(value)]
    return rename(value) if names and isinstance(value, str) else value
