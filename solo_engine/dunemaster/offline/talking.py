"""Asking and telling. People say what they know, if they like the hero well enough; companions have opinions."""

import re

from solo_engine.dunemaster.offline.hearing import DOUBTFUL, LIKELY, SURE, Heard, Reading, noun_in
from solo_engine.dunemaster.offline.lexicon import has_any, key_stems, stem, synonyms, tokens
from solo_engine.dunemaster.offline.limits import absent_person
from solo_engine.dunemaster.offline.naming import called, mentions
from solo_engine.dunemaster.offline.trying import contest
from solo_engine.story.changes import Tell
from solo_engine.story.entities import Knowledge, Person
from solo_engine.story.moves import Cannot, FreeMove, Move, Unclear
from solo_engine.story.presence import open_threads

NEAR_A_TOPIC, LIKE_SOMEONE = 0.42, 0.55
_SELF = (
    r"\b(?:(?:your|him|her|it|them)sel(?:f|ves)|who (?:are you|s?he is)|(?:your|his|her) (?:story|life|past|name))\b"
)
_WANTS = r"\bwhat (?:do you|does \w+|s?he|they) (?:wants?|needs?)\b|\b(?:i|we) can (?:help|do for)|can (?:i|we) help"
_OPINION = r"\b(?:think|thoughts|opinion|advice|ideas?|suggest|reckon|make of|should|plan|feel)"
_TOPIC_BEGINS = re.compile(r"\b(?:about|if|whether|why|what|where|how|who|when|which|that)\b")
_SEVERAL = "crowd people folk townsfolk mob children men women party team squad crew truth story"
_PRESSING = r"\b(?:press|interrogate|insist|demand|persuade|convince|beg|coax|force|pressure)\b"


def listener(heard: Heard) -> Person | None:
    """Whoever is hailed, or named before the topic."""
    said = heard.sentence
    if said.hailed:
        return heard.first(Person, said.hailed)
    return heard.first(Person, _before_the_topic(heard)) if not said.asks or said.quoted else None


def _before_the_topic(heard: Heard) -> str:
    said = heard.sentence
    text = said.text.replace(said.quoted, " ") if said.quoted else said.text
    return _TOPIC_BEGINS.split(text)[0]


def _topic(heard: Heard, person: Person) -> str:
    """The line, less its verb and the listener's name."""
    said = heard.sentence
    words = tokens(said.quoted or (said.text if said.asks or not said.verb else said.rest))
    for mention in mentions(" ".join(words[:5]), [person]):
        del words[mention.start : mention.end]
    topic = " ".join(words)
    return f"{topic} himself herself itself themselves" if re.search(_SELF, topic) else topic


def topics(knowledge: Knowledge) -> str:
    return ", ".join(knowledge.about)


def _fit(heard: Heard, topic: str, knowledge: Knowledge) -> float:
    """1 or more for a topic that is named, and less for one that is only near it."""
    stems, spaced = set(key_stems(topic)), f" {' '.join(map(stem, tokens(topic)))} "
    stems |= {word for each in heard.named(topic) for word in key_stems(each.name)[-1:]}
    score = 0.0
    for place, about in enumerate(knowledge.about):
        own, whole = set(key_stems(about)), f" {' '.join(map(stem, tokens(about)))} " in spaced
        if (own and own <= stems) or (whole and (" " in about or topic.endswith(f"about {about}"))):
            score += 1 + 0.2 * len(own) + 0.3 / (place + 1)
        elif own & stems or (whole and about == "why") or any(synonyms(word) & own for word in stems):
            score += 0.45
    if heard.embedding:
        return score + heard.embedding.nearness(topic, [topics(knowledge)])[0]
    return score


def known_of(heard: Heard, person: Person) -> tuple[float, int | None]:
    """How well the best of what they know fits the line, and its number."""
    topic = _topic(heard, person)
    fits = [(_fit(heard, topic, each), n) for n, each in enumerate(person.knows) if heard.game.allows(each)]
    best = max(fits, key=lambda each: each[0], default=(0, 0))
    return best if best[0] >= NEAR_A_TOPIC else (0, None)


def _lead_on(heard: Heard, person: Person) -> str:
    """Asking about something that the hero has a lead on at least brings the lead back."""
    topic = set(key_stems(_topic(heard, person)))
    for thread in open_threads(heard.game):
        if thread.lead and 2 * len(topic.intersection(key_stems(f"{thread.name} {thread.lead}"))) > len(topic):
            return f"You get nothing from {called(person)} that you did not have. {thread.lead}"
    return ""


def answer(heard: Heard, person: Person, *, asked: bool) -> Move:
    game, typed, text = heard.game, heard.typed, heard.sentence.text
    if not person.around:
        return Cannot(f"{person.name} is {person.status}, and says nothing.")
    number = known_of(heard, person)[1]
    if number is not None and game.state.in_scene:
        if number in person.told or person.attitude.step >= person.knows[number].at.step:
            return FreeMove(typed, (Tell(person.id, number),))
        if re.search(_PRESSING, text):
            return contest(heard, "persuasion", person, Tell(person.id, number))
        return FreeMove(
            typed, prose=person.refuses or f"{person.name} knows, and does not trust you enough to say.", manner="talk"
        )
    if person.want and re.search(_WANTS, text):
        return FreeMove(
            typed, prose=f"You gather what would please {called(person)}: {person.want.rstrip('.')}.", manner="talk"
        )
    if person.in_party:
        return FreeMove(typed, manner="talk", about=person.id)
    if asked and key_stems(_topic(heard, person)) and not re.search(rf"{_OPINION}|\bhow (?:are|is|s?he)\b", text):
        return FreeMove(typed, prose=_lead_on(heard, person), manner="unknown", about=person.id)
    if person.says and game.state.in_scene:
        return FreeMove(typed, (Tell(person.id),))
    return FreeMove(typed, manner="talk", about=person.id)


def likeliest(heard: Heard) -> Person | None:
    """Whom a line with no name in it is for: the last one spoken to, unless only someone else can answer."""
    partner = heard.partner
    if heard.friends and re.search(r"\b(?:companions?|friends?|party|team|squad|crew|others)\b", heard.sentence.text):
        return heard.friends[0]
    if not partner or known_of(heard, partner)[0] >= 1:
        return partner
    return max((partner, *heard.strangers), key=lambda person: known_of(heard, person)[0])


def unknown_listener(heard: Heard) -> str:
    """Words for one person, as in "talk to the baker", that mean nothing here when there are several to choose from."""
    found = re.match(r"(?:ask|tell|greet|thank|question|\w+ (?:\w+ )?(?:to|with)) the (.+)", heard.sentence.clause)
    noun = noun_in(_TOPIC_BEGINS.split(found[1])[0]) if found and len(heard.strangers) > 1 else ""
    return "" if heard.named(noun) or has_any(noun, _SEVERAL) or noun.endswith("s") else noun


def _says_something(heard: Heard) -> bool:
    """Whether there is a subject, by which to tell whom the line is for."""
    return bool(_TOPIC_BEGINS.search(heard.sentence.rest)) or len(tokens(heard.sentence.rest)) > 6


def _who_is_here(heard: Heard) -> str:
    return f"You can talk to: {', '.join(person.name for person in (*heard.strangers, *heard.friends))}."


def talk(heard: Heard) -> Reading:
    said = heard.sentence
    person = listener(heard)
    if not person and said.hailed and (missing := absent_person(heard, said.hailed)):
        return Reading(missing)
    if not person and not said.asks and (missing := absent_person(heard, _before_the_topic(heard))):
        return Reading(missing, LIKELY)
    person = person or heard.like(unknown_listener(heard), heard.strangers, LIKE_SOMEONE)
    if not person and unknown_listener(heard) and not _says_something(heard):
        return Reading(Unclear(question=f"Whom do you mean? {_who_is_here(heard)}"), LIKELY)
    person = person or likeliest(heard)
    if not person:
        return Reading(FreeMove(heard.typed, manner="talk"), DOUBTFUL + 0.1)
    asked = said.verb == "ask" or said.asks or " about " in said.text
    wants_a_deed = (
        re.match(r"(?:ask|tell|talk) (?:\w+ ){1,3}(?:to|into) ", said.clause) and " about " not in said.clause
    )
    plain_talk = asked or len(key_stems(_topic(heard, person))) < 2
    return Reading(answer(heard, person, asked=asked), DOUBTFUL if wants_a_deed else SURE if plain_talk else LIKELY)
