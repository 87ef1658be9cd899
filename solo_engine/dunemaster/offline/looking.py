"""Looking, listening and searching: what an author wrote of it, if anything."""

import re

from solo_engine.dunemaster.offline.hearing import DOUBTFUL, LIKELY, Heard, Reading, noun_in, sentences
from solo_engine.dunemaster.offline.lexicon import key_stems
from solo_engine.dunemaster.offline.limits import absent_person, where_they_are
from solo_engine.dunemaster.offline.naming import Subject
from solo_engine.dunemaster.offline.trying import freely
from solo_engine.dunemaster.offline.trying import search as roll_to_search
from solo_engine.story.changes import Go
from solo_engine.story.entities import Detail, Person, Place
from solo_engine.story.moves import AsideMove, FreeMove, Move

_ALL_ROUND = (
    r"(?:a |another )?(?:look )?(?:a?round|about)?(?: me| us| here)?|.*\b(?:surroundings|scene|area|room|place)"
)


def described(heard: Heard, subject: Subject) -> Move:
    game, about = heard.game, "" if isinstance(subject, Detail) else subject.id
    if isinstance(subject, Place) and subject.id == game.here:
        return AsideMove("where")
    if isinstance(subject, Person) and not subject.around:
        return FreeMove(heard.typed, prose=f"{subject.name} is {subject.status}.", manner="look")
    unseen = isinstance(subject, Place) and not subject.visited
    text = "" if unseen else game.fill(getattr(subject, "text", "")) or written_of(heard, subject.name)
    return FreeMove(heard.typed, prose=text, manner="look", about=about)


def written_of(heard: Heard, noun: str) -> str:
    """The first sentence of the scene that has this noun."""
    head = key_stems(noun)[-1:]
    return next((each for each in sentences(heard.scenery) if head and head[0] in key_stems(each)), "")


def look(heard: Heard) -> Reading:
    rest = heard.sentence.rest
    if re.fullmatch(r"(?:at )?(?:me|myself|self)", rest):
        return Reading(AsideMove("sheet"))
    if named := heard.named():
        return Reading(described(heard, named[0]), LIKELY + 0.1)
    if re.fullmatch(_ALL_ROUND, rest):
        return Reading(AsideMove("where"))
    if missing := absent_person(heard):
        return Reading(missing)
    text = written_of(heard, noun_in(re.sub(r".*\b(?:at|over|into) ", "", rest)))
    return Reading(FreeMove(heard.typed, prose=text, manner="look"), LIKELY)


def listen(heard: Heard) -> Reading:
    person = heard.first(Person)
    return Reading(FreeMove(heard.typed, manner="listen", about=person.id if person else ""), LIKELY - 0.1)


def search(heard: Heard) -> Reading:
    """Only a place with something hidden in it is worth a roll. Someone who is elsewhere is gone to."""
    if there := where_they_are(heard, heard.sentence.rest):
        return Reading(freely(heard, Go(there.id)), LIKELY)
    if heard.game.secret_hidden and heard.game.state.in_scene:
        return Reading(roll_to_search(heard), DOUBTFUL)
    return Reading(look(heard).move if heard.named() else FreeMove(heard.typed, manner="look"), DOUBTFUL + 0.1)
