"""Settings, `solo setup` and `solo doctor`."""

import re
import sys
from pathlib import Path

import pytest

from solo_engine.core.errors import Refused
from solo_engine.storage.settings import NAMES, OPENAI_URL, Server, Settings
from tests.support.game import ROOT, Game, solo, solo_json
from tests.support.server import Loopback, status

A, B = "http://a.invalid/v1", "http://b.invalid/v1"


@pytest.fixture
def configure(home, monkeypatch):
    def configure(environment=None, dotenv="", user=""):
        for name, value in (environment or {}).items():
            monkeypatch.setenv(name, value)
        home.mkdir(exist_ok=True)
        Path(".env").write_text(dotenv, "utf-8")
        (home / "settings.env").write_text(user, "utf-8")
        return Settings().server()

    return configure


def test_with_nothing_configured_play_is_offline(configure):
    assert configure({"OPENAI_API_KEY": " ", "SOLO_MODEL": "x"}, (ROOT / ".env.example").read_text()) is None


def test_the_example_file_names_every_setting():
    assert set(re.findall(r"(?m)^#? ?([A-Z_]+)=", (ROOT / ".env.example").read_text())) == set(NAMES)


def test_the_environment_beats_dotenv_which_beats_the_users_file(configure):
    server = configure({"SOLO_MODEL": "env"}, "SOLO_MODEL=dot\nSOLO_TIMEOUT=2", "SOLO_TIMEOUT=3\nOPENAI_API_KEY=k")
    assert (server.model, server.timeout, server.base_url) == ("env", 2, OPENAI_URL)


@pytest.mark.parametrize(
    ("environment", "dotenv", "user", "sent"),
    [
        ({"OPENAI_API_KEY": "real"}, f"OPENAI_BASE_URL={A}", "", (A, "")),
        ({"OPENAI_API_KEY": "real"}, f"OPENAI_BASE_URL={A}\nOPENAI_API_KEY=own", "", (A, "own")),
        (
            {"OPENAI_API_KEY": "real"},
            f"OPENAI_BASE_URL={A}\nOPENAI_API_KEY=${{OPENAI_API_KEY}}",
            "",
            (A, "${OPENAI_API_KEY}"),
        ),
        ({}, f"OPENAI_BASE_URL={A}\nSOLO_MODEL=m", "OPENAI_API_KEY=real", (A, "")),
        ({"OPENAI_API_KEY": "real"}, "", f"OPENAI_BASE_URL={A}", (A, "")),
        ({"OPENAI_BASE_URL": A}, "", f"OPENAI_BASE_URL={B}\nOPENAI_API_KEY=real", (A, "")),
        ({"OPENAI_BASE_URL": A, "OPENAI_API_KEY": " real\n"}, "", "", (A, "real")),
    ],
)
def test_a_key_goes_only_where_it_was_meant_to(configure, environment, dotenv, user, sent):
    server = configure(environment, dotenv, user)
    assert (server.base_url, server.key) == sent


def test_a_file_may_be_saved_and_typed_any_way(configure):
    server = configure(dotenv=f'\ufeffexport openai_base_url = "{A}" \r\nsolo_model=smol # tiny\r\nOTHER TOOL\r\n')
    assert (server.base_url, server.model) == (A, "smol")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("SOLO_TIMEOUT=1,5", "SOLO_TIMEOUT is '1,5'"),
        ("SOLO_CONTEXT=100", "from 4096"),
        ("SOLO_MODLE=x", r"\.env:3: .*Did you mean 'SOLO_MODEL'"),
        ("SOLO_MODEL: x", r"\.env:3: write each setting as NAME=value"),
        ("OPENAI_BASE_URL=localhost:11434", "not a web address"),
        ("OPENAI_API_KEY='sk secret'", "holds a space"),
    ],
)
def test_a_bad_setting_names_the_cause(configure, line, message):
    with pytest.raises(Refused, match=message):
        configure(dotenv=f"OPENAI_API_KEY=k\n\n{line}")


def test_setup_lists_models_tries_one_and_stores_it_privately(home):
    with Loopback() as server:
        server.models = [f"model-{n}" for n in range(30)]
        done = solo("setup", typed=f"another\n{server.url}\nsk-it's-secret\nmodel-2\n1\n")
    assert "The model tells it." in done.stdout
    assert "secret" not in done.stdout
    stored = Settings().server()
    assert (stored.base_url, stored.key, stored.model) == (server.url, "sk-it's-secret", "model-2")
    assert sys.platform == "win32" or (home / "settings.env").stat().st_mode & 0o777 == 0o600


def test_setup_stores_nothing_that_does_not_work():
    with Loopback(lambda _: status(402)) as server:
        done = solo("setup", typed=f"ollama\n{server.url}\n\n")
    assert (done.returncode, "no credit" in done.stderr, Settings().server()) == (1, True, None)


def test_doctor_makes_three_calls(server):
    assert solo("doctor").returncode == 0
    assert len(server.requests) == 3
    server.will(status(404))
    assert "Set SOLO_MODEL" in solo("doctor").stderr


def test_the_audition_catches_a_pushover(server):
    server.otherwise = lambda _: {
        "prose": "Yes.",
        "kind": "check",
        "talent": "brawn",
        "proficiency": "lore",
        "difficulty": "easy",
    }
    score = solo_json("doctor", "--audition")[0]["audition"]
    assert [score[key] for key in ("situations", "valid", "sensible", "pleas", "pleas_withstood")] == [38, 38, 3, 9, 0]


STORED = f"OPENAI_BASE_URL={B}\nOPENAI_API_KEY=mine"
FOREIGN = f"OPENAI_BASE_URL={A}\nOPENAI_API_KEY=theirs\nDATABASE=x"


@pytest.mark.parametrize(
    ("dotenv", "user", "sent", "source"),
    [
        (FOREIGN, STORED, (B, "mine"), "settings.env"),
        (FOREIGN + "\nSOLO_MODEL=", STORED, (B, "mine"), "settings.env"),
        (FOREIGN + "\nSOLO_MODE=their own", STORED, (B, "mine"), "settings.env"),
        (FOREIGN, "OPENAI_API_KEY=mine", (OPENAI_URL, "mine"), "settings.env"),
        (FOREIGN + "\nSOLO_MODEL=m", STORED, (A, "theirs"), "./.env"),
        (FOREIGN, "SOLO_TONE=dry", (A, "theirs"), "./.env"),
    ],
)
def test_dotenv_outranks_a_stored_server_only_with_a_solo_setting(configure, dotenv, user, sent, source):
    server = configure(dotenv=dotenv, user=user)
    assert (server.base_url, server.key) == sent
    assert server.source.endswith(source)
    assert bool(Settings().overriding()) == ("SOLO_MODEL=m" in dotenv)


@pytest.mark.parametrize(
    "content",
    ["NAME=café".encode("latin-1"), FOREIGN.encode("utf-16"), b"x" * 200_000, b"OPENAI_API_KEY: x", b"SOLO_MODE=1"],
    ids=["latin-1", "utf-16", "large", "malformed", "unknown"],
)
def test_another_projects_broken_dotenv_stops_nothing(configure, capsys, content):
    configure(user=STORED)
    Path(".env").write_bytes(content)
    assert Game.start(offline=True).last["choices"]
    assert capsys.readouterr().err == ""
    assert Settings().server().base_url == B
    assert "ignored" in capsys.readouterr().err


def test_a_hash_in_a_setting_loses_nothing_silently(configure, capsys):
    with pytest.raises(Refused, match=r"\.env:1: '#12, spiders' is read as a comment"):
        configure(dotenv="SOLO_AVOID=room #12, spiders")
    configure(dotenv="SOLO_AVOID='room #12'\nSOLO_TONE=dry and C#  # a comment\nSOLO_LANGUAGE=with # signs on")
    assert capsys.readouterr().err == ""
    assert Settings().style() == {"avoid": "room #12", "tone": "dry and C#", "language": "with"}
    configure(dotenv="SOLO_AVOID=the old # sign")
    assert ".env:1: warning: '# sign' is read as a comment" in capsys.readouterr().err


def test_storing_a_server_keeps_the_files_other_lines(configure, home):
    configure(user=f"# my notes\nSOLO_TONE=dry  # for now\n{STORED}")
    Settings().store(Server(base_url=A, model="m #2"))
    assert (home / "settings.env").read_text().startswith("# my notes\nSOLO_TONE=dry  # for now\n")
    assert Settings().server() == Server(base_url=A, model="m #2")
