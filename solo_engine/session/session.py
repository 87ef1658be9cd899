"""The only way into a game: send a line, and ask for the board."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from threading import Event, Lock, Thread, Timer

from solo_engine.core.errors import Refused
from solo_engine.core.names import tidy_line
from solo_engine.core.values import replace
from solo_engine.dunemaster.protocol import Cancelled, Fault
from solo_engine.session import slash
from solo_engine.session.moves import submit
from solo_engine.session.narration import keep_the_rest
from solo_engine.session.passages import present
from solo_engine.session.play import Play
from solo_engine.session.recap import look
from solo_engine.storage.database import ChangedElsewhere, faults
from solo_engine.view.bets import bet_card
from solo_engine.view.board import Board, make_board
from solo_engine.view.updates import Happened, Ideas, Ready, Redraw, Refusal, Show, Update, say

SECONDS_TO_FINISH = 3
"""How long a game that is closing waits for the end of a narrator's reply."""


class Session:
    """Any thread may use a session. It plays one line at a time, and `cancel` may be called while it does."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._busy = Lock()
        self._moved_on = Event()
        self._warm = False

    def send(self, line: str) -> Iterator[Update]:
        """Play a line. A turn is on disk before any of its result is yielded, and the board follows if it changed.

        After `Ready` another line may be sent, while these updates go on to give a narrator's ideas.
        """
        return self.playing(self._updates(line))

    def playing(self, updates: Iterable[Update | Redraw]) -> Iterator[Update]:
        self._moved_on.set()
        if not self._busy.acquire(timeout=0.2):
            yield Refusal("The last line is still being played. Wait for it, or cancel it.")
            return
        try:
            self._play.stop.clear()
            self._moved_on = moved_on = Event()
            yield from self._with_the_board(updates)
            if self._warm:
                self._prepare_to_read()
        finally:
            self._busy.release()
        yield Ready()
        yield from self._late_ideas(moved_on)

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
            next_step=play.offers.next_step,
        )

    def story(self, most: int) -> dict[int, list[Update]]:
        """The last turns by number, as the save now has them. Only the newest still asks its question."""
        play = self._play
        *earlier, last = play.save.pages(play.turn, most)
        pages = (*(replace(page, question=()) for page in earlier), last)
        return {page.number: list(present(play, page, narrate=False)) for page in pages}

    def catch_up(self) -> bool:
        """Take in what another window has played. Returns whether it had played anything."""
        with faults(self._play.save.path):
            if not self._play.save.changed_elsewhere():
                return False
            with self._busy:
                self._play.reload()
        return True

    @property
    def narrating(self) -> bool:
        return self._play.narrating

    @property
    def title(self) -> str:
        return self._play.game.scenario.title

    def move_on(self) -> None:
        """End the last line's updates, if they are waiting for ideas."""
        self._moved_on.set()

    def cancel(self) -> None:
        """Stop waiting for the model. A turn that has been played stands."""
        self._play.stop.set()
        self._moved_on.set()

    def warm_up(self) -> None:
        """Load, in the background, what the first move will need."""
        if self._play.narrating:
            Thread(target=lambda: self._play.narrator.context(), daemon=True).start()
            self._play.embedded.prepare_to_recall(self._play.save.ledger, self._play.game.world)
        self._warm = True
        self._prepare_to_read()

    def _prepare_to_read(self) -> None:
        if not self._play.narrating:
            self._play.embedded.prepare_to_read(self._play.game)

    def close(self) -> None:
        play, patience = self._play, Timer(SECONDS_TO_FINISH, self.cancel)
        self._moved_on.set()
        play.embedded.close()
        if play.narrated and self._busy.acquire(timeout=0.2):
            patience.start()
            with suppress(Refused, Cancelled):
                play.drop_ahead()
                keep_the_rest(play)
                play.record_cost()
            patience.cancel()
        play.save.db.close()

    def _updates(self, typed: str) -> Iterator[Update | Redraw]:
        play, line = self._play, tidy_line(typed)
        yield from slash.run(play, line) if slash.is_command(play, line) else submit(play, line)

    def _with_the_board(self, updates: Iterable[Update | Redraw]) -> Iterator[Update]:
        play, before, redraw = self._play, self._standing(), False
        try:
            with faults(play.save.path):
                for update in updates:
                    redraw |= isinstance(update, Redraw) or _arrives(update)
                    if not isinstance(update, Redraw):
                        yield update
                if play.unfinished and play.unfinished.telling.done:
                    keep_the_rest(play)
        except Cancelled:
            yield say("Stopped.", "hint")
        except (Refused, Fault) as refusal:
            yield Refusal(str(refusal))
            if isinstance(refusal, ChangedElsewhere):
                play.reload()
                yield Show(list(look(play)))
        if redraw or self._standing() != before:
            yield self.board()

    def _late_ideas(self, moved_on: Event) -> Iterator[Update]:
        play, listed = self._play, len(self._play.options()) if self._play.unfinished else 0
        if not (unfinished := play.unfinished):
            return
        unfinished.telling.wait(moved_on)
        if moved_on.is_set() or not self._busy.acquire(blocking=False):
            return
        try:
            with suppress(Refused, Cancelled):
                keep_the_rest(play)
            rows = [option.row for option in play.options()[listed:]]
        finally:
            self._busy.release()
        if rows:
            yield Ideas(rows)

    def _standing(self) -> object:
        """All that the board is drawn from. The oracle, the hour and a change of dice leave it as it was."""
        play = self._play
        state = replace(play.state, draws={}, own_dice=False, guard_all=False, hours=play.state.day)
        return state, play.offers.ideas, play.game.scene, play.offers.next_step if not play.offers.bet else ""


def _arrives(update: Update | Redraw) -> bool:
    """Whether a turn changed who or what the menu is about."""
    events = update.events if isinstance(update, Happened) else ()
    return any(event["type"] == "entered" or event.get("what") in ("dead", "gone") for event in events)
