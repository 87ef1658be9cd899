"""Small changes to an author's or a player's words, so that they fit a sentence."""

import re
from collections.abc import Mapping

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


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def spoken(name: str) -> str:
    """An id, as words."""
    return name.replace("_", " ").replace("-", " ")


def as_aim(goal: str) -> str:
    """A hero's goal, however it was typed, as it would follow "sets out to"."""
    aim = re.sub(r"(?i)^(?:I|we) (?:want|need) ", "get ", re.sub(_LEAD_IN, "", goal)).rstrip(".! ")
    aim = re.sub(rf"\b(?:{'|'.join(_THIRD_PERSON)})\b", lambda found: _THIRD_PERSON[found[0]], aim)
    return aim[:1].lower() + aim[1:]
