"""A table from rows of cells, as a spreadsheet or Markdown holds it. It may have a title, a header, both or neither."""

import re
from itertools import product

from solo_engine.core.errors import Refused
from solo_engine.story.pack import TableRow
from solo_engine.story.rolls import DIGIT_DICE, is_formula, span, span_text
from solo_engine.tools.importing.findings import Findings
from solo_engine.tools.importing.limits import MOST_COLUMNS, MOST_ROWS, within
from solo_engine.tools.importing.plain import row_text

Grid = list[list[str]]
HEADER_WITHIN = 8
_ROLL_LABEL = re.compile(r"(?:dice|die|rolls?|range|no\.?|number|#)(?:\W.*)?", re.I)
_TEXT_LABEL = re.compile(r"(?:result|name|text|item|entry|description|outcome|value)s?", re.I)
_BOUNDS = (["min", "max"], ["from", "to"], ["low", "high"])
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = re.compile(rf"\d+[-/. ]+{_MONTH}.*|{_MONTH}[-/. ]+\d+|\d+/\d+|\d+[-/.]\d+[-/.]\d+.*", re.I)
_RANGE = re.compile(r"\d+ ?[-–] ?\d+")
_LIKE_A_ROLL = re.compile(r"\d[\d\W]*")


def dice_in(label: str) -> str:
    """The dice that a heading names. Iron Vault's 1d6;1d6 is a d66."""
    text = re.sub(r"(?i)^(?:dice|die|roll)\W*|[()]", "", label).strip()
    if re.fullmatch(r"1?d\d(?: ?; ?1?d\d)+", text):
        digits = "d" + "".join(re.findall(r"d(\d)", text))
        return digits if digits in DIGIT_DICE else text
    return text if is_formula(text) else ""


def rolls_in(cell: str) -> list[str]:
    """The ranges in a cell: one for 01-04, and more for 1, 3 or for Iron Vault's digits, as in 1-2;4-6."""
    cell = re.sub(r"^'|\.0*$", "", cell)
    by_digit = ";" in cell
    parts = [span(part) for part in cell.split(";" if by_digit else ",")]
    ranges = [part for part in parts if part]
    if len(ranges) < len(parts):
        return []
    if not by_digit:
        return [span_text(*each) for each in ranges]
    if len(ranges) > 3 or not all(1 <= low <= high <= 9 for low, high in ranges):
        return []
    *leading, (low, high) = ranges
    heads = ("".join(map(str, digits)) for digits in product(*(range(first, last + 1) for first, last in leading)))
    return [span_text(int(f"{head}{low}"), int(f"{head}{high}")) for head in heads]


def is_roll_label(cell: str) -> bool:
    return bool(dice_in(cell) or _ROLL_LABEL.fullmatch(cell))


def read_grid(name: str, cells: Grid, findings: Findings, *, has_header: bool = False) -> None:
    grid = _joined_bounds(_trimmed(cells))
    if not grid:
        return
    column = _roll_column(grid)
    if column is None:
        rows = (TableRow(text=row_text(row)) for row in (grid[1:] if has_header else _body(name, grid, findings)))
        findings.add_table(name, rows)
        return
    first = next(index for index, row in enumerate(grid) if _is_numbered(row[column]))
    header_row = grid[first - 1] if first else [""] * len(grid[0])
    findings.leave("lines above a table", max(0, first - 1))
    numbered = _numbered_rows(_stacked(grid[first:], header_row, column), column, findings)
    findings.add_table(name, numbered, dice=dice_in(header_row[column]))


def _body(name: str, grid: Grid, findings: Findings) -> Grid:
    """The rows under the header of a table with no numbers, where only its words tell a header from a row."""
    for index, row in enumerate(grid[:HEADER_WITHIN]):
        is_whole = all(row) or not index
        if is_whole and any(_TEXT_LABEL.fullmatch(cell) or dice_in(cell) for cell in row):
            findings.leave("lines above a table", index)
            return grid[index + 1 :]
    if len(grid[0]) > 1:
        first = row_text(grid[0])[:40]
        findings.warnings.append(f"'{name}' begins with the row '{first}'. If that is a header, delete it in the pack.")
    return grid


def _trimmed(cells: Grid) -> Grid:
    """A rectangle with no empty row or column."""
    rows = [row for row in cells if any(row)]
    within(len(rows), MOST_ROWS, "rows")
    used = sorted({index for row in rows for index, cell in enumerate(row) if cell})
    within(len(used), MOST_COLUMNS, "columns")
    return [[row[index] if index < len(row) else "" for index in used] for row in rows]


def _joined_bounds(grid: Grid) -> Grid:
    """Columns headed Min and Max, as one column of ranges."""
    for index, row in enumerate(grid[:HEADER_WITHIN]):
        if [cell.lower() for cell in row[:2]] in _BOUNDS:
            body = ([f"{low}-{high}" if high else low, *rest] for low, high, *rest in grid[index + 1 :])
            return [["Roll", *row[2:]], *body]
    return grid


def _is_numbered(cell: str) -> bool:
    return bool(_LIKE_A_ROLL.fullmatch(cell) or rolls_in(cell) or _DATE.fullmatch(cell))


def _roll_column(grid: Grid) -> int | None:
    """A column of numbers that is headed as rolls, or else the first column, or else one that has ranges."""
    full = [row for row in grid if sum(map(bool, row)) > 1]
    labelled = [index for row in full[:3] for index, cell in enumerate(row) if is_roll_label(cell)]
    ranged = {index for row in full for index, cell in enumerate(row) if _RANGE.fullmatch(cell)}
    for column in (*labelled, 0, *sorted(ranged)):
        numbered = sum(_is_numbered(row[column]) for row in full)
        if numbered and numbered * 2 >= len(full):
            return column
    return None


def _stacked(rows: Grid, header: list[str], column: int) -> Grid:
    """A table that is printed in side-by-side halves, with one half under the other."""
    if column or not header[0] or header.count(header[0]) == 1:
        return rows
    starts = [index for index, cell in enumerate(header) if cell == header[0]]
    return [row[start:end] for start, end in zip(starts, [*starts[1:], len(header)], strict=True) for row in rows]


def _numbered_rows(grid: Grid, column: int, findings: Findings) -> list[TableRow]:
    rows: list[TableRow] = []
    for row in filter(any, grid):
        cell, text = row[column], row_text(row[:column] + row[column + 1 :])
        if rolls := rolls_in(cell):
            rows += [TableRow(roll=roll, text=text) for roll in rolls]
            within(len(rows), MOST_ROWS, "rows")
        elif text and _DATE.fullmatch(cell):
            raise Refused(
                f"the roll for '{text[:40]}' is '{cell[:40]}': a spreadsheet has made a date of a range. "
                "Format that column as text, and type the ranges again."
            )
        elif text and _LIKE_A_ROLL.fullmatch(cell):
            raise Refused(f"the roll for '{text[:40]}' is '{cell[:40]}'. Give a number or a range, such as 4-6.")
        else:
            findings.leave("lines with no roll")
            if text:
                findings.warnings.append(
                    f"'{row_text(row)[:40]}' has no roll, so it is left out. Number it to keep it."
                )
    return rows
