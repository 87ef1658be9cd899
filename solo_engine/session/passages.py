"""Showing a saved turn: the dice at once, then the narration or the author's words, then where it led."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from itertools import takewhile

from solo_engine.core.errors import Refused
from solo_engine.core.values import replace
from solo_engine.dunemaster.protocol import Cancelled, Fault, Narration
from solo_engine.session.play import Play
from solo_engine.story.commands import Improvise
from solo_engine.story.methods import method_of
from solo_engine.story.vet import vet
from solo_engine.view.lines import Line
from solo_engine.view.page import Page
from solo_engine.view.scene import arriving_at
from solo_engine.view.updates import PassageBegins, PassageEnds, Show, Update, Words, passage, say

MOST_PAGES_IN_A_PASSAGE = 9


def present(play: Play, page: Page, *, narrate: bool = True) -> Iterator[Update]:
    if narrate and play.narrating and not play.state.pending and page.worth_telling:
        yield Show(page.before_prose)
        told = yield from tell_with_model(play, page)
        if not told:
            yield from _as_written(page, page.story)
        yield Show((told or page).after_prose)
        return
    lines = page.move
    opens = page.highlight.opens if page.highlight else ""
    first = next((n for n, line in enumerate(lines) if line.kind == "story" and opens in ("", line.text)), len(lines))
    story = list(takewhile(lambda line: line.kind == "story", lines[first:]))
    yield Show(lines[:first])
    yield from _as_written(page, story)
    yield Show([*lines[first + len(story) :], *page.arrival, *page.question])


def _as_written(page: Page, story: Sequence[Line]) -> Sequence[Update]:
    if page.highlight and (story or not page.highlight.lesser):
        return passage("\n".join(line.text for line in story) or page.highlight.meaning, page.highlight.title)
    return [Show(story)]


def with_what_led_up(play: Play, page: Page) -> list[Page]:
    """A page, after those that stopped at a question on the way to it, which were not narrated."""
    asked = takewhile(lambda each: each.question, play.save.pages_back(page.number - 1))
    return [*reversed(list(asked)), page]


def tell_with_model(play: Play, page: Page, note: str = "") -> Generator[Update, None, Page | None]:
    """Narrate a page. Returns it as saved, or None after one plain line."""
    yield PassageBegins(page.highlight.title if page.highlight else "")
    try:
        telling = play.narrator.narrate(play.brief, with_what_led_up(play, page)[-MOST_PAGES_IN_A_PASSAGE:], note)
        yield from map(Words, telling.words(play.stop))
        told = _keep(play, page, telling.result(play.stop))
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


def _keep(play: Play, page: Page, narration: Narration) -> Page:
    save, page, ideas = play.save, replace(page, prose=narration.prose), {}
    for idea in narration.ideas:
        with suppress(Refused):
            if isinstance(check := vet(play.game, idea), Improvise):
                ideas[method_of(check)] = idea
    with play.writing():
        if wording := narration.scene:
            save.set_wording(page.number, wording)
            page = arriving_at(page, [Line("heading", wording.title), Line("scene", wording.text)])
        if page.number == play.turn:
            save.set_offers(page.number, replace(play.offers, ideas=tuple(ideas.values())))
        save.rewrite(page)
        save.ledger.drop_narrated(page.number)
        save.ledger.add(page.number, narration.facts)
    play.reload()
    return page
