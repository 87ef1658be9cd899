"""Questions and remarks that are put to nobody in the story: about the game, or about what the hero can see."""

import re
from typing import cast, get_args

from solo_engine.core.mentions import COMMON_WORDS
from solo_engine.core.names import fold
from solo_engine.dunemaster.offline.handling import ours
from solo_engine.dunemaster.offline.hearing import SURE, Heard, Reading, noun_in, sentences
from solo_engine.dunemaster.offline.lexicon import ANYONE, GAME_TERMS, has_any, key_stems, tokens
from solo_engine.dunemaster.offline.looking import described, written_of
from solo_engine.dunemaster.offline.naming import Subject, mentions
from solo_engine.dunemaster.offline.talking import known_of, likeliest, talk
from solo_engine.dunemaster.offline.ways import is_a_power
from solo_engine.dunemaster.quick import RULE_TERMS
from solo_engine.story.entities import Person
from solo_engine.story.game import Game
from solo_engine.story.moves import AsideMove, Cannot, FreeMove, Move, Topic
from solo_engine.story.presence import carried

CLOCKS = AsideMove("options")
"""The clocks, and everyone's Hits in a fight, are shown above the menu."""
NO_ANSWER = "Nothing is written about that. /ask puts a yes-or-no question to the oracle."
_ME = r"(?:i|we|me|us|my|our)"
_TOPICS: dict[Topic, str] = {
    "inventory": rf"\binventory\b|\b{_ME} (?:\w+ )?(?:carry|carrying|holding|own)\b|\b(?:my|our) (?:pack|bag|gear|stuff"
    rf"|items|things|pockets?|belongings|equipment|kit|possessions|backpack|supplies)$|^(?:do|have) {_ME} (?:still )?"
    rf"(?:have|got)\b(?! to)|^what .*\b{_ME} (?:still )?(?:have|got)\b(?! to)|\bhow much (?:money|gold|coin)"
    rf"|^how (?:many|much) .*\b{_ME} (?:still )?(?:have|got)$",
    "sheet": r"\b(?:stats|character sheet|hp|hit points|health)\b|\b(?:my|our) (?:skills?|abilities|powers?|traits"
    r"|status"
    r"|condition|wounds|level|character|name)\b|\b(?:am i|are we|is anyone) (?:\w+ )?(?:hurt|wounded|injured|ok|okay"
    r"|good at)"
    r"|\bhow (?:many|much) (?:\w+ )?(?:hits|tokens|harm)|\bin (?:my|our|the) party|\bhow (?:badly|hurt|healthy"
    r"|damaged)|\bstatus\b|\bholding up"
    r"|\bis (?:hurt|wounded|injured)",
    "recap": r"\b(?:recap|summar\w+|so far|catch me up|last time|previously)\b|\bwhat (?:just )?happened$"
    rf"|\bwhat (?:have|did) {_ME} "
    r"(?:done|do|learn\w*)|how did (?:i|we) get here",
    "goal": rf"\b(?:goals?|quests?|objectives?|mission|leads)\b|\b{_ME} (?:\w+ )?(?:supposed|meant|trying) to"
    r"|why (?:am i|are we)"
    r"|\bwhat (?:am i|are we) doing|\bhow much (?:further|longer)|\bthe point\b|^(?:show )?(?:progress|doom)$"
    r"|how (?:much|close|far|long).*\b(?:time"
    r"|doom|progress|left|winning)"
    r"|what (?:time|day) is it",
    "map": rf"\b(?:exits|the map)\b|\b(?:where|which ways?|what places) (?:else )?(?:can|could|have) {_ME}\b",
    "where": r"\bwhere (?:\w+ )?(?:am i|are we|i am|we are)\b|what (?:can|do) (?:i|we) see$|what is (?:this place|here"
    r"|around)"
    r"|what is (?:going on|happening)|\b(?:repeat that|say that again|describe .* again)",
    "who": r"\bwho (?:\w+ ){1,5}(?:here|around|nearby|present|party|with (?:me|us))\b|\bis (?:there )?any(?:one"
    r"|body)(?: else)?"
    r" (?:here|around|nearby)|who are (?:my|these)",
    "options": rf"\b(?:options|choices|menu|commands)\b|what (?:else )?can {_ME} (?:do|try|say|type)|^help$"
    r"|how (?:do i|to) play",
    "hint": r"\b(?:hints?|(?:am|are) stuck|^stuck|tips?|a clue$|suggestions?|no idea what|(?:know|sure) what to do)\b"
    rf"|\b(?:what|which|where)\b.*\bshould {_ME}\b"
    r"|\b(?:best|safest|easiest) (?:option|choice|way|move|bet|odds)|\b(?:my|our|the) (?:odds|chances?)"
    rf"|what (?:do {_ME} do|next|now)|^what happens (?:if|when)|\bhow likely|\btarget number"
    rf"|\b{_ME} (?:need|have) to (?:roll|beat)",
}
_REQUEST = (
    r"(?:show|tell|remind|give|catch|fill) (?:me|us)|list|explain (?:the|how|why|what|\w+ to me|\w+$)"
    r"|summar|repeat|show \w+$"
)
_PUZZLED = (
    r"\bi(?: do not| don'?t) (?:understand|get|know|remember)|\bi forg[eo]t"
    r"|\bi(?:'?m| am) (?:so )?(?:confused|lost|not sure)"
)
_CONSULTS = r"(?:see|check|view|know|open|review|look (?:at|in|through)|go through) (?:my |our |the )?"
_OWN_PAPERS: dict[Topic, str] = {
    "inventory": "(?:inventory|pack|backpack|bag|pockets|gear|things|supplies|belongings)",
    "sheet": "(?:stats|sheet|character sheet|health|wounds|status|powers|skills)",
    "map": "map",
    "hint": "(?:odds|chances)",
    "options": "(?:options|choices)",
    "goal": "(?:goals?|quests?|progress)",
}
_OF_THE_NARRATOR = (
    r"^(?:can|could|would) you (?:please )?(?:remind|repeat|explain|recap|summar|list|show|describe|give me a)"
)
_EXPLAIN = r"\b(?:works?|means?|explain|rules?|for$|do$|difference|how do|what happens)\b"
_PERCEIVING = r"\b(?:see|hear|smell|notice|count|spot|tell|look|make out|standing)\b"
_SEEN = (
    rf"{_PERCEIVING}|^(?:what|who|where) (?:is|are|state|kind|sort|colou?r)\b|^what (?:does|do) .* (?:say|read)"
    r"|^(?:is|are) |\b(?:is|are) (?:on|in|under|behind) the\b|^whose|^how (?:is|are|many|\w+ \w+ (?:is|are)"
    r"|\w+ (?:is|are|away|off))"
)
_COMMANDS = {
    "undo": r"undo|take (?:that|it) back|rewind|redo",
    "save": r"^save$|save (?:the |my )?(?:game|progress)|autosave|saved?\b.*\bgame|(?:game|progress) (?:\w+ )?saved?",
    "quit": r"(?:quit|exit|stop|pause) (?:the |this )?(?:game|playing)$|brb|log off|restart|start (?:over|again)",
    "style": r"(?:shorter|longer) (?:descriptions|text|replies)|too (?:wordy|long)",
    "roll": r"roll (?:an? |the |some )?(?:\d*d\d+|dice|die)$|\d*d\d+",
}


def _rule_named(game: Game, text: str) -> str:
    traits = " ".join(trait for slot in game.rules.trait_slots.values() for trait in slot)
    traits += " " + " ".join((*game.rules.foe_ranks, *game.rules.difficulties[2:]))
    found = re.search(rf"\b(?:{RULE_TERMS})\b", text)
    return found[0] if found else next((word for word in tokens(text) if has_any(word, f"{GAME_TERMS} {traits}")), "")


def _of_the_rules(heard: Heard, text: str) -> Move | None:
    """A question that uses the game's own terms, or asks how something works that is not in the scene."""
    game = heard.game
    clocks = " ".join(f"{key} {each.name}" for key, each in game.adventure.clocks.items())
    term, in_scene = _rule_named(game, text), _outside_the_party(heard, text)
    explain = re.search(_EXPLAIN, text)
    of_a_clock = has_any(text, " ".join({*tokens(clocks), "clock"} - COMMON_WORDS))
    if of_a_clock and (
        not in_scene or has_any(text, "clock full") or re.match(r"how (?:far|near|close|bad|long)", text)
    ):
        return AsideMove("rules", term or "clock") if explain else CLOCKS
    term = term or ("ending" if re.search(r"\b(?:i|we|to) (?:win|lose)\b", text) else "")
    if term in ("cost", "risk", "penalty", "option", "choice", "approach"):
        return AsideMove("options")
    if term and (explain or not in_scene):
        return AsideMove("rules", term)
    if re.fullmatch(r"what does .+ mean", text) and not (heard.partner and known_of(heard, heard.partner)[0]):
        return AsideMove("rules", term) if term else AsideMove("options")
    asked = re.fullmatch(r"(?:how|what) (?:do|does) (?:an? )?(\w+) (?:work|mean|do)\b.*", text)
    return AsideMove("rules", asked[1]) if asked and not in_scene and not written_of(heard, asked[1]) else None


def likeliest_topic(heard: Heard) -> Reading | None:
    """The answer to a line that is put to the game, in words that the grammar does not know."""
    text, topic, plainly = heard.sentence.text, heard.sorts.likeliest("aside"), heard.sorts.plainly() == "aside"
    if topic == "lore":
        subject = _wondered_about(heard)
        return Reading(AsideMove("lore", subject) if subject else AsideMove("recap")) if subject or plainly else None
    if topic == "rules":
        return Reading(_of_the_rules(heard, text) or AsideMove("rules", _rule_named(heard.game, text)))
    if topic in get_args(Topic):
        return Reading(_aside(cast("Topic", topic), text))
    return Reading(AsideMove("command", topic)) if plainly and not heard.game.world.named_in(text.title()) else None


def _wondered_about(heard: Heard) -> str:
    """Whatever the line names that is known, or else a word with a capital, or else the thing that it asks after."""
    text = heard.sentence.text
    known = (*_outside_the_party(heard, text), *heard.game.world.named_in(text.title()))
    names = (each.name for each in known if getattr(each, "kind", "") != "thread")
    capitals = re.findall(r"(?<=[^.?!] )(?!I\b)[A-Z][\w-]+", heard.typed)
    asked = [
        noun for each in re.findall(r"\b(?:who|what|where) (?:is|was|are|were) (.+)", text) if (noun := noun_in(each))
    ]
    return next((each for each in (*capitals, *names, *asked) if key_stems(each)), "")


def _aside(topic: Topic, text: str) -> AsideMove:
    return CLOCKS if topic == "goal" and has_any(text, "time day doom progress long") else AsideMove(topic)


def about_the_game(heard: Heard) -> Move | None:
    said = heard.sentence
    if said.hailed or said.quoted or said.actor:
        return None
    text = said.text or said.shunned
    proposes = re.match(r"(?i)(?:can|could|may|shall) (?:i|we) ", heard.typed)
    may_i = proposes and has_any(text, GAME_TERMS)
    if own := next((topic for topic, words in _OWN_PAPERS.items() if re.fullmatch(_CONSULTS + words, text)), None):
        return AsideMove(own)
    asks = (said.asks and not proposes) or bool(
        may_i or re.match(_REQUEST, text) or re.search(_PUZZLED, fold(heard.typed))
    )
    to_the_game = asks or (not (said.verb or proposes) and len(tokens(text)) < 6)
    for command, pattern in _COMMANDS.items():
        if re.search(rf"\b(?:{pattern})\b", text) if to_the_game else re.fullmatch(pattern, text):
            return AsideMove("command", command)
    to_someone = re.search(r"\byour?(?:self)?\b", text) and not re.search(_OF_THE_NARRATOR, text)
    if not to_the_game or to_someone:
        return None
    if who := re.fullmatch(r"(?:.* )?who (?:is|was|are) (.+?)(?: again)?|.*who (.+) (?:is|was)", text):
        known = [*heard.named(who[1] or who[2]), *heard.game.world.named_in((who[1] or who[2]).title())]
        if known and isinstance(known[0], Person) and len(tokens(who[1] or who[2])) < 4:
            return AsideMove("lore", known[0].name)
        if known and (person := _placed_by(heard, known[0])) and has_any(text, ANYONE):
            return AsideMove("lore", person.name)
        if (
            not known
            and not text.endswith((" for", " from", " to", " of"))
            and not (heard.partner and known_of(heard, heard.partner)[0])
        ):
            return (
                AsideMove("lore", who[1])
                if who[1] and len(tokens(who[1])) == 1 and key_stems(who[1])
                else AsideMove("who")
            )
    return _whereabouts(heard, text) or _topic_of(heard, text, asks=asks)


def _whereabouts(heard: Heard, text: str) -> Move | None:
    """In a region, the player is told where someone or something is that is out of sight."""
    sought = re.fullmatch(r"where (?:is|are|can (?:i|we) find) (.+?)(?: now)?", text)
    if not (heard.game.region and sought) or heard.named(sought[1]):
        return None
    known = (each for each in heard.game.world.named_in(sought[1].title()) if each.kind != "thread")
    return next((AsideMove("lore", each.name) for each in known), None)


def _placed_by(heard: Heard, subject: Subject) -> Person | None:
    """Whoever the scene speaks of in the same sentence as this, as in "the man on the fountain"."""
    told = (each for each in sentences(heard.scenery) if mentions(each, [subject]))
    found = (mention.subject for each in told for mention in mentions(each, heard.strangers))
    return next((each for each in found if isinstance(each, Person)), None)


def _topic_of(heard: Heard, text: str, *, asks: bool) -> Move | None:
    whole = f"{heard.sentence.shunned} {text}".strip()
    if (
        heard.game.state.fight
        and re.search(r"\b(?:hurt|wounded|hits|hp)\b", text)
        and not re.search(rf"\b{_ME}\b", text)
    ):
        return CLOCKS
    topic = next((topic for topic, words in _TOPICS.items() if re.search(words, whole)), None)
    rules = _of_the_rules(heard, text) if asks else None
    if topic and not (rules and re.search(_EXPLAIN, text)):
        return _aside(topic, text)
    return (rules or _of_the_party(heard, text)) if asks else None


def _outside_the_party(heard: Heard, text: str) -> list[Subject]:
    ours = (*heard.friends, *carried(heard.game))
    return [each for each in heard.named(re.sub(r"\b(?:it|they|them)\b", "", text)) if each not in ours]


def _of_the_party(heard: Heard, text: str) -> Move | None:
    if re.search(r"\b(?:left|still)\b", text) and ours(heard, text):
        return AsideMove("inventory")
    powers = (each for each in heard.listed if is_a_power(heard.game, each))
    return AsideMove("rules", "powers") if any(fold(each.label) in text for each in powers) else None


def _written(heard: Heard, text: str) -> str:
    return next(filter(None, (written_of(heard, word) for word in tokens(text) if len(word) > 3)), "")


def what_is_seen(heard: Heard) -> Reading:
    text = heard.sentence.text
    if named := heard.named(text):
        return Reading(described(heard, ours(heard, text) or named[0]))
    return Reading(FreeMove(heard.typed, prose=_written(heard, text), manner="listen" if "hear" in text else "look"))


def question(heard: Heard) -> Reading:
    """What can be seen is described. Anything else is put to whoever may know."""
    said, named = heard.sentence, heard.named(heard.sentence.text)
    if said.hailed or said.quoted or re.search(r"\byour?(?:self)?\b|\bi (?:ask|say)\b", said.text):
        return Reading(talk(heard).move, SURE)
    person, seen = likeliest(heard), re.search(_SEEN, said.text)
    fit = known_of(heard, person)[0] if person else 0
    talking = bool(heard.earlier) and bool(
        re.match(r"(?i)(?:i )?(?:ask|talk|say|tell|greet)|.*\byou", heard.earlier[0])
    )
    if fit and (talking or (fit >= 1 and not seen)) and not (seen and named):
        return Reading(talk(heard).move, SURE)
    if named or seen or _written(heard, said.text):
        return what_is_seen(heard)
    return Reading(talk(heard).move if person else Cannot(NO_ANSWER), SURE)
