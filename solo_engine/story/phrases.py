"""Small changes to an author's or a player's words, so that they fit a sentence."""

import re
from collections.abc import Mapping, Sequence

PLACEHOLDER = re.compile(r"\{(\w+)\}")
_WISH = r"(?:(?:I|we|s?he|they)(?:['’]d| would)? )?(?:wants?|wish(?:es)?|hopes?|needs?|means?|plans?|intends?|like)"
_LEAD_IN = rf"(?i)^(?:(?:{_WISH} |(?:\w+ )?(?:goal|dream|aim) is )?to |(?:I|we)(?: will| must| shall|['’]ll) )"
_THIRD_PERSON = {
    "I am": "they are",
    "I was": "they were",
    "I'm": "they're",
    "I": "they",
    "myself": "themselves",
    "my": "their",
    "our": "their",
    "me": "them",
}


def filled(text: str, words: Mapping[str, str]) -> str:
    """Text with each known {name} replaced. What goes in is never read for more."""

    def word(match: re.Match[str]) -> str:
        found = words.get(match[1].lower(), match[0])
        return sentence(found) if match[1][0].isupper() else found

    return PLACEHOLDER.sub(word, text) if words else text


def capitalised(text: str) -> str:
    """Text in which each {name} that opens a sentence asks for a capital."""
    return re.sub(r"(^|[.!?] )\{(\w)", lambda found: f"{found[1]}{{{found[2].upper()}", text)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def uncapitalised(text: str) -> str:
    return text[:1].lower() + text[1:]


def in_passing(name: str) -> str:
    """A name as it stands in mid-sentence."""
    return re.sub(r"^(?:The|An?|Some) ", lambda article: article[0].lower(), name)


def owning(name: str) -> str:
    return in_passing(name) + ("'" if name.endswith("s") else "'s")


def plain_name(name: str) -> str:
    """A plain thing's name in mid-sentence. It keeps a capital that looks meant: Sool's pen, Pot of Plenty."""
    first, *rest = name.split() or [""]
    meant = first.endswith(("'s", "’s")) or first[1:] != first[1:].lower() or (rest and rest[-1].istitle())
    return in_passing(name) if meant else uncapitalised(name)


def the(name: str) -> str:
    """A thing's name with its article, unless it is somebody's."""
    name = re.sub(r"^(?:the|an?|some|my) ", "", plain_name(name))
    return name if re.match(r"[A-Z]\S*['’]s |your ", name) else f"the {name}"


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def stopped(text: str) -> str:
    """Text with a full stop, unless it ends in one or the like."""
    return text if re.search(r"[.?!…][\"”'’]?$", text) else f"{text}."


def spoken(name: str) -> str:
    """An id, as words."""
    return name.replace("_", " ").replace("-", " ")


def as_aim(goal: str) -> str:
    """A hero's goal, however it was typed, as it would follow "sets out to"."""
    aim = re.sub(r"(?i)^(?:I|we) (?:want|need) ", "get ", re.sub(_LEAD_IN, "", goal)).rstrip(".! ")
    aim = re.sub(rf"\b(?:{'|'.join(_THIRD_PERSON)})\b", lambda found: _THIRD_PERSON[found[0]], aim)
    return uncapitalised(aim)


def as_an_order(wish: str) -> str:
    """A goal without its "I want to"."""
    return sentence(re.sub(rf"{_LEAD_IN}|^(?:I|we) (?:set out|am going|are going) to ", "", wish))


def is_a_phrase(text: str) -> bool:
    """Whether it can stand between commas. An imported person is described in whole sentences."""
    return 0 < len(text) < 90 and not text.endswith(".") and not re.search(r"[:\n]|\. ", text)


def opening_of(text: str, longest: int = 240) -> str:
    """As much of a description's first line as is short enough, cut at the end of a sentence or a clause."""
    line = text.partition("\n")[0]
    if len(line) <= longest:
        return line
    ends = (line.rfind(mark, longest // 4, longest) for mark in (". ", ", ", " "))
    return f"{line[: next((end for end in ends if end > 0), longest)]}."
