"""Questions and remarks that are put to nobody in the story: about the game, or about what the hero can see."""

import re

from solo_engine.dunemaster.offline.handling import ours
from solo_engine.dunemaster.offline.hearing import Heard, Reading, noun_in
from solo_engine.dunemaster.offline.looking import described, written_of
from solo_engine.dunemaster.offline.talking import known_of, likeliest, talk
from solo_engine.dunemaster.quick import RULE_TERMS
from solo_engine.story.entities import Person
from solo_engine.story.moves import AsideMove, Cannot, FreeMove, Move, Topic

NEVER_A_CHOICE = 2.0
NO_ANSWER = "Nothing is written about that. /ask puts a yes-or-no question to the oracle."
_ME = r"(?:i|we|me|us|my|our)"
_TOPICS: dict[Topic, str] = {
    "inventory": rf"\binventory\b|\b{_ME} (?:\w+ )?(?:carry|carrying|holding|own)\b|\b(?:my|our) (?:pack|bag|gear|stuff"
    rf"|items|things|pockets?|belongings|equipment|kit|possessions|backpack|supplies)$|^(?:do|have) {_ME} (?:still )?"
    rf"(?:have|got)\b(?! to)|^what .*\b{_ME} (?:still )?(?:have|got)\b(?! to)|\bhow much (?:money|gold|coin)",
    "sheet": r"\b(?:stats|character sheet|hp|hit points|health)\b|\b(?:my|our) (?:skills?|abilities|powers?|traits"
    r"|status"
    r"|condition|wounds|level|character|name)\b|\b(?:am i|are we|is anyone) (?:\w+ )?(?:hurt|wounded|injured|ok|okay"
    r"|good at)"
    r"|\bhow (?:many|much) (?:\w+ )?(?:hits|tokens|harm)|\bhow (?:badly|hurt|healthy)",
    "recap": r"\b(?:recap|summar\w+|so far|catch me up|last time|previously)\b|\bwhat (?:just )?happened$"
    rf"|\bwhat (?:have|did) {_ME} "
    r"(?:done|do|learn\w*)|how did (?:i|we) get here",
    "goal": rf"\b(?:goals?|quests?|objectives?|mission|leads)\b|\b{_ME} (?:\w+ )?(?:supposed|meant|trying) to"
    r"|why (?:am i|are we)"
    r"|\bwhat (?:am i|are we) doing|\bthe point\b|how (?:much|close|far|long).*\b(?:time|doom|progress|left|winning)"
    r"|what (?:time|day)",
    "map": rf"\b(?:exits|the map)\b|\b(?:where|which ways?|what places) (?:else )?(?:can|could|have) {_ME}\b",
    "where": r"\bwhere (?:\w+ )?(?:am i|are we|i am|we are)\b|what (?:can|do) (?:i|we) see$|what is (?:this place|here"
    r"|around)"
    r"|what is (?:going on|happening)|\b(?:repeat that|say that again|describe .* again)",
    "who": r"\bwho (?:\w+ ){1,3}(?:here|around|nearby|present|party|with (?:me|us))\b|\bis (?:there )?any(?:one"
    r"|body)(?: else)?"
    r" (?:here|around|nearby)|who are (?:my|these)",
    "options": rf"\b(?:options|choices|menu|commands)\b|what (?:else )?can {_ME} (?:do|try|say|type)|^help$"
    r"|how (?:do i|to) play",
    "hint": r"\b(?:hints?|stuck|tips?|a clue$|suggestions?|no idea what|know what to do)\b"
    rf"|\b(?:what|which|where)\b.*\bshould {_ME}\b"
    r"|\b(?:best|safest|easiest) (?:option|choice|way|move|bet|odds)|\b(?:my|our|the) (?:odds|chances)"
    rf"|what (?:do {_ME} do|next)",
}
_COMMANDS = {
    r"undo|take (?:that|it) back|rewind|redo": "/undo takes back the last turn.",
    r"save(?: (?:the |my )?(?:game|progress))?$|autosave|saved?\b.*\bgame": "Every turn is saved as you play.",
    r"(?:quit|exit|stop|pause) (?:the |this )?(?:game|playing)$|brb|log off": "/quit leaves, and the game will keep.",
    r"restart|start (?:over|again)|new game": "/quit leaves this game, and `solo` starts another.",
    r"(?:shorter|longer) (?:descriptions|text|replies)|too (?:wordy|long)": "/style sets the length of the telling.",
    r"roll (?:an? |the |some )?(?:\d*d\d+|dice|die)$|\d*d\d+": "Say what you try, and the odds come before any roll.",
}


def about_the_game(heard: Heard) -> Move | None:
    said = heard.sentence
    if said.hailed or said.quoted or said.actor:
        return None
    text = said.text or said.shunned
    to_the_game = (
        said.asks or not said.verb or re.match(r"(?:show|tell|remind|give) (?:me|us)|list|check|explain", text)
    )
    for pattern, reply in _COMMANDS.items():
        if re.search(rf"\b(?:{pattern})\b", text) if to_the_game else re.fullmatch(pattern, text):
            return Cannot(reply)
    if not to_the_game or (re.search(r"\byour?\b", text) and heard.strangers and not re.search(r"\b(?:me|us)\b", text)):
        return None
    term = re.search(rf"\b(?:{RULE_TERMS})\b", text)
    if term and re.search(r"\b(?:works?|means?|explain|rules?|for$|do$|what (?:is|are) (?!my)|happens|how do)", text):
        return AsideMove("rules", term[0])
    topic = next(
        (topic for topic, words in _TOPICS.items() if re.search(words, f"{said.shunned} {text}".strip())), None
    )
    if topic:
        return AsideMove(topic)
    return AsideMove("rules", term[0]) if term and said.asks else None


def question(heard: Heard) -> Reading:
    """What can be seen is described. Anything else is put to whoever may know."""
    said, named = heard.sentence, heard.named(heard.sentence.text)
    if said.hailed or said.quoted or re.search(r"\byour?\b", said.text):
        return Reading(talk(heard).move, 0.8)
    seen = re.match(
        r"(?:what|who) (?:is|are)\b|what (?:does|do) .* (?:look|say)|is |are |how (?:big|tall|high|deep|far|wide)",
        said.text,
    )
    if seen and named:
        return Reading(described(heard, ours(heard, said.text) or named[0]), NEVER_A_CHOICE)
    person = likeliest(heard)
    if isinstance(person, Person) and known_of(heard, person)[1] is not None:
        return Reading(talk(heard).move, NEVER_A_CHOICE)
    if named:
        return Reading(described(heard, named[0]), NEVER_A_CHOICE)
    if text := written_of(heard, noun_in(re.sub(r"^(?:\w+ ){1,2}(?=the |an? |any )", "", said.text))):
        return Reading(FreeMove(heard.typed, prose=text), NEVER_A_CHOICE)
    if seen or re.search(r"\b(?:see|hear|smell|notice)\b", said.text):
        return Reading(FreeMove(heard.typed, manner="listen" if "hear" in said.text else "look"), NEVER_A_CHOICE)
    return Reading(talk(heard).move if person else Cannot(NO_ANSWER), NEVER_A_CHOICE)
