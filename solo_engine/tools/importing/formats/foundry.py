"""Foundry VTT roll tables: one, or an array of them."""

from solo_engine.story.pack import TableRow
from solo_engine.tools.importing.findings import Findings
from solo_engine.tools.importing.plain import row_text, unmarked
from solo_engine.tools.importing.source import Record, Source, records, text_of

NAME = "a Foundry roll table"


def _tables(source: Source) -> list[Record]:
    candidates = records(source.data if isinstance(source.data, list) else [source.data])
    return [each for each in candidates if isinstance(each.get("results"), list)]


def matches(source: Source) -> bool:
    return bool(_tables(source))


def read(source: Source, findings: Findings) -> None:
    tables = _tables(source)
    if len(tables) == 1:
        findings.title = text_of(tables[0], "name")
    for table in tables:
        findings.add_credit(table)
        if text_of(table, "description"):
            findings.leave("tables' descriptions")
        rows = _rows(records(table["results"]), findings)
        findings.add_table(text_of(table, "name") or source.stem, rows, dice=text_of(table, "formula"))


def _rows(results: list[Record], findings: Findings) -> list[TableRow]:
    numbered = any(result.get("range") for result in results)
    rows = []
    for result in results:
        text = row_text(dict.fromkeys(unmarked(text_of(result, key)) for key in ("name", "text", "description")))
        match result.get("range"):
            case [low, high]:
                rows += findings.ranged_row(low, high, text)
            case _:
                rows += findings.ranged_row(None, None, text) if numbered else [TableRow(text=text)]
    return rows
