"""What the story has established: people, places, threads, promises, facts, and a summary of each scene."""

import json
import sqlite3
from collections.abc import Iterable

from solo_engine.core.mentions import stems
from solo_engine.core.names import fold
from solo_engine.story.facts import SUMMARY, Fact

_SELECT = "SELECT kind, ledger.subject, ledger.text, by_player, id, turn, origin FROM ledger"


def any_of(words: Iterable[str]) -> str:
    """An FTS5 query, in which no word can be taken for an operator."""
    return '("' + '" OR "'.join(words) + '")'


class Ledger:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    def add(self, turn: int, entries: Iterable[Fact]) -> None:
        """A model cannot repeat itself, nor bring back what the player struck out."""
        known = "SELECT 1 FROM ledger WHERE folded = ? AND rtrim(text, '.') = rtrim(?, '.') COLLATE NOCASE"
        for entry in entries:
            folded = fold(entry.subject)
            if entry.by_player or not self.db.execute(known, [folded, entry.text]).fetchone():
                self.db.execute(
                    "INSERT INTO ledger VALUES (NULL, ?, ?, ?, ?, ?, NULL, ?, ?)",
                    [turn, *entry[:4], folded, entry.origin],
                )
                self.db.executemany(
                    "INSERT OR IGNORE INTO stems VALUES (?, ?)", [(stem, folded) for stem in stems(folded)]
                )

    def forget(self, turn: int, entries: Iterable[Fact]) -> None:
        self.db.executemany("UPDATE ledger SET forgotten = ? WHERE id = ?", [(turn, entry.id) for entry in entries])

    def take_back(self, turn: int) -> None:
        self.db.execute("DELETE FROM ledger WHERE turn = ?", [turn])
        self.db.execute("UPDATE ledger SET forgotten = NULL WHERE forgotten = ?", [turn])

    def drop_narrated(self, turn: int) -> None:
        """Make way for a new telling. What the player struck out stays struck out."""
        self.db.execute("DELETE FROM ledger WHERE turn = ? AND origin = 'narration' AND forgotten IS NULL", [turn])

    def erase(self, turns: range) -> None:
        """Leave no trace of what a model or a move said in these turns."""
        span = [turns.start, turns.stop - 1]
        self.db.execute("DELETE FROM ledger WHERE turn BETWEEN ? AND ? AND origin != 'author' AND NOT by_player", span)
        self.db.execute("UPDATE ledger SET forgotten = NULL WHERE forgotten BETWEEN ? AND ?", span)
        self.db.execute("INSERT INTO ledger_words (ledger_words) VALUES ('rebuild')")
        self.db.execute("DELETE FROM stems WHERE folded NOT IN (SELECT folded FROM ledger)")

    def _where(self, clause: str, *values: object) -> list[Fact]:
        return [Fact(*row) for row in self.db.execute(f"{_SELECT} WHERE forgotten IS NULL AND {clause}", values)]

    def listed(self, limit: int = -1) -> list[Fact]:
        """All but the summaries, or the last so many, in order."""
        return self._where("kind != ? ORDER BY id DESC LIMIT ?", SUMMARY, limit)[::-1]

    def numbered(self, number: int) -> list[Fact]:
        return self._where("id = ?", number)

    def about(self, subject: str, limit: int = -1, *, newest: bool = False) -> list[Fact]:
        return self._where(f"folded = ? ORDER BY id {'DESC' if newest else 'ASC'} LIMIT ?", fold(subject), limit)

    def saying(self, subject: str, text: str) -> list[Fact]:
        return self._where("folded = ? AND ledger.text = ?", fold(subject), text)

    def latest_on(self, subjects: list[str]) -> list[Fact]:
        """The last entry on each of these that is a subject."""
        last = "SELECT id FROM ledger WHERE folded = value AND forgotten IS NULL ORDER BY id DESC"
        return self._where(f"id IN (SELECT ({last}) FROM json_each(?))", json.dumps([fold(each) for each in subjects]))

    def subjects_with(self, possible_stems: list[str], limit: int) -> list[str]:
        """The folded subjects that have one of these stems."""
        query = "SELECT DISTINCT folded FROM json_each(?) CROSS JOIN stems ON stem = value LIMIT ?"
        return [folded for (folded,) in self.db.execute(query, [json.dumps(possible_stems), limit])]

    def by_player(self) -> list[Fact]:
        """The newest first."""
        return self._where("by_player ORDER BY id DESC")

    def newest(self, kind: str, limit: int, before: int = 2**62) -> list[Fact]:
        return self._where("kind = ? AND turn < ? ORDER BY turn DESC LIMIT ?", kind, before, limit)[::-1]

    def names(self, limit: int) -> list[str]:
        """The first people and places that the story met, who tend to matter most, and the latest."""
        first = self._where("kind = 'person' ORDER BY turn LIMIT ?", limit // 2)
        latest = (*self.newest("person", limit // 2), *self.newest("place", 2))
        return list(dict.fromkeys(entry.subject for entry in (*first, *latest)))

    def matching(self, query: str, limit: int) -> list[Fact]:
        """The newest that match an FTS5 query."""
        return self._found("ORDER BY ledger_words.rowid DESC", query, limit)

    def best(self, words: Iterable[str], limit: int) -> list[Fact]:
        """The best matches, with the player's own entries first."""
        return self._found("ORDER BY by_player DESC, bm25(ledger_words, 4, 1)", any_of(words), limit)

    def _found(self, order: str, query: str, limit: int) -> list[Fact]:
        joined = f"{_SELECT} JOIN ledger_words(?) ON id = ledger_words.rowid WHERE forgotten IS NULL {order} LIMIT ?"
        return [Fact(*row) for row in self.db.execute(joined, [query, limit])]
