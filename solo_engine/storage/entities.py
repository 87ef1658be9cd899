"""The world on disk: a row for an entity each time that it changes."""

import sqlite3
from collections.abc import Iterable
from functools import cache
from typing import Annotated, Any, Literal

from solo_engine.storage.encoding import Packer
from solo_engine.storage.schemas import Codec
from solo_engine.story.entities import Entity, Person, Place, Thing, Thread
from solo_engine.story.shorthand import ByKind
from solo_engine.story.world import World

Origin = Literal["move", "narration"]


@cache
def _codec(item: Any) -> Codec[list[Entity]]:
    return Codec(list[Annotated[Person | Place | Thing[item] | Thread, ByKind()]])


class EntityRows:
    def __init__(self, db: sqlite3.Connection, packer: Packer, item: Any) -> None:
        self.db, self.packer, self.item = db, packer, item

    def add(self, turn: int, origin: Origin, world: World) -> World:
        """Write whatever is unsaved. Returns the world, saved."""
        if not world.unsaved:
            return world
        changed = [world.entities[each] for each in world.unsaved]
        written = _codec(self.item).to_data(changed)
        rows = [
            (entity.id, turn, origin, self.packer.pack(data | {"kind": entity.kind}))
            for entity, data in zip(changed, written, strict=True)
        ]
        self.db.executemany("INSERT INTO entities VALUES (?, ?, ?, ?)", rows)
        return world.saved(*world.unsaved)

    def _decoded(self, rows: Iterable[tuple[bytes]]) -> list[Entity]:
        return _codec(self.item).from_json(b"[%b]" % b",".join(self.packer.unpack(each) for (each,) in rows))

    def world(self) -> World:
        """Each entity as it now is, in the order that they became known."""
        latest = "SELECT min(rowid) AS first, max(rowid) AS last FROM entities GROUP BY id"
        return World.of(
            self._decoded(
                self.db.execute(f"SELECT entity FROM ({latest}) JOIN entities e ON e.rowid = last ORDER BY first")
            )
        )

    def drop(self, turn: int, world: World, origin: Origin | None = None) -> World:
        """Delete a turn's rows, or those of one origin. Returns the world without them."""
        which = "FROM entities WHERE turn = ? AND origin = coalesce(?, origin)"
        ids = {each for (each,) in self.db.execute(f"SELECT id {which}", [turn, origin])}
        self.db.execute(f"DELETE {which}", [turn, origin])
        for each in ids:
            earlier = self._decoded(
                self.db.execute("SELECT entity FROM entities WHERE id = ? ORDER BY rowid DESC LIMIT 1", [each])
            )
            world = world.put(earlier[0]) if earlier else world.without(each)
        return world.saved(*ids)
