"""Everyday words, and the manner of trying that each suggests. Each game says what a manner calls on."""

from typing import NamedTuple


class Manner(NamedTuple):
    """Manners of one `family` are ways of doing much the same thing."""

    family: str
    words: str


MANNERS = {
    "force": Manner(
        "moving",
        "climb scale haul lift push shove pull drag heave smash break force kick bash ram swim carry wrestle bend pry "
        "lever dig tear wade charge barge topple hold",
    ),
    "agility": Manner(
        "moving",
        "jump leap vault swing balance dodge duck run sprint dash slide roll dive throw catch toss ride squeeze race "
        "shoot",
    ),
    "sneaking": Manner(
        "hiding",
        "sneak creep hide slip crawl tiptoe steal pickpocket palm snatch shadow quiet silent unseen smuggle stow lurk",
    ),
    "disguise": Manner("hiding", "disguise impersonate pose blend dress masquerade"),
    "persuasion": Manner(
        "talking",
        "tell say talk persuade convince bluff lie pretend claim charm flatter bribe pay offer bargain haggle beg "
        "plead promise order command shout sing joke flirt distract negotiate ask demand trade buy",
    ),
    "threat": Manner("talking", "threaten intimidate menace loom scare frighten bully"),
    "argument": Manner("talking", "argue reason explain blackmail debate prove"),
    "search": Manner(
        "searching",
        "search examine inspect investigate study look check find count listen peer scan rummage clue deduce",
    ),
    "watching": Manner("reading", "watch sense judge notice motive mood observe understand suspect"),
    "comfort": Manner("reading", "comfort soothe reassure calm befriend sympathise console apologise"),
    "tracking": Manner("travelling", "track navigate forage follow trail scout route shelter camp star tame"),
    "endurance": Manner("travelling", "endure march trek trudge weather withstand"),
    "handiwork": Manner("making", "pick lockpick unlock disarm cut tie untie sew forge saw"),
    "tinkering": Manner(
        "making", "fix repair mend build rig jam wedge tinker make sabotage improvise dismantle burn wire hack"
    ),
    "knowledge": Manner(
        "knowing", "recall remember know read translate decipher recite history legend law inscription"
    ),
    "magic": Manner(
        "casting",
        "cast spell magic ritual chant summon conjure pray bless curse enchant banish ward invoke hex meditate spirit",
    ),
}
VIOLENCE = "attack hit strike stab slash punch kill fight tackle murder"
ATTACKS = f"{VIOLENCE} shoot fire swing cut smash kick throw charge argue accuse blast"
IDLE = "sit wait rest smile sigh nod yawn think sleep drink eat shrug laugh breathe stretch hello wave around"
SEARCHING = ("searching", "reading", "knowing")
NEGATION = r"\b(?:not|never|don'?t|won'?t|refuse|without|instead of)\b[^,.;]*"
ORDINALS = {"first": "a", "second": "b", "third": "c", "fourth": "d", "fifth": "e"}
QUESTION_WORDS = ("what", "who", "where", "why", "how", "when", "which", "is", "are", "does")
