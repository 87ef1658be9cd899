"""Changes to the world, in words that serve both before a roll and after it."""

from collections.abc import Iterable

from solo_engine.core.table import Event
from solo_engine.story.events import Alteration, Altered
from solo_engine.story.phrases import in_passing, plain_name, sentence, stopped
from solo_engine.view.lines import Line

WORDS: dict[Alteration, str] = {
    "met": "{who} is here",
    "attitude": "{who} is now {text}",
    "joins": "{who} joins you",
    "follows": "{who} comes along",
    "parts": "{who} leaves your company",
    "well": "{who} is well again",
    "hurt": "{who} is hurt",
    "gone": "{who} is gone",
    "dead": "{who} is dead",
    "has": "{who} gets: {text}",
    "dropped": "left here: {text}",
    "lost": "gone for good: {text}",
    "found": "a place nearby: {text}",
    "opened": "a new {who}: {text}",
    "lead": "new lead: {text}",
    "scheduled": "due on day {text}: {who}",
    "focus": "your mind is on: {text}",
    "settled": "settled: {text}",
    "spoiled": "you have spoiled {who}'s plan to {text}",
    "given_up": "given up: {text}",
    "due": "due today: {text}",
    "day": "day {text} begins",
    "recovered": "{who} is no longer {text}",
    "marked": "this place keeps the {text}",
    "corrected": "corrected: {who}",
}


def words_for(event: Altered) -> str:
    text = plain_name(event.text) if event.what in ("has", "dropped", "lost") else event.text
    return WORDS[event.what].format(who=in_passing(event.who), text=text).rstrip(".")


def change_line(event: Altered) -> Line:
    return Line("change", stopped(sentence(words_for(event))))


def changes_in(events: Iterable[Event]) -> list[str]:
    return [words_for(event) for event in events if isinstance(event, Altered) and event.what not in ("met", "lead")]
