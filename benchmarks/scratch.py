import os
import tempfile
from contextlib import chdir, contextmanager
from pathlib import Path
from unittest.mock import patch

from tests.support.game import Game


@contextmanager
def scratch(**settings):
    """An empty folder to work and save in, with only these settings."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("SOLO_", "OPENAI_"))}
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        with patch.dict(
            os.environ, kept | {"SOLO_HOME": str(Path(folder, "home")), "SOLO_EMBEDDING": "off"} | settings, clear=True
        ):
            yield Path(folder)
        Game.close_all()
