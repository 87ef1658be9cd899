"""Questions and remarks that are put to nobody in the story: about the game, or about what the hero can see."""

import re

from solo_engine.core.mentions import COMMON_WORDS
from solo_engine.dunemaster.offline.handling import ours
from solo_engine.dunemaster.offline.hearing import SURE, Heard, Reading
from solo_engine.dunemaster.offline.lexicon import GAME_TERMS, has_any, tokens
from solo_engine.dunemaster.offline.looking import described, written_of
from solo_engine.dunemaster.offline.talking import known_of, likeliest, talk
from solo_engine.dunemaster.quick import RULE_TERMS
from solo_engine.story.entities import Person
from solo_engine.story.game import Game
from solo_engine.story.moves import AsideMove, Cannot, FreeMove, Move, Topic

NEAR_AN_EXAMPLE = 0.66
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
    r"|\bhow (?:many|much) (?:\w+ )?(?:hits|tokens|harm)|\bhow (?:badly|hurt|healthy|damaged)|\bstatus\b|\bholding up"
    r"|\bis (?:hurt|wounded|injured)",
    "recap": r"\b(?:recap|summar\w+|so far|catch me up|last time|previously)\b|\bwhat (?:just )?happened$"
    rf"|\bwhat (?:have|did) {_ME} "
    r"(?:done|do|learn\w*)|how did (?:i|we) get here",
    "goal": rf"\b(?:goals?|quests?|objectives?|mission|leads)\b|\b{_ME} (?:\w+ )?(?:supposed|meant|trying) to"
    r"|why (?:am i|are we)"
    r"|\bwhat (?:am i|are we) doing|\bthe point\b|^(?:show )?(?:progress|doom)$|how (?:much|close|far|long).*\b(?:time"
    r"|doom|progress|left|winning)"
    r"|what (?:time|day)",
    "map": rf"\b(?:exits|the map)\b|\b(?:where|which ways?|what places) (?:else )?(?:can|could|have) {_ME}\b",
    "where": r"\bwhere (?:\w+ )?(?:am i|are we|i am|we are)\b|what (?:can|do) (?:i|we) see$|what is (?:this place|here"
    r"|around)"
    r"|what is (?:going on|happening)|\b(?:repeat that|say that again|describe .* again)",
    "who": r"\bwho (?:\w+ ){1,5}(?:here|around|nearby|present|party|with (?:me|us))\b|\bis (?:there )?any(?:one"
    r"|body)(?: else)?"
    r" (?:here|around|nearby)|who are (?:my|these)",
    "options": rf"\b(?:options|choices|menu|commands)\b|what (?:else )?can {_ME} (?:do|try|say|type)|^help$"
    r"|how (?:do i|to) play",
    "hint": r"\b(?:hints?|stuck|tips?|a clue$|suggestions?|no idea what|know what to do)\b"
    rf"|\b(?:what|which|where)\b.*\bshould {_ME}\b"
    r"|\b(?:best|safest|easiest) (?:option|choice|way|move|bet|odds)|\b(?:my|our|the) (?:odds|chances)"
    rf"|what (?:do {_ME} do|next|now)|\bhow likely|\btarget number|\b{_ME} (?:need|have) to (?:roll|beat)",
}
EXAMPLES: dict[Topic, tuple[str, ...]] = {
    "inventory": ("what items am i carrying", "what did we bring with us", "do i have anything useful"),
    "sheet": ("how injured am i", "how is the party doing", "what is my character good at", "what kind of hero am i"),
    "recap": ("what has happened in the story", "what have we learned", "i forget what is going on"),
    "goal": ("what is our objective", "how much time do we have left", "are we near the end", "why do i need this"),
    "who": ("who is in my party", "who is here with me"),
    "options": ("what am i allowed to do", "whose turn is it", "what are the choices"),
    "hint": ("what should i do now", "how likely is this to work", "what happens if i fail", "i need a hint"),
}
"""With the embedding, a question that is near one of these is on its topic."""
_REQUEST = r"(?:show|tell|remind|give|catch|fill) (?:me|us)|list|explain (?:the|how|why|what)|summar|repeat|show \w+$"
_OF_THE_NARRATOR = (
    r"^(?:can|could|would) you (?:please )?(?:remind|repeat|explain|recap|summar|list|show|describe|give me a)"
)
_EXPLAIN = r"\b(?:works?|means?|explain|rules?|for$|do$|difference|how do)\b"
_PERCEIVING = r"\b(?:see|hear|smell|notice|count|spot|tell|look|make out|standing)\b"
_SEEN = (
    rf"{_PERCEIVING}|^(?:what|who|where) (?:is|are|state|kind|sort|colou?r)\b|^what (?:does|do) .* (?:say|read)"
    r"|^(?:is|are) |\b(?:is|are) (?:on|in|under|behind) the\b|^how (?:is|are|many|\w+ (?:is|are|away|off))"
)
_COMMANDS = {
    r"undo|take (?:that|it) back|rewind|redo": "/undo takes back the last turn.",
    r"save(?: (?:the |my )?(?:game|progress))?$|autosave|saved?\b.*\bgame": "Every turn is saved as you play.",
    r"(?:quit|exit|stop|pause) (?:the |this )?(?:game|playing)$|brb|log off": "/quit leaves, and the game will keep.",
    r"restart|start (?:over|again)|new game": "/quit leaves this game, and `solo` starts another.",
    r"(?:shorter|longer) (?:descriptions|text|replies)|too (?:wordy|long)": "/style sets the length of the telling.",
    r"roll (?:an? |the |some )?(?:\d*d\d+|dice|die)$|\d*d\d+": "Say what you try, and the odds come before any roll.",
}


def _rule_named(game: Game, text: str) -> str:
    traits = " ".join(trait for slot in game.rules.trait_slots.values() for trait in slot)
    found = re.search(rf"\b(?:{RULE_TERMS})\b", text)
    return found[0] if found else next((word for word in tokens(text) if has_any(word, f"{GAME_TERMS} {traits}")), "")


def _of_the_rules(heard: Heard, text: str) -> Move | None:
    """A question that uses the game's own terms, or asks how something works that is not in the scene."""
    game = heard.game
    clocks = " ".join(f"{key} {each.name}" for key, each in game.adventure.clocks.items())
    term, in_scene = _rule_named(game, text), heard.named(text)
    explain = re.search(_EXPLAIN, text)
    of_a_clock = has_any(text, " ".join({*tokens(clocks), "clock"} - COMMON_WORDS))
    if of_a_clock and (
        not in_scene or has_any(text, "clock full") or re.match(r"how (?:far|near|close|bad|long)", text)
    ):
        return AsideMove("rules", "clock") if explain else AsideMove("goal")
    if term and (explain or not in_scene or text.startswith("what happens")):
        return AsideMove("rules", term)
    asked = re.fullmatch(r"(?:how|what) (?:do|does) (?:an? )?(\w+) (?:work|mean|do)\b.*", text)
    return AsideMove("rules", asked[1]) if asked and not in_scene and not written_of(heard, asked[1]) else None


def _nearest_topic(heard: Heard, text: str) -> tuple[float, Topic]:
    if not heard.embedding:
        return 0, "hint"
    return max((max(heard.embedding.nearness(text, lines)), topic) for topic, lines in EXAMPLES.items())


def about_the_game(heard: Heard) -> Move | None:
    said = heard.sentence
    if said.hailed or said.quoted or said.actor:
        return None
    text = said.text or said.shunned
    may_i = re.match(r"(?i)(?:can|could|may) (?:i|we) ", heard.typed) and has_any(text, GAME_TERMS)
    to_the_game = said.asks or may_i or re.match(_REQUEST, text) or (not said.verb and len(tokens(text)) < 6)
    for pattern, reply in _COMMANDS.items():
        if re.search(rf"\b(?:{pattern})\b", text) if to_the_game else re.fullmatch(pattern, text):
            return Cannot(reply)
    to_someone = re.search(r"\byour?(?:self)?\b", text) and not re.search(_OF_THE_NARRATOR, text)
    if not to_the_game or to_someone:
        return None
    if who := re.fullmatch(r"(?:.* )?who (?:is|was|are) (.+?)(?: again)?|.*who (.+) (?:is|was)", text):
        known = [*heard.named(who[1] or who[2]), *heard.game.world.named_in((who[1] or who[2]).title())]
        if known and isinstance(known[0], Person) and len(tokens(who[1] or who[2])) < 4:
            return AsideMove("lore", known[0].name)
    return _topic_of(heard, text, asks=bool(said.asks or may_i or re.match(_REQUEST, text)))


def _topic_of(heard: Heard, text: str, *, asks: bool) -> Move | None:
    whole = f"{heard.sentence.shunned} {text}".strip()
    topic = next((topic for topic, words in _TOPICS.items() if re.search(words, whole)), None)
    rules = _of_the_rules(heard, text) if asks else None
    if topic and not (rules and re.search(_EXPLAIN, text)):
        return AsideMove(topic)
    nearness, topic = _nearest_topic(heard, text)
    about_us = asks and re.search(rf"\b{_ME}\b", text) and not re.search(_PERCEIVING, text) and not heard.named(text)
    if nearness >= NEAR_AN_EXAMPLE or (about_us and not rules and nearness >= NEAR_AN_EXAMPLE - 0.25):
        return rules or AsideMove(topic)
    return rules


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
    if named:
        return Reading(described(heard, ours(heard, said.text) or named[0]), SURE)
    text = next(filter(None, (written_of(heard, word) for word in tokens(said.text) if len(word) > 3)), "")
    if text or seen:
        return Reading(FreeMove(heard.typed, prose=text, manner="listen" if "hear" in said.text else "look"), SURE)
    return Reading(talk(heard).move if person else Cannot(NO_ANSWER), SURE)
