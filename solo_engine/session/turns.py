"""The order of one turn: step, save, and only then show."""

from collections.abc import Callable, Iterator

from solo_engine.core.values import replace
from solo_engine.dunemaster.protocol import Telling
from solo_engine.session.ahead import narrate_ahead
from solo_engine.session.passages import present, present_with
from solo_engine.session.play import Play
from solo_engine.session.stepping import stepped
from solo_engine.storage.offers import Offers
from solo_engine.story.changes import Correct
from solo_engine.story.commands import Answer, Command, Do, OwnCommand, Prefer
from solo_engine.story.game import Game
from solo_engine.story.step import require_no_question, step
from solo_engine.view.data import event_data
from solo_engine.view.lines import Line
from solo_engine.view.page import Page
from solo_engine.view.updates import Happened, Update


def take_turn(
    play: Play,
    typed: str,
    command: Command,
    *,
    confirmed: bool = False,
    prose: str = "",
    telling: Telling | None = None,
) -> Iterator[Update]:
    """Play a command. One that is `confirmed` was read from the `typed` words, and may bring its own prose."""
    offline = play.offers.offline and (confirmed or play.state.pending is not None)
    retold = bool(telling or (prose and not offline))
    game, events, page = stepped(
        play,
        play.game,
        play.turn + 1,
        typed,
        command,
        confirmed=confirmed,
        retold=retold,
        has_prose=bool(prose or telling),
    )
    if prose:
        page = replace(page, prose=prose) if retold else replace(page, result=(Line("story", prose), *page.result))
    play.commit(
        page, game, _offers_after(play, game, page, command, confirmed=confirmed, offline=offline), command, events
    )
    yield Happened([event_data(event) for event in events])
    yield from present_with(play, page, telling) if telling else present(play, page, narrate=not offline)
    if game.state.pending and not play.ahead:
        narrate_ahead(play, "", Answer(game.state.pending.question.options[0]), confirmed=False)


def _offers_after(play: Play, game: Game, page: Page, command: Command, *, confirmed: bool, offline: bool) -> Offers:
    """Quotes and ideas outlast a move that rolls nothing. A line's second step waits on its first going well."""
    offers, asked = play.offers, game.state.pending is not None
    idle = isinstance(command, OwnCommand | Prefer | Do) and not page.arrival
    goes_on = (confirmed or play.state.pending) and not any(line.kind == "failure" for line in page.outcome[:1])
    return Offers(
        ideas=offers.ideas if idle and isinstance(command, Do) else (),
        quotes=offers.quotes if idle else (),
        offline=offline and asked,
        next_step=offers.next_step if goes_on else "",
    )


def turn_of_words(play: Play, typed: str, write: Callable[[int], None], change: Correct | None = None) -> None:
    """A turn in which the rules do nothing. `write` is given its number, to add to the ledger."""
    require_no_question(play.state)
    page = Page(number=play.turn + 1, input=typed)
    game = step(play.game, Do((change,)))[0] if change else play.game
    play.commit(page, game, replace(play.offers, bet=None), also=lambda: write(page.number))
