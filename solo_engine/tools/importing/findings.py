"""What a format's reader has taken from one file, and what it has left out."""

from collections import Counter
from collections.abc import Iterable

from solo_engine.core.errors import Refused
from solo_engine.core.values import replace
from solo_engine.story.entities import Character
from solo_engine.story.pack import Lore, PackPlace, PackThing, RollTable, TableRow
from solo_engine.story.rolls import formula_of, is_numbered, parse, span, span_text
from solo_engine.tools.importing.limits import MOST_ENTRIES, MOST_ROWS, within
from solo_engine.tools.importing.plain import as_name, one_line
from solo_engine.tools.importing.source import Record, text_of


class Findings:
    def __init__(self) -> None:
        self.title = ""
        self.credits: list[str] = []
        self.licences: list[str] = []
        self.people: list[Character] = []
        self.places: list[PackPlace] = []
        self.things: list[PackThing] = []
        self.lore: list[Lore] = []
        self.tables: list[tuple[str, RollTable]] = []
        self.rows = 0
        self.left_out: Counter[str] = Counter()
        self.warnings: list[str] = []

    @property
    def entries(self) -> int:
        return len(self.people) + len(self.places) + len(self.things) + len(self.lore) + len(self.tables)

    def leave(self, what: str, count: int = 1) -> None:
        if count:
            self.left_out[what] += count

    def add_credit(self, fields: Record) -> None:
        """Keeps the author and licence of a format that has no set place for them."""
        self.credits += filter(None, [text_of(fields, "credit", "author", "creator")])
        self.licences += filter(None, [text_of(fields, "licence", "license")])

    def ranged_row(self, low: object, high: object, text: str) -> list[TableRow]:
        """The row, or none if its bounds are no range."""
        if numbers := span("-".join(str(end).removesuffix(".0") for end in (low, high))):
            return [TableRow(roll=span_text(*numbers), text=text)]
        self.leave("rows with no roll")
        return []

    def add_table(self, name: str, rows: Iterable[TableRow], *, dice: str = "", credit: str = "") -> None:
        """Dice that are missing, or that cannot be rolled here, are worked out from the rows."""
        name, given = as_name(name) or "Table", tuple(rows)
        kept = tuple(row for row in given if row.text)
        self.leave("rows with no text", len(given) - len(kept))
        if not kept:
            self.leave("tables with no rows")
            return
        self.rows += len(kept)
        within(self.rows, MOST_ROWS, "rows")
        within(self.entries + 1, MOST_ENTRIES, "entries")
        table = RollTable(credit=credit, rows=kept)
        self.tables.append((name, replace(table, dice=self._dice(name, table, dice)) if is_numbered(table) else table))

    def _dice(self, name: str, table: RollTable, given: str) -> str:
        try:
            return parse(given).text
        except Refused:
            formula = formula_of(table)
        if given or formula.runs()[0][0] != 1:
            reason = f"'{one_line(given)[:40]}' cannot be rolled here" if given else "it names no dice"
            self.warnings.append(f"'{name}' is given {formula.text}, as {reason}. If that is wrong, edit its `dice`.")
        return formula.text
