"""Events as plain data, for JSON mode and the save."""

import re
from typing import Any

from pydantic_core import to_jsonable_python

from solo_engine.core.table import Event
from solo_engine.story.events import Asked, Framed


def event_data(event: Event) -> dict[str, Any]:
    """An event with its `type`. A framed scene is left out, since it holds a secret."""
    if isinstance(event, Asked):
        shown = event_data(event.showing) if event.showing else {}
        return shown | {"type": "asked", "question": to_jsonable_python(event.question)}
    data = {} if isinstance(event, Framed) else to_jsonable_python(event)
    name = re.sub(r"(?<=.)(?=[A-Z])", "_", type(event).__name__).lower()
    return {"type": "roll", "kind": name, **data} if "faces" in data else {"type": name, **data}
