"""The SQLite file behind a save: its format, and its faults in plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from solo_engine.core.errors import Refused

APPLICATION_ID = 0x534F4C4F
FORMAT = 2
SUFFIX = ".solo"
WAIT_FOR_LOCK = 3

SCHEMA = f"""
PRAGMA page_size = 2048;
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE game (key TEXT PRIMARY KEY, value NOT NULL);
CREATE TABLE turns (
    number INTEGER PRIMARY KEY, input TEXT NOT NULL, command TEXT NOT NULL, events BLOB NOT NULL, state BLOB NOT NULL,
    page BLOB NOT NULL, prose TEXT NOT NULL, highlight TEXT NOT NULL, offers BLOB
);
CREATE INDEX highlights ON turns (number) WHERE highlight != '';
CREATE TABLE scenes (
    turn INTEGER NOT NULL, adventure INTEGER NOT NULL, id TEXT NOT NULL, scene BLOB NOT NULL, wording BLOB
);
CREATE INDEX scenes_by_turn ON scenes (turn);
CREATE INDEX scenes_by_adventure ON scenes (adventure);
CREATE TABLE entities (id TEXT NOT NULL, turn INTEGER NOT NULL, origin TEXT NOT NULL, entity BLOB NOT NULL);
CREATE INDEX entities_by_id ON entities (id);
CREATE INDEX entities_by_turn ON entities (turn);
CREATE TABLE lines_read (turn INTEGER NOT NULL, line INTEGER NOT NULL);
CREATE INDEX lines_read_by_turn ON lines_read (turn);
CREATE TABLE ledger (
    id INTEGER PRIMARY KEY, turn INTEGER NOT NULL, kind TEXT NOT NULL, subject TEXT NOT NULL, text TEXT NOT NULL,
    by_player INTEGER NOT NULL, forgotten INTEGER, folded TEXT NOT NULL, origin TEXT NOT NULL
);
CREATE INDEX ledger_by_turn ON ledger (turn);
CREATE INDEX ledger_by_kind ON ledger (kind, turn);
CREATE INDEX ledger_by_subject ON ledger (folded);
CREATE INDEX ledger_by_player ON ledger (id) WHERE by_player;
CREATE INDEX ledger_forgotten ON ledger (forgotten) WHERE forgotten IS NOT NULL;
CREATE TABLE stems (stem TEXT NOT NULL, folded TEXT NOT NULL, PRIMARY KEY (stem, folded)) WITHOUT ROWID;
CREATE VIRTUAL TABLE ledger_words USING fts5 (
    subject, text, content = ledger, content_rowid = id, tokenize = 'porter unicode61 remove_diacritics 2'
);
-- A search reads every segment of the index, so merge them early.
INSERT INTO ledger_words (ledger_words, rank) VALUES ('crisismerge', 2);
CREATE TRIGGER ledger_added AFTER INSERT ON ledger BEGIN
    INSERT INTO ledger_words (rowid, subject, text) VALUES (new.id, new.subject, new.text);
END;
CREATE TRIGGER ledger_removed AFTER DELETE ON ledger BEGIN
    INSERT INTO ledger_words (ledger_words, rowid, subject, text) VALUES ('delete', old.id, old.subject, old.text);
END;
"""
DAMAGED = "is damaged, and has been left as it was. Restore it from a backup"
CAUSES = {
    "FULL": "cannot be written: the disk is full. Free some space, and try again",
    "IOERR": "cannot be written: the disk is full or failing. Free some space, and try again",
    "IOERR_LOCK": "is on a drive that cannot lock files. Set SOLO_HOME to a folder on this computer",
    "READONLY": "cannot be written: it or its folder is read-only. Change that, or set SOLO_HOME",
    "READONLY_DBMOVED": "was renamed, replaced or deleted while open. /fork NAME plays on in a copy",
    "CANTOPEN": "cannot be opened or written. Check the folder's permissions, or set SOLO_HOME",
    "BUSY": "is in use by another program. Close that, and try again",
    "NOTADB": "is not a Solo Engine save. It has been left as it was",
    "CORRUPT": DAMAGED,
}


class ChangedElsewhere(Refused):
    pass


@contextmanager
def faults(path: Path) -> Iterator[None]:
    """Only what SQLite calls corrupt is said to be damaged. Any fault with no wording here is given in its own."""
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_")
        unknown = f"cannot be used, and has been left as it was. SQLite says: {str(error).rstrip('.')}"
        raise Refused(f"{path} {CAUSES.get(code) or CAUSES.get(code.split('_')[0], unknown)}.") from error


def connect(path: Path | None = None) -> sqlite3.Connection:
    """A connection to a file, or to memory. Any thread may use it, one at a time."""
    db = sqlite3.connect(path or ":memory:", timeout=WAIT_FOR_LOCK, isolation_level=None, check_same_thread=False)
    db.executescript("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")
    return db


def format_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def open_existing(path: Path) -> sqlite3.Connection:
    if not path.is_file():
        raise Refused(f"{path} is no longer there. `solo saves` lists the saves.")
    with faults(path):
        db = connect(path)
        ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
        if ours and format_of(db) <= FORMAT:
            return db
    db.close()
    cause = "is from a newer Solo Engine: update to open it" if ours else "is not a Solo Engine save"
    raise Refused(f"{path} {'is empty' if not path.stat().st_size else cause}. It has been left as it was.")
