"""Every timing, beside its peer: python -m benchmarks [SECTION]... [--local LLAMA_CPP_URL]"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks import growth, open_play, play, startup, waits, web
from benchmarks.scratch import scratch
from solo_engine.session.download import download
from solo_engine.storage.settings import Settings

PEERS = ("llm", "d20")
SECTIONS = {
    "startup": startup.first_screens,
    "turns": play.enter_to_dice,
    "model": play.first_word,
    "waits": waits.at_a_models_pace,
    "calls": waits.calls_in_the_mix,
    "fight": play.simulated_fight,
    "length": growth.long_game_costs,
    "open": open_play.bots,
    "others": growth.everything_else,
    "web": web.in_a_browser,
}


def install_peers():
    folder = Path(tempfile.gettempdir(), "solo-engine-peers")
    subprocess.run(["uv", "venv", "-q", "--allow-existing", "--python", sys.executable, folder], check=True)
    subprocess.run(["uv", "pip", "install", "-q", "--compile-bytecode", "--python", folder, *PEERS], check=True)
    # sologm needs Python 3.13. Where uv cannot get that, it says so, and sologm's row is left out.
    places = {"UV_TOOL_DIR": str(folder / "tools"), "UV_TOOL_BIN_DIR": str(folder / "bin")}
    subprocess.run(
        ["uv", "tool", "install", "-q", "--compile-bytecode", "--python", "3.13", "--with", "click", "sologm"],
        env=os.environ | places,
    )
    return folder / "bin"


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("sections", nargs="*", help=f"any of: {', '.join(SECTIONS)}")
parser.add_argument("--local", help="a llama.cpp server, for the prefix cache")
arguments = parser.parse_args()
peers, embedding = install_peers(), download(Settings())
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
print("| What | Measured | Target | |\n|---|---|---|---|")
for name in arguments.sections or SECTIONS:
    with scratch(SOLO_EMBEDDING=str(embedding)) as folder:
        os.environ["HOME"] = str(folder)
        SECTIONS[name](peers)
if arguments.local:
    with scratch():
        play.prefix_cache(arguments.local)
