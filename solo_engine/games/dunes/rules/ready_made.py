"""Six ready-made heroes, one of each class."""

from solo_engine.core.values import replace
from solo_engine.games.dunes.rules.heroes import Hero, create
from solo_engine.games.dunes.rules.items import Item
from solo_engine.games.dunes.rules.powers import Branch
from solo_engine.games.dunes.rules.traits import Proficiency, Talent


def _hero(name: str, branch: str, talents: str, proficiencies: str, item: str, use: str, **words: str) -> Hero:
    hero = create(
        name,
        Branch(branch),
        [Talent(word) for word in talents.split()],
        [Proficiency(word) for word in proficiencies.split()],
        Item(name=item, bonus=(use,)),
        **words,
    )
    return replace(hero, gear=words["gear"], voice=words["voice"])


# fmt: off
READY_MADE = (
    _hero("Zahra", "spy", "finesse swagger", "stealth suggestion insight investigation",
          "Case of forged seals", "suggestion",
          concept="A forger with eleven names and no fixed face", goal="find out which name was hers first",
          gear="A reversible coat, soft boots, a thin knife", voice="dry, quick, never answers the question asked"),
    _hero("Borun", "strongman", "brawn swagger", "athletics survival craft suggestion",
          "Quarry maul", "craft",
          concept="A quarryman who apologises to what he breaks", goal="buy his brothers out of the quarry",
          gear="A leather apron, wedges, a very small teapot", voice="slow, courteous, fond of proverbs about stone"),
    _hero("Ishka", "occultist", "weirdness brains", "ritualism lore insight stealth",
          "Grandmother's jawbone", "insight",
          concept="A grave-washer whom the dead keep talking to", goal="have one quiet night",
          gear="Linen, lamp oil, wax for her ears", voice="tired, blunt, breaks off to shush someone unseen"),
    _hero("Tamsin", "bard", "swagger brains", "suggestion insight lore athletics",
          "Two-stringed fiddle", "lore",
          concept="A singer banned from four towns for her accuracy", goal="write a song that outlives a king",
          gear="A loud scarf, spare strings, a sling", voice="cheerful, nosy, tries out rhymes at bad moments"),
    _hero("Odo", "handyman", "brains finesse", "craft investigation survival athletics",
          "Brass listening rod", "investigation",
          concept="A pump-mender who trusts machines over people", goal="build a well that never runs dry",
          gear="A tool roll, wire, a crossbow of his own design", voice="precise, fretful, rounds nothing off"),
    _hero("Senn", "mystic", "weirdness brawn", "survival ritualism athletics stealth",
          "Staff of driftwood", "athletics",
          concept="A hermit who arrives just ahead of their shadow", goal="find the sea that this desert used to be",
          gear="A salt-stiff robe, a begging bowl", voice="few words, literal, calm at the wrong times"),
)
# fmt: on
