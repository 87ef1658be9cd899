"""The lists in a card's description, such as [Mara's Personality= "kind", "dry"] and Likes("tea" + "maps")."""

import re

from solo_engine.core.values import Value

_BRACKETED = re.compile(r"\[([^\[\]=:(]*[=:(][^\[\]]*)\](?!\()")
_CALL = re.compile(r'^\W{0,3}(\w[\w \']{0,30})\(("[^()]*)\)\W{0,4}$', re.M)
_LABELLED = re.compile(r"(?:[^:=]{1,40}['’]s )?(\w[\w ]{0,24}?) ?[:=] ?(.+)")


class Trait(Value):
    """One line of a description. `label` is in lower case, and empty for ordinary prose."""

    label: str
    text: str

    @property
    def line(self) -> str:
        return f"{self.label.capitalize()}: {self.text}" if self.label else self.text

    @property
    def items(self) -> list[str]:
        return [item.strip(" .") for item in self.text.split(",") if item.strip(" .")]


def traits(description: str) -> list[Trait]:
    text = _CALL.sub(r"\1: \2", description)
    text = _BRACKETED.sub(lambda found: "\n" + re.sub(r"; ?(?=[\w' ]{1,40}[:=])", "\n", found[1]) + "\n", text)
    lines = (line.strip(" {}") for line in text.split("\n"))
    return [_trait(line) for line in lines if re.search(r"\w", line)]


def _trait(line: str) -> Trait:
    found = _LABELLED.fullmatch(line)
    if not found or len(found[1].split()) > 3:
        return Trait("", line)
    text = found[2]
    if re.fullmatch(r'(?:"[^"]*"[ ,+]*)+', text):
        text = ", ".join(dict.fromkeys(re.findall(r'"([^"]*)"', text)))
    return Trait(found[1].lower(), text)
