"""The rules' values and pages as JSON, and JSON as compact rows."""

import zlib
from typing import Any

from pydantic_core import to_json

from solo_engine.core.values import Value
from solo_engine.storage.schemas import Codec, codec
from solo_engine.story.ruleset import Types
from solo_engine.story.scenario import Scenario, Scene
from solo_engine.story.state import State
from solo_engine.view.lines import Line, Meter
from solo_engine.view.page import Page

LARGEST_VALUE = 20_000_000
PAGE_PARTS = ("attempt", "result", "arrival", "question")
PAGE_MARKS = ("overruled", "free", "oracle", "framed", "veiled")


def scenario_codec(types: Types) -> Codec[Scenario]:
    return codec(Scenario[types.member, types.item, types.encounter])  # type: ignore[name-defined]


def scene_codec(types: Types) -> Codec[Scene]:
    return codec(Scene[types.encounter])  # type: ignore[name-defined]


def state_codec(types: Types) -> Codec[State]:
    return codec(State[types.member, types.fight])  # type: ignore[name-defined]


def page_data(page: Page) -> dict[str, Any]:
    """The parts and marks of a page. Its input, prose and highlight have columns of their own."""
    return {name: value for name in (*PAGE_PARTS, *PAGE_MARKS) if (value := getattr(page, name))}


def page_fields(data: dict[str, Any]) -> dict[str, Any]:
    return data | {name: tuple(_line(*line) for line in data.get(name, ())) for name in PAGE_PARTS}


def _line(kind: Any, text: str, gist: str | None = None, meter: Any = None, faces: Any = ()) -> Line:
    return Line(kind, text, gist, Meter(*meter) if meter else None, tuple(faces))


class Packer(Value):
    """zlib, primed with the game's first state, most of which every later state repeats."""

    primer: bytes

    def pack(self, value: object) -> bytes:
        packer = zlib.compressobj(zdict=self.primer)
        return packer.compress(value if isinstance(value, bytes) else to_json(value)) + packer.flush()

    def unpack(self, packed: bytes) -> bytes:
        unpacker = zlib.decompressobj(zdict=self.primer)
        raw = unpacker.decompress(packed, LARGEST_VALUE)
        if not unpacker.eof:
            raise zlib.error("cut short")
        return raw
