"""Wrapping words that arrive a few at a time, without redrawing, so that scrollback stays whole."""

import re

from rich.cells import cell_len, chop_cells
from rich.console import Console
from rich.text import Text


class Flow:
    def __init__(self, console: Console, width: int, margin: str) -> None:
        self.console, self.room, self.margin = console, width - len(margin) - 1, Text(margin, "magenta")
        self.column = 0
        self.begun = self.space = False

    def _break(self) -> None:
        self.console.print("\n" if self.begun else "", self.margin, sep="", end="")
        self.column, self.space, self.begun = 0, False, True

    def write(self, words: str) -> None:
        if not self.begun:
            self._break()
        for token in re.findall(r"\n|[^\S\n]+|\S+", words):
            if token == "\n":
                self._break()
            elif token.isspace():
                self.space = self.column > 0
            else:
                for word in chop_cells(token, self.room):
                    if self.column + self.space + cell_len(word) > self.room:
                        self._break()
                    self.console.out(f" {word}" if self.space else word, end="", highlight=False)
                    self.column, self.space = self.column + self.space + cell_len(word), False
