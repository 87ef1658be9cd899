"""The shapes of a model's replies, as strict schemas. Replies are read leniently, since `vet` comes next."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from solo_engine.core.stunts import Effect
from solo_engine.story.changes import MOST_CHANGES
from solo_engine.story.commands import Aim, Stake
from solo_engine.story.entities import Status
from solo_engine.story.ruleset import Ruleset

Schema = dict[str, Any]
MOST_IDEAS = MOST_FACTS = MOST_SIGHTS = 3
FACT_KINDS = ("person", "place", "fact")
TOPICS = ("inventory", "sheet", "where", "map", "who", "goal", "recap", "options", "hint")
TEXT: Schema = {"type": "string"}
NUMBER: Schema = {"type": "integer"}
FLAG: Schema = {"type": "boolean"}


def one_of(options: Iterable[object]) -> Schema:
    return {"type": "string", "enum": [str(option) for option in options]}


def few(item: Schema, most: int) -> Schema:
    return {"type": "array", "items": item, "maxItems": most}


def record(**fields: Schema) -> Schema:
    """OpenAI wants every field required, and no others."""
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def tagged(**kinds: dict[str, Schema]) -> Schema:
    """One of several records, each with only its own keys after its `kind`."""
    return {"anyOf": [record(kind=one_of([kind]), **fields) for kind, fields in kinds.items()]}


CHANGE = tagged(
    meet={"name": TEXT, "text": TEXT, "want": TEXT, "voice": TEXT},
    tell={"who": TEXT, "topic": NUMBER},
    shift={"who": TEXT, "by": {"type": "integer", "enum": [1, -1]}},
    accompany={"who": TEXT, "how": one_of(["follow", "join", "leave"])},
    status={"who": TEXT, "status": one_of(Status)},
    gain={"name": TEXT, "text": TEXT, "to": TEXT},
    transfer={"thing": TEXT, "to": TEXT, "wanted": FLAG},
    lose={"thing": TEXT},
    discover={"name": TEXT, "text": TEXT},
    go={"place": TEXT},
    open={"name": TEXT, "sort": one_of(["vow", "promise", "threat", "mystery"]), "to": TEXT},
    advance={"thread": TEXT, "lead": TEXT, "days": NUMBER},
    close={"thread": TEXT, "kept": FLAG},
    time={"how": one_of(["wait", "sleep"])},
    note={"about": TEXT, "text": TEXT, "replaces": NUMBER},
)
CHANGES = few({"$ref": "#/$defs/change"}, MOST_CHANGES)
STAKES = one_of(stake for stake in Stake if stake is not Stake.NAMED)


def _roll(rules: Ruleset[Any, Any]) -> dict[str, Schema]:
    return {slot: one_of(traits) for slot, traits in rules.trait_slots.items()} | {
        "difficulty": one_of(rules.difficulties)
    }


@cache
def ruling(rules: Ruleset[Any, Any], *, in_a_fight: bool) -> Schema:
    """An act's changes come before its prose, so that they are vetted before a word is shown."""
    always = {"choice": {"choice": NUMBER}, "cannot": {"reason": TEXT}, "unclear": {"question": TEXT}}
    always |= {"aside": {"topic": one_of(TOPICS)}}
    if in_a_fight:
        stunt = {"effect": one_of(Effect), "target": TEXT, "using": TEXT, "clever": FLAG}
        return record(move=tagged(stunt=stunt, act={"prose": TEXT}, **always))
    rank = {"rank": one_of(rules.foe_ranks)} if rules.foe_ranks else {}
    marks = {"magic": rules.has_magic, "daring": rules.rewards_daring, "outright": True}
    check = {"reason": TEXT, **_roll(rules), "aim": one_of(Aim), "about": TEXT, "win": CHANGES, "lose": CHANGES}
    check |= {"stake": STAKES, **rank, "cites": TEXT, **{name: FLAG for name, used in marks.items() if used}}
    move = tagged(
        act={"changes": CHANGES, "prose": TEXT},
        check=check,
        attack={"foes": few(TEXT, 5), **rank},
        abandon={"retire": FLAG},
        **always,
    )
    return record(move=move) | {"$defs": {"change": CHANGE}}


@cache
def narration(rules: Ruleset[Any, Any] | None, *, summary: bool = False, scene: bool = False) -> Schema:
    """The prose comes first, so that it can be shown as it arrives. With no rules there are no ideas."""
    fields = {"prose": TEXT} | ({"summary": TEXT} if summary else {})
    if scene:
        fields["scene"] = record(text=TEXT, goal=TEXT, approaches=few(TEXT, 6), secret=TEXT)
    if not (summary or scene):
        fields["here"] = few(record(kind=one_of(["person", "thing"]), name=TEXT, text=TEXT), MOST_SIGHTS)
    fields["facts"] = few(record(kind=one_of(FACT_KINDS), subject=TEXT, text=TEXT), MOST_FACTS)
    if rules:
        aims = one_of(aim for aim in Aim if aim is not Aim.CHANGE)
        fields["ideas"] = few(record(text=TEXT, **_roll(rules), aim=aims, stake=STAKES), MOST_IDEAS)
    return record(**fields)
