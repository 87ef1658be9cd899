"""One open game. The column of story is always what the save holds, and after it whatever the last line said."""

from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from itertools import takewhile
from secrets import token_hex
from threading import Thread
from typing import Any

from solo_engine.core.errors import Refused
from solo_engine.session.session import Session
from solo_engine.view.board import Board
from solo_engine.view.lines import Line
from solo_engine.view.updates import Ideas, Left, Ready, Refusal, Update
from solo_engine.web.blocks import Block, line_block, with_update
from solo_engine.web.boards import moves_data, papers_data, rows_data
from solo_engine.web.feed import Feed

TURNS_AT_FIRST, TURNS_AT_A_TIME = 4, 20
ELSEWHERE = Line("warning", "This game has moved on in another window, and the page has caught up.")


class Sitting:
    """`live` is the line being played: its `blocks` to draw, and in `told` all that it gave, to be announced."""

    def __init__(self, session: Session, feed: Feed) -> None:
        self.session, self.feed = session, feed
        self.left = False
        self._most = TURNS_AT_A_TIME
        self._pages: list[Block] = []
        self._live: dict[str, Any] = {}
        self._ideas: Thread | None = None

    def open(self, updates: Iterator[Update], *, new: bool) -> None:
        """A saved game needs no recap, since its last pages are there to read."""
        self._begin("")
        if new:
            game = self._game(self.session.board())
            self.feed.publish(screen="game", game=game, pages=[], moves=None, papers=None, live=self._live)
            self._draw(updates)
        else:
            list(updates)
            self._settle()
        self.session.warm_up()

    def play(self, line: str) -> None:
        self._begin(line)
        self.feed.publish(live=self._live | {"playing": True})
        self._draw(self.session.send(line))

    def look_back(self) -> None:
        self._most += TURNS_AT_A_TIME
        self._pages = self._saved_pages(len(self._pages) + TURNS_AT_A_TIME)
        self.feed.publish(pages=self._pages)

    def catch_up(self) -> bool:
        if moved := self.session.catch_up():
            self._begin("")
            self._live |= {"blocks": [line_block(ELSEWHERE)], "told": [line_block(ELSEWHERE)]}
            self._settle()
        return moved

    def close(self) -> None:
        self.session.move_on()
        if self._ideas:
            self._ideas.join()
        self.session.close()

    def _begin(self, line: str) -> None:
        self._live = {"id": token_hex(4), "typed": line, "blocks": [], "told": [], "refused": False}

    def _draw(self, updates: Iterator[Update]) -> None:
        for update in takewhile(lambda each: each != Ready(), updates):
            blocks = with_update(self._live["blocks"], update)
            self.left |= isinstance(update, Left)
            self._live = self._live | {"blocks": blocks, "told": blocks, "refused": isinstance(update, Refusal)}
            self.feed.publish(live=self._live)
        self._settle()
        self._ideas = Thread(target=self._await_ideas, args=[updates, self._live], daemon=True)
        self._ideas.start()

    def _await_ideas(self, late: Iterator[Update], live: object) -> None:
        with suppress(Refused):
            for update in late:
                if isinstance(update, Ideas) and self._live is live and (moves := self.feed.shown["moves"]):
                    self.feed.publish(moves=moves | {"rows": moves["rows"] + rows_data(update.rows)})

    def _saved_pages(self, turns: int) -> list[Block]:
        """A game opens with few, so that a long one opens quickly. Those played since are kept, up to a limit."""
        story = self.session.story(max(TURNS_AT_FIRST, min(turns, self._most)))
        return [{"number": n, "blocks": reduce(with_update, told, list[Block]())} for n, told in story.items()]

    def _game(self, board: Board) -> dict[str, Any]:
        return {
            "title": self.session.title,
            "save": board.save,
            "turn": board.turn,
            "narrating": self.session.narrating,
            "commands": {name: each.about for name, each in board.commands.items()},
        }

    def _settle(self) -> None:
        """Show the save's pages, and of the live blocks only those that no page has taken in."""
        board = self.session.board()
        pages = self._saved_pages(board.turn - self._pages[0]["number"] + 1 if self._pages else 0)
        if pages != self._pages:
            saved = [block for page in pages if page not in self._pages for block in page["blocks"]]
            undone = bool(self._pages) and board.turn < self._pages[-1]["number"]
            saved += [block for page in pages for block in page["blocks"]] if undone else []
            rest = [block for block in self._live["blocks"] if block not in saved]
            self._pages, self._live = pages, self._live | {"blocks": rest, "typed": ""}
        self.feed.publish(
            screen="game",
            game=self._game(board),
            pages=pages,
            live=self._live,
            moves=moves_data(board),
            papers=papers_data(board),
        )
