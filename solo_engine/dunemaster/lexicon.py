"""Everyday words, and the traits and actions that they suggest."""

# fmt: off
TRAIT_WORDS = {
    ("brawn", "athletics"):
        "climb scale haul lift push shove pull drag heave smash break force kick bash ram swim carry wrestle bend pry "
        "lever dig tear wade charge barge topple hold",
    ("finesse", "athletics"):
        "jump leap vault swing balance dodge duck run sprint dash slide roll dive throw catch toss ride squeeze race "
        "shoot",
    ("finesse", "stealth"):
        "sneak creep hide slip crawl tiptoe steal pickpocket palm snatch shadow quiet silent unseen smuggle stow lurk",
    ("swagger", "stealth"):
        "disguise impersonate pose blend dress masquerade",
    ("swagger", "suggestion"):
        "tell say talk persuade convince bluff lie pretend claim charm flatter bribe pay offer bargain haggle beg "
        "plead promise order command shout sing joke flirt distract negotiate ask demand trade buy",
    ("brawn", "suggestion"):
        "threaten intimidate menace loom scare frighten bully",
    ("brains", "suggestion"):
        "argue reason explain blackmail debate prove",
    ("brains", "investigation"):
        "search examine inspect investigate study look check find count listen peer scan rummage clue deduce",
    ("brains", "insight"):
        "watch sense judge notice motive mood observe understand suspect",
    ("swagger", "insight"):
        "comfort soothe reassure calm befriend sympathise console apologise",
    ("brains", "survival"):
        "track navigate forage follow trail scout route shelter camp star tame",
    ("brawn", "survival"):
        "endure march trek trudge weather withstand",
    ("finesse", "craft"):
        "pick lockpick unlock disarm cut tie untie sew forge saw",
    ("brains", "craft"):
        "fix repair mend build rig jam wedge tinker make sabotage improvise dismantle burn wire hack",
    ("brains", "lore"):
        "recall remember know read translate decipher recite history legend law inscription",
    ("weirdness", "ritualism"):
        "cast spell magic ritual chant summon conjure pray bless curse enchant banish ward invoke hex meditate spirit",
}
# fmt: on
VIOLENCE = "attack hit strike stab slash punch kill fight tackle murder"
IDLE = "sit wait rest smile sigh nod yawn think sleep drink eat shrug laugh breathe stretch hello wave around"
SEARCHING = ("investigation", "insight", "lore")
NEGATION = r"\b(?:not|never|don'?t|won'?t|refuse|without|instead of)\b[^,.;]*"
ORDINALS = {"first": "a", "second": "b", "third": "c", "fourth": "d", "fifth": "e"}
QUESTION_WORDS = ("what", "who", "where", "why", "how", "when", "which", "is", "are", "does")

ACTION_WORDS = {
    "power": "power",
    "flee": "flee escape retreat withdraw away leave",
    "way_out": "flee escape retreat withdraw away leave",
    "withdraw": "flee escape retreat withdraw away leave",
    "impose": "impose sand dust eye blind trip distract taunt mock insult feint disarm unbalance grapple entangle "
    "dazzle interrupt undermine hinder shove pin stop dispel goad",
    "shield": "shield protect cover guard",
    "support": "support help aid assist encourage inspire rally cheer boost flank",
    "defend": "defend block parry dodge brace duck evade firm",
    "swap": "swap switch",
    "move": "move step row fall cover climb take",
    "regroup": "regroup rally gather",
    "break_free": "free loose untangle struggle",
    "reach": "advance reach",
    "attack": f"{VIOLENCE} shoot fire swing cut smash kick throw charge argue accuse blast",
}
