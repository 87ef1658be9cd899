"""How the player wants the story told."""

import re
from collections.abc import Mapping

from solo_engine.core.names import fold

STYLE_KEYS = ("tone", "length", "language", "avoid")
LENGTHS = {"terse": 0.3, "short": 0.5, "normal": 1.0, "long": 1.6}


def subjects(*lists: str) -> list[str]:
    """Each subject of these lists, once."""
    named = (subject.strip() for each in lists for subject in re.split(r"[,;，、،]", each))
    return list({fold(subject): subject for subject in named if subject}.values())


def combined(usual: Mapping[str, str], own: Mapping[str, str]) -> dict[str, str]:
    """A game's own style over the usual one. Subjects to avoid add up."""
    avoid = ", ".join(subjects(usual.get("avoid", ""), own.get("avoid", "")))
    return {key: value for key, value in {**usual, **own, "avoid": avoid}.items() if value}
