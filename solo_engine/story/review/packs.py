"""What a pack holds, and what is wrong with its tables."""

from bisect import bisect_left
from collections.abc import Iterator

from solo_engine.core.errors import Refused
from solo_engine.story.pack import Pack, RollTable
from solo_engine.story.review.outline import Problem
from solo_engine.story.review.settings import setting_problems
from solo_engine.story.rolls import formula_of, is_numbered, span_text, spans

Span = tuple[int, int]
MOST_SHOWN = 6
_ONE_OF = {"people": "person", "places": "place", "things": "thing", "lore": "lore entry", "tables": "table"}


def counts(pack: Pack) -> dict[str, int]:
    return {section: len(getattr(pack, section)) for section in _ONE_OF}


def contents(pack: Pack) -> str:
    """The counts in words, such as "1 person, 4 lore entries"."""
    many = {"lore": "lore entries"}
    words = [f"{n:,} {_ONE_OF[each] if n == 1 else many.get(each, each)}" for each, n in counts(pack).items() if n]
    return ", ".join(words) or "nothing"


def standing(pack: Pack) -> str:
    """Whether it is a whole setting, and if not, what it lacks."""
    if pack.is_setting:
        return "It is a whole setting."
    lacks = ", ".join(f"{name} ({more} more)" for name, more in pack.lacks.items())
    return f"It adds to a setting. To be a whole one it needs: {lacks}."


def review(pack: Pack) -> list[Problem]:
    problems = list(setting_problems(pack))
    for name, table in pack.tables.items():
        try:
            problems += [Problem(("tables", name), f"'{name}' {doubt}", warning=True) for doubt in _doubts(table)]
        except Refused as refusal:
            problems.append(Problem(("tables", name), f"In '{name}': {refusal}"))
    return problems


def _doubts(table: RollTable) -> Iterator[str]:
    formula, rows = formula_of(table), sorted(spans(table))
    runs = formula.runs()
    if not is_numbered(table):
        if table.dice and table.dice.lower().removeprefix("1") != formula.text:
            yield f"does not use its {table.dice}, as its rows are equally likely. Give each row a `roll`."
        return
    if gaps := [gap for run in runs for gap in _gaps(run, rows)]:
        yield f"has no row for {_listed(gaps)} on {formula.text}, so the nearest is used. Add a row or widen one."
    if overlaps := list(_overlaps(rows)):
        yield f"has more than one row for {_listed(overlaps)}, so the first is used. Narrow one."
    if unreachable := [row for row in rows if not _reachable(row, runs)]:
        yield f"has rows that {formula.text} cannot roll: {_listed(unreachable)}. Change them or the `dice`."


def _gaps(run: Span, rows: list[Span]) -> Iterator[Span]:
    start, end = run
    for low, high in rows:
        if start < low and start <= end:
            yield start, min(low - 1, end)
        start = max(start, high + 1)
    if start <= end:
        yield start, end


def _overlaps(rows: list[Span]) -> Iterator[Span]:
    reached = rows[0][1]
    for low, high in rows[1:]:
        if low <= reached:
            yield low, min(high, reached)
        reached = max(reached, high)


def _reachable(row: Span, runs: list[Span]) -> bool:
    index = bisect_left(runs, row[0], key=lambda run: run[1])
    return index < len(runs) and runs[index][0] <= row[1]


def _listed(ranges: list[Span]) -> str:
    shown = ", ".join(span_text(*each) for each in ranges[:MOST_SHOWN])
    return f"{shown} and more" if len(ranges) > MOST_SHOWN else shown
