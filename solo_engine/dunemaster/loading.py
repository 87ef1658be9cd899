"""The model libraries take over a second to import, so they load while the player reads."""

from importlib import import_module
from pathlib import Path
from threading import Thread

from solo_engine.core.server import Server
from solo_engine.dunemaster.protocol import Narrator

_MODULE = "solo_engine.dunemaster.ai.narrator"


def warm_up() -> None:
    Thread(target=import_module, args=[_MODULE], daemon=True).start()


def load_narrator(server: Server, home: Path) -> Narrator:
    narrator: Narrator = import_module(_MODULE).AiDunemaster(server, home / "prompts")
    return narrator
