"""The six classes, their 18 branches, and the obstacles that each power answers (4)."""

from collections.abc import Collection
from enum import Flag, auto

from solo_engine.core.names import Word
from solo_engine.core.values import Value

STEPS_EASED = 2
PEAK_PROMINENCE = 5

KINDS = {
    "barrier": "a door, wall or gate",
    "burden": "something too heavy to shift",
    "object": "a chain, rope or seal that could be cut",
    "restraint": "bonds, a cell or a trap that holds you",
    "device": "a lock, trap or mechanism",
    "terrain": "ground that is hard to cross or to read",
    "ambush": "enemies who hold the better ground",
    "guard": "someone who bars the way",
    "duel": "one opponent, face to face",
    "beast": "an animal or monster",
    "crowd": "many people whose mood matters",
    "belief": "someone who is sure of something",
    "price": "something that could be bought",
    "secret": "something hidden or forgotten",
    "affliction": "poison, sickness, curse or corruption",
    "enchantment": "fear, possession or a spell",
    "illusion": "a weak illusion",
    "spirit": "an unseen spirit",
    "height": "a gap, cliff or drop",
    "intimate": "(a limit) they know well whoever you would pose as",
    "wary": "(a limit) they expect an attack",
}


class Branch(Word):
    SOLDIER = auto()
    STRONGMAN = auto()
    RAIDER = auto()
    SPY = auto()
    SMUGGLER = auto()
    KILLER = auto()
    MAGI = auto()
    BELIEVER = auto()
    OCCULTIST = auto()
    BARD = auto()
    PHILOSOPHER = auto()
    MERCHANT = auto()
    HANDYMAN = auto()
    SCHOLAR = auto()
    SCOUT = auto()
    BUSHI = auto()
    ASCETIC = auto()
    MYSTIC = auto()


class Feat(Flag):
    """★ What a power can do in a fight."""

    NONE = 0
    ROUT = auto()
    WOUND = auto()
    BREAK = auto()


class Power(Value):
    hero_class: str
    name: str
    does: str
    line: str
    answers: tuple[str, ...]
    fight: Feat
    showdown: Feat
    foiled_by: str = ""
    reveals: bool = False
    leaves_debt: bool = False
    needs_reach: bool = False

    def fits(self, kinds: Collection[str]) -> bool:
        return self.foiled_by not in kinds and any(kind in kinds for kind in self.answers)


_NONE, _ROUT, _BREAK = Feat.NONE, Feat.ROUT, Feat.BREAK
_STRIKE = Feat.ROUT | Feat.WOUND

# fmt: off
POWERS = {
    Branch.SOLDIER: Power(
        "warrior", "Tactical Mind", "read the ground and find the way through",
        "You count the angles, and one of them is not covered.",
        ("guard", "ambush", "terrain"), _STRIKE, _BREAK),
    Branch.STRONGMAN: Power(
        "warrior", "Mighty Heave", "lift, bend or smash what nobody could",
        "You set your feet. Something that has never moved, moves.",
        ("barrier", "burden", "restraint"), _STRIKE | _BREAK, _ROUT),
    Branch.RAIDER: Power(
        "warrior", "Savage Display", "break their nerve with a roar",
        "You let them see what you are like. They find reasons to be elsewhere.",
        ("guard", "crowd", "beast"), _STRIKE, _STRIKE),
    Branch.SPY: Power(
        "scoundrel", "Master of Disguise", "pass as someone else, except to those who know them",
        "A stoop, a borrowed cloth, another voice. Nobody looks twice.",
        ("guard", "crowd"), _STRIKE, _STRIKE, foiled_by="intimate"),
    Branch.SMUGGLER: Power(
        "scoundrel", "Underworld Contact", "call on a shady friend for goods, passage or news",
        "You know someone who knows someone. It is arranged.",
        ("price", "guard", "secret"), _ROUT, _STRIKE, leaves_debt=True),
    Branch.KILLER: Power(
        "scoundrel", "Assassin's Mark", "drop a target who does not expect it",
        "It takes one breath, and makes less noise than that.",
        ("guard", "beast"), _STRIKE, _NONE, foiled_by="wary"),
    Branch.MAGI: Power(
        "adept", "Arcane Ploy", "improvise an illusion, a burst or a seal",
        "You tell the air a small lie, and it agrees.",
        ("barrier", "beast", "enchantment", "illusion"), _STRIKE | _BREAK, _BREAK),
    Branch.BELIEVER: Power(
        "adept", "Blessing", "lift one poison, curse or corruption",
        "You say the old words plainly. What was fouled comes clean.",
        ("affliction", "spirit"), _ROUT | _BREAK, _ROUT | _BREAK),
    Branch.OCCULTIST: Power(
        "adept", "Forbidden Insight", "ask the dead what the living hide",
        "You ask. Something that should not know, answers.",
        ("secret", "spirit"), Feat.WOUND | _BREAK, _STRIKE | _BREAK, reveals=True),
    Branch.BARD: Power(
        "speaker", "Ballad of Renown", "turn a crowd with a song",
        "By the second chorus they are singing it too, and they believe it.",
        ("crowd", "belief"), _ROUT, _STRIKE | _BREAK),
    Branch.PHILOSOPHER: Power(
        "speaker", "Revelatory Argument", "make someone doubt what they were sure of",
        "You ask three short questions. The third has no comfortable answer.",
        ("belief", "crowd"), _ROUT | _BREAK, _STRIKE | _BREAK),
    Branch.MERCHANT: Power(
        "speaker", "Purse of Plenty", "produce exactly what the deal needs",
        "You happen to have exactly that much.",
        ("price",), _ROUT, _STRIKE),
    Branch.HANDYMAN: Power(
        "explorer", "Ingenious Tinkering", "disarm, mend or repurpose a device",
        "You listen to it, find the one part that matters, and turn that.",
        ("device", "restraint"), _STRIKE | _BREAK, _BREAK),
    Branch.SCHOLAR: Power(
        "explorer", "Instant Recall", "find the very fact in your notes",
        "You have a note on this. It is even legible.",
        ("secret", "belief"), Feat.WOUND | _BREAK, _STRIKE | _BREAK, reveals=True),
    Branch.SCOUT: Power(
        "explorer", "Pathfinder's Eye", "spot the hidden route, spring or lookout",
        "There is another way. There always is, if you look where the sand does not settle.",
        ("terrain", "ambush", "height"), _STRIKE, _ROUT),
    Branch.BUSHI: Power(
        "stranger", "Swift Slash", "end a duel, or cut the uncuttable",
        "The blade is back in its sheath before the sound arrives.",
        ("duel", "object"), _STRIKE | _BREAK, _NONE, needs_reach=True),
    Branch.ASCETIC: Power(
        "stranger", "Pure Will", "shut out fear, possession or illusion",
        "You breathe out until there is nothing left for it to hold.",
        ("enchantment", "illusion", "spirit"), _ROUT | _BREAK, _ROUT | _BREAK),
    Branch.MYSTIC: Power(
        "stranger", "Mysterious Ways", "slip through a wall or a shackle",
        "You step a little to one side of the world, and then back.",
        ("barrier", "restraint"), Feat.WOUND | _BREAK, _BREAK),
}
# fmt: on

UNSUITED = {
    "blind": (Branch.SPY,),
    "deaf": (Branch.BARD, Branch.PHILOSOPHER),
    "beast": (Branch.SPY, Branch.SMUGGLER, Branch.PHILOSOPHER, Branch.MERCHANT),
    "mindless": (Branch.RAIDER, Branch.SPY, Branch.SMUGGLER, Branch.BARD, Branch.PHILOSOPHER, Branch.MERCHANT),
    "fearless": (Branch.RAIDER,),
    "incorruptible": (Branch.SMUGGLER, Branch.MERCHANT),
    "intimate": (Branch.SPY,),
    "bodiless": (Branch.STRONGMAN, Branch.KILLER, Branch.BUSHI),
}
"""★ The powers that do nothing to a foe with each of these tags."""

CLASSES = tuple(dict.fromkeys(power.hero_class for power in POWERS.values()))


def suits(branch: Branch, tags: Collection[str]) -> bool:
    return not any(branch in UNSUITED.get(tag, ()) for tag in tags)


def clears(prominence: int, *, major: bool, final: bool) -> bool:
    """A major obstacle is only eased, ★ until Prominence 5; the final foe always."""
    return not final and (not major or prominence >= PEAK_PROMINENCE)
