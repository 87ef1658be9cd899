"""Drawing a session's updates. What the styled and the plain screens share is here."""

import shlex
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from solo_engine.view import updates
from solo_engine.view.bets import BetCard, Row
from solo_engine.view.board import Board
from solo_engine.view.lines import Line
from solo_engine.view.voice import Tracker

MARKS = {"tip": "Tip: ", "secret": "Revealed: ", "warning": "! "}
"""Colour is never the only signal."""
UNSHOWN = ("why", "input")


class Screen(ABC):
    """Where `enter_answers` is false, a blank line is no answer, so the hints ask for a word."""

    enter_answers = True

    @abstractmethod
    def show(self, lines: Iterable[Line]) -> None: ...

    @abstractmethod
    def begin_passage(self, title: str) -> None: ...

    @abstractmethod
    def words(self, text: str) -> None: ...

    @abstractmethod
    def end_passage(self) -> None: ...

    @abstractmethod
    def listing(self, listing: updates.Listing) -> None: ...

    @abstractmethod
    def chart(self, rows: Sequence[str]) -> None: ...

    @abstractmethod
    def manual(self, markdown: str) -> None: ...

    @abstractmethod
    def status(self, board: Board) -> None: ...

    @abstractmethod
    def tracker(self, tracker: Tracker) -> None: ...

    @abstractmethod
    def menu(self, heading: str, rows: Sequence[Row]) -> None: ...

    def draw(self, update: updates.Update) -> None:
        match update:
            case updates.Show():
                self.show(update.lines)
            case updates.Refusal():
                self.show([Line("warning", update.reason)])
            case updates.PassageBegins():
                self.begin_passage(update.title)
            case updates.Words():
                self.words(update.text)
            case updates.PassageEnds():
                self.end_passage()
            case updates.Listing():
                self.listing(update)
            case updates.Chart():
                self.chart(update.rows)
            case updates.Manual():
                self.manual(update.markdown)
            case _:
                self._offer(update)

    def _offer(self, update: updates.Update) -> None:
        match update:
            case BetCard():
                self._bet(update)
            case Board():
                self._board(update)
            case updates.Ideas():
                self.menu("", update.rows)

    def _hint(self, text: str) -> None:
        self.show([Line("hint", text)])

    def _bet(self, bet: BetCard) -> None:
        self.show(bet.lines)
        if bet.improvised:
            others = "name who rolls, " if bet.may_hand_over else ""
            accept = "Enter rolls" if self.enter_answers else "Type roll to roll"
            self._hint(f"{accept}. Or say something else, {others}or /overrule the bet.")
        else:
            self._hint(f"{'Enter does it' if self.enter_answers else 'Type yes to do it'}. Or say something else.")

    def _board(self, board: Board) -> None:
        if board.ending:
            name, page = shlex.quote(board.save), shlex.quote(f"{board.save}.html")
            self._hint(f"The end. To keep the story: solo export {name} --format html --output {page}")
        elif board.asking == "yes_or_no":
            self._hint(f"y (or 1) for yes; n (or 2){', or just Enter,' if self.enter_answers else ''} for no")
        elif board.asking == "die":
            self._hint(f"1 to {len(board.rows)}")
        elif board.tracker:
            self.status(board)
            self.tracker(board.tracker)
            self.menu(f"{board.tracker.actor} to act (/auto fights on)", board.rows)
        else:
            self.status(board)
            self.show(board.company)
            self.menu(board.task, board.rows)
            if board.resting:
                self._hint(f"{board.resting} rolled last, so these fall to someone else.")
        self.show([line for line in (Line("warning", board.hurry), Line("hint", board.onward)) if line.text])
        if board.next_step:
            self._hint(f"Next: {board.next_step}. {'Enter does it' if self.enter_answers else 'Type yes to do it'}.")
        if board.bet:
            self._bet(board.bet)
