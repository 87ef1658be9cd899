"""The SQLite file behind a save: its format, its transactions, and its faults in plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from solo_engine.names import Refused

APPLICATION_ID = 0x534F4C4F
FORMAT = 1
SUFFIX = ".solo"
WAIT_FOR_LOCK = 3

SCHEMA = f"""
PRAGMA page_size = 2048;
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE game (key TEXT PRIMARY KEY, value NOT NULL);
CREATE TABLE turns (
    number INTEGER PRIMARY KEY, input TEXT NOT NULL, command TEXT NOT NULL, events BLOB NOT NULL, state BLOB NOT NULL,
    lines BLOB NOT NULL, prose TEXT NOT NULL, highlight TEXT NOT NULL, margin BLOB
);
CREATE INDEX highlights ON turns (number) WHERE highlight != '';
CREATE TABLE scenes (turn INTEGER PRIMARY KEY, scene BLOB NOT NULL);
CREATE TABLE ledger (
    id INTEGER PRIMARY KEY, turn INTEGER NOT NULL, kind TEXT NOT NULL, subject TEXT NOT NULL, text TEXT NOT NULL,
    by_player INTEGER NOT NULL, forgotten INTEGER
);
CREATE INDEX ledger_by_turn ON ledger (turn);
CREATE INDEX ledger_by_kind ON ledger (kind, turn);
CREATE INDEX ledger_by_subject ON ledger (subject COLLATE NOCASE);
CREATE INDEX ledger_by_player ON ledger (id) WHERE by_player;
CREATE INDEX ledger_forgotten ON ledger (forgotten) WHERE forgotten IS NOT NULL;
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


class ChangedElsewhere(Refused):
    pass


@contextmanager
def faults(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_").split("_")[0]
        cause = {
            "FULL": "cannot be written: the disk is full. Free some space, and try again",
            "IOERR": "cannot be written: the disk is full or failing. Free some space, and try again",
            "READONLY": "cannot be written: it or its folder is read-only. Change that, or set SOLO_HOME",
            "CANTOPEN": "cannot be opened or written. Check the folder's permissions, or set SOLO_HOME",
            "BUSY": "is in use by another program. Close that, and try again",
            "NOTADB": "is not a Solo Engine save. It has been left as it was",
        }.get(code, "is damaged, and has been left as it was. Restore it from a backup")
        raise Refused(f"{path} {cause}.") from error


def connect(path: Path) -> sqlite3.Connection:
    with faults(path):
        db = sqlite3.connect(
            f"{path.absolute().as_uri()}?mode=rw", timeout=WAIT_FOR_LOCK, isolation_level=None, uri=True
        )
        db.executescript("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")
    return db


def open_existing(path: Path) -> sqlite3.Connection:
    db = connect(path)
    with faults(path):
        ours, version = db.execute("SELECT * FROM pragma_application_id, pragma_user_version").fetchone()
    if ours != APPLICATION_ID or version > FORMAT:
        db.close()
        cause = (
            "is from a newer Solo Engine: update to open it" if ours == APPLICATION_ID else "is not a Solo Engine save"
        )
        raise Refused(f"{path} {'is empty' if not path.stat().st_size else cause}. It has been left as it was.")
    return db
