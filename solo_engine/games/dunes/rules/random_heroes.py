"""A legal hero from the dice."""

from solo_engine.core.dice import Dice, draw
from solo_engine.games.dunes.rules.heroes import Hero, create
from solo_engine.games.dunes.rules.items import Item
from solo_engine.games.dunes.rules.powers import Branch
from solo_engine.games.dunes.rules.traits import Proficiency, Talent

_NAMES = ("Anwe", "Basim", "Dilo", "Essa", "Farid", "Hanne", "Jory", "Kesh", "Lumi", "Marek", "Nadira", "Tavi")
_PASTS = (
    "A deserter who still folds a blanket the army way",
    "The last child of a village that the dunes walked over",
    "A temple foundling with a borrowed accent",
    "Once rich, and tired of being asked about it",
    "A caravan cook who was the only one to come back",
    "Exiled for a joke that turned out to be true",
)
_GOALS = (
    "see the sea",
    "buy back the family well",
    "find the sister who walked east",
    "be remembered for the right thing",
    "pay off a dead friend's debt",
    "plant a tree and see it fruit",
)
TOOLS = {
    Proficiency.ATHLETICS: "Knotted rope",
    Proficiency.STEALTH: "Felt slippers",
    Proficiency.INVESTIGATION: "Cracked lens",
    Proficiency.INSIGHT: "Pocket mirror",
    Proficiency.SUGGESTION: "Someone else's signet",
    Proficiency.SURVIVAL: "Star chart",
    Proficiency.CRAFT: "Roll of picks",
    Proficiency.LORE: "Water-stained almanac",
    Proficiency.RITUALISM: "Bone rattle",
}


def random_hero(dice: Dice, branch: Branch | None = None) -> Hero:
    talents, proficiencies = list(Talent), list(Proficiency)
    chosen = [proficiencies.pop(dice(len(proficiencies)) - 1) for _ in range(4)]
    return create(
        draw(dice, _NAMES),
        branch or draw(dice, list(Branch)),
        [talents.pop(dice(len(talents)) - 1) for _ in range(2)],
        chosen,
        Item(name=TOOLS[chosen[1]], bonus=(chosen[1],)),
        concept=draw(dice, _PASTS),
        goal=draw(dice, _GOALS),
    )
