"""Dunes & Doomgiants as the story sees it."""

from solo_engine.games.dunes import checks, fights, members, powers
from solo_engine.games.dunes.encounter import DunesEncounter
from solo_engine.games.dunes.rules.checks import TARGET_NUMBERS
from solo_engine.games.dunes.rules.fight import Fight
from solo_engine.games.dunes.rules.heroes import Hero
from solo_engine.games.dunes.rules.items import BOOK_ITEMS, Item
from solo_engine.games.dunes.rules.powers import CLASSES, KINDS, POWERS
from solo_engine.games.dunes.rules.ready_made import READY_MADE
from solo_engine.games.dunes.rules.traits import Proficiency, Talent
from solo_engine.story.game import Game
from solo_engine.story.ruleset import Ruleset, Types
from solo_engine.story.setting import Manner
from solo_engine.story.turn import Turn

MANNERS: dict[Manner, tuple[str, ...]] = {
    "force": (Talent.BRAWN, Proficiency.ATHLETICS),
    "agility": (Talent.FINESSE, Proficiency.ATHLETICS),
    "stealth": (Talent.FINESSE, Proficiency.STEALTH),
    "endurance": (Talent.BRAWN, Proficiency.SURVIVAL),
    "threat": (Talent.BRAWN, Proficiency.SUGGESTION),
    "talk": (Talent.SWAGGER, Proficiency.SUGGESTION),
    "insight": (Talent.SWAGGER, Proficiency.INSIGHT),
    "search": (Talent.BRAINS, Proficiency.INVESTIGATION),
    "tracking": (Talent.BRAINS, Proficiency.SURVIVAL),
    "craft": (Talent.BRAINS, Proficiency.CRAFT),
    "sleight": (Talent.FINESSE, Proficiency.CRAFT),
    "lore": (Talent.BRAINS, Proficiency.LORE),
    "hunch": (Talent.WEIRDNESS, Proficiency.INSIGHT),
    "ritual": (Talent.WEIRDNESS, Proficiency.RITUALISM),
}

RULES = Ruleset[Game, Turn](
    id="dunes",
    title="Dunes & Doomgiants",
    types=Types(member=Hero, item=Item, encounter=DunesEncounter, fight=Fight),
    difficulties=tuple(TARGET_NUMBERS),
    checks=checks,
    members=members,
    fights=fights,
    powers=powers,
    growth=members.gain_prominence,
    trait_slots={"talent": tuple(map(str, Talent)), "proficiency": tuple(map(str, Proficiency))},
    target_numbers={str(tn): name for name, tn in TARGET_NUMBERS.items()},
    manners=MANNERS,
    recruit=members.recruit,
    arrange=members.arrange,
    has_magic=True,
    rewards_daring=True,
    usual_party=2,
    obstacle_kinds=tuple(KINDS),
    power_names=tuple(POWERS),
    catalogue=BOOK_ITEMS,
    known_labels=(*POWERS, *CLASSES, *(hero.name for hero in READY_MADE)),
)
