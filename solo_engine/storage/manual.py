"""Looking a rule up in the manual that ships with the game."""

import re

from solo_engine.core.errors import Refused
from solo_engine.core.files import shipped
from solo_engine.core.names import fold, suggest


def look_up(page: str, topic: str) -> str:
    """The section with that heading, or else the one that speaks of it most."""
    if not page:
        raise Refused("This game has no manual.")
    text = (shipped("docs") / page).read_text("utf-8")
    unlinked = re.sub(r"\[([^]]+)]\([^)]+\)", r"\1", text)
    sections = {part.partition("\n")[0].strip("# "): part for part in re.split(r"(?m)^(?=##+ )", unlinked)[1:]}
    wanted = fold(topic).removesuffix("s")
    if not wanted:
        return f"Topics: {', '.join(sections)}."
    scores = {name: (wanted in fold(name), fold(part).count(wanted)) for name, part in sections.items()}
    best = max(scores, key=lambda name: scores[name])
    if not scores[best][1]:
        raise Refused(f"The rules do not mention '{topic[:40]}'. {suggest(topic, sections)}")
    return sections[best].strip()
