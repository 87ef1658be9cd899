"""One game on disk: the scenario as it was, and a row for each turn. Loading runs no rules."""

import json
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import field, replace
from itertools import islice
from pathlib import Path
from secrets import token_hex
from typing import Any

from pydantic import ConfigDict
from pydantic_core import to_json

from solo_engine.games import ruleset
from solo_engine.names import Refused
from solo_engine.report.lines import Highlight, Line, texts
from solo_engine.storage.database import SCHEMA, ChangedElsewhere, connect, faults, open_existing
from solo_engine.storage.encoding import (
    Packer,
    adapter,
    as_authored,
    event_data,
    scenario_adapter,
    scene_adapter,
    state_adapter,
)
from solo_engine.storage.ledger import Ledger
from solo_engine.story.commands import Command
from solo_engine.story.events import Framed
from solo_engine.story.scenario import Scenario, Scene
from solo_engine.story.state import State
from solo_engine.story.vet import Proposal
from solo_engine.story.world import World
from solo_engine.table import Event
from solo_engine.values import Value


class Margin(Value, kw_only=True):
    """What waits between one turn and the next, and is no business of the rules."""

    __pydantic_config__ = ConfigDict(extra="forbid")

    ideas: tuple[Proposal, ...] = ()
    offer: Command | None = None
    offer_words: str = ""
    offer_offline: bool = False
    quoted: dict[str, str] = field(default_factory=dict)


class Page(Value, kw_only=True):
    """A turn as it can be read back."""

    number: int
    input: str
    lines: tuple[Line, ...]
    prose: str = ""
    highlight: Highlight | None = None

    @property
    def passage(self) -> str:
        return self.prose or " ".join(texts(self.lines, "story"))


Latest = tuple[World, int, State, Margin]
"""Where a game stands: its world, the number of its last turn, the state and the margin."""


class Save:
    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self.path, self.db = path, db
        self.ledger = Ledger(db)
        with self.reading():
            self._version = self._data_version()
            self.rules = ruleset(self.setting("rules"))
            self.packer = Packer(self.setting("primer"))

    @classmethod
    def open(cls, path: Path) -> "Save":
        return cls(path, open_existing(path))

    @classmethod
    def draft(cls, path: Path, world: World, state: State) -> "Save":
        """A new game, in memory until it is copied to disk, so that no save is ever half made."""
        db = sqlite3.connect(":memory:", isolation_level=None)
        db.executescript(SCHEMA)
        primer = to_json(state)
        rows = {
            "rules": world.rules.id,
            "title": world.scenario.title,
            "party": ", ".join(member.name for member in state.party),
            "primer": primer,
            "scenario": Packer(primer).pack(as_authored(scenario_adapter(world.rules), world.scenario)),
        }
        db.executemany("INSERT INTO game VALUES (?, ?)", rows.items())
        return cls(path, db)

    def copy_to(self, path: Path) -> "Save":
        draft = path.with_suffix(f".{token_hex(4)}.draft")
        try:
            draft.touch(exist_ok=False)
            with closing(connect(draft)) as copy, faults(path):
                self.db.backup(copy)
            if path.exists():
                raise Refused(f"{path} has just been made by another program. Try again.")
            draft.rename(path)
        except OSError as error:
            raise Refused(f"{path} cannot be written: {error.strerror}. Check the folder, or set SOLO_HOME.") from None
        finally:
            with suppress(OSError):
                draft.unlink()
        return Save.open(path)

    @contextmanager
    def reading(self) -> Iterator[None]:
        with faults(self.path):
            try:
                yield
            except (ValueError, TypeError, LookupError, zlib.error) as error:
                raise sqlite3.DatabaseError from error

    @contextmanager
    def writing(self) -> Iterator[None]:
        """One durable commit, refused if another process has played since this one last looked."""
        with faults(self.path), self.db:
            self.db.execute("BEGIN IMMEDIATE")
            if self._data_version() != self._version:
                raise ChangedElsewhere("This game has moved on in another window, so that was not played.")
            yield

    def _data_version(self) -> int:
        return int(self.db.execute("PRAGMA data_version").fetchone()[0])

    def setting(self, key: str, default: Any = "") -> Any:
        with faults(self.path):
            row = self.db.execute("SELECT value FROM game WHERE key = ?", [key]).fetchone()
        return row[0] if row else default

    def set(self, key: str, value: str | int) -> None:
        self.db.execute("REPLACE INTO game VALUES (?, ?)", [key, value])

    def last_turn(self) -> int:
        with self.reading():
            return int(self.db.execute("SELECT max(number) FROM turns").fetchone()[0])

    def latest(self, scenario: Scenario | None = None) -> Latest:
        """A scenario that is already to hand is not read again."""
        unpack = self.packer.unpack
        with self.reading():
            scenario = scenario or scenario_adapter(self.rules).validate_json(unpack(self.setting("scenario")))
            self._version = self._data_version()
            number, packed, margin, scene = self.db.execute(
                "SELECT number, state, margin, (SELECT scene FROM scenes ORDER BY turn DESC LIMIT 1) "
                "FROM turns ORDER BY number DESC LIMIT 1"
            ).fetchone()
            state, world = state_adapter(self.rules).validate_json(unpack(packed)), World(scenario, self.rules)
            if scene:
                world = replace(world, made=scene_adapter(self.rules).validate_json(unpack(scene)))
            world.scene(state)
            return world, number, state, adapter(Margin).validate_json(unpack(margin)) if margin else Margin()

    def add(self, page: Page, state: State, command: Command | None, events: Sequence[Event]) -> None:
        pack = self.packer.pack
        self.db.execute(
            "INSERT INTO turns VALUES (?, ?, ?, ?, ?, ?, ?, ?, NULL)",
            [
                page.number,
                page.input,
                to_json(command).decode(),
                pack([event_data(event) for event in events]),
                pack(state),
                pack(page.lines),
                page.prose,
                to_json(page.highlight).decode() if page.highlight else "",
            ],
        )
        for event in events:
            if isinstance(event, Framed):
                self.set_scene(page.number, event.scene)
        if state.over:
            self.set("over", True)

    def rewrite(self, page: Page) -> None:
        values = [page.input, self.packer.pack(page.lines), page.prose, page.number]
        self.db.execute("UPDATE turns SET input = ?, lines = ?, prose = ? WHERE number = ?", values)

    def set_margin(self, number: int, margin: Margin) -> None:
        packed = None if margin == Margin() else self.packer.pack(margin)
        self.db.execute("UPDATE turns SET margin = ? WHERE number = ?", [packed, number])

    def set_scene(self, number: int, scene: Scene) -> None:
        packed = self.packer.pack(as_authored(scene_adapter(self.rules), scene))
        self.db.execute("REPLACE INTO scenes VALUES (?, ?)", [number, packed])

    def take_back(self, number: int) -> None:
        self.db.execute("DELETE FROM turns WHERE number = ?", [number])
        self.db.execute("DELETE FROM scenes WHERE turn = ?", [number])
        self.ledger.take_back(number)
        self.set("over", False)

    def keep_only_rolls(self, number: int) -> None:
        """Drop a turn's words from its events, its command, and any command that waits in its state."""
        row = self.db.execute("SELECT events, state FROM turns WHERE number = ?", [number]).fetchone()
        events, state = (json.loads(self.packer.unpack(packed)) for packed in row)
        waiting = (state.get("pending") or {}).get("command", {})
        waiting.update({key: "…" for key in ("intent", "reason") if key in waiting})
        rolls = [event for event in events if event["type"] == "roll" and "question" not in event]
        values = [self.packer.pack(rolls), self.packer.pack(state), number]
        self.db.execute("UPDATE turns SET events = ?, state = ?, command = 'null' WHERE number = ?", values)

    def inputs(self, most: int) -> list[str]:
        """The last lines typed, in order."""
        with self.reading():
            return [
                typed for (typed,) in self.db.execute("SELECT input FROM turns ORDER BY number DESC LIMIT ?", [most])
            ][::-1]

    def pages_back(self, last: int, most: int | None = None, *, highlights: bool = False) -> Iterator[Page]:
        """From `last` towards the start, each read only when it is wanted."""
        return islice(self._backwards(last, highlights), most)

    def _backwards(self, last: int, highlights: bool) -> Iterator[Page]:
        """A few rows at a time, so that no lock is held while the caller works."""
        only = "AND highlight != ''" * highlights
        query = f"SELECT number, input, lines, prose, highlight FROM turns WHERE number <= ? {only} ORDER BY 1 DESC"
        with self.reading():
            while rows := self.db.execute(f"{query} LIMIT 8", [last]).fetchall():
                for number, typed, packed, prose, framed in rows:
                    lines = tuple(Line(kind, text) for kind, text in json.loads(self.packer.unpack(packed)))
                    highlight = Highlight(**json.loads(framed)) if framed else None
                    yield Page(number=number, input=typed, lines=lines, prose=prose, highlight=highlight)
                last = number - 1

    def pages(self, last: int, most: int | None = None, *, highlights: bool = False) -> list[Page]:
        return list(self.pages_back(last, most, highlights=highlights))[::-1]
