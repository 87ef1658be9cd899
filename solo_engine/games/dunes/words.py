"""The traits that each manner of trying calls on, and everyday words for the actions of a fight."""

from solo_engine.games.parts import Words

_LEAVING = "flee escape retreat withdraw away leave"

WORDS = Words(
    traits={
        "force": ("brawn", "athletics"),
        "agility": ("finesse", "athletics"),
        "sneaking": ("finesse", "stealth"),
        "disguise": ("swagger", "stealth"),
        "persuasion": ("swagger", "suggestion"),
        "threat": ("brawn", "suggestion"),
        "argument": ("brains", "suggestion"),
        "search": ("brains", "investigation"),
        "watching": ("brains", "insight"),
        "comfort": ("swagger", "insight"),
        "tracking": ("brains", "survival"),
        "endurance": ("brawn", "survival"),
        "handiwork": ("finesse", "craft"),
        "tinkering": ("brains", "craft"),
        "knowledge": ("brains", "lore"),
        "magic": ("weirdness", "ritualism"),
    },
    actions={
        "power": "power",
        "flee": _LEAVING,
        "way_out": _LEAVING,
        "impose": "impose sand dust eye blind trip distract taunt mock insult feint disarm unbalance grapple entangle "
        "dazzle interrupt undermine hinder shove pin stop dispel goad",
        "shield": "shield protect cover guard",
        "support": "support help aid assist encourage inspire rally cheer boost flank",
        "defend": "defend block parry dodge brace duck evade firm",
        "swap": "swap switch",
        "move": "move behind step row fall cover climb take",
        "reach": "advance reach",
    },
    named_actions=("manoeuvre", "reach"),
    trick="impose",
)
