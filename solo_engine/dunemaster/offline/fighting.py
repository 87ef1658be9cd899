"""A line in a fight: a listed action, a blow at the foe whom it names, or a stunt."""

import re
from collections.abc import Callable, Sequence

from solo_engine.core.errors import Refused
from solo_engine.core.mentions import COMMON_WORDS
from solo_engine.core.names import fold
from solo_engine.core.stunts import Effect, Stunt
from solo_engine.core.values import replace
from solo_engine.dunemaster.offline import lexicon
from solo_engine.dunemaster.offline.hearing import Heard
from solo_engine.dunemaster.offline.lexicon import has_any, key_stems, synonyms, tokens
from solo_engine.dunemaster.offline.naming import mentions
from solo_engine.dunemaster.offline.striking import (
    ATTACKS,
    HURLS,
    attack,
    fighters_named,
    foes_in,
    is_a_plain_blow,
    listed_action,
)
from solo_engine.dunemaster.offline.ways import SAME_WORDS, ranked
from solo_engine.story.commands import Act
from solo_engine.story.entities import Detail, Person
from solo_engine.story.fights import why_no_parley
from solo_engine.story.moves import Cannot, ChoiceMove, Move, StuntMove
from solo_engine.story.ruleset import Choice
from solo_engine.story.stunts import Usable, stunt_options, vet_stunt

NAMES_AN_ACTION, MEANS_AN_ACTION = 0.42, 0.8
"""How like a written action a line must be, if it names that action's thing, and if it does not."""
_NO_DEED = ("aside", "look", "talk", "gesture", "promise")
_TAUGHT_ACTIONS = {"flee": "flee", "defend": "defend", "move": "move", "help": "help rally"}
"""For each sort of line in a fight, words that the games have for such an action."""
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
    r"\bget out of (?:the|his|her|its) way": "defend",
    r"\bget (?:out|away)|\b(?:run|make a break) for it|^run$|\bpull out": "flee",
    r"\b(?:step|stand|get|jump|put myself) (?:in front of|between)": "shield",
    r"^(?:wait|stall|hold (?:position|fast|on|my ground|the line))": "defend",
    r"\bback (?:away|off|up)|\b(?:get|go) (?:up )?to|\bhigh ground": "move",
}


def _is_put_to_a_foe(heard: Heard) -> bool:
    """As in "give up, Krake", which is no surrender of the hero's."""
    said = set(tokens(heard.typed))
    return said.isdisjoint(("i", "we", "my", "our")) and bool(
        said & {"you", "your"} or fighters_named(heard, foes_in(heard)) or heard.sentence.hailed
    )


def _ending(heard: Heard) -> Move | None:
    seems = heard.sorts.likeliest("fight") if heard.sorts.plainly() == "fight" else ""
    said = (verb for verb, words in reversed(ENDINGS.items()) if re.search(words, heard.sentence.text))
    verb = next(said, seems if seems in ENDINGS else "")
    if verb == "yield" and _is_put_to_a_foe(heard):
        verb = "parley"
    if not verb:
        return None
    why_not = why_no_parley(heard.game, heard.game.encounter) if verb == "parley" else ""
    return listed_action(heard, verb) or Cannot(why_not or "They will not hear of that now.")


def _power(heard: Heard) -> Move | None:
    said = set(key_stems(heard.sentence.text))
    for number, choice in enumerate(heard.listed, 1):
        power = set(key_stems(choice.words[0])) if choice.words and choice.verb in ("power", "order") else set()
        ordered = choice.verb == "order" and "power" in said and has_any(heard.typed.casefold(), choice.who.casefold())
        if ordered or (power and power <= said):
            same = [each for each in heard.listed if each.words == choice.words]
            aimed = fighters_named(heard, [each.label for each in same])
            number += next((n for n, each in enumerate(same) if aimed[:1] == [each.label]), 0)
            return ChoiceMove(number, heard.typed)
    if not re.search(r"\b(?:my|your|his|her) power\b", heard.sentence.text):
        return None
    return listed_action(heard, "power") or Cannot("That power is spent, or does not suit any foe here.")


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
    own = set(key_stems(names)) - set(key_stems(" ".join(foes_in(heard))))
    return any(word in own or synonyms(word) & own for word in key_stems(heard.sentence.text))


def _written_action(heard: Heard, fits: Callable[[Choice], bool]) -> Move | None:
    numbers = (n for n, each in enumerate(heard.listed, 1) if each.verb in heard.words.named_actions and fits(each))
    return next((ChoiceMove(number, heard.typed) for number in numbers), None)


def _stunt(heard: Heard, foes: Sequence[str], *, insisting: bool = False) -> Move | None:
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
    used.sort(key=lambda each: (not each.does, has_any(heard.sentence.clause.partition(" ")[0], " ".join(each.aka))))
    thing = next((each for each in used if not has_any(each.name, lexicon.WEAPONS) and each.name not in foes), None)
    meant = [effect for effect, words in _EFFECTS.items() if re.search(words, text)]
    heads = " ".join(tokens(name)[-1] for name in foes)
    if thing and thing.does and not has_any(text, f"him his her them their {heads}"):
        meant = []  # as in "knock the slab down", which is not to knock a foe down
    friends = fighters_named(heard, [name for name in game.party_names if name != options.actor])
    if thing:
        is_something_else = not (meant or thing.does) and (heard.sentence.verb == "attack" or _action(heard))
    else:
        is_something_else = not meant or (meant == [Effect.MOVE] and not friends and _action(heard))
    if is_something_else and not insisting:
        return None
    usual = [thing.does] if thing and thing.does else [Effect.WOUND] if has_any(text, HURLS) else []
    usual += [Effect(heard.sorts.likeliest("stunt"))] if heard.sorts.plainly() == "stunt" else []
    possible = [each for each in (*meant, *usual, Effect.STUN) if each in options.effects] or [*meant, Effect.STUN]
    effect = possible[0]
    target = next(iter(fighters_named(heard, options.effects.get(effect, ()))), "")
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


def _has_a_set_phrase(heard: Heard) -> bool:
    return any(re.search(phrase, heard.sentence.text) for phrase in _PHRASES)


def _action(heard: Heard, words_for_it: str = "") -> Move | None:
    """The first word that is one of the game's actions decides."""
    for word in tokens(words_for_it or _plainly(heard.sentence.text)):
        verbs = (verb for verb, words in heard.words.actions.items() if has_any(word, words))
        if move := next(filter(None, (listed_action(heard, verb) for verb in verbs)), None):
            return move
        if has_any(word, ATTACKS) and not has_any(word, "kick throw"):
            break
    return None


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


def _is_named_outright(heard: Heard) -> bool:
    return any(each.score >= SAME_WORDS for each in ranked(heard, heard.sentence.text, heard.listed)[:1])


def _is_no_deed(heard: Heard, sort: str) -> bool:
    """Where the fight is a quarrel, or the line is an order, talk is a deed."""
    said = heard.sentence
    if sort not in _NO_DEED or (sort == "talk" and (heard.game.encounter.in_words or said.actor)):
        return False
    opens_with_an_action = has_any(heard.typed.partition(" ")[0], " ".join(heard.words.actions.values()))
    is_an_order = opens_with_an_action and len(tokens(said.text)) < 3
    return not (is_an_order or _has_a_set_phrase(heard) or _is_named_outright(heard))


def _deed(heard: Heard) -> Move | None:
    """What the line plainly is comes first. Where that is in doubt, its words decide."""
    said, sort, foes = heard.sentence, heard.sorts.plainly(), foes_in(heard)
    violent, wonders = sort in ("attack", "stunt"), sort == "look" or (sort == "aside" and said.asks)
    if not wonders and sort != "attack" and (ending := _ending(heard)):
        return ending
    if said.asks and not violent:
        return None
    if _is_no_deed(heard, sort):
        return _power(heard)
    if said.verb in ("look", "listen", "ask", "eat") and not violent:
        stems = set(key_stems(said.text))
        return _written_action(heard, lambda choice: stems >= set(key_stems(choice.label)))
    is_a_blow = not _is_named_outright(heard) if sort == "attack" else sort != "stunt" and is_a_plain_blow(heard, foes)
    return _power(heard) or (attack(heard, foes) if is_a_blow else _by_name(heard) or _other_deed(heard, foes))


def _as_listed(heard: Heard, move: Move | None) -> Move | None:
    """A stunt for which the author wrote a line, with the same thing and to the same end, is the author's."""
    if not (isinstance(move, StuntMove) and move.using):
        return move
    stunts = ((number, each.command) for number, each in enumerate(heard.listed, 1) if isinstance(each.command, Stunt))
    same = (number for number, each in stunts if (each.using, each.effect) == (move.using, move.effect))
    return next((ChoiceMove(number, heard.typed) for number in same), move)


def _other_deed(heard: Heard, foes: Sequence[str]) -> Move | None:
    """One of the game's usual actions, a stunt, or failing those a blow."""
    said, sort = heard.sentence, heard.sorts.plainly()
    action = None if said.verb == "attack" and sort != "stunt" else _action(heard)
    taught = _TAUGHT_ACTIONS.get(heard.sorts.likeliest("fight")) if sort == "fight" else None
    if taught and not fighters_named(heard, heard.game.party_names) and (usual := action or _action(heard, taught)):
        return usual
    if action and _has_a_set_phrase(heard):
        return action
    is_a_trick = isinstance(action, ChoiceMove) and heard.listed[action.number - 1].verb == heard.words.trick
    stunt = _as_listed(heard, _stunt(heard, foes, insisting=sort == "stunt" and not is_a_trick))
    quarrels = heard.game.encounter.in_words and (said.quoted or len(tokens(heard.typed)) > 2)
    return stunt or action or attack(heard, foes) or (listed_action(heard, "attack") if quarrels else None)
