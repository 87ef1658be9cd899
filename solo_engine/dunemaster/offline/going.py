"""Going somewhere, and letting time pass."""

import re

from solo_engine.core.errors import Refused
from solo_engine.dunemaster.offline.hearing import DOUBTFUL, LIKELY, SURE, Heard, Reading, noun_in
from solo_engine.dunemaster.offline.lexicon import has_any
from solo_engine.dunemaster.offline.limits import what_remains, where_they_are
from solo_engine.dunemaster.offline.looking import described, written_of
from solo_engine.dunemaster.offline.naming import mentions
from solo_engine.dunemaster.offline.trying import freely
from solo_engine.story import changes as c
from solo_engine.story.bounds import bounded
from solo_engine.story.commands import Attempt, Command, Do, Proceed
from solo_engine.story.entities import Person, Place
from solo_engine.story.moves import Cannot, ChoiceMove, FreeMove, Unclear
from solo_engine.story.phrases import sentence
from solo_engine.story.presence import exits, way_back

_BACK = r"\b(?:back|return|retrace|backtrack|turn a?round|way (?:i|we) came)\b"
_ONWARD = r"\b(?:on|onwards?|forwards?|ahead|continue|proceed|leave|exit|out|outside|keep \w+|set off|next|further)\b"
_NOOKS = "shop hut house doorway stall tent shed alley room cellar tavern inn barn cave loft porch shelter yard chapel"


def go(heard: Heard) -> Reading:
    game, clause, rest = heard.game, heard.sentence.clause, heard.sentence.rest
    known = [each for each in (*exits(game), *game.world.named_in(rest)) if isinstance(each, Place)]
    places = [each for each in mentions(rest, known) if each.fit >= 0.6 or not heard.named()]
    place = next((each.subject for each in places if isinstance(each.subject, Place)), None)
    if place and place.id != game.here:
        return Reading(freely(heard, c.Go(place.id)), LIKELY + 0.1)
    if there := where_they_are(heard, rest):
        return Reading(freely(heard, c.Go(there.id)), LIKELY + 0.1)
    if re.search(_BACK, " ".join(clause.split()[:6])) and not any(isinstance(each, Person) for each in heard.named()):
        return back(heard)
    return _within_the_scene(heard) or _onward(heard)


def back(heard: Heard) -> Reading:
    came_from = way_back(heard.game)
    return Reading(
        freely(heard, c.Go(came_from.id)) if came_from else Cannot("There is nowhere to go back to yet."), LIKELY
    )


def _within_the_scene(heard: Heard) -> Reading | None:
    """Stepping inside makes a nook. Walking up to something is a look at it."""
    clause, named, noun = heard.sentence.clause, heard.named(), noun_in(heard.sentence.rest.removeprefix("inside "))
    text = getattr(named[0], "text", "") if named else written_of(heard, noun)
    if text and has_any(noun, _NOOKS) and re.search(r"\b(?:enter|in|into|inside|visit)\b", clause):
        nook = (c.Discover(name := sentence(f"the {noun}"), heard.game.fill(text)), c.Go(name))
        try:
            bounded(heard.game, nook, "free")
            return Reading(FreeMove(heard.typed, nook), LIKELY)
        except Refused:
            return None
    if named and re.search(r"\b(?:approach|to|towards?|visit|near|closer)\b", clause):
        return Reading(described(heard, named[0]), DOUBTFUL + 0.1)
    return None


def _onward(heard: Heard) -> Reading:
    game, clause = heard.game, heard.sentence.clause
    if game.obstacle_stands and not game.region:
        return Reading(Cannot(f"The way on is not open yet. {what_remains(heard)}"), DOUBTFUL - 0.1)
    ways = [
        number
        for number, each in enumerate(heard.listed, 1)
        if (each.hours if game.region else _leads_on(each.command))
    ]
    if len(ways) == 1 and (re.search(_ONWARD, clause) or not heard.sentence.rest):
        return Reading(ChoiceMove(ways[0], heard.typed), LIKELY)
    return Reading(Unclear(tuple(ways[:4]), "Where to? /map shows the ways."), DOUBTFUL - 0.1)


def _leads_on(command: Command) -> bool:
    return isinstance(command, Proceed | Do) or (isinstance(command, Attempt) and command.group != "asides")


def pass_time(heard: Heard) -> Reading:
    sleeps = heard.sentence.verb == "sleep"
    return Reading(freely(heard, c.PassTime("sleep" if sleeps else "wait")), SURE if sleeps else LIKELY)


def rest(heard: Heard) -> Reading:
    """A rest in other words is a short one where there can be no sleep."""
    sleeps = heard.sorts.likeliest("rest") == "sleep" and not heard.game.adventure.no_sleep
    return Reading(freely(heard, c.PassTime("sleep" if sleeps else "wait")), LIKELY)
