"""Entities for a format 1 save, which had only its scenes, their casts and its ledger."""

import json
import sqlite3
from typing import Any

from solo_engine.core.names import fold
from solo_engine.storage.encoding import Packer
from solo_engine.story.game import cast_id, place_id

Json = dict[str, Any]


class Format1World:
    """Is given each turn in order, and writes the rows that the turn would have written."""

    def __init__(self, db: sqlite3.Connection, packer: Packer) -> None:
        self.db, self.packer = db, packer
        self.entities: dict[str, Json] = {}
        self.names: set[str] = set()
        self.place = ""

    def add_turn(self, turn: int, state: Json, lines: list[list[str]]) -> None:
        self.names.update(fold(member["name"]) for member in state["party"])
        if headings := [number for number, (kind, _) in enumerate(lines) if kind == "heading"]:
            texts = [text for kind, text in lines[headings[-1] :] if kind == "scene"]
            self._arrive(turn, state, lines[headings[-1]][1], texts[0] if texts else "")
        query = "SELECT id, kind, subject, text, forgotten FROM ledger WHERE turn = ? ORDER BY id"
        for fact in self.db.execute(query, [turn]).fetchall():
            self._from_the_ledger(turn, state, *fact)

    def _put(self, turn: int, origin: str, entity: Json) -> None:
        self.entities[entity["id"]] = entity
        self.names.add(fold(entity["name"]))
        row = [entity["id"], turn, origin, self.packer.pack(entity)]
        self.db.execute("INSERT INTO entities VALUES (?, ?, ?, ?)", row)

    def _arrive(self, turn: int, state: Json, title: str, text: str) -> None:
        adventure, left = state.get("adventure", 0), self.entities.get(self.place)
        self.place = place_id(adventure, state["scene"])
        new = {"kind": "place", "id": self.place, "name": title, "text": text, "visited": True, "exits": []}
        place: Json = self.entities.get(self.place) or new | {"adventure": adventure, "scene": state["scene"]}
        if left and left["adventure"] == adventure and self.place not in (left["id"], *left["exits"]):
            self._put(turn, "move", left | {"exits": [*left["exits"], self.place]})
            place = place | {"exits": [*place["exits"], left["id"]]}
        self._put(turn, "move", place)
        for (packed,) in self.db.execute("SELECT scene FROM scenes WHERE turn = ?", [turn]).fetchall():
            if name := json.loads(self.packer.unpack(packed)).get("cast", {}).get("person"):
                self._put(turn, "move", {"kind": "person", "id": cast_id(self.place), "name": name, "at": self.place})

    def _from_the_ledger(
        self, turn: int, state: Json, number: int, kind: str, subject: str, text: str, forgotten: int | None
    ) -> None:
        entity: Json = {"id": f"f{number}", "coined": True}
        if kind in ("thread", "promise") and not forgotten:
            sort = "promise" if kind == "promise" else "mystery"
            self._put(turn, "narration", entity | {"kind": "thread", "name": f"{subject}: {text}", "sort": sort})
        elif kind in ("person", "place") and not forgotten and fold(subject) not in self.names:
            needed = {"needed": f"The story has more need of {subject} yet."} if not state.get("words") else {}
            extra = needed if kind == "person" else {}
            self._put(turn, "narration", entity | {"kind": kind, "name": subject, "text": text} | extra)
