"""The model libraries take over a second to import, so they load while the player reads."""

from importlib import import_module
from threading import Thread

from solo_engine.dunemaster.protocol import Narrator
from solo_engine.storage.settings import Server, Settings

_MODULE = "solo_engine.dunemaster.ai.narrator"


def warm_up() -> None:
    Thread(target=import_module, args=[_MODULE], daemon=True).start()


def load_narrator(server: Server, settings: Settings) -> Narrator:
    narrator: Narrator = import_module(_MODULE).AiDunemaster(server, settings.home / "prompts")
    return narrator
