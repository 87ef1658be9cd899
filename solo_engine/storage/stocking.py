"""Giving a scenario its packs. An open one also gets a setting: the one named, or else the one its premise suggests."""

from collections.abc import Sequence

from solo_engine.core.errors import Refused
from solo_engine.core.mentions import plain_words
from solo_engine.core.values import replace
from solo_engine.storage.packs import PackFolder
from solo_engine.story.campaign.stock import from_tables, stocked
from solo_engine.story.pack import Pack
from solo_engine.story.scenario import Scenario

COMMON = "common"
FALLBACK_PACK = "oracle"
"""It has the oracle's words, for whatever a game's own packs lack."""
SPARE = "borderland"
"""It makes up the numbers of a table file that has too few places or people for a region."""


def with_packs(scenario: Scenario, folder: PackFolder, named: Sequence[Pack] = (), premise: str = "") -> Scenario:
    if not scenario.is_open:
        return replace(scenario, packs=tuple(named))
    shipped = PackFolder(None)
    if scenario.tables:
        setting = from_tables(scenario.title, scenario.tables, shipped.load(SPARE))
    else:
        setting = next((pack for pack in named if pack.is_setting), None) or _suggested(scenario, folder, premise)
    added = [pack for pack in named if pack is not setting]
    return replace(scenario, packs=(stocked(setting, added, shipped.load(COMMON)), *added))


def _suggested(scenario: Scenario, folder: PackFolder, premise: str) -> Pack:
    """The setting with most of the premise's words. The scenario's own wins a tie, and then the one named last.

    A premise tends to end with where it happens, as in "a murder on a starship".
    """
    said = f" {' '.join(plain_words(premise))} "
    known = folder.words() if premise else {}
    at = {name: [said.rfind(f" {' '.join(plain_words(each))} ") for each in words] for name, words in known.items()}
    fits = {name: sum(place >= 0 for place in places) for name, places in at.items()}
    for name in sorted(fits, key=lambda name: (fits[name], max(at[name])), reverse=True):
        if fits[name] > fits.get(scenario.setting, 0) and (pack := folder.load(name)).is_setting:
            return pack
    if not (pack := folder.load(scenario.setting)).is_setting:
        raise Refused(f"The pack '{scenario.setting}' is not a whole setting. `solo validate` says what it lacks.")
    return pack
