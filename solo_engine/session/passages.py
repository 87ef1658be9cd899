"""Showing a saved turn: the dice at once, then the narration or the author's words, then where it led."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from typing import TYPE_CHECKING

from solo_engine.dunemaster.protocol import Fault, Narration
from solo_engine.names import Refused
from solo_engine.report.lines import Line, around_passage, split_at_scene, texts
from solo_engine.storage.saves import Page
from solo_engine.story.commands import Improvise
from solo_engine.story.methods import method_of
from solo_engine.story.rewording import Wording, reworded
from solo_engine.story.vet import vet

if TYPE_CHECKING:
    from solo_engine.session.turns import Session

MOST_QUESTIONS_IN_A_TURN = 8


def worth_telling(session: "Session", page: Page) -> bool:
    result, onward = split_at_scene(page.lines)
    framed = session.world.scenario.tables and texts(onward, "heading")
    return bool(framed or texts(result, "attempt", "roll", "input", "good", "bad"))


def present(session: "Session", page: Page, *, narrate: bool = True) -> None:
    narrate = narrate and session.narrating and not session.state.pending and worth_telling(session, page)
    if not narrate:
        result, onward = split_at_scene(page.lines)
        first = next((n for n, line in enumerate(result) if line.kind == "story"), len(result))
        story = list(takewhile(lambda line: line.kind == "story", result[first:]))
        session.screen.show(result[:first])
        _as_written(session, page, story)
        session.screen.show([*result[first + len(story) :], *onward])
        return
    dice, story, _ = around_passage(page.lines)
    session.screen.show(dice)
    if not (told := tell_with_model(session, page)):
        _as_written(session, page, story)
    session.screen.show(around_passage((told or page).lines)[2])


def _as_written(session: "Session", page: Page, story: Sequence[Line]) -> None:
    if page.highlight and (story or not page.highlight.lesser):
        with session.screen.passage(page.highlight.title) as say:
            say("\n".join(line.text for line in story) or page.highlight.meaning)
    else:
        session.screen.show(story)


def with_what_led_up(session: "Session", page: Page) -> list[Page]:
    """A turn that stopped at a question was not narrated, so it is told now."""
    earlier = session.save.pages_back(page.number - 1, MOST_QUESTIONS_IN_A_TURN)
    asked = takewhile(lambda each: texts(each.lines, "question"), earlier)
    return [*reversed(list(asked)), page]


def tell_with_model(session: "Session", page: Page, note: str = "") -> Page | None:
    """The page as narrated and saved, or None after one plain line."""
    try:
        with session.screen.passage(page.highlight.title if page.highlight else "") as say:
            narration = session.narrator.narrate(session.brief, with_what_led_up(session, page), say, note)
        return _keep(session, page, narration)
    except Fault as fault:
        warning = f"{fault} The turn stands; /retell narrates it."
    except KeyboardInterrupt:
        warning = "Narration stopped. The turn stands; /retell narrates it."
        session.reload()
    except Refused as refusal:
        warning = f"The turn is saved, but its narration is not. {refusal}"
    session.screen.show([Line("warning", warning)])
    return None


def _keep(session: "Session", page: Page, narration: Narration) -> Page:
    world, state, save = session.world, session.state, session.save
    page = replace(page, prose=narration.prose)
    ideas = {}
    for idea in narration.ideas:
        with suppress(Refused):
            if isinstance(check := vet(world, state, idea), Improvise):
                ideas[method_of(check)] = idea
    with session.writing():
        if narration.scene:
            save.set_scene(page.number, reworded(world.made, narration.scene))
            page = replace(page, lines=_reworded_lines(page.lines, narration.scene))
        if page.number == session.turn:
            save.set_margin(page.number, replace(session.margin, ideas=tuple(ideas.values())))
        save.rewrite(page)
        save.ledger.drop_narrated(page.number)
        save.ledger.add(page.number, narration.facts)
    session.reload()
    return page


def _reworded_lines(lines: Sequence[Line], wording: Wording) -> tuple[Line, ...]:
    result, onward = split_at_scene(lines)
    rest = (line for line in onward[1:] if line.kind != "scene")
    return *result, Line("heading", wording.title), Line("scene", wording.text), *rest
