"""The order of one turn: step, save, and only then show."""

from collections.abc import Callable, Iterator, Sequence

from solo_engine.core.values import replace
from solo_engine.session.passages import present
from solo_engine.session.play import Play
from solo_engine.storage.offers import Offers
from solo_engine.story.commands import Command, Consult, Give, Improvise, Prefer
from solo_engine.story.step import require_no_question, step
from solo_engine.view.data import event_data
from solo_engine.view.lines import Line
from solo_engine.view.page import Page
from solo_engine.view.telling import make_page
from solo_engine.view.updates import Happened, Update


def take_turn(play: Play, typed: str, command: Command, *, confirmed: bool = False) -> Iterator[Update]:
    """Play a command. One that is `confirmed` was read from the player's own words, which are `typed`."""
    command = replace(command, reason="") if isinstance(command, Improvise) else command  # no narration in state
    game, events = step(play.game, command)
    quote = confirmed and not isinstance(command, Improvise)
    page = make_page(
        play.voice, play.state if play.state.fight else game.state, events, play.turn + 1, typed, quote=quote
    )
    offline = play.offers.offline and (confirmed or play.state.pending is not None)
    quotes = play.offers.quotes if isinstance(command, Consult | Give | Prefer) else ()
    play.commit(page, game, Offers(quotes=quotes, offline=offline and game.state.pending is not None), command, events)
    yield Happened([event_data(event) for event in events])
    yield from present(play, page, narrate=not offline)


def turn_of_words(
    play: Play, typed: str, write: Callable[[int], None], attempt: Sequence[Line] = (), prose: str = ""
) -> None:
    """A turn in which the rules do nothing. `write` is given its number, to add to the ledger."""
    require_no_question(play.state)
    page = Page(number=play.turn + 1, input=typed, attempt=tuple(attempt), prose=prose)
    play.commit(page, play.game, replace(play.offers, bet=None), also=lambda: write(page.number))
