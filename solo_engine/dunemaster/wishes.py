"""The player's style, as a prompt carries it."""

from collections.abc import Mapping

from solo_engine.core.style import subjects
from solo_engine.dunemaster.tokens import clip, tokens

LONGEST_WISH = 100
LONGEST_AVOID_LIST = 500


def _avoided(style: Mapping[str, str]) -> tuple[list[str], list[str]]:
    """The subjects that there is room for, each whole, and the rest."""
    room, sent, unsent = LONGEST_AVOID_LIST, list[str](), list[str]()
    for subject in subjects(style.get("avoid", "")):
        fits = tokens(subject) <= room
        (sent if fits else unsent).append(subject)
        room -= tokens(subject) if fits else 0
    return sent, unsent


def wishes(style: Mapping[str, str]) -> list[str]:
    asks = {
        "Tone": clip(style.get("tone", ""), LONGEST_WISH),
        "Write all text in": clip(style.get("language", ""), LONGEST_WISH),
        "Never mention or depict": ", ".join(_avoided(style)[0]),
    }
    return [f"{words}: {wish}" for words, wish in asks.items() if wish]


def left_out(style: Mapping[str, str]) -> list[str]:
    """A warning for each part of the style that the model is not sent."""
    long = [key for key in ("tone", "language") if tokens(style.get(key, "")) > LONGEST_WISH]
    warnings = [f"The {key} is too long, so the model is sent only its start. Shorten it." for key in long]
    if unsent := _avoided(style)[1]:
        warnings.append(f"The list to avoid is too long, so the model is not sent: {', '.join(unsent)}. Shorten it.")
    return warnings
