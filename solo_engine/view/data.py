"""Events as plain data, for JSON mode and the save."""

from typing import Any

from pydantic.alias_generators import to_snake
from pydantic_core import to_jsonable_python

from solo_engine.core.table import Event
from solo_engine.story.events import Asked, Framed


def event_data(event: Event) -> dict[str, Any]:
    """An event with its `type`. A framed scene is left out, since it holds a secret."""
    if isinstance(event, Asked):
        shown = event_data(event.showing) if event.showing else {}
        return shown | {"type": "asked", "question": to_jsonable_python(event.question)}
    data, name = {} if isinstance(event, Framed) else to_jsonable_python(event), to_snake(type(event).__name__)
    return {"type": "roll", "kind": name, **data} if "faces" in data else {"type": name, **data}
