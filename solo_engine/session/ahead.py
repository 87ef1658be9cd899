"""Starting a narration while the player reads a bet or a question. The dice are a hash, so its result is known."""

from solo_engine.core.values import replace
from solo_engine.session.narration import keep_the_rest
from solo_engine.session.passages import MOST_PAGES_IN_A_PASSAGE, with_what_led_up
from solo_engine.session.play import Ahead, Play
from solo_engine.session.stepping import stepped
from solo_engine.story.commands import Answer, Command

MOST_QUESTIONS_GUESSED = 2


def narrate_ahead(play: Play, typed: str, command: Command, *, confirmed: bool) -> None:
    """Nothing is shown or saved unless the player then plays just this. A question gets its first answer."""
    play.drop_ahead()
    if not play.narrating or play.terse or play.state.own_dice or play.offers.offline:
        return
    keep_the_rest(play)
    game, _, page = stepped(play, play.game, play.turn + 1, typed, command, confirmed=confirmed)
    pages = [page]
    while game.state.pending and len(pages) <= MOST_QUESTIONS_GUESSED:
        game, _, page = stepped(play, game, page.number + 1, "", Answer(game.state.pending.question.options[0]))
        pages.append(page)
    if not game.state.pending and page.worth_telling and not page.free:
        told = [*with_what_led_up(play, pages[0]), *pages[1:]][-MOST_PAGES_IN_A_PASSAGE:]
        brief = replace(play.brief, game=game, turn=page.number, unseen=True)
        play.ahead = Ahead(tuple(pages), play.narrator.narrate(brief, told))
