"""The oracle's answers, and the player's own rolls and clocks, as lines."""

from collections.abc import Iterator

from solo_engine.story.events import Consulted, Divined, Thrown, Tracked
from solo_engine.story.phrases import sentence
from solo_engine.view.lines import Line, Meter, signed


def own_story_lines(event: Consulted | Divined | Thrown | Tracked) -> Iterator[Line]:
    match event:
        case Consulted():
            yield from _consulted(event)
        case Divined():
            yield Line("attempt", sentence(event.question))
            yield Line("scene", f"The oracle: {event.answer}")
        case Thrown():
            yield from _thrown(event)
        case Tracked():
            yield from _tracked(event)


def _consulted(event: Consulted) -> Iterator[Line]:
    first, second = event.faces
    yield Line("attempt", sentence(event.question))
    yield Line("roll", f"Oracle, {event.likelihood}: d10 {first}, d10 {second}", gist="", faces=event.faces)
    yield Line("success" if event.yes else "failure", event.answer.upper())
    if event.surprise:
        yield Line("warning", f"A surprise: {event.surprise}")


def _thrown(event: Thrown) -> Iterator[Line]:
    """A note and not a roll, since it is no passage for a narrator to tell."""
    faces = "" if event.faces == (event.total,) else f" ({', '.join(map(str, event.faces))})"
    yield Line("note", f"{event.table or 'You roll'}{',' if event.table else ''} {event.dice}: {event.total}{faces}")
    if event.text:
        yield Line("scene", sentence(event.text))


def _tracked(event: Tracked) -> Iterator[Line]:
    if event.how == "dropped":
        yield Line("note", f"Clock put away: {event.name}.")
        return
    words = f"A new clock, {event.name}:" if event.how == "made" else f"{event.name} {signed(event.by)}:"
    yield Line("note", words, meter=Meter(event.value, event.size))
    if event.value == event.size:
        yield Line("warning", f"{event.name} is full. What follows is yours to say, or /ask what happens.")
