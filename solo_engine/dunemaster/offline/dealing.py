"""Dealings with people: promises and vows, taking someone on or sending them off, threats and blows."""

import re

from solo_engine.core.names import fold
from solo_engine.dunemaster.offline.handling import theirs
from solo_engine.dunemaster.offline.hearing import DOUBTFUL, LIKE_A_FOE, LIKELY, SURE, Heard, Reading, noun_in
from solo_engine.dunemaster.offline.lexicon import ANYONE, has_any, key_stems, manner_of, tokens
from solo_engine.dunemaster.offline.limits import absent_person
from solo_engine.dunemaster.offline.looking import written_of
from solo_engine.dunemaster.offline.naming import PRONOUNS, mentions
from solo_engine.dunemaster.offline.talking import known_of, talk
from solo_engine.dunemaster.offline.trying import contest, freely, new_way
from solo_engine.story import changes as c
from solo_engine.story.entities import Person
from solo_engine.story.moves import AbandonMove, AttackMove, Cannot, FreeMove, Unclear
from solo_engine.story.phrases import sentence
from solo_engine.story.presence import HERO_ID, bars_the_way, open_threads

LONGEST_THREAD = 90
_OATH = r"(?:promis\w+|vow\w*|swear\w*|pledg\w+|resolve|oath|my word|cross my heart)\b"


def _person(heard: Heard) -> Person | None:
    return heard.first(Person, heard.sentence.hailed or heard.sentence.text)


def _nobody(heard: Heard, question: str) -> Reading:
    reason = absent_person(heard, heard.sentence.text) or (None if heard.partner else Cannot("There is nobody here."))
    return Reading(reason or Unclear(question=question), DOUBTFUL)


def _pledged(heard: Heard, to: Person | None) -> str:
    """What is sworn, in the player's own spelling. It may come before the oath, as in "I'll be back, I swear"."""
    closing = re.fullmatch(rf"(?i)(.+)[,.!] (?:\S+ ){{0,4}}{_OATH}\W*(?:\w+\W*)?", heard.typed)
    words = closing[1] if closing else re.sub(rf"(?i)^.*?\b{_OATH}[ ,:]*", "", heard.typed)
    words = re.sub(r", [\w']+\W*$", "", words)  # whoever is called by name at the end
    named = [each for each in mentions(words, [to] if to else []) if each.start <= 2]
    words = words.split(maxsplit=named[0].end)[-1] if named else words
    lead_in = r"(?i)^(?:(?:to )?(?:him|her|them|you|myself)\b|that\b|to\b|(?:i|we)(?:'ll| will| shall)\b|[ ,:\"“])+"
    return sentence(re.sub(lead_in, "", words).strip(' .!"”')[:LONGEST_THREAD])


def _sworn_to(heard: Heard) -> Person | None:
    """Whoever is spoken to anywhere in the line. A promise to someone who is not here is a vow."""
    called_out = " ".join(each for each in re.findall(r"(\w+)(?:[,.!]|$)", heard.typed) if fold(each) not in PRONOUNS)
    is_for_them = {"you", "your"} & set(tokens(heard.typed)) and absent_person(heard, called_out)
    return heard.first(Person, called_out) or (None if is_for_them else heard.partner)


def promise(heard: Heard) -> Reading:
    opening = " ".join(heard.sentence.rest.split()[:3])
    whom = heard.sentence.hailed or re.sub(r"^to (?!the |him|her|them)\w+ .*|\b(?:i|we|that)\b.*", "", opening)
    named = heard.first(Person, whom)
    sworn_to = (
        heard.sentence.verb == "promise" and not opening.startswith("on ") and not re.match(r"\w+ (?:is|will)\b", whom)
    )
    if not named and sworn_to and (missing := absent_person(heard, whom)):
        return Reading(missing)
    to = named or (_sworn_to(heard) if heard.sentence.verb == "promise" else None)
    if not (pledge := _pledged(heard, to)):
        return Reading(Unclear(question="What do you swear to do?"), LIKELY)
    return Reading(freely(heard, c.Open(pledge, "promise", to.id) if to else c.Open(pledge)), LIKELY + 0.1)


def settle(heard: Heard) -> Reading:
    """Keeping or breaking the player's own promise or vow."""
    game, said = heard.game, set(key_stems(heard.sentence.text))
    threads = [each for each in reversed(open_threads(game)) if each.coined]
    if not threads:
        return Reading(Cannot("You have no promise or vow of your own still open."))
    thread = max(threads, key=lambda each: len(said & {*key_stems(f"{each.name} {game.world.name_of(each.to)}")}))
    return Reading(freely(heard, c.Close(thread.id, kept=heard.sentence.verb == "keep")))


def abandon(heard: Heard) -> Reading:
    """In a region, home is a place on the map."""
    game = heard.game
    if game.region and re.match(r"(?:go|head|walk) (?:back )?home", heard.sentence.clause):
        home = game.place_of(game.region.havens[0])
        return Reading(Cannot("You are home already.") if home == game.here else freely(heard, c.Go(home)), SURE)
    return Reading(AbandonMove(retire=heard.sentence.clause.startswith("retire")), SURE)


def recruit(heard: Heard) -> Reading:
    person = _person(heard) or (None if absent_person(heard, heard.sentence.text) else heard.partner)
    if not person:
        return _nobody(heard, "Whom do you ask along?")
    if person.in_party:
        return Reading(Cannot(f"{person.name} is with you already."), LIKELY)
    joins = has_any(heard.sentence.clause, "join recruit hire enlist")
    return Reading(freely(heard, c.Accompany(person.id, "join" if joins else "follow"), against=person), LIKELY + 0.1)


def dismiss(heard: Heard) -> Reading:
    person = _person(heard)
    if person and person.at != heard.game.scene_place and person.at != heard.game.here:
        return Reading(freely(heard, c.Accompany(person.id, "leave")))
    if thing := heard.named() and not person and next(iter(heard.named())):
        return Reading(freely(heard, c.Transfer(getattr(thing, "id", thing.name), heard.game.here)), LIKELY)
    return talk(heard) if person else _nobody(heard, "Whom do you send away?")


def sway(heard: Heard) -> Reading | None:
    """Threats and persuasion: for a thing, for what someone knows, to get past them, or to be liked."""
    said = heard.sentence
    manner = "threat" if said.verb == "threaten" else manner_of(said.clause) or "persuasion"
    person = _person(heard) or (heard.partner if said.verb == "threaten" else None)
    if person and person.in_party and not said.actor and said.verb != "threaten":
        return talk(heard)
    if not person and heard.game.obstacle_stands and not absent_person(heard, said.text):
        return Reading(new_way(heard, manner), LIKELY if manner == "threat" else DOUBTFUL)
    if not person or person.in_party or not person.around:
        return _nobody(heard, "Whom do you threaten?") if said.verb == "threaten" else None
    if (thing := theirs(heard)) and thing.holder == person.id:
        return Reading(contest(heard, manner, person, c.Transfer(thing.id, HERO_ID)), LIKELY)
    if has_any(said.text, "tell talk reveal about") and (number := known_of(heard, person)[1]) is not None:
        return Reading(contest(heard, manner, person, c.Tell(person.id, number)), LIKELY)
    if heard.game.obstacle_stands and (bars_the_way(heard.game, person) or manner != "comfort"):
        return Reading(new_way(heard, manner), LIKELY if manner == "threat" else DOUBTFUL)
    if manner == "threat":
        return Reading(freely(heard, c.Shift(person.id, -1)), LIKELY)
    if has_any(said.clause, "charm flatter befriend seduce bribe"):
        return Reading(contest(heard, manner, person, c.Shift(person.id, 1)), DOUBTFUL + 0.1)
    return Reading(talk(heard).move, DOUBTFUL + 0.1)


def attack(heard: Heard) -> Reading:
    game, rest = heard.game, heard.sentence.rest
    noun = noun_in(rest)
    target = heard.first(Person, re.split(r" with | using ", rest)[0])
    if not target and (not noun or has_any(noun, ANYONE) or rest in PRONOUNS or rest.startswith(("with", "my"))):
        target = next(
            (each for each in heard.strangers if each.attitude.step <= 0 or not noun or rest in PRONOUNS), None
        )
    if not target and heard.sorts.plainly() == "attack" and not absent_person(heard):
        target = heard.like(noun_in(rest.rpartition(" at ")[2].removeprefix("fire on ")), heard.strangers, LIKE_A_FOE)
    if target and not target.around:
        return Reading(Cannot(f"{target.name} is {target.status} already."))
    if target:
        return Reading(AttackMove(heard.typed, (target.id,)))
    if missing := absent_person(heard):
        return Reading(missing, LIKELY)
    if rest in PRONOUNS or (heard.strangers and has_any(noun, ANYONE)):
        return Reading(Unclear(question="Whom do you attack?"), LIKELY)
    if not (heard.named() or written_of(heard, noun)):
        return Reading(Cannot(f"There is no {noun} here." if noun else "There is nobody here to fight."), LIKELY)
    if game.obstacle_stands:
        return Reading(new_way(heard, "force"), DOUBTFUL)
    return Reading(FreeMove(heard.typed, manner="gesture"), DOUBTFUL)
