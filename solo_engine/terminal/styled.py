"""The game in a terminal, drawn with rich. Foreign text is only ever printed as Text, never as markup."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby

from rich import box
from rich.console import Console, RenderableType
from rich.control import Control
from rich.padding import Padding
from rich.rule import Rule
from rich.segment import ControlType
from rich.table import Table
from rich.text import Text

from solo_engine.names import clean
from solo_engine.report.bets import Row
from solo_engine.report.lines import Line, pictured
from solo_engine.report.voice import Tracker
from solo_engine.terminal.flow import Flow
from solo_engine.terminal.view import MARKS

MEASURE = 100
# Only the theme's own colours, and no yellow, white or black, so that light and dark themes both read.
STYLES = {
    "title": "bold",
    "heading": "bold cyan",
    "ending": "bold",
    "secret": "magenta",
    "tip": "italic cyan",
    "hint": "dim",
    "note": "cyan",
    "warning": "bold magenta",
    "attempt": "italic",
    "good": "bold green",
    "bad": "bold red",
    "question": "bold",
}
PARAGRAPHS = ("scene", "story", "prose", "secret", "tip")


def _text(text: str, style: str = "") -> Text:
    return Text(clean(pictured(text)), style)


def _packed(parts: Iterable[Text], width: int, gap: str = "  ") -> list[Text]:
    """As many to a line as fit, and none broken across two."""
    lines: list[Text] = []
    for part in parts:
        if lines and lines[-1].cell_len + len(gap) + part.cell_len <= width:
            lines[-1] = Text.assemble(lines[-1], gap, part)
        else:
            lines.append(part)
    return lines


class StyledView:
    def __init__(self) -> None:
        self.console = Console(highlight=False, markup=False, emoji=False)
        self.breathe: Callable[[], None] = lambda: None
        self._spaced = False

    @property
    def width(self) -> int:
        """Read afresh each time, so that a resize takes effect."""
        return max(20, min(self.console.width, MEASURE))

    def _print(self, thing: RenderableType) -> None:
        self.console.print(thing, width=self.width)
        self._spaced = False

    def _gap(self) -> None:
        if not self._spaced:
            self.console.line()
        self._spaced = True

    def typed(self) -> None:
        self._spaced = False

    def show(self, lines: Iterable[Line]) -> None:
        for kind, words in lines:
            text = _text(MARKS.get(kind, "") + words, STYLES.get(kind, ""))
            if kind in ("title", "heading", "ending"):
                self._gap()
                bar = "─" if kind == "heading" else "━"
                self._print(Rule(text, characters=bar, style="dim", align="left" if kind == "heading" else "center"))
                self._spaced = kind == "heading"
            elif kind in PARAGRAPHS:
                self._gap()
                self._print(text)
                self._gap()
            elif kind not in ("why", "input"):
                if kind == "breath":
                    self.breathe()
                self._print(text)

    @contextmanager
    def _placeholder(self) -> Iterator[Callable[[], None]]:
        shown = [True]

        def erase() -> None:
            if shown:
                self.console.control(Control(ControlType.CARRIAGE_RETURN, (ControlType.ERASE_IN_LINE, 2)))
                shown.clear()

        self.console.print(Text("The Dunemaster thinks...", "dim"), end="", no_wrap=True)
        try:
            yield erase
        finally:
            erase()

    @contextmanager
    def waiting(self) -> Iterator[None]:
        with self._placeholder():
            yield

    @contextmanager
    def passage(self, title: str = "") -> Iterator[Callable[[str], None]]:
        self._gap()
        flow = Flow(self.console, self.width, "│ " if title else "")
        with self._placeholder() as erase:

            def say(words: str) -> None:
                erase()
                if title and not flow.begun:
                    self._print(Rule(_text(title.upper(), "bold"), characters="━", style="magenta"))
                flow.write(clean(words))

            try:
                yield say
            finally:
                if flow.begun:
                    self.console.line()
                    self._spaced = False
                    if title:
                        self._print(Rule(characters="━", style="magenta"))
                    self._gap()

    def menu(self, heading: str, rows: Sequence[Row]) -> None:
        self._gap()
        if heading:
            self._print(_text(heading, "bold"))
        grid = Table.grid(padding=(0, 1))
        if rows and rows[0].verb:
            for verb, group in groupby(rows, lambda row: row.verb):
                grid.add_row(_text(f" {verb}", "bold"), self._actions(list(group)))
        else:
            grid.add_column(justify="right", min_width=2, no_wrap=True)
            grid.add_column(justify="right", no_wrap=True)
            for row in rows:
                label = Text.assemble(_text(row.label), "\n" * bool(row.detail), _text(row.detail, "dim"))
                grid.add_row(Text(row.input, "bold cyan"), Text(row.odds, "bold"), label)
        grid.columns[-1].overflow = "fold"
        self._print(grid)

    def _actions(self, rows: Sequence[Row]) -> Text:
        parts = [
            Text(" ").join(
                part for part in (Text(f"[{row.input}]", "bold cyan"), _text(row.label), Text(row.odds, "bold")) if part
            )
            for row in rows
        ]
        parts += [_text(detail, "dim") for detail in dict.fromkeys(row.detail for row in rows) if detail]
        return Text("\n").join(_packed(parts, self.width - 13))

    def tracker(self, tracker: Tracker) -> None:
        self._gap()
        table = Table(title=_text(tracker.title, "bold"), title_justify="left", show_header=False, box=box.SQUARE)
        table.add_column(style="dim", no_wrap=True)
        ranks = [(name, figures) for name, figures in tracker.ranks if figures]
        for _ in range(min(3, max(len(figures) for _, figures in ranks))):
            table.add_column(overflow="fold")
        for place, (name, figures) in enumerate(ranks):
            cells = [
                Text.assemble(
                    _text("▶ " * each.acting + f"{each.name} {each.health}", "bold" * each.acting),
                    "\n" * bool(each.notes),
                    _text(", ".join(each.notes), "dim"),
                )
                for each in figures
            ]
            for start in range(0, len(cells), 3):
                table.add_row("" if start else name, *cells[start : start + 3])
            if place + 1 < len(ranks) and ranks[place + 1][0].split()[0] != name.split()[0]:
                table.add_section()
        self._print(table)
        self.show(tracker.footer)

    def table(self, title: str, rows: Iterable[tuple[str, str]]) -> None:
        grid = Table.grid(padding=(0, 2))
        grid.add_column(style="cyan", max_width=self.width // 3, overflow="fold")
        grid.add_column(overflow="fold")
        for name, value in rows:
            grid.add_row(_text(name), _text(value))
        self.show([Line("heading", title)])
        self._print(Padding(grid, (0, 0, 0, 1), expand=False))

    def manual(self, markdown: str) -> None:
        from rich.markdown import Markdown

        self._print(Markdown(markdown, hyperlinks=False))

    def status(self, lines: Sequence[Sequence[str]]) -> None:
        """The status bar shows it."""

    def status_bar(self, lines: Sequence[Sequence[str]]) -> str:
        packed = (row for parts in lines for row in _packed(map(_text, parts), self.console.width - 2, "   "))
        return "\n".join(f" {row.plain} " for row in packed)
