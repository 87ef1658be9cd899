"""Erasing the last passage, and every word that it brought into the game. The dice stay."""

from collections.abc import Callable

from solo_engine.core.errors import Refused
from solo_engine.core.values import replace
from solo_engine.session.passages import with_what_led_up
from solo_engine.session.play import Play
from solo_engine.session.revisions import last_passage
from solo_engine.storage import erasing
from solo_engine.storage.offers import Offers
from solo_engine.view.lines import Line
from solo_engine.view.page import Page
from solo_engine.view.scene import arriving_at, scene_lines

KEPT = ("roll", "breath", "success", "failure", "good", "bad", "note", "why")


def veil(play: Play) -> None:
    last, save = last_passage(play), play.save
    if last.veiled:
        raise Refused("The last passage is veiled already, so nothing more has been erased.")
    pages = with_what_led_up(play, last)
    if erasing.set_a_goal(save, pages[0].number):
        return _take_back_from(play, pages[0].number)
    turns = range(pages[0].number, last.number + 1)
    foes = {name for number in turns for name in erasing.foes_named_by(save, number)}
    known = {name for name in foes if any(not each.coined for each in play.game.world.called(name))}
    with play.writing():
        rename = erasing.without_names((foes - known) | erasing.blank_entities(save, turns))
        for number in range(max(0, turns.start - 1), play.turn + 1):
            save.set_offers(number, Offers())
        for number in range(turns.start, play.turn + 1):
            erasing.erase(save, number, rename, veiled=number in turns)
        save.set_wording(last.number, None)
        if last.arrival and (last.framed or last.free):
            pages[-1] = arriving_at(last, scene_lines(save.latest(play.game.scenario).game))
        for page in pages:
            save.rewrite(_veiled(page, rename))
        save.ledger.erase(turns)
    return play.reload()


def _take_back_from(play: Play, first: int) -> None:
    """A goal's words are all through the adventure that it began, so that goes too. Nothing in it has been rolled."""
    with play.writing():
        world = play.game.world
        for number in range(play.turn, first - 1, -1):
            world = play.save.take_back(number, world)
        play.save.set_offers(first - 1, Offers())
        play.save.set("over", play.save.latest(play.game.scenario).game.state.over)
    play.reload()


def _veiled(page: Page, rename: Callable[[str], str]) -> Page:
    def kept(lines: tuple[Line, ...]) -> tuple[Line, ...]:
        rolls = (line for line in lines if line.kind in KEPT)
        return tuple(line._replace(text=rename(line.text), gist=line.gist and rename(line.gist)) for line in rolls)

    return replace(
        page,
        input="",
        prose="",
        attempt=(Line("attempt", "A veiled move (overruled)"),) if page.overruled else (),
        result=(*kept(page.result), Line("hint", "A veil is drawn over this.")),
        question=(*kept(page.question), *(line for line in page.question if line.kind == "question")),
        veiled=True,
    )
