"""The manual's commands run, its examples play, and its tables match the code."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from solo_engine.games.dunes.rules.foes import FOE_TRAITS, Special
from solo_engine.games.dunes.rules.items import BOOK_ITEMS
from solo_engine.games.dunes.rules.powers import POWERS
from solo_engine.session.slash import SLASHES
from solo_engine.storage.settings import NAMES
from tests.support.game import ROOT, solo, solo_json
from tests.support.heroes import read_hero

PAGES = {path.name: path for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}


def read(page):
    return PAGES[page].read_text("utf-8")


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", read(page))


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "sh")])
def test_every_command_runs(page, server):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    script = "".join(blocks(page, "sh"))
    done = subprocess.run(
        ["sh", "-ec", script], input="", capture_output=True, text=True, env=os.environ | {"PATH": path}
    )
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", read(page)):
        path = PAGES[page].parent / target if target else PAGES[page]
        assert path.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def merged(old, new):
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return old | {key: merged(old.get(key), value) for key, value in new.items()}


def test_the_authors_guide_plays_at_every_step():
    yaml, example = YAML(typ="safe", pure=True), {}
    for step in blocks("scenarios.md", "yaml"):
        example = merged(example, yaml.load(step))
        with Path("mine.yaml").open("w") as file:
            YAML().dump(example, file)
        report = solo_json("playtest", "mine.yaml", "--games", 200, "--bot", "random")[0]["adventures"][0]
        assert (report["never_seen"], set(report["endings"])) == ([], set(example["endings"]))
    assert solo("simulate", "--scenario", "mine.yaml", "--scene", "gardener", "--fights", 20).returncode == 0


def test_the_example_hero_is_legal():
    Path("hero.yaml").write_text(blocks("heroes.md", "yaml")[0])
    assert read_hero(Path("hero.yaml")).name == "Mirel"


def test_the_manual_names_everything():
    assert [name for name in SLASHES if not any(f"`/{name}" in read(page) for page in PAGES)] == []
    assert all(f"`{name}`" in read("models.md") for name in NAMES)
    assert all(f"`{name}`" in read("rules.md") for name in (*FOE_TRAITS, *Special))
    assert all(f"`{name}`" in read("scenario-reference.md") for name in BOOK_ITEMS)
    for branch, power in POWERS.items():
        assert f"| {branch.title()}: {power.name} | {', '.join(power.answers)} |" in read("rules.md")


def test_the_architecture_page_lists_the_layers_in_the_order_that_is_enforced():
    contract = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"]["contracts"][0]
    enforced = [name for layer in contract["layers"] for name in layer.split(" | ")]
    cells = " ".join(re.findall(r"(?m)^\| (`.*?`) \|", read("architecture.md").partition("\n## ")[0]))
    assert list(dict.fromkeys(re.findall(r"`(\w+)", cells))) == enforced


@pytest.mark.parametrize("rules", ["dunes", "dna"])
def test_the_reference_names_every_key(rules):
    schema = YAML(typ="safe", pure=True).load(solo("schema", rules).stdout)
    described = [model for name, model in schema["$defs"].items() if name != "Hero"]
    keys = {key for model in (schema, *described) for key in model.get("properties", ())}
    words = set(
        re.findall(r"\w+", " ".join(re.findall("`(.*?)`", read("scenario-reference.md") + read("open-adventures.md"))))
    )
    assert keys - words <= {"spent", "harm", "split"}  # state that a file has no reason to set


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "console")])
def test_what_is_shown_of_a_game_is_what_it_prints(page):
    command, *rows = "".join(blocks(page, "console")).splitlines()
    typed = "".join(f"{row.removeprefix('> ')}\n" for row in rows if row.startswith("> "))
    printed = solo(*command.split()[2:], typed=typed).stdout
    for row in (row.removesuffix("…") for row in rows if not row.startswith("> ")):
        assert row in printed
        printed = printed.partition(row)[2]
