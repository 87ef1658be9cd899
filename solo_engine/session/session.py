"""The only way into a game: send a line, and ask for the board."""

from collections.abc import Iterator
from threading import Lock

from solo_engine.core.errors import Refused
from solo_engine.core.names import tidy_line
from solo_engine.core.values import replace
from solo_engine.dunemaster.loading import warm_up
from solo_engine.dunemaster.protocol import Cancelled
from solo_engine.session import slash
from solo_engine.session.moves import submit
from solo_engine.session.play import Play
from solo_engine.session.recap import look
from solo_engine.storage.database import ChangedElsewhere, faults
from solo_engine.view.bets import bet_card
from solo_engine.view.board import Board, make_board
from solo_engine.view.updates import Happened, Redraw, Refusal, Show, Update, say


class Session:
    """Any thread may use a session. It plays one line at a time, and `cancel` may be called while it does."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._busy = Lock()

    def send(self, line: str) -> Iterator[Update]:
        """Play a line. A turn is on disk before any of its result is yielded, and the board follows if it changed."""
        if not self._busy.acquire(blocking=False):
            yield Refusal("The last line is still being played. Wait for it, or cancel it.")
            return
        try:
            self._play.stop.clear()
            before, redraw = self._standing(), False
            for update in self._updates(line):
                redraw |= isinstance(update, Redraw) or _enters_a_scene(update)
                if not isinstance(update, Redraw):
                    yield update
            if redraw or self._standing() != before:
                yield self.board()
        finally:
            self._busy.release()

    def board(self) -> Board:
        play, bet = self._play, self._play.offers.bet
        return make_board(
            play.game,
            play.voice,
            save=play.name,
            turn=play.turn,
            rows=[option.row for option in play.options()],
            bet=bet_card(play.game, play.voice, bet.words, bet.command) if bet else None,
            commands=slash.completions(play),
        )

    def cancel(self) -> None:
        """Stop waiting for the model. A turn that has been played stands."""
        self._play.stop.set()

    def warm_up(self) -> None:
        """Load, in the background, what the first move will need."""
        if self._play.narrating:
            warm_up()

    def close(self) -> None:
        self._play.save.db.close()

    def _updates(self, typed: str) -> Iterator[Update | Redraw]:
        play = self._play
        try:
            with faults(play.save.path):
                line = tidy_line(typed)
                yield from slash.run(play, line) if slash.is_command(play, line) else submit(play, line)
        except Cancelled:
            yield say("Stopped.", "hint")
        except Refused as refusal:
            yield Refusal(str(refusal))
            if isinstance(refusal, ChangedElsewhere):
                play.reload()
                yield Show(list(look(play)))

    def _standing(self) -> object:
        """All that the board is drawn from. The oracle and a change of dice leave it as it was."""
        play = self._play
        return replace(play.state, draws={}, own_dice=False, guard_all=False), play.offers.ideas, play.game.scene


def _enters_a_scene(update: Update | Redraw) -> bool:
    return isinstance(update, Happened) and any(event["type"] == "entered" for event in update.events)
