"""The rules' values as JSON, and JSON as compact rows."""

import zlib
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_json, to_jsonable_python

from solo_engine.story.events import Asked, Framed
from solo_engine.story.ruleset import Ruleset
from solo_engine.story.scenario import Scenario, Scene
from solo_engine.story.state import State
from solo_engine.table import Event
from solo_engine.values import Value

LARGEST_VALUE = 20_000_000


@cache
def adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def scenario_adapter(rules: Ruleset) -> TypeAdapter[Scenario]:
    return adapter(Scenario[rules.types[:3]])  # type: ignore[misc]


def scene_adapter(rules: Ruleset) -> TypeAdapter[Scene]:
    return adapter(Scene[rules.types[2]])  # type: ignore[name-defined]


def state_adapter(rules: Ruleset) -> TypeAdapter[State]:
    return adapter(State[rules.types[::3]])  # type: ignore[misc]


def as_authored(kind: TypeAdapter[Any], value: object) -> bytes:
    """A scenario or a scene, under its file's own keys and with defaults left out."""
    return kind.dump_json(value, by_alias=True, exclude_defaults=True)


def event_data(event: Event) -> dict[str, Any]:
    """A framed scene is left out, since it holds a secret. A roll that waits on a question shows its faces."""
    if isinstance(event, Asked):
        shown = event_data(event.showing) if event.showing else {}
        return shown | {"type": "asked", "question": to_jsonable_python(event.question)}
    data = {} if isinstance(event, Framed) else to_jsonable_python(event)
    name = "".join(f"_{c.lower()}" if c.isupper() else c for c in type(event).__name__)[1:]
    return {"type": "roll", "kind": name, **data} if "faces" in data else {"type": name, **data}


class Packer(Value):
    """zlib, primed with the game's first state, most of which every later state repeats."""

    primer: bytes

    def pack(self, value: object) -> bytes:
        packer = zlib.compressobj(zlib.Z_BEST_SPEED, zdict=self.primer)
        return packer.compress(value if isinstance(value, bytes) else to_json(value)) + packer.flush()

    def unpack(self, packed: bytes) -> bytes:
        unpacker = zlib.decompressobj(zdict=self.primer)
        raw = unpacker.decompress(packed, LARGEST_VALUE)
        if not unpacker.eof:
            raise zlib.error("cut short")
        return raw
