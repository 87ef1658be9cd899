"""A line in a fight: a listed action, a blow at the foe whom it names, or a stunt."""

import re
from collections.abc import Callable, Sequence

from solo_engine.core.errors import Refused
from solo_engine.core.mentions import COMMON_WORDS
from solo_engine.core.names import fold
from solo_engine.core.stunts import Effect
from solo_engine.core.values import replace
from solo_engine.dunemaster.offline import lexicon
from solo_engine.dunemaster.offline.hearing import Heard, noun_in
from solo_engine.dunemaster.offline.lexicon import has_any, key_stems, synonyms, tokens
from solo_engine.dunemaster.offline.naming import PRONOUNS, mentions
from solo_engine.dunemaster.offline.ways import SAME_WORDS, ranked
from solo_engine.story.commands import Act
from solo_engine.story.entities import Detail, Person
from solo_engine.story.fights import why_no_parley
from solo_engine.story.moves import Cannot, ChoiceMove, Move, StuntMove
from solo_engine.story.phrases import sentence
from solo_engine.story.ruleset import Choice
from solo_engine.story.stunts import Usable, stunt_options, vet_stunt

NAMES_AN_ACTION, MEANS_AN_ACTION = 0.42, 0.8
"""How like a written action a line must be, if it names that action's thing, and if it does not."""
PLAINLY, LIKE_A_FOE = 0.8, 0.4
"""The chance at which a line is taken for mere talk or for a blow, and how near a word must be to a foe's name."""
ATTACKS = (
    "attack hit strike stab slash punch kill fight shoot fire swing cut smash kick charge argue accuse blast slay "
    "thrust "
    "lunge hack chop bash club finish stomp stamp crush volley jab pummel crack bite slice aim rebut retort refute"
)
ENDINGS = {
    "yield": r"\b(?:yield|surrender|give (?:up|in)|concede|submit|mercy|white flag|hands up"
    r"|(?:drop|(?:lay|throw|put) down) "
    r"(?:my|our) (?:\w+ )?(?:weapons?|arms|sword|guns?))\b",
    "parley": r"\b(?:parley|parlay|negotiate|truce|terms|bargain|a deal|ceasefire|peace|reason with"
    r"|talk (?:\w+ ){1,2}(?:down|out)"
    r"|(?:order|tell|call on) .* to (?:surrender|yield|stand down|lay down)|stop fighting|bribe"
    r"|^talk(?: about (?:this|it))?\W*$)\b",
}
_EFFECTS = {
    Effect.DISARM: r"\bdisarm|(?:knock|kick|wrench|snatch|grab|twist|shoot|take) .*\b(?:out of|from) .*\b(?:hands?"
    r"|grip)",
    Effect.SHIELD: r"\bto safety|out of (?:harm|danger|the way|the line)|(?:into|behind|under) cover",
    Effect.SCATTER: r"\b(?:scatter|stampede|rout|disperse|(?:scare|frighten|drive|chase|sweep) .*\b(?:off|away))\b",
    Effect.WOUND: r"\b(?:crush|burn|scald|impale|collapse|(?:falls?|drops?|down|topple\w*) .*\bon(?:to)?"
    r"|set .*(?:fire|alight))\b",
    Effect.BREAK: r"\b(?:break|crack|shatter|strip|prise|pry|tear) .*\b(?:armou?r|shield|defen[cs]e|barrier|guard"
    r"|crust|cover)",
    Effect.STUN: r"\b(?:stun|daze|tangle|tie|wrap|snare|trap|lasso|knock .*\b(?:out|over|down))\b",
    Effect.MOVE: r"\b(?:drag|pull|push|shove|lure|haul|yank|carry)\b",
}
_PHRASES = {
    r"\bget (?:out|away)|\b(?:run|make a break) for it|^run$|\bpull out": "flee",
    r"^(?:wait|stall|hold (?:position|fast|on|my ground|the line))": "defend",
    r"\b(?:get|go) (?:up )?to|\bhigh ground": "move",
}
_HURLS = "throw hurl fling lob toss"
_ORDINALS = {"first": "a", "second": "b", "third": "c", "fourth": "d", "fifth": "e", "other": "b"}
_ANY_FOE = "him her it them enemy foe nearest closest one leader boss again back head leg arm eye knee face everything"


def _fighters(heard: Heard, names: Sequence[str]) -> list[str]:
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


def _listed(heard: Heard, verb: str) -> ChoiceMove | None:
    """The choice with this verb, for whomever the line names."""
    numbers = {each.label: n for n, each in reversed(list(enumerate(heard.listed, 1))) if each.verb == verb}
    if not numbers:
        return None
    named = _fighters(heard, sorted(numbers, key=lambda label: numbers[label]))
    return ChoiceMove(numbers[named[0]] if named else min(numbers.values()), heard.typed)


def _ending(heard: Heard) -> Move | None:
    verb = next((verb for verb, words in reversed(ENDINGS.items()) if re.search(words, heard.sentence.text)), "")
    if not verb:
        return None
    why_not = why_no_parley(heard.game, heard.game.encounter) if verb == "parley" else ""
    return _listed(heard, verb) or Cannot(why_not or "They will not hear of that now.")


def _power(heard: Heard) -> Move | None:
    said = set(key_stems(heard.sentence.text))
    for number, choice in enumerate(heard.listed, 1):
        power = set(key_stems(choice.words[0])) if choice.words and choice.verb in ("power", "order") else set()
        ordered = choice.verb == "order" and "power" in said and has_any(heard.typed.casefold(), choice.who.casefold())
        if ordered or (power and power <= said):
            same = [each for each in heard.listed if each.words == choice.words]
            aimed = _fighters(heard, [each.label for each in same])
            number += next((n for n, each in enumerate(same) if aimed[:1] == [each.label]), 0)
            return ChoiceMove(number, heard.typed)
    if not re.search(r"\b(?:my|your|his|her) power\b", heard.sentence.text):
        return None
    return _listed(heard, "power") or Cannot("That power is spent, or does not suit any foe here.")


def _by_name(heard: Heard) -> Move | None:
    """An action that this fight's author wrote."""
    text = heard.sentence.text
    written = (*heard.words.named_actions, "stunt")
    meant = [effect for effect, words in _EFFECTS.items() if re.search(words, text)]
    ways = (each for each in ranked(heard, text, heard.listed) if each.choice.verb in written)
    best = next(ways, None)
    if best and meant and getattr(best.choice.command, "effect", meant[0]) not in meant and best.score < SAME_WORDS:
        return None
    if best and best.score >= (NAMES_AN_ACTION if _names_its_thing(heard, best.choice) else MEANS_AN_ACTION):
        return ChoiceMove(best.number, heard.typed)
    return _written_action(heard, lambda choice: has_any(text, " ".join(choice.words)))


def _names_its_thing(heard: Heard, choice: Choice) -> bool:
    names = " ".join(choice.words) if choice.verb == "stunt" else choice.label.partition(" ")[2]
    own = set(key_stems(names)) - set(key_stems(" ".join(_foes(heard))))
    return any(word in own or synonyms(word) & own for word in key_stems(heard.sentence.text))


def _foes(heard: Heard) -> list[str]:
    game = heard.game
    return [
        name for name in game.rules.require_fights().stunt_field(game.state).present if name not in game.party_names
    ]


def _written_action(heard: Heard, fits: Callable[[Choice], bool]) -> Move | None:
    numbers = (n for n, each in enumerate(heard.listed, 1) if each.verb in heard.words.named_actions and fits(each))
    return next((ChoiceMove(number, heard.typed) for number in numbers), None)


def _stunt(heard: Heard, foes: Sequence[str]) -> Move | None:
    game, text, options = heard.game, heard.sentence.text, stunt_options(heard.game)
    things = {Detail(name=each.name, aka=each.aka, text=""): each for each in options.usable}
    things |= {
        Detail(name=each.name, aka=each.aka, text=""): Usable("")
        for each in heard.named(text)
        if each.name not in foes and not isinstance(each, Person) and all(each.name != it.name for it in options.usable)
    }
    no_foes = " ".join(
        word for word in tokens(text) if not has_any(word, " ".join(tokens(" ".join(foes)))) or word in COMMON_WORDS
    )
    used = [things[each.subject] for each in mentions(no_foes, list(things)) if isinstance(each.subject, Detail)]
    used.sort(key=lambda each: not each.does)
    thing = next((each for each in used if not has_any(each.name, lexicon.WEAPONS) and each.name not in foes), None)
    meant = [effect for effect, words in _EFFECTS.items() if re.search(words, text)]
    friends = _fighters(heard, [name for name in game.party_names if name != options.actor])
    if not thing and (not meant or (meant == [Effect.MOVE] and not friends and _action(heard))):
        return None
    if thing and not meant and (heard.sentence.verb == "attack" or _action(heard)) and not thing.does:
        return None
    usual = [thing.does] if thing and thing.does else [Effect.WOUND] if has_any(text, _HURLS) else []
    possible = [each for each in (*meant, *usual, Effect.STUN) if each in options.effects] or [*meant, Effect.STUN]
    effect = possible[0]
    target = next(iter(_fighters(heard, options.effects.get(effect, ()))), "")
    stunt = StuntMove(intent=heard.typed, effect=effect, target=target, using=thing.name if thing else "")
    try:
        vet_stunt(game, stunt)
    except Refused as refusal:
        return Cannot(str(refusal))
    return stunt


def _plainly(text: str) -> str:
    for phrase, word in _PHRASES.items():
        text = re.sub(phrase, word, text)
    return text


def _action(heard: Heard) -> Move | None:
    """The first word that is one of the game's actions decides."""
    for word in tokens(_plainly(heard.sentence.text)):
        verbs = (verb for verb, words in heard.words.actions.items() if has_any(word, words))
        if move := next(filter(None, (_listed(heard, verb) for verb in verbs)), None):
            return move
        if has_any(word, ATTACKS) and not has_any(word, "kick throw"):
            break
    return None


def _most_like(heard: Heard, noun: str) -> int:
    """The number of the attack on the foe whose name is near this word in meaning, or 0."""
    attacks = {each.label: n for n, each in reversed(list(enumerate(heard.listed, 1))) if each.verb == "attack"}
    fits = heard.embedding.nearness(noun, list(attacks)) if heard.embedding else []
    fit, number = max(zip(fits, attacks.values(), strict=False), default=(0, 0))
    return number if fit >= LIKE_A_FOE else 0


def _attack(heard: Heard, foes: Sequence[str]) -> Move | None:
    said = heard.sentence
    violent = said.verb == "attack" or heard.sorts.chance("attack") >= PLAINLY / 2
    if not violent and not has_any(said.text, f"{ATTACKS} {lexicon.WEAPONS} {_HURLS}"):
        return None
    noun = noun_in(re.split(r"\b(?:with|using)\b", said.rest)[0].rpartition(" at ")[2])
    named = _fighters(heard, foes)
    if not named and _fighters(heard, heard.game.party_names) and not said.actor:
        return Cannot("They are on your side.")
    if not named and noun not in PRONOUNS and (onlooker := heard.first(Person, noun)):
        return Cannot(f"{sentence(onlooker.name)} is not in this fight. You face: {', '.join(foes)}.")
    vague = has_any(noun, f"{_ANY_FOE} {lexicon.WEAPONS} {lexicon.ANYONE}") or heard.named(noun)
    if not named and not vague and re.match(r"(?:at )?(?:the|an?|that) ", said.rest):
        if foe := _most_like(heard, noun):
            return ChoiceMove(foe, heard.typed)
        return Cannot(f"There is no {noun} in this fight. You face: {', '.join(foes)}.")
    in_reach = [each.label for each in heard.listed if each.verb == "attack"]
    if named and not _fighters(heard, in_reach):
        return Cannot(f"{named[0]} is out of your reach.")
    return _listed(heard, "attack") or Cannot("Nobody is within your reach.")


def _plain_blow(heard: Heard, foes: Sequence[str]) -> bool:
    """An attack whose object is a foe, and which brings in nothing but a weapon."""
    said = heard.sentence
    if said.verb != "attack" and not has_any(said.clause.partition(" ")[0], "charge rush stamp"):
        return False
    if re.search(r"\b(?:get|duck|dive|move) behind\b", heard.typed.casefold()):
        return False
    foe_words = set(key_stems(" ".join(foes)))
    things = [Detail(name=each.name, aka=each.aka, text="") for each in stunt_options(heard.game).usable if each.does]
    target, *means = re.split(r"\b(?:with|using|into|onto)\b", said.rest)
    used = (each for each in mentions(" ".join(means) if _fighters(heard, foes) else said.rest, things))
    aimed = has_any(target, f"{_ANY_FOE} {lexicon.ANYONE}") or _fighters(heard, foes) or not heard.named(target)
    return bool(aimed) and not any(foe_words.isdisjoint(key_stems(each.subject.name)) for each in used)


def _from_ground(heard: Heard, move: Move | None) -> Move | None:
    """The same action with a free move before it, if the line names the ground too."""
    if not isinstance(move, ChoiceMove):
        return move
    chosen = heard.listed[move.number - 1]
    said = set(key_stems(heard.typed)) - set(key_stems(chosen.label))
    for number, each in enumerate(heard.listed, 1):
        same = isinstance(each.command, Act) and each.command.via >= 0 and replace(each.command, via=-1)
        if same == chosen.command and said & set(key_stems(each.label)):
            return ChoiceMove(number, heard.typed)
    return move


def in_a_fight(heard: Heard) -> Move | None:
    """None if the line is no action. An order to someone who is not up is not handed to whoever is."""
    said, move, up = heard.sentence, _from_ground(heard, _deed(heard)), stunt_options(heard.game).actor
    told = said.actor or (said.hailed if heard.first(Person, said.hailed) in heard.friends else "")
    an_order = isinstance(move, ChoiceMove) and heard.listed[move.number - 1].verb == "order"
    if told and told not in fold(up) and isinstance(move, ChoiceMove | StuntMove) and not an_order:
        return Cannot(f"It is {up}'s turn, and the others act when theirs comes.")
    return move


def _deed(heard: Heard) -> Move | None:
    game, foes = heard.game, _foes(heard)
    if move := _ending(heard):
        return move
    if heard.sentence.asks:
        return None
    if heard.sorts.chance("talk") >= PLAINLY and not (game.encounter.in_words or heard.sentence.actor):
        return _power(heard)
    if heard.sentence.verb in ("look", "listen", "ask", "eat"):
        said = set(key_stems(heard.sentence.text))
        return _written_action(heard, lambda choice: said >= set(key_stems(choice.label)))
    if _plain_blow(heard, foes):
        return _power(heard) or _attack(heard, foes)
    move = _power(heard) or _by_name(heard) or _stunt(heard, foes)
    move = move or (None if heard.sentence.verb == "attack" else _action(heard)) or _attack(heard, foes)
    speaks = heard.sentence.quoted or len(tokens(heard.typed)) > 2
    return move or (_listed(heard, "attack") if game.encounter.in_words and speaks else None)
