"""Taking a veiled passage's words out of the rows that are not pages: commands, events and states."""

import json
import re
from collections.abc import Callable, Collection
from typing import Any

from solo_engine.storage.saves import Save

NAMELESS = "Stranger"
_KEYS_THAT_NAME = ("name", "who", "target", "shielded", "helpers", "last_roller", "cited")
_PARTS_IN_WORDS = ("name", "text", "want", "voice", "lead")
_NEUTRAL = {"person": NAMELESS, "thing": "something", "place": "Somewhere nearby", "thread": "Something unfinished"}


def without_names(names: Collection[str]) -> Callable[[str], str]:
    """A function that puts a neutral word in place of each of these names."""
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})(?!\w)")
    return lambda text: pattern.sub(NAMELESS, text) if names else text


def _command(save: Save, number: int) -> dict[str, Any]:
    (command,) = save.db.execute("SELECT command FROM turns WHERE number = ?", [number]).fetchone()
    return json.loads(command) or {}


def set_a_goal(save: Save, number: int) -> bool:
    """Whether a turn began an adventure with a goal in the player's words."""
    return bool(_command(save, number).get("goal"))


def foes_named_by(save: Save, number: int) -> set[str]:
    """The names that a turn's command gave to a foe."""
    foe = _command(save, number).get("foe", {})
    return {name for name in (foe.get("name"), *foe.get("helpers", ())) if name}


def blank_entities(save: Save, turns: range) -> set[str]:
    """Drop what these turns' narration added, and take their words off what their moves made. Returns their names."""
    span, names = [turns.start, turns.stop - 1], set()
    save.db.execute("DELETE FROM entities WHERE turn BETWEEN ? AND ? AND origin != 'move'", span)
    ids = "SELECT id FROM entities WHERE turn BETWEEN ? AND ?"
    touched = f"SELECT rowid, id, entity FROM entities WHERE id IN ({ids}) AND turn >= ?"
    earlier = "SELECT entity FROM entities WHERE id = ? AND turn < ? ORDER BY rowid DESC LIMIT 1"
    for row, entity_id, packed in save.db.execute(touched, [*span, turns.start]).fetchall():
        entity = json.loads(save.packer.unpack(packed))
        if found := save.db.execute(earlier, [entity_id, turns.start]).fetchone():
            before = json.loads(save.packer.unpack(found[0]))
            parts = _PARTS_IN_WORDS if entity.get("coined") else ("lead",)
            entity |= {part: before.get(part, "") for part in parts if part in entity and part != "name"}
        elif entity.get("coined"):
            names.add(entity["name"])
            entity |= {part: "" for part in _PARTS_IN_WORDS if part in entity} | {"name": _NEUTRAL[entity["kind"]]}
            entity |= {"needed": "The story has more need of them yet."} if entity.get("needed") else {}
        save.db.execute("UPDATE entities SET entity = ? WHERE rowid = ?", [save.packer.pack(entity), row])
    return names


def erase(save: Save, number: int, rename: Callable[[str], str], *, veiled: bool) -> None:
    """Rename throughout a turn. A `veiled` one also loses its command, and every event but its rolls."""
    row = save.db.execute("SELECT events, state FROM turns WHERE number = ?", [number]).fetchone()
    events, state = (json.loads(save.packer.unpack(packed)) for packed in row)
    if veiled:
        waiting = (state.get("pending") or {}).get("command", {})
        waiting.update({key: "…" for key in ("intent", "reason") if key in waiting})
        for change in (*waiting.get("win", ()), *waiting.get("lose", ())):
            change.update({part: "…" for part in _PARTS_IN_WORDS if part in change})
        events = [event for event in events if event["type"] == "roll"]
        save.db.execute("UPDATE turns SET command = 'null' WHERE number = ?", [number])
    for member in state["party"]:
        if rename(member["name"]) != member["name"]:
            member.update({key: "" for key in ("concept", "voice") if key in member}, name=NAMELESS)
    keys = ("fight", "brawl", "pending", "circumstances", "last_roller", "cited")
    state |= _renamed({key: state[key] for key in keys if key in state}, rename)
    values = [save.packer.pack(_renamed(events, rename)), save.packer.pack(state), number]
    save.db.execute("UPDATE turns SET events = ?, state = ? WHERE number = ?", values)


def _renamed(value: Any, rename: Callable[[str], str], *, names: bool = False) -> Any:
    if isinstance(value, dict):
        return {key: _renamed(each, rename, names=key in _KEYS_THAT_NAME) for key, each in value.items()}
    if isinstance(value, list):  # a named tuple is stored as a list, with any name first
        return [_renamed(each, rename, names=names or not place) for place, each in enumerate(value)]
    return rename(value) if names and isinstance(value, str) else value
