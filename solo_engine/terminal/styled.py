"""The game in a terminal, drawn with rich. Foreign text is only ever printed as Text, never as markup."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from rich import box
from rich.console import Console, RenderableType
from rich.control import Control
from rich.padding import Padding
from rich.rule import Rule
from rich.segment import ControlType
from rich.table import Table
from rich.text import Text

from solo_engine.core.names import clean
from solo_engine.terminal.flow import Flow
from solo_engine.terminal.screen import MARKS, UNSHOWN, Screen
from solo_engine.view.bets import Row
from solo_engine.view.board import Board
from solo_engine.view.lines import Line, Meter
from solo_engine.view.updates import Listing, Thinking, Update
from solo_engine.view.voice import Figure, Tracker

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
    "success": "bold green",
    "failure": "bold red",
    "good": "bold green",
    "bad": "bold red",
    "question": "bold",
}
PICTURES = {"clock": ("■", "□"), "health": ("●", "○"), "count": ("◆", "")}
LONGEST_PICTURE = 12
PARAGRAPHS = ("scene", "story", "prose", "secret", "tip")


def _pictured(part: str | Meter) -> str:
    if isinstance(part, str):
        return part
    full, empty = PICTURES[part.shape]
    size = part.value if part.size is None else part.size
    return full * part.value + empty * (size - part.value) if 0 < size <= LONGEST_PICTURE else str(part)


def _text(*parts: str | Meter, style: str = "") -> Text:
    return Text(clean("".join(map(_pictured, parts))), style)


def _above(text: Text, detail: str) -> Text:
    return Text.assemble(text, "\n", _text(detail, style="dim")) if detail else text


def _cell(figure: Figure) -> Text:
    marker, style = ("▶ ", "bold") if figure.acting else ("", "")
    return _above(_text(f"{marker}{figure.name} ", figure.health, style=style), ", ".join(figure.notes))


def _packed(parts: Iterable[Text], width: int, gap: str = "  ") -> list[Text]:
    """As many to a line as fit, and none broken across two."""
    lines: list[Text] = []
    for part in parts:
        if lines and lines[-1].cell_len + len(gap) + part.cell_len <= width:
            lines[-1] = Text.assemble(lines[-1], gap, part)
        else:
            lines.append(part)
    return lines


class StyledScreen(Screen):
    def __init__(self) -> None:
        self.console = Console(highlight=False, markup=False, emoji=False)
        self.breathe: Callable[[], None] = lambda: None
        self._spaced = self._thinking = False
        self._title, self._flow = "", Flow(self.console, self.width, "")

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
        for line in lines:
            kind = line.kind
            text = _text(MARKS.get(kind, ""), *line.phrase, style=STYLES.get(kind, ""))
            if kind in ("title", "heading", "ending"):
                self._gap()
                bar = "─" if kind == "heading" else "━"
                self._print(Rule(text, characters=bar, style="dim", align="left" if kind == "heading" else "center"))
                self._spaced = kind == "heading"
            elif kind in PARAGRAPHS:
                self._gap()
                self._print(text)
                self._gap()
            elif kind not in UNSHOWN:
                if kind == "breath":
                    self.breathe()
                self._print(text)

    def draw(self, update: Update) -> None:
        if self._thinking:
            self.console.control(Control(ControlType.CARRIAGE_RETURN, (ControlType.ERASE_IN_LINE, 2)))
            self._thinking = False
        if isinstance(update, Thinking):
            self._think()
        super().draw(update)

    def _think(self) -> None:
        self.console.print(Text("The Dunemaster thinks...", "dim"), end="", no_wrap=True)
        self._thinking = True

    def begin_passage(self, title: str) -> None:
        self._gap()
        self._title, self._flow = title, Flow(self.console, self.width, "│ " if title else "")
        self._think()

    def words(self, text: str) -> None:
        if self._title and not self._flow.begun:
            self._print(Rule(_text(self._title.upper(), style="bold"), characters="━", style="magenta"))
        self._flow.write(clean(text))

    def end_passage(self) -> None:
        if self._flow.begun:
            self.console.line()
            self._spaced = False
            if self._title:
                self._print(Rule(characters="━", style="magenta"))
            self._gap()

    def menu(self, heading: str, rows: Sequence[Row]) -> None:
        self._gap()
        if heading:
            self._print(_text(heading, style="bold"))
        grid = Table.grid(padding=(0, 1))
        if rows and rows[0].verb:
            for verb, group in groupby(rows, lambda row: row.verb):
                grid.add_row(_text(f" {verb}", style="bold"), self._actions(list(group)))
        else:
            grid.add_column(justify="right", min_width=2, no_wrap=True)
            grid.add_column(justify="right", no_wrap=True)
            for row in rows:
                label = _above(_text(row.label), row.detail)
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
        for detail in dict.fromkeys(row.detail for row in rows if row.detail):
            inputs = [row.input for row in rows if row.detail == detail]
            parts.append(_text(detail if len(inputs) == len(rows) else f"{', '.join(inputs)}: {detail}", style="dim"))
        return Text("\n").join(_packed(parts, self.width - 13))

    def tracker(self, tracker: Tracker) -> None:
        self._gap()
        table = Table(title=_text(tracker.title, style="bold"), title_justify="left", show_header=False, box=box.SQUARE)
        table.add_column(style="dim", no_wrap=True)
        ranks = [rank for rank in tracker.ranks if rank.figures]
        for _ in range(min(3, max(len(rank.figures) for rank in ranks))):
            table.add_column(overflow="fold")
        for place, (name, ours, figures) in enumerate(ranks):
            cells = [_cell(each) for each in figures]
            for start in range(0, len(cells), 3):
                table.add_row("" if start else name, *cells[start : start + 3])
            if place + 1 < len(ranks) and ranks[place + 1].ours != ours:
                table.add_section()
        self._print(table)
        self.show(tracker.footer)

    def chart(self, rows: Sequence[str]) -> None:
        """A map that would wrap is left out."""
        if max(map(len, rows)) <= self.width:
            self._gap()
            self._print(_text("\n".join(rows)))

    def listing(self, listing: Listing) -> None:
        grid = Table.grid(padding=(0, 2))
        grid.add_column(style="cyan", max_width=self.width // 3, overflow="fold")
        grid.add_column(overflow="fold")
        for name, value in listing.rows:
            grid.add_row(_text(name), _text(value))
        self.show([Line("heading", listing.title)])
        self._print(Padding(grid, (0, 0, 0, 1), expand=False))

    def manual(self, markdown: str) -> None:
        from rich.markdown import Markdown

        self._print(Markdown(markdown, hyperlinks=False))

    def status(self, board: Board) -> None:
        """The status bar shows it."""

    def status_bar(self, board: Board) -> str:
        lines = ([_text(*phrase) for phrase in phrases] for phrases in board.status)
        packed = (row for parts in lines for row in _packed(parts, self.console.width - 2, "   "))
        return "\n".join(f" {row.plain} " for row in packed)
