"""Files in, one pack and a report out. It reads and writes nothing itself."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from solo_engine.core.errors import Refused
from solo_engine.core.names import fold
from solo_engine.core.values import Value, replace
from solo_engine.story.pack import FORMAT, Pack, RollTable
from solo_engine.story.review.packs import contents, counts, review
from solo_engine.tools.importing.findings import Findings
from solo_engine.tools.importing.formats import format_of
from solo_engine.tools.importing.limits import MOST_BYTES, MOST_ENTRIES, MOST_FILES, MOST_ROWS, within
from solo_engine.tools.importing.plain import as_name, one_line
from solo_engine.tools.importing.source import Source

T = TypeVar("T")
MOST_WARNINGS = 20


class Conversion(Value):
    pack: Pack
    report: tuple[str, ...]
    warnings: tuple[str, ...]


def convert(files: Iterable[tuple[str, bytes]], title: str = "") -> Conversion:
    """One pack from (file name, bytes) pairs. If any file cannot be read, all are refused."""
    found: list[Findings] = []
    report: list[str] = []
    size = 0
    for name, raw in files:
        source, size = Source(name, raw), size + len(raw)
        try:
            within(len(found) + 1, MOST_FILES, "files")
            within(size, MOST_BYTES, "bytes in one import")
            findings, lines = _read(source)
            found.append(findings)
            within(sum(each.entries for each in found), MOST_ENTRIES, "entries")
            within(sum(each.rows for each in found), MOST_ROWS, "rows")
        except Refused as refusal:
            raise Refused(f"{source.name}: {refusal}") from None
        report += lines
    if not found:
        raise Refused("There is nothing to import. Give at least one file.")
    pack = _pack(as_name(title) or found[0].title, found)
    if repeats := sum(each.entries for each in found) - sum(counts(pack).values()):
        report.append(f"Left out: exact repeats ({repeats:,}).")
    report += [
        f"Credit: {pack.credit}",
        f"Licence: {pack.licence or 'none stated. Ask the author before you share it.'}",
    ]
    warnings = [*(line for each in found for line in each.warnings), *(each.message for each in review(pack))]
    if rest := warnings[MOST_WARNINGS:]:
        warnings[MOST_WARNINGS:] = [f"and {len(rest):,} more."]
    return Conversion(pack, tuple(report), tuple(f"warning: {line}" for line in warnings))


def _read(source: Source) -> tuple[Findings, list[str]]:
    if not source.raw.strip():
        raise Refused("the file is empty. Export or save it again.")
    form, findings = format_of(source), Findings()
    form.read(source, findings)
    left_out = ", ".join(f"{what} ({count:,})" for what, count in findings.left_out.items())
    if not findings.entries:
        reason = f"Left out: {left_out}. " if left_out else ""
        raise Refused(f"read as {form.NAME}, it holds nothing to import. {reason}Check that it is the right file.")
    titles = (as_name(findings.title), as_name(source.stem), "Imported")
    findings.title = next(title for title in titles if any(map(str.isalnum, title)))
    findings.credits = findings.credits or [f"{source.name}, author not stated"]
    taken = f"{source.name}, read as {form.NAME}: took {contents(_pack(findings.title, [findings]))}."
    return findings, [taken, f"  Left out: {left_out}."] if left_out else [taken]


def _distinct(lists: Iterable[Iterable[T]]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(item for each in lists for item in each))


def _tables(found: list[Findings]) -> dict[str, RollTable]:
    """Tables of one name are told apart by a number."""
    tables: dict[str, RollTable] = {}
    uses: Counter[str] = Counter()
    for name, table in _distinct(each.tables for each in found):
        key = name
        while uses[fold(key)]:
            uses[fold(name)] += 1
            key = f"{name} {uses[fold(name)]}"
        uses[fold(key)] += 1
        tables[key] = table
    return tables


def _pack(title: str, found: list[Findings]) -> Pack:
    pack = Pack(
        format=FORMAT,
        pack=title,
        credit=one_line("; ".join(_distinct(each.credits for each in found))),
        licence=one_line("; ".join(_distinct(each.licences for each in found))),
        people=_distinct(each.people for each in found),
        places=_distinct(each.places for each in found),
        things=_distinct(each.things for each in found),
        lore=_distinct(each.lore for each in found),
        tables=_tables(found),
    )
    return replace(pack, blurb=f"Imported: {contents(pack)}.")
