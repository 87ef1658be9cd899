"""What is put before the player when it is their move."""

from solo_engine.report.lines import Line, as_read, texts
from solo_engine.report.standing import clock_status, party_status, scene_lines, task
from solo_engine.report.telling import asking
from solo_engine.report.voice import voice_of
from solo_engine.session.moves import offer_lines
from solo_engine.session.turns import Session
from solo_engine.storage.ledger import SUMMARY
from solo_engine.story.bets import rollers
from solo_engine.table import YES_NO
from solo_engine.terminal.view import View

RECAP_TURNS = 40


def status(session: Session) -> list[list[str]]:
    """The party, then the clocks and the goal."""
    world, state = session.world, session.state
    return [party_status(world, state), [*clock_status(world, state), *filter(None, [world.goal(state)])]]


def draw(session: Session, view: View) -> None:
    world, state = session.world, session.state
    rows = [option.row for option in session.options()]
    if state.over:
        name = session.save.path.stem
        view.show([Line("hint", f"The end. To keep the story: solo export {name} --format html --output {name}.html")])
    elif state.pending and state.pending.question.options == YES_NO:
        view.show([Line("hint", "y (or 1) for yes; n (or 2), or just Enter, for no")])
    elif state.asks_for_a_die:
        view.show([Line("hint", f"1 to {len(rows)}")])
    elif state.fight and not state.pending:
        tracker = voice_of(world.rules.id).tracker(state)
        view.status(status(session))
        view.tracker(tracker)
        view.menu(f"{tracker.actor} to act (/auto fights on)", rows)
    else:
        view.status(status(session))
        view.menu("" if state.pending else task(world, state), rows)
        if len(rollers(state)) < len(state.party) and world.obstacle_stands(state) and not state.pending:
            view.show([Line("hint", f"{state.last_roller} rolled last, so these fall to someone else.")])
    view.show(offer_lines(session))


def look(session: Session, view: View) -> None:
    world, state = session.world, session.state
    if state.ending or (state.pending and not state.fight):
        view.show(as_read((last := session.save.pages(session.turn, 1)[0]).lines, last.prose))
    if not state.ending and not state.pending:
        view.show(scene_lines(world, state))
        view.show(Line("note", f"{each.who or 'Anyone'}: {each.name}, {each.value:+}") for each in state.circumstances)
    if state.pending and state.fight:
        view.show([asking(state.pending.question)])


def recap(session: Session, view: View) -> None:
    """The way here, the last thing that happened, and the scene."""
    world, state = session.world, session.state
    pages = session.save.pages(session.turn, RECAP_TURNS)
    summaries = [entry.text for entry in session.save.ledger.newest(SUMMARY, 3)]
    places = [title for page in pages for title in texts(page.lines, "heading")][-6:-1]
    view.show(
        [Line("title", world.scenario.title), Line("note", f"Your goal: {world.goal(state) or 'to see it through'}")]
    )
    if summaries or places:
        view.show([Line("scene", "So far: " + (" ".join(summaries) or "; ".join(places) + "."))])
    last = as_read(pages[-1].lines, pages[-1].prose)
    said_above = ("title",) if session.turn else ("title", "note")
    if state.pending or not texts(last, "heading", "ending"):
        view.show([] if state.ending or state.adventure < 0 else scene_lines(world, state))
    view.show(line for line in last if line.kind not in said_above)
    if state.ending and not texts(last, "ending"):
        view.show([Line("ending", "Victory" if world.won(state) else "Defeat")])
