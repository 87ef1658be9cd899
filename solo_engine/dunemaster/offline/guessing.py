"""What sort of move a line is when its verb does not say: by what it is done to, or by the example that it is like."""

import re

from solo_engine.core.values import replace
from solo_engine.dunemaster.offline.examples import DEEDS, nearest
from solo_engine.dunemaster.offline.hearing import Heard
from solo_engine.dunemaster.offline.lexicon import tokens
from solo_engine.dunemaster.offline.naming import mentions, subjects_here
from solo_engine.dunemaster.offline.verbs import BODY, Verb
from solo_engine.story.entities import Person, Thing
from solo_engine.story.presence import carried, in_sight

LIKE_AN_EXAMPLE = 0.5
_HIM = r"(?:the )?(?:him|her|them)"
_OWN = r"(?:(?:my|our|the|this|an?) )?knife"
_CLOTHES = r"(?:sleeves?|cuffs|collar|hood|coat|cloak|cap|laces|belt|clothes|trousers|pipe|cigarette)"
_SHAPES: tuple[tuple[Verb, str], ...] = (
    ("give", rf"(?:let )?{_HIM} (?:can |may )?(?:have|keep|take) {_OWN}|(?:here )?(?:{_HIM} )?take my knife"),
    ("give", rf"(?:toss|throw|slide|slip|press|lower|hold|put|push) (?:\w+ )?{_OWN} (?:\w+ )?(?:to {_HIM}|into him s)"),
    ("give", rf"(?:toss|throw|slip|tip) {_HIM}(?: {_OWN}| an? coin|$)|.*{_OWN}.* as an? (?:gift|present)"),
    ("drop", rf"(?:set|put|place|lay|hang|throw|toss|abandon|bury|dump) {_OWN} (?:aside|here|(?:on|in) the \w+$)"),
    ("drop", rf".*{_OWN}.* leave (?:it|them)(?: here| there| behind)?$"),
    (
        "take",
        r"(?:have|keep|bring|carry|lift|put|stuff|slip|stow|tuck|claim) (?:the |that )?box(?:$| along| as| in\w* my)",
    ),
    (
        "attack",
        r"(?:kick|knock|smash|crush|stamp on|stomp on|bite|slug|thump|bash|smack|club|knife|rush|charge|go at"
        rf"|throw a punch at) {_HIM}(?! s "
        r"|.* on the back| over)",
    ),
    (
        "say",
        r"(?:shout|yell|call|curse|swear|complain|grumble|boast|confide|check in)(?: \w+)? (?:to|at|with"
        rf"|in) {_HIM}(?! to )",
    ),
    ("say", rf"let {_HIM} know|(?:am )?sorry|good luck|well done|offer {_HIM} my (?:thanks|condolences|sympathy)"),
    (
        "ask",
        rf"(?:find out|learn) from {_HIM}|(?:see|check|find out) (?:if|whether|what) {_HIM} (?:knows|thinks|has heard)",
    ),
    (
        "gesture",
        r"(?:give|flash|shoot|throw) (?:\w+ ){1,2}(?:an?|my) (?:\w+ )?(?:look|glance|stare|grin|smile|glare|squeeze"
        r"|salute|kick|pat)$|\w+ myself$",
    ),
    (
        "gesture",
        rf"\w+ (?:\w+ )?(?:(?:the |an? )?\w+ (?:on|off|over|from|of) )?(?:my|our|his|her|him s|an?) (?:\w+ )?(?:{BODY}"
        rf"|{_CLOTHES})(?: \w+){{0,4}}$",
    ),
)
_NEEDS = {"give": r"\b(?:knife|coin|tip)\b", "drop": r"\bknife\b", "take": r"\bbox\b", "attack": r"\b(?:him|her)\b"}
_SETTLED = (
    "attack",
    "ask",
    "promise",
    "vow",
    "keep",
    "forsake",
    "abandon",
    "steal",
    "trade",
    "buy",
    "listen",
    "threaten",
)
_WITH_AN_AIM = r"\b(?:so|until|past|across|through|under|without|while|to (?!the |my |him|her|a |me\b))\b"


def masked(heard: Heard, text: str) -> str:
    """The words, with "him", "knife" and "box" for whoever is here, whatever is carried and whatever lies about."""
    words, end = tokens(text), 10**6
    for mention in sorted(mentions(text, subjects_here(heard.game)), key=lambda each: -each.start):
        subject = mention.subject
        ours, loose = subject in carried(heard.game), subject in in_sight(heard.game)
        if mention.end <= end and (isinstance(subject, Person) or (isinstance(subject, Thing) and (ours or loose))):
            words[mention.start : mention.end] = ["knife" if ours else "box" if loose else "him"]
            end = mention.start
    return re.sub(r"\bthe him\b", "him", " ".join(words))


def _verb(heard: Heard) -> Verb:
    said = heard.sentence
    if said.asks or said.quoted or said.verb in _SETTLED:
        return said.verb
    texts = dict.fromkeys(masked(heard, each) for each in (said.clause, said.text))
    shaped = (verb for verb, shape in _SHAPES if any(re.match(shape, text) for text in texts))
    verb = next(shaped, said.verb)
    if verb == "gesture" != said.verb and (said.verb not in ("", "try", "give") or re.search(_WITH_AN_AIM, said.text)):
        verb = said.verb
    if verb not in ("", "try") or not heard.embedding or re.search(_WITH_AN_AIM, said.text):
        return verb
    text = masked(heard, said.text)
    nearness, like = nearest(heard.embedding, text, DEEDS)
    bar = LIKE_AN_EXAMPLE + 0.08 * bool(verb) + 0.02 * max(0, len(text.split()) - 8)
    return like if nearness >= bar and re.search(_NEEDS.get(like, ""), text) and like != "try" else verb


def with_its_sort(heard: Heard) -> Heard:
    said, verb = heard.sentence, _verb(heard)
    if verb == said.verb:
        return heard
    return replace(
        heard, sentence=replace(said, verb=verb, clause=f"{verb} {said.text}" if verb == "give" else said.clause)
    )
