"""Showing again where the player is, and how they came there."""

from collections.abc import Iterator

from solo_engine.session.play import Play
from solo_engine.story.facts import SUMMARY
from solo_engine.view.lines import Line, texts
from solo_engine.view.scene import scene_lines
from solo_engine.view.telling import asking

RECAP_TURNS = 40


def look(play: Play) -> Iterator[Line]:
    state = play.state
    if state.ending or (state.pending and not state.fight):
        [last] = play.save.pages(play.turn, 1)
        yield from (*last.as_read, *last.question)
    elif state.pending:
        yield asking(play.voice, state.pending.question)
    else:
        yield from scene_lines(play.game)
        yield from (
            Line("note", f"{each.who or 'Anyone'}: {each.name}, {each.value:+}") for each in state.circumstances
        )


def recap(play: Play) -> Iterator[Line]:
    """The way here, the last thing that happened, and the scene."""
    game, state, pages = play.game, play.state, play.save.pages(play.turn, RECAP_TURNS)
    summaries = [fact.text for fact in play.save.ledger.newest(SUMMARY, 3)]
    places = [title for page in pages for title in page.headings][-6:-1]
    yield Line("title", game.scenario.title)
    yield Line("note", f"Your goal: {game.goal or 'to see it through'}")
    if summaries or places:
        yield Line("scene", "So far: " + (" ".join(summaries) or "; ".join(places) + "."))
    last = pages[-1]
    if (state.pending or not last.arrival) and not state.ending and state.adventure >= 0:
        yield from scene_lines(game)
    said_above = ("title",) if play.turn else ("title", "note")
    yield from (line for line in (*last.as_read, *last.question) if line.kind not in said_above)
    if state.ending and not texts(last.arrival, "ending"):
        yield Line("ending", "Victory" if game.won else "Defeat")
