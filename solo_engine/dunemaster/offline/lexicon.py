"""Everyday words, and the manner of trying that each suggests. Each game says what a manner calls on."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from snowballstemmer.english_stemmer import EnglishStemmer

from solo_engine.core.mentions import COMMON_WORDS
from solo_engine.core.names import fold


class Manner(NamedTuple):
    """Manners of one `family` are ways of doing much the same thing."""

    family: str
    words: str


MANNERS = {
    "force": Manner(
        "moving",
        "climb scale haul lift push shove pull drag heave smash break force kick bash ram swim carry wrestle bend pry "
        "prise lever dig tear wade charge barge topple hold clamber scramble shin ascend rip wrench yank tug batter "
        "hammer knock shoulder tackle grapple clamp plough plow demolish destroy stomp stamp tip overturn crush brace "
        "hoist collapse bust stop block restrain muscle shatter snap",
    ),
    "agility": Manner(
        "moving",
        "jump leap vault swing balance dodge duck run sprint dash slide roll dive throw catch toss ride squeeze race "
        "shoot hop spring bound hurdle chase rush bolt dart weave hurl fling lob chuck lasso abseil rappel "
        "shimmy cross",
    ),
    "sneaking": Manner(
        "hiding",
        "sneak creep hide slip crawl tiptoe palm shadow smuggle stow lurk slink skulk sidle edge inch wriggle worm "
        "conceal circle skirt switch detour",
    ),
    "disguise": Manner("hiding", "disguise impersonate pose blend dress masquerade feign fake"),
    "persuasion": Manner(
        "talking",
        "persuade convince bluff lie pretend claim charm flatter bribe bargain haggle beg plead order command shout "
        "yell holler bellow distract negotiate demand urge coax cajole rally rouse incite appeal implore assure trick "
        "fool con deceive seduce lure divert insist address announce confess",
    ),
    "threat": Manner("talking", "threaten intimidate menace loom scare frighten bully"),
    "argument": Manner("talking", "argue reason explain blackmail debate prove cite quote"),
    "search": Manner("searching", "search investigate find rummage deduce solve guess ransack rifle comb scour figure"),
    "watching": Manner("reading", "sense judge gauge identify spot"),
    "comfort": Manner("reading", "comfort soothe reassure calm befriend sympathise console shame guilt"),
    "tracking": Manner("travelling", "track navigate forage follow trail scout tame trace"),
    "endurance": Manner("travelling", "endure march trek trudge weather withstand"),
    "handiwork": Manner(
        "making",
        "pick lockpick unlock disarm cut tie untie sew forge snip sever strap saw jimmy slice unscrew unpick loosen "
        "lash bind",
    ),
    "tinkering": Manner(
        "making",
        "fix repair mend build rig jam wedge tinker sabotage improvise dismantle burn wire hack construct fashion "
        "patch "
        "plug seal prop ignite melt douse smother extinguish flood blast crank brew grease lubricate winch carve chip "
        "scrape",
    ),
    "knowledge": Manner("knowing", "recall remember translate decipher recite"),
    "magic": Manner(
        "casting", "cast spell magic ritual chant summon conjure bless curse enchant banish ward invoke hex dispel"
    ),
}
SYNONYMS = """
    jump leap hop vault spring bound hurdle
    climb scale clamber scramble shin ascend
    run sprint dash race chase rush bolt dart
    sneak creep slip tiptoe slink skulk sidle edge stealthily quietly unseen unnoticed
    crawl wriggle squeeze worm squirm
    shout yell holler bellow call cry scream
    break smash bash knock kick batter hammer shatter bust demolish fell topple
    lever pry prise force wrench crowbar
    tear rip wrench yank
    lift heave raise
    cut slice sever saw hack slash snip
    burn ignite light torch fire flame
    mend fix repair patch plug seal
    make build rig construct fashion improvise
    give hand offer pass share feed
    promise swear vow pledge assure
    persuade convince talk coax urge appeal plead beg
    claim pretend pose bluff lie impersonate
    prove argue cite legal law
    search rummage rifle ransack
    look examine study inspect peer peek read
    listen hear ear eavesdrop
    follow track trail trace
    swap switch change exchange
    free release unchain loose liberate
    hold grab grip clamp seize wrestle
    pin jam wedge block
    pick unlock lockpick lock padlock
    safe dial combination tumbler
    wade swim ford
    ring toll chime peal
    throw toss hurl fling lob chuck
    rope line cable cord lasso
    road path track trail route
    tunnel conduit duct passage
    crowd people folk townsfolk everyone mob
    mother mum mom ma
    child kid infant children
    ship boat vessel ferry
    shut close
    sell deal
    wait stay remain
    leave abandon quit
    truth honest confess admit
    afraid fear scared frightened
    rite ritual ceremony
    down descend downstairs
    up upstairs
    drain sewer gutter culvert outflow
    roof rooftop tile slate
    shaft pit well hole
    book journal ledger diary register roll log
    paper document letter file
    pass permit ticket licence
    borrow lift steal swipe pinch nick pocket filch
    dead corpse ghost deceased departed
    jaw mouth snout lip teeth
    bucket pail
    hoist pulley crane winch lift elevator
    carving engraving inscription
    oldest ancient
    eye lid blindfold
    dropping dung
    grease oil lubricate
    gun cannon weapon rifle
    lamp lantern light
    marsh swamp bog
    ice frozen frost
    sea ocean water wave
    sail canvas tent
    spine backbone vertebra rib bone
    chimney flue
    cure heal remedy medicine treat
    cold fever sickness ill
    laugh joke
    admire praise flatter compliment
    loophole exception
    backwards reverse
    freight cargo goods
    scrape scratch chip
    toll clang bell
    goose geese bird
    guard sentry soldier watchman
    wall masonry battlement
    gate grille portcullis door
    hatch flap opening
    gold money coin
"""
"""Words on one line may stand for each other."""
IRREGULAR = dict(
    pair.split(":")
    for pair in "took:take gave:give went:go ran:run threw:throw told:tell said:say spoke:speak stole:steal sat:sit "
    "bought:buy sold:sell swore:swear slept:sleep broke:break crept:creep hid:hide leapt:leap swung:swing held:hold "
    "snuck:sneak lying:lie tying:tie going:go using:use wrung:wring".split()
)
SMALL_THINGS = (
    "stone rock pebble stick twig branch sand dust dirt mud salt grass leaf flower reed shell bone feather handful "
    "splinter shard cup mug bottle candle coin nail rope string rag cloth paper note thorn crystal brick plank ash "
    "snow ice weed straw bread apple fish herring flour bucket spoon plate chalk pencil wool soap boot shoe sandal "
    "sock hat cap glove scarf shirt coat cloak spectacles glasses ring bead button pin needle thread comb brush mirror "
    "umbrella bowl pot pan jug kettle fork teaspoon ladle tin can bag sack basket pouch book letter card ticket "
    "receipt label pen ink lamp lantern torch match hook wedge chock peg pole rod oar tool hammer chisel shovel spade "
    "knife moss herb mint seed nut berry fruit egg biscuit cake bun roll loaf cheese pie pudding sweet peppermint "
    "toffee toy doll dice whistle flag ribbon towel napkin blanket cushion tile slate coal log cork wire"
)
KIT = (
    "food ration bread water drink waterskin canteen flask torch lantern rope knife blanket bedroll coin money sling "
    "snack handkerchief sock scarf bandage string pin hairpin needle flint match candle spare"
)
"""What any traveller has."""
WARES = f"{KIT} map hat cloak boots shoes fruit supplies provisions oil soup noodles meal tea wine beer"
WEAPONS = "sword blade knife dagger spear axe bow arrow sling staff club fist gun rifle pistol cannon weapon hammer"
TITLES = "sir sire madam ma'am miss mister lady lord friend stranger captain doctor officer everyone guys"
GAME_TERMS = (
    "game rule system dice odds modifier stat bonus penalty reroll difficulty success fail failure partial "
    "critical token doom progress clock level tier unit companion option choice approach ending undo "
    "ambush stunt prominence trait skill power condition status menu command type mechanic aside die cost risk "
    "lose "
    "adventure "
    "campaign scene character"
)
ANYONE = (
    "man men woman women guy fellow bloke chap lady person stranger figure local villager bystander someone somebody "
    "anyone guard"
)


@lru_cache(8192)
def stem(word: str) -> str:
    """A stemmer keeps its word while it works, so threads cannot share one."""
    return str(EnglishStemmer().stemWord(word))


def tokens(text: str) -> list[str]:
    return re.findall(r"\w+", fold(text))


@lru_cache(2048)
def key_stems(text: str) -> tuple[str, ...]:
    """The stems of all but the commonest words, in order."""
    return tuple(stem(IRREGULAR.get(word, word)) for word in tokens(text) if word not in COMMON_WORDS)


@cache
def vocabulary(words: str) -> frozenset[str]:
    return frozenset(stem(word) for word in words.split())


def has_any(text: str, words: str) -> bool:
    return not vocabulary(words).isdisjoint(stem(word) for word in tokens(text))


@cache
def synonyms(word_stem: str) -> frozenset[str]:
    groups = (vocabulary(line) for line in SYNONYMS.splitlines())
    return frozenset(each for group in groups if word_stem in group for each in group)


def manner_of(text: str) -> str:
    """The first word that suggests a manner decides, since a sentence leads with its verb."""
    text = re.sub(r"(?i)\bpick(?= up)", "lift", text)
    found = (name for word in key_stems(text) for name, each in MANNERS.items() if word in vocabulary(each.words))
    return next(found, "")
