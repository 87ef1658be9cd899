"""What the story has established: people, places, threads, promises, facts, and a summary of each scene."""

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

    def all(self) -> list[Entry]:
        return self._where("kind != ? ORDER BY id", SUMMARY)

    def numbered(self, number: int) -> list[Entry]:
        return self._where("id = ?", number)

    def about(self, subject: str) -> list[Entry]:
        return self._where("subject = ? COLLATE NOCASE", subject)

    def newest(self, kind: str, limit: int, before: int = 2**62) -> list[Entry]:
        return self._where("kind = ? AND turn < ? ORDER BY turn DESC LIMIT ?", kind, before, limit)[::-1]

    def names(self, limit: int) -> list[str]:
        """The first people and places that the story met, who tend to matter most, and the latest."""
        first = self._where("kind = 'person' ORDER BY turn LIMIT ?", limit // 2)
        latest = (*self.newest("person", limit // 2), *self.newest("place", 2))
        return list(dict.fromkeys(entry.subject for entry in (*first, *latest)))

    def _matching(self, text: str, limit: int, *, by_subject: bool) -> list[Entry]:
        """By subject, the newest first; otherwise the best first."""
        words = [word for word in dict.fromkeys(re.findall(r"\w+", text.casefold())) if word not in COMMON_WORDS]
        terms = " OR ".join(f'"{word}"' for word in words[:MOST_SEARCH_WORDS]) or '""'
        score, order = ("-rowid", "rowid DESC") if by_subject else ("bm25(ledger_words, 4, 1)", "score")
        hits = f"SELECT rowid AS hit, {score} AS score FROM ledger_words(?) ORDER BY {order} LIMIT ?"
        where = "subject" if by_subject else "{subject text}"
        query = f"{_SELECT} JOIN ({hits}) ON id = hit WHERE forgotten IS NULL ORDER BY by_player DESC, score LIMIT ?"
        return [Entry(*row) for row in self.db.execute(query, [f"{where}: ({terms})", 4 * limit, limit])]

    def search(self, text: str, limit: int) -> list[Entry]:
        """The best matches, with the player's own entries first."""
        return self._matching(text, limit, by_subject=False)

    def bearing_on(self, move: str, scene: str) -> list[Entry]:
        """What matters now, most important first: what the move names, who is in the scene, and what is owed."""
        matches = self.search(move, 6)
        named = dict.fromkeys(each.subject for each in self._matching(move, 12, by_subject=True))
        found = matches[:3]
        # What was first established about someone matters as much as the latest news.
        for order in ("id", "id DESC"):
            for subject in list(named)[:3]:
                found += self._where(f"subject = ? COLLATE NOCASE ORDER BY {order} LIMIT 4", subject)
        found += [*matches[3:], *self._matching(scene, 4, by_subject=True)]
        found += [*self.newest("promise", 2), *self.newest("thread", 2)]
        found += self._where("by_player ORDER BY id DESC LIMIT 3")
        corrections = "subject = ? COLLATE NOCASE AND by_player ORDER BY id DESC LIMIT 2"
        ranked = (each for entry in found for each in (*self._where(corrections, entry.subject), entry))
        return [entry for entry in dict.fromkeys(ranked) if entry.kind != SUMMARY]
