"""Meaningful items and magic items, as data (8)."""

from collections.abc import Collection, Iterable

from solo_engine.core.names import pick
from solo_engine.core.values import Value
from solo_engine.games.dunes.rules.powers import KINDS
from solo_engine.games.dunes.rules.traits import Proficiency, Talent

USES = (*Talent, *Proficiency, "melee", "ranged", "defence", "support", "impose")


class Item(Value, kw_only=True):
    name: str
    text: str = ""
    bonus: tuple[str, ...] = ()
    requires: tuple[str, ...] = ()
    answers: tuple[str, ...] = ()
    rerolls: Talent | None = None
    hexes: bool = False
    pierces: tuple[str, ...] = ()
    curse: str = ""
    once: bool = False
    spent: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "bonus", tuple(str(pick(use, USES, "use")) for use in self.bonus))
        object.__setattr__(self, "answers", tuple(pick(kind, KINDS, "kind") for kind in self.answers))

    def works(self, tags: Collection[str]) -> bool:
        """Whether its conditions of use hold, given the tags of the place and the foe."""
        return not self.spent and all(tag in tags for tag in self.requires)


def helping(items: Iterable[Item], uses: Collection[str], tags: Collection[str]) -> tuple[str, ...]:
    return tuple(item.name for item in items if any(use in uses for use in item.bonus) and item.works(tags))


BOOK_ITEMS = {
    "sword": Item(name="Keen sword", text="It has never needed a whetstone.", bonus=("melee",)),
    "armour": Item(name="Scale armour", text="Each scale came from a different battle.", bonus=("defence",)),
    "amulet": Item(name="Ritual amulet", text="It grows warm when the words are right.", bonus=("ritualism",)),
    "spirit_ring": Item(
        name="Spirit ring", text="Wear it, and the unseen have edges.", answers=("spirit",), pierces=("ghost",)
    ),
    "flying_cloak": Item(
        name="Cloak of flight", text="It carries you for ten heartbeats.", answers=("height",), once=True
    ),
    "calming_orb": Item(name="Calming orb", text="Wild magic lies down beside it.", rerolls=Talent.WEIRDNESS),
    "dream_idol": Item(
        name="Dream idol", text="It knows a great deal, and tells you at night.", bonus=("lore",), curse="nightmares"
    ),
    "wailing_compass": Item(
        name="Wailing compass",
        text="It always finds the way, and so do they.",
        bonus=("survival",),
        curse="hounded by desert spirits",
    ),
    "judging_sword": Item(
        name="Judging sword", text="It leaves its sheath only for the vilest.", bonus=("melee",), requires=("vile",)
    ),
    "moon_bow": Item(
        name="Moon bow", text="By day it has no string.", bonus=("ranged", "finesse"), requires=("moonlight",)
    ),
    "star_metal_blade": Item(name="Star-metal blade", text="Horrors bleed from it.", pierces=("horror",)),
    "sandcurse_amulet": Item(
        name="Sandcurse Amulet", text="Grit gets into an enemy's best moment.", hexes=True, once=True
    ),
    "beacon_of_embers": Item(
        name="Beacon of Embers", text="Only you see by it, and false things cast no shadow.", answers=("illusion",)
    ),
    "deserts_answer": Item(
        name="Desert's Answer",
        text="A staff that hums wherever there is sand.",
        bonus=("survival", "weirdness"),
        requires=("sand",),
    ),
}
