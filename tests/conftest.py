import os
from difflib import unified_diff
from itertools import islice

import pytest
from hypothesis import HealthCheck, settings

from solo_engine.dunemaster.embedding import can_run, is_in
from solo_engine.storage.settings import Settings
from tests.support.game import ROOT, Game
from tests.support.imports import SALT
from tests.support.server import Loopback

EMBEDDING = (folder := Settings().embedding_folder) and folder.absolute()

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--rewrite", action="store_true", help="store tests/playthroughs and tests/prompts again")
    parser.addoption("--require-browser", action="store_true", help="with no Chromium, fail its tests and skip none")


@pytest.fixture
def golden(request):
    """Compares a text with the one stored under tests/, and fails with their diff."""

    def compare(name, text):
        path = ROOT / "tests" / name
        if request.config.getoption("--rewrite"):
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, "utf-8", newline="\n")
        stored = path.read_text("utf-8")
        if text != stored:
            diff = unified_diff(stored.split("\n"), text.split("\n"), f"tests/{name}", "now", lineterm="")
            pytest.fail("\n".join([*islice(diff, 120), "If the change is meant, run with --rewrite."]), pytrace=False)

    return compare


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own folder and saves, and none of the developer's settings."""
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "SOLO_", "LANGSMITH_", "LANGCHAIN_", "NO_COLOR", "COLUMNS")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("SOLO_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("SOLO_EMBEDDING", "off")
    monkeypatch.chdir(tmp_path)
    yield tmp_path / "home"
    Game.close_all()


@pytest.fixture
def embedding(home, monkeypatch):
    """The sentence embedding, from wherever the developer's own `solo download` put it."""
    if not (EMBEDDING and is_in(EMBEDDING) and can_run()):
        pytest.skip("needs the sentence embedding, which `uv run solo download` fetches")
    monkeypatch.setenv("SOLO_EMBEDDING", str(EMBEDDING))
    return EMBEDDING


@pytest.fixture
def server(monkeypatch):
    with Loopback() as loopback:
        monkeypatch.setenv("OPENAI_BASE_URL", loopback.url)
        monkeypatch.setenv("SOLO_MODEL", "test-model")
        yield loopback


@pytest.fixture
def salt(tmp_path):
    """A small pack's file."""
    (tmp_path / "salt.yaml").write_text(SALT, "utf-8")
    return "salt.yaml"
