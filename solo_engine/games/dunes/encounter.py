"""A fight as a Dunes & Doomgiants scenario describes it."""

from solo_engine.games.dunes.rules.fight import Manoeuvre, Reach
from solo_engine.games.dunes.rules.foes import Foe
from solo_engine.story.entities import Conditional
from solo_engine.story.scenario import Encounter
from solo_engine.story.shorthand import Texts


class ListedFoe(Foe, Conditional, kw_only=True):
    shows: Texts = ()
    """What a hero notices of it, on a miss."""


class ListedManoeuvre(Manoeuvre, Conditional, kw_only=True):
    pass


class DunesEncounter(Encounter, kw_only=True):
    foes: tuple[ListedFoe, ...]
    manoeuvres: tuple[ListedManoeuvre, ...] = ()
    social: bool = False
    harsh: bool = False
    hold: int = 0
    protect: str = ""
    reach: Reach | None = None
    wounds_last: bool = False

    @property
    def in_words(self) -> bool:
        return self.social
