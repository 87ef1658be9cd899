"""It plays when installed away from the checkout."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.game import ROOT, solo

pytestmark = pytest.mark.skipif(not shutil.which("uv") or not (ROOT / ".git").exists(), reason="needs uv and a clone")


def run(*command, typed=""):
    return subprocess.run(list(map(str, command)), input=typed, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_plays(server, source):
    """The wheel is built from the sdist, so that is tried too. The dependencies are this environment's."""
    if source == "wheel":
        run("uv", "build", "-q", "--out-dir", "dist", ROOT)
    package = next(Path("dist").glob("*.whl")) if source == "wheel" else f"git+{ROOT.as_uri()}"
    run("uv", "pip", "install", "-q", "--python", sys.executable, "--no-deps", "--target", "site", package)
    launch = "import sys; sys.path[0] = 'site'; from solo_engine import cli; assert 'site/' in cli.__file__; cli.main()"
    installed = (sys.executable, "-c", launch)
    turns = run(*installed, "play", "the-last-water", "--json", typed="/ask So?\n/rules tokens\n").splitlines()
    assert "The model tells it." in json.loads(turns[1])["text"]
    assert "## Tokens" in json.loads(turns[2])["text"]
    assert "<h1>" in run(*installed, "export", "--format", "html")
    assert "Wrote" in run(*installed, "new")
    page = Path("solo_engine", "web", "static")
    ours, theirs = ({path.relative_to(root) for path in (root / page).rglob("*")} for root in (ROOT, Path("site")))
    assert page / "index.html" in theirs and ours == theirs


def test_a_clone_needs_no_symbolic_links():
    assert [line for line in run("git", "-C", ROOT, "ls-files", "--stage").splitlines() if line[:6] == "120000"] == []


def test_an_unpacked_sdist_plays(server):
    run("uv", "build", "-q", "--sdist", "--out-dir", "dist", ROOT)
    shutil.unpack_archive(next(Path("dist").glob("*.tar.gz")), "unpacked")
    source = next(Path("unpacked").iterdir())
    turns = solo("play", "the-last-water", "--json", typed="/ask So?\n/rules tokens\n", cwd=source).stdout
    assert all(words in turns for words in ("The model tells it.", "## Tokens"))
