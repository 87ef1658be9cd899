"""Bringing a save of any released format up to today's, one format at a time. They work on JSON, not on classes."""

import json
import re
import sqlite3
from collections.abc import Callable
from typing import Any

from solo_engine.core.mentions import stems
from solo_engine.core.names import fold
from solo_engine.games import ruleset
from solo_engine.storage.database import FORMAT, format_of
from solo_engine.storage.encoding import Packer, scenario_codec
from solo_engine.storage.format_1_world import Format1World
from solo_engine.storage.packs import PackFolder
from solo_engine.storage.stocking import with_packs
from solo_engine.story.game import CAMPAIGN_WORDS

Json = dict[str, Any]


def migrate(db: sqlite3.Connection) -> None:
    """All the steps are one transaction, so a crash or a fault leaves the file as it was."""
    if format_of(db) == FORMAT:
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        packer = Packer(db.execute("SELECT value FROM game WHERE key = 'primer'").fetchone()[0])
        for number in range(format_of(db), FORMAT):
            MIGRATIONS[number](db, packer)
        db.execute(f"PRAGMA user_version = {FORMAT}")


_FORMAT_2_TABLES = """
ALTER TABLE turns RENAME COLUMN lines TO page;
ALTER TABLE turns RENAME COLUMN margin TO offers;
ALTER TABLE scenes RENAME TO old_scenes;
CREATE TABLE scenes (
    turn INTEGER NOT NULL, adventure INTEGER NOT NULL, id TEXT NOT NULL, scene BLOB NOT NULL, wording BLOB
);
CREATE INDEX scenes_by_turn ON scenes (turn);
CREATE INDEX scenes_by_adventure ON scenes (adventure);
ALTER TABLE ledger ADD COLUMN folded TEXT NOT NULL DEFAULT '';
ALTER TABLE ledger ADD COLUMN origin TEXT NOT NULL DEFAULT 'narration';
UPDATE ledger SET origin = 'author' WHERE kind = 'secret' OR by_player;
CREATE TABLE entities (id TEXT NOT NULL, turn INTEGER NOT NULL, origin TEXT NOT NULL, entity BLOB NOT NULL);
CREATE INDEX entities_by_id ON entities (id);
CREATE INDEX entities_by_turn ON entities (turn);
CREATE TABLE lines_read (turn INTEGER NOT NULL, line INTEGER NOT NULL);
CREATE INDEX lines_read_by_turn ON lines_read (turn);
DROP INDEX ledger_by_subject;
CREATE INDEX ledger_by_subject ON ledger (folded);
CREATE TABLE stems (stem TEXT NOT NULL, folded TEXT NOT NULL, PRIMARY KEY (stem, folded)) WITHOUT ROWID
"""


def _from_format_1(db: sqlite3.Connection, packer: Packer) -> None:
    for statement in _FORMAT_2_TABLES.split(";"):
        db.execute(statement)
    world = Format1World(db, packer)
    for (number,) in db.execute("SELECT number FROM turns ORDER BY number").fetchall():
        row = db.execute("SELECT state, page, offers FROM turns WHERE number = ?", [number]).fetchone()
        state, lines, margin = (json.loads(packer.unpack(packed)) if packed else None for packed in row)
        assert state is not None and lines is not None
        scene = "INSERT INTO scenes SELECT turn, ?, ?, scene, NULL FROM old_scenes WHERE turn = ?"
        framed = db.execute(scene, [state.get("adventure", 0), state["scene"], number]).rowcount > 0
        world.add_turn(number, state, lines)
        values = (_state(state), _page(lines, framed=framed), _offers(margin) if margin else None)
        packed = [packer.pack(value) if value else None for value in values]
        db.execute("UPDATE turns SET state = ?, page = ?, offers = ? WHERE number = ?", [*packed, number])
    db.execute("DROP TABLE old_scenes")
    _stock_the_tables(db, packer)
    for number, subject in db.execute("SELECT id, subject FROM ledger").fetchall():
        db.execute("UPDATE ledger SET folded = ? WHERE id = ?", [fold(subject), number])
        db.executemany("INSERT OR IGNORE INTO stems VALUES (?, ?)", [(stem, fold(subject)) for stem in stems(subject)])


def _stock_the_tables(db: sqlite3.Connection, packer: Packer) -> None:
    """An open adventure gets its own copy of what every setting has in common."""
    rows = dict(db.execute("SELECT key, value FROM game WHERE key IN ('rules', 'scenario')").fetchall())
    if "tables" in json.loads(written := packer.unpack(rows["scenario"])):
        codec = scenario_codec(ruleset(rows["rules"]).types)
        scenario = with_packs(codec.from_json(written), PackFolder(None))
        db.execute("UPDATE game SET value = ? WHERE key = 'scenario'", [packer.pack(codec.to_json(scenario))])


def _method(written: str) -> Json:
    aim, *marks = written.split()
    return {"aim": aim, "marks": marks}


def _state(old: Json) -> Json:
    words, drawn, state = old.pop("words", {}), old.pop("drawn", {}), old
    if words:
        state["campaign"] = {name: words[name] for name in CAMPAIGN_WORDS if name in words}
        state["campaign"] |= {"part": max(0, state.get("adventure", 0)), "drawn": drawn}
    for name, site in state.get("sites", {}).items():
        ways = [way.split(".") for way in site.get("spent", ()) if " " not in way]
        site["tried"] = [_method(each) for each in site.get("spent", ()) if " " in each]
        site["spent"] = [(group, int(number)) for group, number in ways]
        site["secret_cited"] = "the secret of " + re.sub("[_-]", " ", name) in state.get("cited", ())
    draws: dict[str, dict[str, int]] = {}
    for place, count in state.get("draws", {}).items():
        scene, _, stream = place.rpartition("/")
        streams, stream = draws.setdefault(scene, {}), "aside" if stream.startswith("aside") else stream
        streams[stream] = streams.get(stream, 0) + count
    return state | {"draws": draws}


def _line(kind: str, text: str) -> list[Any]:
    """Format 1 drew a meter into the text, and had no gist."""
    if found := re.fullmatch(r"(.*) [■□]+ (\d+)/(\d+)", text):
        return [kind, found[1], None, [int(found[2]), int(found[3]), "clock"]]
    return [kind, text, ""] if kind == "roll" and text.startswith(("d9", "d100", "Oracle")) else [kind, text]


def _page(old: list[list[str]], *, framed: bool) -> Json:
    kinds, lines = [kind for kind, _ in old], [_line(*line) for line in old]
    question = len(lines)
    if kinds[-1:] == ["question"]:
        question -= 1
        for kind in ("why", "breath", "roll", "hint"):
            question -= question > 0 and kinds[question - 1] == kind
    arrival = next((n for n, kind in enumerate(kinds) if kind in ("heading", "ending")), question)
    result = next((n for n, kind in enumerate(kinds) if kind not in ("input", "attempt")), len(lines))
    return {
        "attempt": lines[:result],
        "result": lines[result:arrival],
        "arrival": lines[arrival:question],
        "question": lines[question:],
        "framed": framed,
        "overruled": any(kind == "attempt" and text.endswith("(overruled)") for kind, text in old),
        "oracle": any(kind == "roll" and text.startswith("Oracle,") for kind, text in old),
        "veiled": ["hint", "A veil is drawn over this."] in old,
    }


def _offers(margin: Json) -> Json:
    return {
        "ideas": [{key: value for key, value in idea.items() if key != "choice"} for idea in margin.get("ideas", ())],
        "bet": {"command": margin["offer"], "words": margin["offer_words"]} if margin.get("offer") else None,
        "offline": margin.get("offer_offline", False),
        "quotes": [
            {"method": _method(each), "difficulty": quoted} for each, quoted in margin.get("quoted", {}).items()
        ],
    }


MIGRATIONS: dict[int, Callable[[sqlite3.Connection, Packer], None]] = {1: _from_format_1}
"""Each takes a save from the format that it is listed under to the next."""
