"""Showing a saved turn: the dice at once, then the narration or the written words, then where it led."""

from collections.abc import Callable, Generator, Iterator, Sequence
from itertools import takewhile

from solo_engine.core.errors import Refused
from solo_engine.core.values import replace
from solo_engine.dunemaster.protocol import Cancelled, Fault, Telling
from solo_engine.session.narration import keep_prose, keep_the_rest
from solo_engine.session.play import Play, Unfinished
from solo_engine.view.lines import Line
from solo_engine.view.page import Page
from solo_engine.view.updates import PassageBegins, PassageEnds, Show, Update, Words, passage, say

MOST_PAGES_IN_A_PASSAGE = 9


def present(play: Play, page: Page, *, narrate: bool = True) -> Iterator[Update]:
    if play.terse:
        page, narrate = _bare(page), False
    if page.prose:
        yield from (Show(page.before_prose), *passage(page.prose, *_frame(page)), Show(page.after_prose))
    elif narrate and play.narrating and not play.state.pending and page.worth_telling and not page.free:
        yield from present_with(play, page, play.take_ahead(page))
    else:
        lines, story = page.move, page.highlighted
        first = lines.index(story[0]) if story else len(lines)
        yield Show(lines[:first])
        yield from _as_written(page, story)
        yield Show([*(line for line in lines[first:] if line not in story), *page.arrival, *page.question])


def _bare(page: Page) -> Page:
    """A page without its written lines, unless they are the whole answer."""
    result = tuple(line for line in page.result if not line.stock)
    return replace(page, result=result) if result or page.arrival else page


def present_with(play: Play, page: Page, begun: Telling | None) -> Iterator[Update]:
    """Show a page with a model's prose, which may be under way already."""
    yield Show(page.before_prose)
    told = yield from tell_with_model(play, page, lambda: begun or start_telling(play, page))
    if not told:
        yield from _as_written(page, page.story)
    yield Show((told or page).after_prose)


def _frame(page: Page) -> tuple[str, bool]:
    return (page.highlight.title, page.highlight.lesser) if page.highlight else ("", False)


def _as_written(page: Page, story: Sequence[Line]) -> Sequence[Update]:
    if page.highlight and (story or not page.highlight.lesser):
        return passage("\n".join(line.text for line in story) or page.highlight.meaning, *_frame(page))
    return [Show(story)]


def with_what_led_up(play: Play, page: Page) -> list[Page]:
    """A page, after those that stopped at a question on the way to it, which were not narrated."""
    asked = takewhile(lambda each: each.question, play.save.pages_back(page.number - 1))
    return [*reversed(list(asked)), page]


def start_telling(play: Play, page: Page, note: str = "") -> Telling:
    keep_the_rest(play)
    return play.narrator.narrate(play.brief, with_what_led_up(play, page)[-MOST_PAGES_IN_A_PASSAGE:], note)


def tell_with_model(play: Play, page: Page, start: Callable[[], Telling]) -> Generator[Update, None, Page | None]:
    """Narrate a page. Returns it as saved, or None after one plain line."""
    yield PassageBegins(*_frame(page))
    try:
        telling = start()
        yield from map(Words, telling.words(play.stop))
        wording = telling.result(play.stop).scene if page.framed and not page.prose else None
        told = keep_prose(play, page, telling.prose, wording)
        play.unfinished = Unfinished(telling, page.number, play.game.here)
    except Fault as fault:
        warning = f"{fault} The turn stands; /retell narrates it."
    except Cancelled:
        warning = "Narration stopped. The turn stands; /retell narrates it."
    except Refused as refusal:
        warning = f"The turn is saved, but its narration is not. {refusal}"
    else:
        yield PassageEnds(told.prose)
        return told
    yield from (PassageEnds(), say(warning, "warning"))
    return None
