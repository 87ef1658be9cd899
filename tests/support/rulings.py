"""Rulings as a model would write them."""


def change(kind, **keys):
    return {"kind": kind, **keys}


def act(*changes, prose="So it goes."):
    return {"move": {"kind": "act", "changes": list(changes), "prose": prose}}


def wager(*win, lose=(), **keys):
    """A check for some changes."""
    roll = {"talent": "swagger", "proficiency": "suggestion", "difficulty": "easy", "aim": "change"}
    return {"move": {"kind": "check", **roll, "win": list(win), "lose": list(lose), **keys}}
