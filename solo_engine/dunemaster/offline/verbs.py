"""The verbs that open each kind of move."""

import re
from functools import cache
from typing import Literal

from solo_engine.dunemaster.offline.lexicon import IRREGULAR, MANNERS, stem

Verb = Literal[
    "", "look", "listen", "search", "ask", "say", "go", "take", "steal", "drop", "give", "buy", "trade", "use", "eat",
    "promise", "vow", "keep", "forsake", "recruit", "dismiss", "threaten", "attack", "sleep", "wait", "gesture",
    "abandon", "try",
]  # fmt: skip

_MY = r"(?:my|our|the|his|her|their|that|this|an?)"
_OATH = r"(?:promise|vow|oath|word|pledge)"
_ALONG = r"(?:join|come (?:with|along)|follow (?:me|us)|travel with|tag along|accompany|team up)"
BODY = (
    r"(?:head|jaw|heels?|back|lips?|palms?|fists?|hips|toes?|foot|knees?|cheeks?|forehead|breath|tongue|nails|nose"
    r"|hair|ears?|chin"
    r"|beard|hands?|arms?|eyes?|eyebrows?|knuckles|neck|brow|face|hat|throat|fingers?|legs"
    r"|feet|shoulders?|teeth)"
)
PATTERNS: tuple[tuple[Verb, str], ...] = (
    ("keep", rf"(?:keep|fulfil+|honou?r|make good on|complete|deliver on) {_MY} {_OATH}"),
    ("forsake", rf"(?:break|abandon|forget|drop|renounce|go back on|give up(?: on)?|take back) {_MY} {_OATH}"),
    (
        "abandon",
        r"give up(?! my| the (?!quest|mission|job))|retire|(?:go|head|walk) (?:back )?home|quit$"
        r"|call it (?:a day|quits)"
        rf"|(?:abandon|quit|end|forget|call off|walk away from) {_MY} (?:whole )?(?:quest|mission|adventure|job|heist"
        r"|story)",
    ),
    ("recruit", rf"recruit|hire|enlist|{_ALONG}|(?:ask|invite|persuade|convince|want|get|beg|tell) .*\b{_ALONG}"),
    ("recruit", r"(?:take|bring|invite) (?!an? |some |one of )(?:\w+ ){1,3}(?:along|with (?:me|us))$"),
    (
        "dismiss",
        r"dismiss|part ways|send .*\b(?:home|away|back)$|tell .* to (?:go home|go away|leave|stay)|leave .* behind",
    ),
    (
        "gesture",
        r"(?:shake|scratch|rub|wipe|raise|roll|crack|fold|cross|tip|clear|close|shut|hang|bow|stretch|ruffle|tap|snap"
        r"|grit|hold"
        r"|throw) "
        rf"(?:up )?(?:\w+'s |{_MY} |the \w+ (?:from|off|out of) {_MY} )?{BODY}(?: .{{0,24}})?$"
        r"|take (?:a (?:deep |long )?breath|a bow|off my|a seat)"
        r"|(?:draw|sheathe|ready|polish|sharpen|clean|adjust|tighten|straighten) (?:my|our)|do nothing"
        r"|help .* (?:up|to \w+ feet)|give .* a "
        r"(?:hug|wink|nod|smile|wave|kiss|pat|thumbs)|blow .*kiss|dust myself",
    ),
    (
        "sleep",
        r"sleep|nap|doze|camp|have a (?:\w+ )?(?:nap|sleep)|(?:make|set up|pitch) camp|go to (?:sleep|bed)|take a nap"
        r"|bed down|turn in"
        r"|get some sleep",
    ),
    ("sleep", r"(?:rest|wait|stay) (?:here )?(?:until|till|for the) (?:the )?(?:morning|dawn|tomorrow|night)"),
    (
        "wait",
        r"z$|wait|rest|pause|linger|relax|bide|(?:take|have) a (?:\w+ )?(?:rest|break|breather|moment|minute)"
        r"|take five|sit .* for (?:an|a) (?:hour|while)|(?:stop|sit|sit down) for a (?:\w+ )?(?:rest|breather|bit"
        r"|while|minute)|catch (?:my|our) breath"
        r"|pass (?:the |some )?time|stay (?:put|here|still|where)|hang (?:around|about|back)",
    ),
    ("listen", r"listen|eavesdrop|hear|(?:put|press) (?:my|an) ear"),
    (
        "search",
        r"search|rummage|ransack|scour|comb|investigate|(?:look|hunt|check|feel|scan)(?: \w+){0,3} for|rifle"
        r"|(?:go|look|dig) through (?:his|her|their)|(?:check|look) (?:under|behind)(?= the \w+$)|poke (?:a)?round",
    ),
    (
        "look",
        r"x|l|look|examine|inspect|study|read|check|peer|peek|glance|gaze|stare|squint|watch|observe|survey|scan|view"
        r"|(?:(?:roll|make an?) )?perception|put (?:my|your|an) eye|test|keep an eye|make out"
        r"|(?:run|cast) (?:my|an?) (?:eyes?|fingers?|hands?) (?:over|along)|describe|see|smell"
        r"|sniff|touch|feel|admire|eye|count|size|scrutini[sz]e"
        r"|take (?:in|stock)"
        r"|(?:take|have|get) (?:a|another) (?:\w+ )?(?:look|peek|glance)",
    ),
    ("steal", r"steal|pickpocket|pinch|nick|swipe|filch|pilfer|rob|snatch|pick (?:\w+ ?'s|his|her|their) pocket"),
    ("trade", r"trade|barter|(?:swap|exchange|offer) .*\bfor|sell|(?:give|offer) .* in (?:exchange|return)"),
    ("buy", r"buy|purchase|pay for|(?:pay|offer) .* for"),
    (
        "promise",
        r"promise|(?:swear|pledge|vow) to (?:him|her|them|you)|give .*\bmy word|you have my word|make .*promise",
    ),
    ("vow", r"vow|swear(?! at| loudly| under)|pledge|resolve|(?:make|take) (?:an?|this) (?:\w+ )?(?:vow|oath)"),
    ("threaten", r"threaten|intimidate|menace|bully|scare|frighten"),
    (
        "attack",
        r"attack|hit(?! the road)|strike(?! up| a )|stab|slash|punch|kill|fight|murder|slay|slap|strangle|behead"
        r"|assault|shoot|beat"
        r"|tackle|squash|throttle|wring (?:[\w']+ ){1,2}neck|go for|wade in swinging|lunge|swing (?:at|my)|open fire"
        r"|fire (?:at|on)"
        r"|headbutt|take a (?:swing|shot|stab) at|(?:start|pick) a fight",
    ),
    ("ask", r"ask|question|hail|enquire|inquire|quiz|interrogate|consult|press .* (?:about|on|for)"),
    (
        "say",
        r"say|tell|talk|speak|chat|greet|hello|hi|hey|thank|thanks|whisper|reply|answer|introduce|compliment|insult"
        r"|mock"
        r"|(?:re)?assure|admit|confess|remark|comment|remind|express|complain|grumble|boast|respond|comfort|console"
        r"|chide|scold"
        r"|point out|inform|call (?:up|down|to|hello|good)|have a (?:\w+ )?(?:word|chat)|wonder aloud|apologi[sz]e"
        r"|sorry|forgive|joke"
        r"|mutter|murmur|warn|wish(?! for)"
        r"|converse"
        r"|strike up|tease|congratulate|call out|bid|praise"
        r"|good (?:morning|day|evening|night)|goodbye|farewell|greetings|make small talk|flirt|agree|mention",
    ),
    (
        "drop",
        r"drop|discard|ditch|(?:put|set|lay) (?:.* )?down|(?:throw|toss) (?:.* )?away|get rid of|leave (?:my|our)"
        r"|let .* (?:fall|drop)",
    ),
    ("give", r"give|hand|offer|donate|present|lend|share|feed|pass|gift|pay|return .* to"),
    ("give", r"(?:toss|throw|slide|slip|lower) (?:my|our) .* to (?:him|her|them|the .*|\w+)$"),
    (
        "take",
        r"take|get|pick (?:one|some|an?)(?! lock| fight)|fish (?!for)\w+|salvage|grab|pick (?:.* )?up|pocket|collect"
        r"|gather|fetch|scoop|pluck|borrow"
        r"|retrieve|loot|help myself",
    ),
    ("eat", r"eat|drink|sip|swig|chew|taste|nibble|munch|gulp|swallow|have a (?:drink|sip|bite|snack)"),
    ("use", r"use|apply|wear|put on(?= my| the)|wield|show|open|unfurl|equip"),
    (
        "go",
        r"go|walk|head|return|enter|leave|exit|travel|move|approach|visit|step|wander|stroll|proceed|continue|retrace"
        r"|back|double back|retreat|descend|(?:hit|take) the road|onwards?|(?:carry|press|push) on"
        r"|keep (?:going|walking|moving)|set (?:off|out)|make (?:my|our) way"
        r"|turn (?:back|a?round)|(?:north|south|east|west|n|s|e|w)$|explore|backtrack",
    ),
    (
        "gesture",
        r"smile|grin|nod|shrug|sigh|wave|laugh|chuckle|cry|weep|sob|yawn|wink|bow|kneel|sit|stand|lean|hum|whistle|sing"
        r"|dance|clap|cheer|frown|scowl|glare|blush|cough|spit|stretch|pray|meditate|think|ponder|wonder|hug|embrace"
        r"|pat"
        r"|pet|stroke|kiss|salute|point|pace|shiver|shudder|groan|curtsy|breathe|swear|lie down|scratch|smirk|wince"
        r"|gasp"
        r"|tremble|fidget|twiddle|daydream|snort|giggle|mourn|grimace|applaud|beckon|blink|skim|tap|ruffle|tickle"
        r"|nudge|crouch|knock (?:\w+ly|on|twice)|freeze|gulp$|settle|squat|doodle|sneeze|scream|growl",
    ),
    ("try", "|".join(each.words.replace(" ", "|") for each in MANNERS.values())),
)
"""The first that fits the start of a clause decides."""


@cache
def known_words() -> frozenset[str]:
    return frozenset(word for _, pattern in PATTERNS for word in re.findall(r"(?<![\\\w])[a-z]{2,}", pattern))


@cache
def _plain_forms() -> dict[str, str]:
    return {stem(word): word for word in sorted(known_words(), key=len, reverse=True)} | {"goe": "go"}


def plain_form(word: str) -> str:
    """A verb as the patterns spell it: "looks" and "looking" are "look"."""
    if word in IRREGULAR or word in known_words() or not word.endswith(("s", "ing", "ed")):
        return IRREGULAR.get(word, word)
    return _plain_forms().get(stem(word), word)


@cache
def _compiled() -> list[tuple[Verb, re.Pattern[str]]]:
    return [(verb, re.compile(rf"(?:{pattern})(?![\w'])")) for verb, pattern in PATTERNS]


def verb_of(clause: str) -> Verb:
    return next((verb for verb, pattern in _compiled() if pattern.match(clause)), "")
