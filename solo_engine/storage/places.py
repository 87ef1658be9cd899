"""Where things are kept."""

import os
import re
from importlib.resources import files
from pathlib import Path

import platformdirs

from solo_engine.names import Refused, fold

APP = "solo-engine"


def home() -> Path:
    return Path(os.environ.get("SOLO_HOME") or platformdirs.user_data_dir(APP, appauthor=False)).expanduser()


def shipped(folder: str) -> Path:
    """`prompts` or `scenarios`, as installed."""
    path = Path(str(files("solo_engine") / folder))
    if not path.is_dir():
        raise Refused(
            f"{path} should be a link to the {folder} folder, but this clone was made without symbolic links. "
            "Clone again with `git clone -c core.symlinks=true`, or run `uv tool install .` and then `solo`."
        )
    return path


def slug(name: str) -> str:
    """A name that is safe as a file's, on any system."""
    return re.sub(r"\W+", "-", fold(name)).strip("-")[:60]
