"""One game on disk: the scenario as it was, and a row for each turn. Loading runs no rules."""

import json
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import islice
from os import urandom
from pathlib import Path
from typing import Any, NamedTuple

from pydantic_core import to_json

from solo_engine.core.errors import Refused
from solo_engine.core.table import Event
from solo_engine.games import ruleset
from solo_engine.storage import encoding
from solo_engine.storage.database import (
    DAMAGED,
    FORMAT,
    SCHEMA,
    ChangedElsewhere,
    connect,
    faults,
    format_of,
    open_existing,
)
from solo_engine.storage.encoding import Packer
from solo_engine.storage.entities import EntityRows
from solo_engine.storage.ledger import Ledger
from solo_engine.storage.offers import Offers
from solo_engine.storage.schemas import codec
from solo_engine.story.commands import Answer, Command, SetOut
from solo_engine.story.events import Framed, Written
from solo_engine.story.furnishing import furnished
from solo_engine.story.game import Content, Game
from solo_engine.story.rewording import Wording, reworded
from solo_engine.story.scenario import Scenario, Scene
from solo_engine.story.world import World
from solo_engine.view.data import event_data
from solo_engine.view.lines import Highlight
from solo_engine.view.page import Page

LINES_KEPT_IN_MIND = 1000


class Position(NamedTuple):
    """Where a game stands after its last turn."""

    game: Game
    turn: int
    offers: Offers


@contextmanager
def _decoding(path: Path) -> Iterator[None]:
    with faults(path):
        try:
            yield
        except Refused:
            raise
        except (ValueError, TypeError, LookupError, zlib.error) as error:
            raise Refused(f"{path} {DAMAGED}.") from error


class Save:
    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self.path, self.db = path, db
        self.ledger = Ledger(db)
        with _decoding(path):
            self._version = self._data_version()
            self.rules = ruleset(self.setting("rules"))
            self.packer = Packer(self.setting("primer"))
        self.entities = EntityRows(db, self.packer, self.rules.types.item)

    @classmethod
    def open(cls, path: Path, *, to_read: bool = False) -> "Save":
        """An older format is brought up to date: in memory alone, if the save is opened only `to_read`."""
        db = open_existing(path)
        with _decoding(path):
            if format_of(db) < FORMAT:
                from solo_engine.storage.migrations import migrate

                if to_read:
                    with closing(db) as original:
                        original.backup(db := connect())
                migrate(db)
        return cls(path, db)

    @classmethod
    def draft(cls, path: Path, game: Game) -> "Save":
        """A new game, in memory until it is copied to disk, so that no save is ever half made."""
        scenario = encoding.scenario_codec(game.rules.types).to_json(game.scenario)
        if len(scenario) >= encoding.LARGEST_VALUE:
            raise Refused(f"A game's scenario and packs hold up to {encoding.LARGEST_VALUE:,} bytes. Leave a pack out.")
        db, primer = connect(), to_json(game.state)
        db.executescript(SCHEMA)
        rows = {
            "rules": game.rules.id,
            "title": game.scenario.title,
            "party": ", ".join(game.party_names),
            "primer": primer,
            "scenario": Packer(primer).pack(scenario),
        }
        db.executemany("INSERT INTO game VALUES (?, ?)", rows.items())
        return cls(path, db)

    def copy_to(self, path: Path) -> "Save":
        draft = path.with_name(f"{urandom(4).hex()}.draft")
        try:
            draft.touch(exist_ok=False)
            with faults(path), closing(connect(draft)) as copy:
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
    def writing(self) -> Iterator[None]:
        """One durable commit, refused if another process has played since this one last looked."""
        with faults(self.path), self.db:
            self.db.execute("BEGIN IMMEDIATE")
            if self.changed_elsewhere():
                raise ChangedElsewhere("This game has moved on in another window, so that was not played.")
            yield

    def changed_elsewhere(self) -> bool:
        return self._data_version() != self._version

    def _data_version(self) -> int:
        return int(self.db.execute("PRAGMA data_version").fetchone()[0])

    def setting(self, key: str, default: Any = "") -> Any:
        with faults(self.path):
            row = self.db.execute("SELECT value FROM game WHERE key = ?", [key]).fetchone()
        return row[0] if row else default

    def set(self, key: str, value: str | int) -> None:
        self.db.execute("REPLACE INTO game VALUES (?, ?)", [key, value])

    def latest(self, scenario: Scenario | None = None, world: World | None = None) -> Position:
        """A scenario or a world that is already to hand is not read again."""
        unpack, types = self.packer.unpack, self.rules.types
        with _decoding(self.path):
            scenario = scenario or encoding.scenario_codec(types).from_json(unpack(self.setting("scenario")))
            self._version = self._data_version()
            last = "SELECT number, state, offers FROM turns ORDER BY number DESC LIMIT 1"
            number, packed, offers = self.db.execute(last).fetchone()
            state = encoding.state_codec(types).from_json(unpack(packed))
            game = Game(
                Content(scenario, dict(self._generated_scenes())), self.rules, state, world or self.entities.world()
            )
            return Position(furnished(game), number, codec(Offers).from_json(unpack(offers)) if offers else Offers())

    def _generated_scenes(self) -> Iterator[tuple[str, Scene]]:
        """Those of the last adventure that has any."""
        query = (
            "SELECT id, scene, wording FROM scenes WHERE adventure = (SELECT max(adventure) FROM scenes) ORDER BY rowid"
        )
        for name, packed, wording in self.db.execute(query).fetchall():
            scene = encoding.scene_codec(self.rules.types).from_json(self.packer.unpack(packed))
            yield (
                name,
                reworded(scene, codec(Wording).from_json(self.packer.unpack(wording))) if wording else scene,
            )

    def add(self, page: Page, game: Game, command: Command | None, events: Sequence[Event]) -> None:
        pack = self.packer.pack
        self.db.execute(
            "INSERT INTO turns VALUES (?, ?, ?, ?, ?, ?, ?, ?, NULL)",
            [
                page.number,
                page.input,
                to_json(command).decode(),
                pack([event_data(event) for event in events]),
                pack(game.state),
                pack(encoding.page_data(page)),
                page.prose,
                to_json(page.highlight).decode() if page.highlight else "",
            ],
        )
        for event in events:
            if isinstance(event, Framed):
                scene = pack(encoding.scene_codec(self.rules.types).to_json(event.scene))
                values = [page.number, game.state.adventure, event.id, scene]
                self.db.execute("INSERT INTO scenes VALUES (?, ?, ?, ?, NULL)", values)
            elif isinstance(event, Written):
                self.db.executemany("INSERT INTO lines_read VALUES (?, ?)", [(page.number, n) for n in event.lines])
        if game.state.over or isinstance(command, SetOut | Answer):
            self.set("over", game.state.over)

    def rewrite(self, page: Page) -> None:
        values = [page.input, self.packer.pack(encoding.page_data(page)), page.prose, page.number]
        self.db.execute("UPDATE turns SET input = ?, page = ?, prose = ? WHERE number = ?", values)

    def set_offers(self, number: int, offers: Offers) -> None:
        packed = None if offers == Offers() else self.packer.pack(offers)
        self.db.execute("UPDATE turns SET offers = ? WHERE number = ?", [packed, number])

    def set_wording(self, number: int, wording: Wording | None) -> None:
        """Put a model's words on the last scene that a turn framed, or take them off."""
        last = "UPDATE scenes SET wording = ? WHERE rowid = (SELECT max(rowid) FROM scenes WHERE turn = ?)"
        self.db.execute(last, [self.packer.pack(wording) if wording else None, number])

    def take_back(self, number: int, world: World) -> World:
        """Delete the last turn. Returns the world as it was before."""
        self.db.execute("DELETE FROM turns WHERE number = ?", [number])
        self.db.execute("DELETE FROM scenes WHERE turn = ?", [number])
        self.db.execute("DELETE FROM lines_read WHERE turn = ?", [number])
        self.ledger.take_back(number)
        self.set("over", False)
        return self.entities.drop(number, world)

    def inputs(self, most: int) -> list[str]:
        """The last lines typed, in order."""
        with faults(self.path):
            rows = self.db.execute("SELECT input FROM turns ORDER BY number DESC LIMIT ?", [most]).fetchall()
        return [typed for (typed,) in reversed(rows)]

    def lines_read(self) -> list[int]:
        """The ids of the latest written lines, in order."""
        with faults(self.path):
            rows = self.db.execute("SELECT line FROM lines_read ORDER BY rowid DESC LIMIT ?", [LINES_KEPT_IN_MIND])
            return [line for (line,) in reversed(rows.fetchall())]

    def pages_back(self, last: int, most: int | None = None, *, highlights: bool = False) -> Iterator[Page]:
        """From `last` towards the start, each read only when it is wanted."""
        return islice(self._backwards(last, "AND highlight != ''" if highlights else ""), most)

    def _backwards(self, last: int, only: str) -> Iterator[Page]:
        """A few rows at a time, so that no lock is held while the caller works."""
        query = f"SELECT number, input, page, prose, highlight FROM turns WHERE number <= ? {only} ORDER BY 1 DESC"
        with _decoding(self.path):
            while rows := self.db.execute(f"{query} LIMIT 8", [last]).fetchall():
                for number, typed, packed, prose, framed in rows:
                    parts = encoding.page_fields(json.loads(self.packer.unpack(packed)))
                    highlight = Highlight(**json.loads(framed)) if framed else None
                    yield Page(number=number, input=typed, prose=prose, highlight=highlight, **parts)
                last = number - 1

    def pages(self, last: int, most: int | None = None, *, highlights: bool = False) -> list[Page]:
        return list(self.pages_back(last, most, highlights=highlights))[::-1]
