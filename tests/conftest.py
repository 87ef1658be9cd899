import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.game import Game
from tests.support.server import Loopback

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own folder and saves, and none of the developer's settings."""
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "SOLO_", "LANGSMITH_", "LANGCHAIN_", "NO_COLOR", "COLUMNS")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("SOLO_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    yield tmp_path / "home"
    Game.close_all()


@pytest.fixture
def server(monkeypatch):
    with Loopback() as loopback:
        monkeypatch.setenv("OPENAI_BASE_URL", loopback.url)
        monkeypatch.setenv("SOLO_MODEL", "test-model")
        yield loopback
