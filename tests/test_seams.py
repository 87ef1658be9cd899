"""A new power, foe trait, slash command and scenario are each one file's change."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.game import ROOT, SHORT, solo


@pytest.fixture
def edit():
    """`python -m` finds the copy in the current folder first."""
    shutil.copytree(ROOT / "solo_engine", "solo_engine", ignore=shutil.ignore_patterns("__pycache__"))
    for folder in ("prompts", "scenarios", "docs"):
        shutil.copytree(ROOT / folder, folder)

    def edit(name, *changes):
        path = Path("solo_engine", name)
        text = path.read_text("utf-8")
        for marker, addition in changes:
            text = text.replace(marker, addition + marker, 1)
        path.write_text(text, "utf-8")

    return edit


def test_a_power(edit):
    row = 'Branch.JUGGLER: Power("stranger", "Five Balls", "juggle", "Up they go.", ("guard",), _ROUT, _NONE),\n    '
    edit("games/dunes/rules/powers.py", ("MYSTIC = auto()", "JUGGLER = auto()\n    "), ("Branch.MYSTIC: Power(", row))
    assert "Up they go." in solo("play", SHORT, "--hero", "juggler", typed="Five Balls\n").stdout


def test_a_foe_trait(edit):
    edit("games/dunes/rules/foes.py", ('"twice": FoeTrait', '"hydra": FoeTrait("bites nine times", targets=9),\n    '))
    plain, hydra = (
        json.loads(solo("simulate", "--foe", foe, "--fights", 100, "--json").stdout) for foe in ("3:1", "3:1:hydra")
    )
    assert hydra["win_rate"] < 0.3 < plain["win_rate"]


def test_a_slash_command(edit):
    edit(
        "session/slash/playing.py",
        ('@slash("/quit"', '@slash("/wave", "wave")\ndef _wave(play, _):\n    yield Listing("Hello.", [])\n\n\n'),
    )
    assert all(words in solo("play", SHORT, typed="/wave\n/help\n").stdout for words in ("Hello.", "/wave: wave"))


def test_a_scenario(edit):
    text = Path(SHORT).read_text("utf-8").replace("rules: dunes\n", "rules: dunes\nblurb: Short.\n\n")
    Path("scenarios/toll.yaml").write_text(text, "utf-8")
    assert "The Toll House. Short." in solo("scenarios").stdout
    assert "Clerk Mabry" in solo("play", "toll").stdout
