"""The shapes of a model's replies. Servers get a strict schema; replies are read leniently, since `vet` comes next."""

from functools import cache
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, create_model, model_validator

from solo_engine.story.commands import Aim, Stake
from solo_engine.story.facts import KINDS, SETTLED
from solo_engine.story.ruleset import Ruleset

MOST_IDEAS = MOST_FACTS = 3


def _one_of(options: Any, default: str = "") -> Any:
    return Annotated[str, Field(json_schema_extra={"enum": [str(option) for option in options]})], default


def _strict(schema: dict[str, Any]) -> None:
    """OpenAI wants every field required and no others. Titles and defaults only cost tokens."""
    schema.update(required=list(schema["properties"]), additionalProperties=False)
    for each in (schema, *schema["properties"].values()):
        each.pop("default", None)
        each.pop("title", None)


class Reply(BaseModel):
    model_config = ConfigDict(json_schema_extra=_strict, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, data: Any) -> Any:
        return (
            {key: value for key, value in data.items() if value not in (None, "")} if isinstance(data, dict) else data
        )


class NewFact(Reply):
    kind: str = Field("fact", json_schema_extra={"enum": [*KINDS, SETTLED]})
    subject: str
    text: str


class SceneWords(Reply):
    place: str
    person: str = ""
    text: str
    goal: str = ""
    approaches: list[str] = Field([], json_schema_extra={"maxItems": 6})
    secret: str = ""


def _few(item: Any, most: int) -> Any:
    return Annotated[list[item], Field(json_schema_extra={"maxItems": most})], []


def _check_fields(rules: Ruleset[Any, Any]) -> dict[str, Any]:
    traits = {slot: _one_of(options) for slot, options in rules.trait_slots.items()}
    return traits | {
        "difficulty": _one_of(rules.difficulties),
        "aim": _one_of(Aim, "obstacle"),
        "stake": _one_of(Stake, "doom"),
    }


@cache
def idea_model(rules: Ruleset[Any, Any]) -> type[Reply]:
    return create_model("Idea", __base__=Reply, text=(str, ...), **_check_fields(rules))


@cache
def ruling_model(rules: Ruleset[Any, Any], *, checks: bool) -> type[Reply]:
    """In a fight there are no new checks, only the listed actions."""
    fields: dict[str, Any] = {
        "kind": (_one_of(["choice", "answer", *(["check"] if checks else [])])[0], ...),
        "choice": (int, 0),
    }
    if checks:
        fields |= {"reason": (str, ""), **_check_fields(rules), "cites": (str, ""), "outright": (bool, False)}
        fields |= {"foe": (str, "")} | ({"rank": _one_of(rules.foe_ranks)} if rules.foe_ranks else {})
        fields |= {"magic": (bool, False)} if rules.has_magic else {}
    return create_model("Ruling", __base__=Reply, **fields, answer=(str, ""), facts=_few(NewFact, MOST_FACTS))


@cache
def narration_model(rules: Ruleset[Any, Any] | None, *, summary: bool = False, scene: bool = False) -> type[Reply]:
    """The prose comes first, so that it can be shown as it arrives. With no rules there are no ideas."""
    fields: dict[str, Any] = {"prose": (str, ...)}
    fields |= {"summary": (str, "")} if summary else {}
    fields |= {"scene": (SceneWords, ...)} if scene else {}
    fields |= {"ideas": _few(idea_model(rules), MOST_IDEAS)} if rules else {}
    return create_model("Narration", __base__=Reply, **fields, facts=_few(NewFact, MOST_FACTS))


@cache
def schema_of(model: type[Reply]) -> dict[str, Any]:
    return model.model_json_schema()
