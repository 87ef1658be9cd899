"""A table in CSV, with commas, semicolons, tabs or pipes between its cells."""

import csv
import io
import re
from itertools import dropwhile

from solo_engine.core.errors import Refused
from solo_engine.tools.importing.findings import Findings
from solo_engine.tools.importing.grid import Grid, read_grid, rolls_in
from solo_engine.tools.importing.plain import row_text, unmarked
from solo_engine.tools.importing.source import Source

NAME = "a CSV table"
SEPARATORS = "\t|,;"
ROWS_TRIED = 50


def matches(source: Source) -> bool:
    return source.suffix in (".csv", ".tsv", ".txt")


def read(source: Source, findings: Findings) -> None:
    text = re.sub(r"(?m)\Asep=.\n|^```\w*$", "", source.text())
    sample = "\n".join(text.splitlines()[:ROWS_TRIED])
    try:
        separator = max(SEPARATORS, key=lambda each: _fit(_cells(sample, each, strict=False)))
        cells = _cells(text, separator, strict=True)
    except csv.Error as error:
        raise Refused(f"the CSV is broken ({error}). Check its quotation marks.") from None
    read_grid(source.stem, cells, findings)


def _cells(text: str, separator: str, *, strict: bool) -> Grid:
    """A description may follow a result's name after ###, as Foundry's table importer writes it."""
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict)
    return [[row_text(map(unmarked, cell.split("###"))) for cell in row] for row in rows]


def _fit(cells: Grid) -> tuple[int, bool]:
    """How well a separator divides a file: the rows that get a roll and a result, then whether it makes columns."""
    rows = [row for row in cells if any(row)]
    widths = {len(row) for row in dropwhile(lambda row: len(row) == 1, rows)}
    divided = sum(len(row) > 1 for row in rows)
    return sum(len(row) > 1 and any(map(rolls_in, row)) for row in rows), len(widths) == 1 and divided * 2 > len(rows)
