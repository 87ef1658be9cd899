"""A turn's events, as a Page."""

from collections.abc import Iterator, Sequence

from solo_engine.core.table import Event, Question
from solo_engine.story import events as story
from solo_engine.story.phrases import sentence
from solo_engine.story.scenario import PROGRESS, FightResult
from solo_engine.story.state import State
from solo_engine.view.changes import change_line
from solo_engine.view.lines import Kind, Line, Meter, is_here, signed
from solo_engine.view.own_story import own_story_lines
from solo_engine.view.page import Page
from solo_engine.view.voice import Voice

CHANGES: dict[story.Rule, tuple[Kind, str]] = {
    "tip": ("tip", "{text}"),
    "spark": ("scene", "A spark: {text}."),
    "surprise": ("scene", "A surprise: {text}"),
    "setting": ("hint", "The setting is {who}. {text}"),
    "name": ("note", "A name: {text}."),
    "gained": ("note", "Gained by {who}: {text}"),
    "lost": ("note", "Lost by {who}: {text}."),
    "bonus": ("note", "An edge on the next roll: {text}."),
    "penalty": ("note", "Rolls here are harder now: {text}."),
    "condition": ("note", "{who}: {text}, and hindered until their next success."),
    "debt": ("note", "You owe a debt: the next rise in Doom is one greater."),
    "debt_called": ("note", "A debt is called in."),
    "route_closed": ("note", "A way closes: {text}."),
    "spared": ("note", "So close that Doom holds. That way is spent, though."),
    "halfway": ("note", "That is half of it. It will take one more success."),
    "cited": ("note", "One step easier, this once, thanks to: {text}."),
    "outright": ("note", "No roll needed, this once, thanks to: {text}."),
    "encore": ("note", "A second action, at once: the next roll advances no clock."),
    "waived": ("note", "So cleanly done that it costs nothing."),
    "arranged": ("note", "{who} will start fights in the {text} row."),
}
FIGHT_RESULTS: dict[FightResult, Line] = {
    "won": Line("good", "THE FIGHT IS WON"),
    "lost": Line("bad", "THE FIGHT IS LOST"),
    "fled": Line("bad", "YOU GET AWAY"),
    "way_out": Line("bad", "YOU TAKE THE WAY OUT"),
    "yielded": Line("bad", "YOU YIELD"),
    "deal": Line("good", "YOU STRIKE A DEAL"),
}
PREFERENCES = {
    story.Preferred("guard_all", True): "Tokens will be offered on every defence that one could save.",
    story.Preferred("guard_all", False): "On defence, tokens will be offered only for a last Hit.",
    story.Preferred("own_dice", True): "Roll your own dice: the game will ask for each face.",
    story.Preferred("own_dice", False): "The game rolls the dice.",
}


def asking(voice: Voice, question: Question) -> Line:
    words = "Roll a {about}. What does it show?" if question.topic == "die" else voice.questions[question.topic]
    return Line("question", words.format(who=question.who, about=question.about))


def make_page(voice: Voice, state: State, events: Sequence[Event], number: int, typed: str, *, quote: bool) -> Page:
    """`state` is one that holds the fight, if there was one. With `quote`, the page opens with the typed words."""
    attempt = [Line("input", typed)] if quote else []
    result, arrival, question = list[Line](), list[Line](), list[Line]()
    as_written = False
    for event in _with_last_attitudes(events):
        arriving = isinstance(event, story.Entered | story.Returned | story.Ended)
        as_written |= arriving or (isinstance(event, story.Began) and not event.from_tables)
        if arriving and arrival and arrival[-1].kind == "heading":
            arrival.pop()  # a scene that only redirects
        lines = [_as_written(line) if as_written else line for line in _lines(voice, state, event)]
        if isinstance(event, story.Asked):
            question += lines
        elif arriving or arrival:
            arrival += lines
        else:
            result += lines
    last = question or arrival or result
    if last and last[-1].kind == "hint":
        last.pop()  # the tracker that follows says which round it is
    if result and result[0].kind == "attempt":
        attempt.append(result.pop(0))
    return Page(
        number=number,
        input=typed,
        attempt=tuple(attempt),
        result=tuple(result),
        arrival=tuple(arrival),
        question=tuple(question),
        highlight=None if not voice.highlight or story.FightEnded("lost") in events else voice.highlight(events),
        overruled=any(isinstance(event, story.Attempted) and event.overruled for event in events),
        oracle=any(isinstance(event, story.Consulted | story.Divined) for event in events),
        framed=any(isinstance(event, story.Framed) for event in events),
    )


def _with_last_attitudes(events: Sequence[Event]) -> list[Event]:
    """Someone whose attitude moves twice in a turn is reported once, as it ends."""
    moved = {n: it.who for n, it in enumerate(events) if isinstance(it, story.Altered) and it.what == "attitude"}
    last = {who: n for n, who in moved.items()}
    return [event for n, event in enumerate(events) if n not in moved or last[moved[n]] == n]


def _as_written(line: Line) -> Line:
    return line._replace(kind="scene") if line.kind == "story" else line


def _lines(voice: Voice, state: State, event: Event) -> list[Line]:
    match event:
        case story.Asked():
            return list(_asked(voice, state, event))
        case story.Began():
            return [Line("title", event.title), *([Line("note", f"Your goal: {event.goal}")] if event.goal else [])]
        case story.Returned():
            return [Line("heading", sentence(event.title)), *([Line("scene", event.text)] if event.text else [])]
        case story.Consulted() | story.Divined() | story.Thrown() | story.Tracked():
            return list(own_story_lines(event))
        case story.Attempted():
            who = f"{event.who}: " if event.who and len(state.party) > 1 else ""
            return [Line("attempt", who + sentence(event.what) + (" (overruled)" if event.overruled else ""))]
    line = _passage(event) or _change(event)
    return [line] if line else list(voice.tell(event, state))


def _passage(event: Event) -> Line | None:
    match event:
        case story.Entered():
            return Line("heading", event.title)
        case story.Greeted():
            return Line("story", event.text, is_here(event.who))
        case story.Told():
            return Line("story", event.text)
        case story.Written():
            return Line("story", event.text, gist=None if event.news else "")
        case story.Confided():
            return Line("secret", event.text)
        case story.Revealed():
            return Line("secret", event.secret)
        case story.Ended():
            return Line("ending", f"{'Victory' if event.won else 'Defeat'}: {event.title}")
    return None


def _change(event: Event) -> Line | None:
    match event:
        case story.ClockMoved():
            gist = "" if event.clock == PROGRESS else None
            return Line("note", f"{event.name} {signed(event.by)}:", gist, Meter(event.value, event.size))
        case story.Changed():
            kind, words = CHANGES[event.what]
            text = words.format(who=event.who, text=event.text).strip()
            return Line(kind, text, "" if event.what == "spared" else None)
        case story.Altered() if event.what != "met":
            return change_line(event)
        case story.Hurried():
            return Line("warning", event.warning)
        case story.FightBegan():
            return Line("warning", f"To win: {event.goal}")
        case story.FightEnded():
            return FIGHT_RESULTS[event.result]
        case story.Preferred():
            return Line("note", PREFERENCES[event])
    return None


def _asked(voice: Voice, state: State, event: story.Asked) -> Iterator[Line]:
    begun = _lines(voice, state, event.during) if event.during else ()
    yield from (Line("hint", line.text) for line in begun if line.kind == "attempt")
    shown = _lines(voice, state, event.showing) if event.showing else ()
    yield from (line for line in shown if line.kind in ("roll", "breath", "why"))
    yield asking(voice, event.question)
