"""Talents and Proficiencies (2.2, 2.3)."""

from enum import auto

from solo_engine.core.names import Word


class Talent(Word):
    BRAWN = auto()
    BRAINS = auto()
    FINESSE = auto()
    SWAGGER = auto()
    WEIRDNESS = auto()


class Proficiency(Word):
    ATHLETICS = auto()
    STEALTH = auto()
    INVESTIGATION = auto()
    INSIGHT = auto()
    SUGGESTION = auto()
    SURVIVAL = auto()
    CRAFT = auto()
    LORE = auto()
    RITUALISM = auto()
