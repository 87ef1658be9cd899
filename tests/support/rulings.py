"""Rulings as a model would write them, and as a hostile one might."""

import re

from solo_engine.dunemaster.ai import replies
from solo_engine.story.presence import nearby

INVENTED = ["", "hero", "here", "Ilse", "A rope", "Magic sword", "Brass charm", "the cellar", "{x}", "龍"]
SORTS = {"who": "person", "foes": "person", "to": "person", "thing": "thing", "place": "place", "thread": "thread"}


def arbitrary(schema, random, game, key=""):
    """A value that fits the schema. Its names are mostly real ones, so that it gets past the first check."""
    if "$ref" in schema or "anyOf" in schema:
        kinds = schema.get("anyOf") or replies.CHANGE["anyOf"]
        weights = [{"act": 12, "check": 6}.get(each["properties"]["kind"]["enum"][0], 1) for each in kinds]
        return arbitrary(random.choices(kinds, weights)[0], random, game)
    if "enum" in schema:
        return random.choice(schema["enum"])
    if schema["type"] == "object":
        return {name: arbitrary(each, random, game, name) for name, each in schema["properties"].items()}
    if schema["type"] == "array":
        return [arbitrary(schema["items"], random, game, key) for _ in range(random.choice([0, 1, 1, 1, 1, 2, 5]))]
    if schema["type"] != "string":
        return random.choice([0, 0, 1, 2, 3, -1, 99]) if schema["type"] == "integer" else random.random() < 0.3
    known = nearby(game) if random.random() < 0.8 else game.world.entities.values()
    real = [each.id for each in known if each.kind == SORTS.get(key)]
    return "" if key == "cites" and random.random() < 0.8 else random.choice(real * 9 + INVENTED)


def change(kind, **keys):
    return {"kind": kind, **keys}


def act(*changes, prose="So it goes."):
    return {"move": {"kind": "act", "changes": list(changes), "prose": prose}}


def wager(*win, lose=(), **keys):
    """A check for some changes."""
    roll = {"talent": "swagger", "proficiency": "suggestion", "difficulty": "easy", "aim": "change"}
    return {"move": {"kind": "check", **roll, "win": list(win), "lose": list(lose), **keys}}


def tells(prose, **facts):
    return {
        "prose": prose,
        "facts": [{"kind": "person", "subject": name, "text": text} for name, text in facts.items()],
    }


def remembered(server):
    return re.sub(r"\(\d+\) ", "", server.prompts[-1].partition("# Remember")[2].partition("# Task")[0])
