"""What a premise asks for, read from its words: the shape of the goal, what is sought, where, and who is in the way."""

import re
from collections.abc import Iterable
from typing import Literal

from solo_engine.core.names import fold
from solo_engine.core.values import Value, replace
from solo_engine.story.phrases import uncapitalised
from solo_engine.story.setting import Shape

VERBS: dict[Shape, str] = {
    "solve": "find out|work out|solve|investigate|uncover|learn|prove|expose|unmask|explain|clear",
    "rescue": "rescue|free|liberate|release|ransom|spring",
    "find": "search for|look for|track down|hunt down|find|locate|seek|track|trace|discover|recover|retrieve|fetch",
    "steal": "steal back|take back|get back|win back|steal|rob|pinch|snatch|loot|burgle",
    "win": "compete in|win|earn",
    "escape": "get out of|get away from|break out of|escape from|flee from|get off|escape|flee|leave|survive",
    "build": "set up|build|rebuild|found|open|mend|repair|restore|relight|fix|forge|make|raise|invent",
    "avenge": "revenge for|vengeance for|avenge",
    "deliver": "deliver|carry|bring|escort|smuggle|transport|return|guide|take|get",
    "stop": "stop|prevent|foil|halt|end|destroy|break|thwart|burn|spoil|silence|sabotage|lift|cure",
    "protect": "protect|defend|guard|save|keep|hide",
    "defeat": "revenge on|vengeance on|bring down|take down|kill|slay|defeat|overthrow|depose|beat|outwit",
}
"""The verbs that give a goal each shape. Like the lists below, they are parts of patterns."""
PASSIVES: dict[Shape, str] = {
    "find": "missing|lost|vanished|disappeared|gone",
    "rescue": "kidnapped|captured|taken|arrested|imprisoned|abducted",
    "steal": "stolen",
    "avenge": "murdered|killed|betrayed",
}
OTHER_VERBS = "become|marry|reach|cross|climb|explore|wake|bury|turn|pay|sell|see|lead|unite|tame|catch|help|go|be"
PEOPLE = (
    "sister|brother|mother|father|daughter|son|wife|husband|friend|cousin|uncle|aunt|niece|nephew|twin|child|mentor|"
    "master|lover|partner|grandmother|grandfather|prince|princess|king|queen|heir|witness|captain|apprentice|boy|girl|"
    "midwife|ambassador|doctor|scientist|pilot|prisoner|hostage|mapmaker|singer|teacher|baby|heiress|"
    "widow|bride|boxer|reporter|engineer|navigator|astronaut"
)
VILLAINS = (
    "baron|baroness|duke|duchess|lord|lady|count|countess|emperor|empress|sultan|vizier|witch|wizard|sorcerer|dragon|"
    "bandit|pirate|raider|slaver|cultist|thief|warlord|general|governor|mayor|boss|rival|enemy|tyrant|priest|bishop|"
    "sheriff|merchant|banker|smuggler|giant|demon|man|woman|gangster|admiral|warden|necromancer|goblin|orc|"
    "collector|landlord|landlady|moneylender|lawyer|judge|inspector|commander|colonel|chief|chancellor|minister|"
    "regent|usurper|assassin|hunter|killer|kidnapper|vampire|ogre|troll|stepmother|stepfather|neighbour|neighbor"
)
BANDS = "mob|gang|cult|guild|company|corporation|empire|army|police|council|syndicate|horde|church|government"
UNNAMED: dict[Shape, str] = {
    "escape": "this place",
    "avenge": "your good name",
    "win": "the prize",
    "solve": "the mystery",
}
"""What is sought, in a goal of this shape that names nothing."""
CRIMES = {
    "killed": "killing",
    "murdered": "murder",
    "poisoned": "poisoning",
    "shot": "shooting",
    "stole": "theft",
    "robbed": "robbing",
    "kidnapped": "kidnapping",
    "betrayed": "betrayal",
    "framed": "framing",
    "burned": "burning",
    "sabotaged": "sabotage",
}
LONGEST_PHRASE, LONGEST_AIM = 50, 90
_BREAK = (
    r"(?:from|before|after|who|whom|whose|which|that|where|when|and|but|so|to|into|in|at|on|across|through|over|with|"
    r"without|by|against|despite|for|because|back|while|until|out|off|home|alive|safe|safely|under|past|is|was|has)\b"
)
_PHRASE = rf"(?!{_BREAK})[\w'’-]+(?: (?!{_BREAK})[\w'’-]+){{0,6}}"
_NAME = r"(?!I\b)[A-ZÀ-Þ][\w'’-]+(?: (?:of )?(?:the )?[A-ZÀ-Þ][\w'’-]+)*"
_YOURS = {"my": "your", "our": "your", "me": "you", "us": "you", "myself": "yourself", "i": "you"}


class Premise(Value, kw_only=True):
    """`aim` follows "to". What is `sought` may be a person or a thing, and is then `described`."""

    text: str = ""
    aim: str = "see this through"
    shape: Shape = "other"
    sought: str = ""
    sought_is: Literal["", "person", "thing"] = ""
    described: str = ""
    rival: str = ""
    place: str = ""
    friend: str = ""
    friend_is: str = ""
    deadline: str = ""
    """As it follows "before"."""


def read_premise(text: str) -> Premise:
    """Whatever cannot be read is left empty, for the player or the dice to fill."""
    line = text[:600].lower() if text.isupper() else text[:600]
    premise = _passive(_active(Premise(text=text), line), line)
    premise = replace(premise, place=_place(premise, line))
    premise = replace(premise, rival=_rival(premise, line))
    taken = " ".join((premise.sought, premise.rival, premise.place))
    beside = r"(?:with|for|and|[Hh]elps?|before(?= my [\w ]+['’]s ))"
    company = re.findall(rf"\b{beside} (?:(my (?:[a-z]+ )?[a-z]+),? )?({_NAME})", line)
    named = ((_yours(kin), re.sub(r"['’]s\b.*", "", name)) for kin, name in company)
    kin, friend = next(((kin, name) for kin, name in named if name not in taken), ("", ""))
    return replace(premise, friend=friend, friend_is=kin, deadline=_deadline(line))


def _deadline(line: str) -> str:
    found = re.search(rf"(?i)\b(?:before|in time for) ([^.,;:!?]{{3,{LONGEST_AIM}}})(?:[.,;:!?]|$)", line)
    return _yours(found[1].strip()) if found else ""


def seeking(premise: Premise, phrase: str) -> Premise:
    """The premise, with these words as what is sought."""
    phrase = _definite(phrase)
    kin = re.fullmatch(rf"(?i)((?:the|your) (?:[\w-]+ )*?(?:{PEOPLE}))(?:,? ([\w'’-]+(?: (?-i:[A-Z])\w+)?))?", phrase)
    if kin and premise.shape in ("find", "rescue", "avenge", "deliver", "protect", "defeat"):
        name = kin[2].title() if kin[2] and kin[2].islower() else kin[2]
        return replace(premise, sought=name or phrase, sought_is="person", described=kin[1] if name else "")
    named = bool(re.fullmatch(_NAME, phrase))
    if premise.shape in ("rescue", "defeat") or (named and premise.shape in ("find", "avenge", "deliver")):
        return replace(premise, sought=phrase, sought_is="person")
    return replace(premise, sought=phrase, sought_is="thing" if premise.shape in ("steal", "deliver") else "")


def as_a_rival(phrase: str) -> str:
    """A rival is one person, so a band is known by its chief."""
    name = _definite(phrase)
    return f"the chief of {name}" if re.fullmatch(rf"(?:the|your) [a-z -]*(?:[^sui]s|\b(?:{BANDS}))", name) else name


def _one_of(words: Iterable[str]) -> str:
    """A pattern for words that are then looked up. Without (?a), ignoring case would let a Turkish dotless i match."""
    return f"(?a:{'|'.join(words)})"


def _yours(text: str) -> str:
    return re.sub(rf"(?i)\b{_one_of(_YOURS)}\b", lambda found: _YOURS[found[0].lower()], text)


def _definite(phrase: str) -> str:
    phrase = re.sub(r"(?i)^(?:an?|some|the|his|her|their) ", "the ", _yours(phrase.strip(" .!?")))[:LONGEST_PHRASE]
    bare = phrase[:1].islower() and not re.match(r"(?:the|your|this|every|all)\b", phrase)
    return f"the {phrase}" if bare else phrase


def _verb(line: str, verbs: str) -> re.Match[str] | None:
    """The first of these verbs, bare or as it follows "she". After an article it is a noun."""
    forms = _one_of(re.sub(r"^\w+", r"\g<0>(?:e?s)?", each) for each in verbs.split("|"))
    return re.search(rf"(?i)(?<!\bthe )(?<!\ba )(?<!\bmy )(?<!\bwas )\b({forms})\b(?=(?: (.*))?)", line)


def _aim(found: re.Match[str], verbs: str) -> str:
    first, _, particle = found[1].lower().partition(" ")
    known = {each.split()[0] for each in verbs.split("|")}
    verb = next(each for each in (first, first[:-1], first[:-2]) if each in known)
    verb = f"take {verb}" if verb in ("revenge", "vengeance") else verb
    rest = re.split(r"[.;:!?]| (?:before|because|but|while|so that)\b|, (?:who|which|and)\b", found[2] or "")[0]
    aim = _yours(" ".join(filter(None, (verb, particle, rest.strip(" ,")))))
    return aim if len(aim) <= LONGEST_AIM else aim[:LONGEST_AIM].rpartition(" ")[0]


def _active(premise: Premise, line: str) -> Premise:
    tables: list[tuple[Shape, str]] = [*VERBS.items(), ("other", OTHER_VERBS)]
    verbs = [(found, shape, words) for shape, words in tables if (found := _verb(line, words))]
    if not verbs:
        return premise
    found, shape, words = min(verbs, key=lambda each: (each[0].start() + _feeble(each[0]), -len(each[0][1])))
    rest = found[2] or ""
    shape = _by_its_direction(rest) if _feeble(found) and shape == "deliver" else shape
    premise = replace(premise, aim=_aim(found, words), shape=shape)
    phrase = object_found[0] if (object_found := re.match(_PHRASE, rest)) else ""
    if shape == "solve" and re.match(r"(?i)(?:who|what|why|where|how|whether)\b", rest):
        return replace(premise, sought=_the_crime(premise.aim))
    if shape == "other" or not phrase:
        return premise
    if apposed := re.match(rf", ({_NAME})", rest[len(phrase) :]):
        phrase += f" {apposed[1]}"
    if shape == "steal" and (kin := seeking(replace(premise, shape="find"), phrase)).sought_is == "person":
        return replace(kin, shape="rescue") if "back" in rest.split() else seeking(premise, phrase)
    premise = seeking(premise, phrase)
    freed = premise.sought_is == "person" and (fold(found[1]).startswith("save") or re.search(r"\bout\b", rest))
    return replace(premise, shape="rescue") if freed else premise


def _by_its_direction(rest: str) -> Shape:
    """What "get" and "take" mean depends on which way the thing goes."""
    if re.search(r"\b(?:to|into|across|over|through|home|out|past|off|there)\b", rest):
        return "deliver"
    return "steal" if re.search(r"\b(?:back|from)\b", rest) else "other"


def _the_crime(aim: str) -> str:
    """A question cannot stand inside another, so a mystery is known by its crime."""
    found = re.search(rf"(?i)\bwho ({_one_of(CRIMES)}) ({_PHRASE})", aim)
    if not found:
        return UNNAMED["solve"]
    name = re.search(rf"\b(?:{PEOPLE}) ({_NAME})$", found[2])
    return f"the {CRIMES[found[1].lower()]} of {name[1] if name else found[2]}"


def _feeble(found: re.Match[str]) -> int:
    """Such a verb gives way to any that follows it: "get revenge on", "help me find"."""
    return 1000 if re.fullmatch(r"(?i)(?:get|take|help|go|be|make)(?:e?s)?", found[1]) else 0


def _passive(premise: Premise, line: str) -> Premise:
    """A premise may say what has happened, and leave the goal to be understood."""
    if premise.sought and not re.fullmatch(r"the (?:it|them|him)|the ?|the her", premise.sought):
        return premise
    for shape, words in PASSIVES.items():
        aux = r"(?:(?:is|are|was|were|has|have|been|being|went|gone|got) )"
        if found := re.match(rf"(?i)([\w'’ -]{{2,50}}?),? {aux}+(?:{words})\b", line):
            premise = seeking(replace(premise, shape=shape), uncapitalised(found[1]) if " " in found[1] else found[1])
            return replace(premise, aim=f"{'get back' if shape == 'steal' else shape} {premise.sought}")
    return replace(premise, sought="", sought_is="")


def _place(premise: Premise, line: str) -> str:
    """Where it must end. A bare name after "from" is more often a captor's."""
    found = re.search(rf"\b(?:(?:in|at|to|into|inside|on|beneath|under) (?:the )?|from the ){_NAME}", line)
    place = found[0].partition(" ")[2] if found else ""
    return "" if place in premise.sought or premise.shape == "escape" else place[:40]


def _rival(premise: Premise, line: str) -> str:
    verb = r"(?= (?:[a-z]+s|can|does|do|will|has|have)\b)"
    for pattern in (rf"\b(?:against|despite|by|from) ({_PHRASE})", rf"\bbefore ({_NAME}|(?:the|my) \w+){verb}"):
        for phrase in re.findall(pattern, line):
            is_someone = re.search(rf"(?i)\b(?:{PEOPLE}|{VILLAINS}|{BANDS})s?\b", phrase) or re.fullmatch(_NAME, phrase)
            if is_someone and phrase != premise.place and phrase not in premise.sought:
                named = re.search(rf"\b(?:{PEOPLE}|{VILLAINS}) ({_NAME})$", phrase)
                return named[1] if named else as_a_rival(phrase)
    return ""
