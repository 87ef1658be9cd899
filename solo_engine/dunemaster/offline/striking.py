"""Blows in a fight: whether a line is one, and whom it is aimed at."""

import re
from collections.abc import Sequence

from solo_engine.dunemaster.offline import lexicon
from solo_engine.dunemaster.offline.hearing import LIKE_A_FOE, Heard, noun_in
from solo_engine.dunemaster.offline.lexicon import has_any, key_stems, tokens
from solo_engine.dunemaster.offline.naming import PRONOUNS, mentions
from solo_engine.dunemaster.offline.sorting import PLAINLY
from solo_engine.story.entities import Detail, Person
from solo_engine.story.moves import Cannot, ChoiceMove, Move
from solo_engine.story.phrases import sentence
from solo_engine.story.stunts import stunt_options

ATTACKS = (
    "attack hit strike stab slash punch kill fight shoot fire swing cut smash kick charge argue accuse blast slay "
    "thrust "
    "lunge hack chop bash club finish stomp stamp crush volley jab pummel crack bite slice aim rebut retort refute"
)
HURLS = "throw hurl fling lob toss"
_ORDINALS = {"first": "a", "second": "b", "third": "c", "fourth": "d", "fifth": "e", "other": "b"}
_ANY_FOE = "him her it them enemy foe nearest closest one leader boss again back head leg arm eye knee face everything"


def fighters_named(heard: Heard, names: Sequence[str]) -> list[str]:
    """Those of these fighters whom the line names, the likeliest first."""
    text = heard.sentence.text
    people = [each for each in heard.named(text) if isinstance(each, Person) and not has_any(text, "him her his them")]
    said = {*key_stems(text), *(word for person in people for word in key_stems(person.name))}
    letters = {_ORDINALS.get(word, word) for word in tokens(text) if word != "a"} | set(tokens(text)[-1:])

    def fit(name: str) -> float:
        own = key_stems(name)
        shared = sum(any(word == mine or (len(word) > 3 and mine.endswith(word)) for word in said) for mine in own)
        return shared and shared + 0.5 * (tokens(name)[-1] in letters) - 0.01 * len(own)

    return sorted(filter(fit, names), key=fit, reverse=True)


def listed_action(heard: Heard, verb: str) -> ChoiceMove | None:
    """The choice with this verb, for whomever the line names."""
    numbers = {each.label: n for n, each in reversed(list(enumerate(heard.listed, 1))) if each.verb == verb}
    if not numbers:
        return None
    named = fighters_named(heard, sorted(numbers, key=lambda label: numbers[label]))
    return ChoiceMove(numbers[named[0]] if named else min(numbers.values()), heard.typed)


def foes_in(heard: Heard) -> list[str]:
    game = heard.game
    return [
        name for name in game.rules.require_fights().stunt_field(game.state).present if name not in game.party_names
    ]


def _most_like(heard: Heard, noun: str) -> int:
    """The number of the attack on the foe whose name is near this word in meaning, or 0."""
    attacks = {each.label: n for n, each in reversed(list(enumerate(heard.listed, 1))) if each.verb == "attack"}
    fits = heard.embedding.nearness(noun, list(attacks)) if heard.embedding else []
    fit, number = max(zip(fits, attacks.values(), strict=False), default=(0, 0))
    return number if fit >= LIKE_A_FOE else 0


def attack(heard: Heard, foes: Sequence[str]) -> Move | None:
    said = heard.sentence
    violent = said.verb == "attack" or heard.sorts.chance("attack") >= PLAINLY / 2
    if not violent and not has_any(said.text, f"{ATTACKS} {lexicon.WEAPONS} {HURLS}"):
        return None
    noun = noun_in(re.split(r"\b(?:with|using)\b", said.rest)[0].rpartition(" at ")[2])
    named = fighters_named(heard, foes)
    if not named and fighters_named(heard, heard.game.party_names) and not said.actor:
        return Cannot("They are on your side.")
    onlooker = None if named or has_any(noun, f"{' '.join(PRONOUNS)} their") else heard.first(Person, noun)
    if onlooker and not onlooker.in_party:
        return Cannot(f"{sentence(onlooker.name)} is not in this fight. You face: {', '.join(foes)}.")
    vague = has_any(noun, f"{_ANY_FOE} {lexicon.WEAPONS} {lexicon.ANYONE}") or heard.named(noun)
    if not named and not vague and re.match(r"(?:at |on )?(?:the|an?|that) ", said.rest):
        if foe := _most_like(heard, noun):
            return ChoiceMove(foe, heard.typed)
        if len(tokens(said.rest)) < 3 or heard.sorts.plainly() != "attack":
            return Cannot(f"There is no {noun} in this fight. You face: {', '.join(foes)}.")
    in_reach = [each.label for each in heard.listed if each.verb == "attack"]
    if named and not fighters_named(heard, in_reach):
        return Cannot(f"{named[0]} is out of your reach.")
    return listed_action(heard, "attack") or Cannot("Nobody is within your reach.")


def is_a_plain_blow(heard: Heard, foes: Sequence[str]) -> bool:
    """An attack whose object is a foe, and which brings in nothing but a weapon."""
    said = heard.sentence
    if said.verb != "attack" and not has_any(said.clause.partition(" ")[0], "charge rush stamp"):
        return False
    if re.search(r"\b(?:get|duck|dive|move) behind\b", heard.typed.casefold()):
        return False
    foe_words = set(key_stems(" ".join(foes)))
    things = [Detail(name=each.name, aka=each.aka, text="") for each in stunt_options(heard.game).usable if each.does]
    target, *means = re.split(r"\b(?:with|using|into|onto)\b", said.rest)
    used = (each for each in mentions(" ".join(means) if fighters_named(heard, foes) else said.rest, things))
    aimed = has_any(target, f"{_ANY_FOE} {lexicon.ANYONE}") or fighters_named(heard, foes) or not heard.named(target)
    return bool(aimed) and not any(foe_words.isdisjoint(key_stems(each.subject.name)) for each in used)
