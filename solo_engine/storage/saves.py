"""One game on disk: the scenario as it was, and a row for each turn. Loading runs no rules."""

import json
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict, dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any
from uuid import uuid4

from pydantic import TypeAdapter

from solo_engine.games import ruleset
from solo_engine.names import Refused, clean
from solo_engine.report.lines import Highlight, Line, texts
from solo_engine.storage.database import SCHEMA, ChangedElsewhere, connect, faults, open_existing
from solo_engine.storage.ledger import Ledger
from solo_engine.story.commands import Command
from solo_engine.story.events import Asked, Framed
from solo_engine.story.ruleset import Ruleset
from solo_engine.story.scenario import Scenario, Scene
from solo_engine.story.state import State
from solo_engine.story.vet import Proposal
from solo_engine.story.world import World
from solo_engine.table import Event


@dataclass(frozen=True, kw_only=True)
class Margin:
    """What waits between one turn and the next, and is no business of the rules."""

    ideas: tuple[Proposal, ...] = ()
    offer: Command | None = None
    offer_words: str = ""
    offer_offline: bool = False
    quoted: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Page:
    """A turn as it can be read back."""

    number: int
    input: str
    lines: tuple[Line, ...]
    prose: str = ""
    highlight: Highlight | None = None

    @property
    def passage(self) -> str:
        return self.prose or " ".join(texts(self.lines, "story"))


def scenario_adapter(rules: Ruleset) -> TypeAdapter[Scenario]:
    return _adapter(Scenario[rules.types[:3]])  # type: ignore[misc]


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _state_adapter(rules: Ruleset) -> TypeAdapter[State]:
    return _adapter(State[rules.types[::3]])  # type: ignore[misc]


def _scene_adapter(rules: Ruleset) -> TypeAdapter[Scene]:
    return _adapter(Scene[rules.types[2]])  # type: ignore[name-defined]


def state_data(rules: Ruleset, state: State) -> Any:
    return _state_adapter(rules).dump_python(state, mode="json")


def event_data(event: Event) -> dict[str, Any]:
    """A framed scene is left out, since it holds a secret. A roll that waits on a question shows its faces."""
    if isinstance(event, Asked):
        shown = event_data(event.showing) if event.showing else {}
        return shown | {"type": "asked", "question": asdict(event.question)}
    data = {} if isinstance(event, Framed) else asdict(event)
    name = "".join(f"_{c.lower()}" if c.isupper() else c for c in type(event).__name__)[1:]
    return {"type": "roll", "kind": name, **data} if "faces" in data else {"type": name, **data}


def _pack(adapter: TypeAdapter[Any], value: object) -> bytes:
    return zlib.compress(adapter.dump_json(value, by_alias=True, exclude_defaults=True))


def _pack_plain(value: object) -> bytes:
    return zlib.compress(json.dumps(value).encode())


class Save:
    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self.path, self.db = path, db
        self.ledger = Ledger(db)
        self._version = 0
        with self.reading():
            self.rules = ruleset(self.setting("rules"))

    @classmethod
    def open(cls, path: Path) -> "Save":
        return cls(path, open_existing(path))

    @classmethod
    def draft(cls, path: Path, world: World) -> "Save":
        """A new game, in memory until it is copied to disk, so that no save is ever half made."""
        db = sqlite3.connect(":memory:", isolation_level=None)
        db.executescript(SCHEMA)
        scenario = _pack(scenario_adapter(world.rules), world.scenario)
        rows = {"rules": world.rules.id, "title": world.scenario.title, "scenario": scenario}
        db.executemany("INSERT INTO game VALUES (?, ?)", rows.items())
        save = cls(path, db)
        save.refresh()
        return save

    def copy_to(self, path: Path) -> "Save":
        draft = path.with_suffix(f".{uuid4().hex}.draft")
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
        save = Save.open(path)
        save.refresh()
        return save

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

    def refresh(self) -> None:
        with faults(self.path):
            self._version = self._data_version()

    def setting(self, key: str, default: Any = "") -> Any:
        with faults(self.path):
            row = self.db.execute("SELECT value FROM game WHERE key = ?", [key]).fetchone()
        return row[0] if row else default

    def set(self, key: str, value: str | int) -> None:
        self.db.execute("REPLACE INTO game VALUES (?, ?)", [key, value])

    def scenario(self) -> Scenario:
        with self.reading():
            return scenario_adapter(self.rules).validate_json(zlib.decompress(self.setting("scenario")))

    def latest(self, scenario: Scenario) -> tuple[World, int, State, Margin]:
        self.refresh()
        with self.reading():
            number, packed, margin, scene = self.db.execute(
                "SELECT number, state, margin, (SELECT scene FROM scenes ORDER BY turn DESC LIMIT 1) "
                "FROM turns ORDER BY number DESC LIMIT 1"
            ).fetchone()
            state = _state_adapter(self.rules).validate_json(zlib.decompress(packed))
            world = World(scenario, self.rules)
            if scene:
                world = replace(world, made=_scene_adapter(self.rules).validate_json(zlib.decompress(scene)))
            world.scene(state)
            return world, number, state, _adapter(Margin).validate_json(margin) if margin else Margin()

    def add(self, page: Page, state: State, command: Command | None, events: Sequence[Event]) -> None:
        self.db.execute(
            "INSERT INTO turns VALUES (?, ?, ?, ?, ?, ?, ?, ?, '')",
            [
                page.number,
                page.input,
                json.dumps(asdict(command) if command else None),
                _pack_plain([event_data(event) for event in events]),
                _pack(_state_adapter(self.rules), state),
                _pack_plain(page.lines),
                page.prose,
                json.dumps(asdict(page.highlight)) if page.highlight else "",
            ],
        )
        for event in events:
            if isinstance(event, Framed):
                self.set_scene(page.number, event.scene)
        if state.over or not page.number:
            self.set("party", ", ".join(member.name for member in state.party))
            self.set("over", state.over)

    def rewrite(self, page: Page) -> None:
        values = [page.input, _pack_plain(page.lines), page.prose, page.number]
        self.db.execute("UPDATE turns SET input = ?, lines = ?, prose = ? WHERE number = ?", values)

    def set_margin(self, number: int, margin: Margin) -> None:
        text = "" if margin == Margin() else _adapter(Margin).dump_json(margin).decode()
        self.db.execute("UPDATE turns SET margin = ? WHERE number = ?", [text, number])

    def set_scene(self, number: int, scene: Scene) -> None:
        self.db.execute("REPLACE INTO scenes VALUES (?, ?)", [number, _pack(_scene_adapter(self.rules), scene)])

    def take_back(self, number: int) -> None:
        self.db.execute("DELETE FROM turns WHERE number = ?", [number])
        self.db.execute("DELETE FROM scenes WHERE turn = ?", [number])
        self.ledger.take_back(number)
        self.set("over", False)

    def keep_only_rolls(self, number: int) -> None:
        """Drop a turn's words from its events, its command, and any command that waits in its state."""
        row = self.db.execute("SELECT events, state FROM turns WHERE number = ?", [number]).fetchone()
        events, state = (json.loads(zlib.decompress(packed)) for packed in row)
        waiting = state.get("pending", {}).get("command", {})
        waiting.update({key: "…" for key in ("intent", "reason") if key in waiting})
        rolls = [event for event in events if event["type"] == "roll" and "question" not in event]
        values = [_pack_plain(rolls), _pack_plain(state), number]
        self.db.execute("UPDATE turns SET events = ?, state = ?, command = 'null' WHERE number = ?", values)

    def last_highlight(self, before: int) -> str:
        query = "SELECT prose FROM turns WHERE highlight != '' AND number < ? ORDER BY number DESC LIMIT 1"
        with self.reading():
            return "".join(prose for (prose,) in self.db.execute(query, [before]))

    def pages(self, first: int = 0, last: int = 2**62, *, highlights: bool = False) -> list[Page]:
        only = "AND highlight != ''" * highlights
        query = (
            f"SELECT number, input, lines, prose, highlight FROM turns WHERE number BETWEEN ? AND ? {only} ORDER BY 1"
        )
        with self.reading():
            return [
                Page(number=number, input=typed, lines=_lines(packed), prose=clean(prose), highlight=_highlight(framed))
                for number, typed, packed, prose, framed in self.db.execute(query, [first, last])
            ]


def _highlight(text: str) -> Highlight | None:
    return Highlight(**json.loads(text)) if text else None


def _lines(packed: bytes) -> tuple[Line, ...]:
    return tuple(Line(kind, text) for kind, text in json.loads(zlib.decompress(packed)))
