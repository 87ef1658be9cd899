"""The shape of a typed line: who acts, its verb, whether it asks or quotes, and what it says that it does not do."""

import re
from collections.abc import Sequence

from solo_engine.core.values import Value
from solo_engine.dunemaster.offline.verbs import Verb, plain_form, verb_of

_FILLER = (
    r"(?:ok(?:ay)?|so|well|h+m+|u+[mh]+|oh|ah|right|alright|all right|fine|actually|now|then|next|first|and|but|please"
    r"|maybe|perhaps|just|also|no(?=,)|nah|yes|yeah|sure|wait(?=,| (?:what|who|where|how|why))|ooc|dm|gm|sorry(?=,)"
    r"|hey(?=,)|not that(?=,)|nope|i said|i meant?|excuse me|pardon me|screw it"
    r"|again)"
)
_SUBJECT = r"(?:(?:can|could|may|shall) (?:i|we)|i|we|let's|let me|let us|my character|time to|how about (?:i|we))"
_INTENT = (
    r"(?:will|would like to|would love to|would rather|would(?= \w+)|want to|wish to|(?:am |are )?going to|need to"
    r"|have to|should"
    r"|(?:try|tries|trying|attempts?|decides?|choose|start|begin|proceed|intend|plan) (?:to|and)"
    r"|(?:try|start|begin)(?= \w+ing)"
    r"|roll (?:to|for|(?:\w+ ){1,3}to|an?(?= attack))|(?:take|spend) a (?:moment|minute|second) to"
    r"|(?:think|guess) (?:i|we)"
    r"|am(?= \w+ing)|are(?= \w+ing)|go (?:ahead )?and|(?:bend|reach|kneel|crouch|stoop|lean) (?:down |over |in "
    r"|out )?(?:and|to)|turn to(?= look| face)|stop (?:to|and)|all|both|do(?= \w+ly)"
    r"|(?!(?:app|ral|bul|rep|supp)ly)\w{3,}ly)"
)
_LEAD_IN = re.compile(rf"(?:(?:{_FILLER}|{_SUBJECT}|{_INTENT})[,.:!]* )+")
_OPENING = re.compile(rf"(?:{_FILLER}[,.:!]* )+")
_QUESTION = re.compile(
    r"(?:what|who|whom|whose|where|why|how|when|which|is|are|was|were|does|did|am|has|any|anything(?! but)|anyone"
    r"|(?:do|have|will|would|should) (?:i|we|you|they|he|she|it)|(?:can|could) (?:you|he|she|they)"
    r"|do (?:any|the|these|those|people|your|his|her)(?= \w+ \w)|(?:will|would|could) (?:the|this|that|an?|my|there)"
    r"|can (?:the|anyone|anybody)"
    r"|can (?:i|we) (?:see|hear|make out|spot|tell (?:from|if|whether)))\b"
)
_CLAUSE_ENDS = r"(?=[,.;]| (?:and|but|i|we) |$)"
_NEGATED = re.compile(
    r"\b(?:rather than|instead of|(?:do |will |am |are )?not(?: going to)?|don't|won't|never(?! mind)|refuse(?: to)?"
    r"|avoid"
    r"|decline(?: to)?|(?:anything|anywhere) but|doesn't want|forget(?= the| about)|^no(?= \w+ing| more)|skip"
    rf"|steer clear of|stay (?:off|away from)|without(?= \w+ing))\b(.*?){_CLAUSE_ENDS}"
)
_REPORTS = re.compile(r"\b(?:ask|tell|say|promise|swear|vow|explain|claim|that|why|if|whether|convince|persuade)\b")
_QUOTE = re.compile(r"[\"“](.+?)(?:[\"”]|$)|(?:^|(?<= ))'(.+)'(?!\w)")
_PRELUDES = ("", "gesture", "go", "wait", "look", "take")
"""Verbs that often only lead up to the real one, as in "I walk over and ask her"."""

_AFTERTHOUGHTS = (("take", "say"), ("take", "look"), ("gesture", "wait"))
_LIGHT_VERB = (
    r"(?:take|have|get) (?:\w+'? ){1,3}(?=(?:sniff|read|listen|rest|nap|peek|stroll|walk|swig|sip|bow|stretch)\b)"
)


class Sentence(Value, kw_only=True):
    """`text` is the line less what is `shunned`. `clause` is the part of it that starts with the main verb.

    `actor` is the member of the party who is told to act, and `hailed` is a name that the line calls out to.
    """

    text: str
    clause: str
    verb: Verb
    asks: bool = False
    quoted: str = ""
    shunned: str = ""
    actor: str = ""
    hailed: str = ""

    @property
    def rest(self) -> str:
        return self.clause.partition(" ")[2]


def parse(line: str, party: Sequence[str], people: Sequence[str]) -> Sentence:
    """The line and the names are folded. `people` are the words by which anyone here may be hailed."""
    text = _past(_OPENING, line.strip(" *()[]>"))
    text = re.sub(r"^(?:i|we) (?:would like|want|need) (?=an? (?:\w+ )?(?:word|look|rest|nap|chat))", "have ", text)
    quoted = next(filter(None, quote.groups())) if (quote := _QUOTE.search(text)) else ""
    hailed, text = _hailing(text, people)
    if not quoted and (last := re.fullmatch(r"[^?]+[,.] ((?:how|what) (?:do|can|should) (?:i|we) .*)", text)):
        text = last[1]
    if _QUESTION.match(text) and not re.match(r"how about|when .*, (?:i|we) ", text):
        return Sentence(text=text.strip(" ?.!"), clause=text.strip(" ?.!"), verb="", asks=True, hailed=hailed)
    asks = text.rstrip('"”').endswith("?") or bool(re.match(r"(?:can|could) (?!i |we )", text))
    actor, text = _ordering(text, party)
    shunned, text = _shunning(text)
    clause = _main_clause(_QUOTE.sub(" ", text) if quoted else text)
    verb = verb_of(clause)
    if quoted and not _QUOTE.sub("", text).strip(" ,."):
        clause, verb = f"say {quoted}", "say"
    if (
        hailed in party
        and verb not in ("", "say", "ask", "recruit", "wait")
        and not text.startswith(("you", "i ", "we "))
    ):
        actor, hailed = hailed, ""
    if hailed and verb not in (
        "ask",
        "promise",
        "vow",
        "keep",
        "forsake",
        "give",
        "take",
        "recruit",
        "trade",
        "threaten",
    ):
        verb = "say"
    asks = asks and (not verb or bool(quoted))
    return Sentence(
        text=_past(_LEAD_IN, text), clause=clause, verb=verb, asks=asks, quoted=quoted, shunned=shunned, actor=actor,
        hailed=hailed,
    )  # fmt: skip


def _past(opening: re.Pattern[str], text: str) -> str:
    return text[found.end() :] if (found := opening.match(text)) else text


def _hailing(text: str, people: Sequence[str]) -> tuple[str, str]:
    names = "|".join(map(re.escape, sorted(people, key=len, reverse=True)))
    found = re.match(rf"((?:\w+ )?(?:{names}))(?:[,:!] | (?={_QUESTION.pattern}))(.+)", text)
    if found and not verb_of(plain_form(found[1].partition(" ")[0])) and not _QUESTION.match(text):
        return found[1], found[2]
    if found := re.fullmatch(rf"(.+), ((?:\w+ )?(?:{names}))([?.!]*)", text):
        return found[2], found[1] + found[3]
    if (
        found := re.match(rf"([a-z]+)(?:, (?={_QUESTION.pattern})| (?=how \w+ (?:have|do|are) ))(.+)", text)
    ) and not verb_of(found[1]):
        return found[1], found[2]
    return "", text


def _ordering(text: str, party: Sequence[str]) -> tuple[str, str]:
    plain = _past(_LEAD_IN, text)
    for name in party:
        who = rf"(?:the )?{re.escape(name)}"
        order = (
            rf"(?:(?:have|let|send|get|order) {who}(?: to)?|(?:ask|tell) {who} to|{who}(?: should| will| can|,)?) (.+)"
        )
        if (found := re.fullmatch(order, plain)) and not re.match(
            r"go home|go away|leave$|stay|home|away|be |not |have |keep ", found[1]
        ):
            return name, found[1]
    return "", text


def _shunning(text: str) -> tuple[str, str]:
    """A "not" inside reported speech belongs to the speech."""
    found = _NEGATED.search(text)
    if not found or _REPORTS.search(text[: found.start()]) or '"' in text[: found.start()]:
        return "", text.strip(" ?.!")
    rest = f"{text[: found.start()]} {text[found.end() :]}"
    rest = re.sub(r"^(?:(?:i|we|let's|and|but|will|am|are)\b|[ ,.;])+", "", " ".join(rest.split()))
    return found[1].strip() or found[0], rest.strip(" ,?.!")


def _main_clause(text: str) -> str:
    breaks = [
        0,
        *(found.end() for found in re.finditer(r"[,.;:!] | and | before | so i can | to (?=ask|see|look|talk)", text)),
    ]
    clauses = [_from_its_verb(text[start:]) for start in breaks]
    own = [each for each in clauses if verb_of(each)]
    leading = (each for each in own if verb_of(each) not in _PRELUDES)
    deeds = [each for each in own if verb_of(each) not in ("gesture", "go")]
    if len(own) > 1 and verb_of(own[0]) == "gesture" and re.match(r"(?:draw|ready) ", own[0]):
        return re.sub(r"^(?:rush|charge)", "attack", own[1])
    if len(own) > 1 and (verb_of(own[0]), verb_of(own[1])) in _AFTERTHOUGHTS:
        return own[0]
    return next(leading, "") or next(iter(deeds), "") or (own or clauses)[0]


def _from_its_verb(text: str) -> str:
    clause = _past(re.compile(_LIGHT_VERB), _past(_LEAD_IN, text.strip()).strip(" ,?.!"))
    clause = re.sub(r"^get (?=(?:\w+ ){1,3}to (?!the |an? |my |safety))", "persuade ", clause)
    first, space, rest = clause.partition(" ")
    return plain_form(first.rstrip(",")) + space + rest
