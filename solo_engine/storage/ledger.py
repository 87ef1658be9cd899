"""What the story has established: people, places, threads, promises, facts, and a summary of each scene."""

import json
import re
import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

KINDS = ("person", "place", "thread", "promise", "fact")
SUMMARY, SECRET, SETTLED = "summary", "secret", "settled"
MOST_SEARCH_WORDS = 40
COMMON_WORDS = frozenset(
    "a about after again all an and any are as ask at back be been but by can did do does down for from get go had "
    "has have he her here him his how i if in into is it its just let like look me my no not now of off on one or "
    "our out over s say she so some t tell than that the their them then there they this to too try up us was we "
    "were what when where which while who why will with would you your".split()
)


class Entry(NamedTuple):
    kind: str
    subject: str
    text: str
    by_player: bool = False
    id: int = 0
    turn: int = 0


_SELECT = "SELECT kind, ledger.subject, ledger.text, by_player, id, turn FROM ledger"


def telling_words(text: str) -> list[str]:
    """Each word once, as it was written, less the commonest."""
    words = {word.casefold(): word for word in re.findall(r"\w+", text)}
    return [word for folded, word in words.items() if folded not in COMMON_WORDS]


def any_of(words: Iterable[str]) -> str:
    """An FTS5 query, in which no word can be taken for an operator."""
    return '("' + '" OR "'.join(words) + '")'


class Ledger:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    def add(self, turn: int, entries: Iterable[Entry]) -> None:
        """A model cannot repeat itself, nor bring back what the player struck out."""
        known = (
            "SELECT 1 FROM ledger WHERE subject = ? COLLATE NOCASE AND rtrim(text, '.') = rtrim(?, '.') COLLATE NOCASE"
        )
        for entry in entries:
            if entry.kind == SETTLED:
                owed = (each for each in self.about(entry.subject) if each.kind in ("promise", "thread"))
                self.forget(turn, (each for each in owed if not each.by_player))
            if entry.by_player or not self.db.execute(known, [entry.subject, entry.text]).fetchone():
                self.db.execute("INSERT INTO ledger VALUES (NULL, ?, ?, ?, ?, ?, NULL)", [turn, *entry[:4]])

    def forget(self, turn: int, entries: Iterable[Entry]) -> None:
        self.db.executemany("UPDATE ledger SET forgotten = ? WHERE id = ?", [(turn, entry.id) for entry in entries])

    def take_back(self, turn: int) -> None:
        self.db.execute("DELETE FROM ledger WHERE turn = ?", [turn])
        self.db.execute("UPDATE ledger SET forgotten = NULL WHERE forgotten = ?", [turn])

    def drop_narrated(self, turn: int, *, leave_no_trace: bool = False) -> None:
        narrated = "turn = ? AND NOT by_player AND kind != ? AND (forgotten IS NULL OR ?)"
        self.db.execute(f"DELETE FROM ledger WHERE {narrated}", [turn, SECRET, leave_no_trace])
        self.db.execute("UPDATE ledger SET forgotten = NULL WHERE forgotten = ?", [turn])
        if leave_no_trace:
            self.db.execute("INSERT INTO ledger_words (ledger_words) VALUES ('rebuild')")

    def _where(self, clause: str, *values: object) -> list[Entry]:
        return [Entry(*row) for row in self.db.execute(f"{_SELECT} WHERE forgotten IS NULL AND {clause}", values)]

    def listed(self, limit: int = -1) -> list[Entry]:
        """All but the summaries, or the last so many, in order."""
        return self._where("kind != ? ORDER BY id DESC LIMIT ?", SUMMARY, limit)[::-1]

    def numbered(self, number: int) -> list[Entry]:
        return self._where("id = ?", number)

    def about(self, subject: str, limit: int = -1, *, newest: bool = False) -> list[Entry]:
        return self._where(f"subject = ? COLLATE NOCASE ORDER BY id {'DESC' * newest} LIMIT ?", subject, limit)

    def latest_on(self, subjects: list[str]) -> list[Entry]:
        """The last entry on each of these that is a subject."""
        last = "SELECT id FROM ledger WHERE subject = value COLLATE NOCASE AND forgotten IS NULL ORDER BY id DESC"
        return self._where(f"id IN (SELECT ({last}) FROM json_each(?))", json.dumps(subjects))

    def by_player(self) -> list[Entry]:
        """The newest first."""
        return self._where("by_player ORDER BY id DESC")

    def newest(self, kind: str, limit: int, before: int = 2**62) -> list[Entry]:
        return self._where("kind = ? AND turn < ? ORDER BY turn DESC LIMIT ?", kind, before, limit)[::-1]

    def names(self, limit: int) -> list[str]:
        """The first people and places that the story met, who tend to matter most, and the latest."""
        first = self._where("kind = 'person' ORDER BY turn LIMIT ?", limit // 2)
        latest = (*self.newest("person", limit // 2), *self.newest("place", 2))
        return list(dict.fromkeys(entry.subject for entry in (*first, *latest)))

    def matching(self, query: str, limit: int) -> list[Entry]:
        """The newest that match an FTS5 query."""
        return self._found("ORDER BY ledger_words.rowid DESC", query, limit)

    def search(self, text: str, limit: int) -> list[Entry]:
        """The best matches, with the player's own entries first."""
        words = telling_words(text)[:MOST_SEARCH_WORDS]
        return self._found("ORDER BY by_player DESC, bm25(ledger_words, 4, 1)", any_of(words), limit)

    def _found(self, order: str, query: str, limit: int) -> list[Entry]:
        joined = f"{_SELECT} JOIN ledger_words(?) ON id = ledger_words.rowid WHERE forgotten IS NULL {order} LIMIT ?"
        return [Entry(*row) for row in self.db.execute(joined, [query, limit])]
