"""Everyday words for the orders of a battle."""

from solo_engine.games.parts import Words

WORDS = Words(
    actions={
        "withdraw": "flee escape retreat withdraw away leave",
        "move": "move behind step row fall cover climb take",
        "regroup": "regroup rally gather",
        "break_free": "free loose untangle struggle",
    },
    named_actions=("objective",),
)
