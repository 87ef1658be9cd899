import importlib
import os
import subprocess
import sys
import time

import pytest
from pydantic import TypeAdapter

from solo_engine.games import ruleset
from solo_engine.storage import kept as keeping
from solo_engine.storage import scenarios, schemas
from solo_engine.storage.documents import Document
from solo_engine.storage.encoding import scenario_codec
from solo_engine.storage.library import locate

SOURCE = "from solo_engine.core.values import Value\nclass Cart(Value):\n    wheels: int = {}\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(keeping, "FOLDER", tmp_path / "kept")
    monkeypatch.setattr(keeping, "_STARTED", time.time_ns() + 10**12)
    return tmp_path / "kept"


@pytest.fixture
def cart(tmp_path, monkeypatch):
    def with_wheels(wheels):
        (tmp_path / "carts.py").write_text(SOURCE.format(wheels), "utf-8")
        monkeypatch.delitem(sys.modules, "carts", raising=False)
        importlib.invalidate_caches()
        return importlib.import_module("carts").Cart

    monkeypatch.syspath_prepend(tmp_path)
    yield with_wheels
    sys.modules.pop("carts")


@pytest.mark.parametrize("name", ["the-last-water", "night-deposit"])
def test_a_kept_schema_reads_and_writes_as_pydantic_does(name, monkeypatch):
    data = Document(locate(name)).data
    kind = scenario_codec(ruleset(data["rules"]).types).kind
    schemas.Codec(kind)
    monkeypatch.delattr(schemas, "_schema")
    kept, fresh = schemas.Codec(kind), TypeAdapter(kind)
    scenario = kept.from_data(data)
    assert scenario == fresh.validate_python(data)
    assert kept.to_json(scenario) == fresh.dump_json(scenario, by_alias=True, exclude_defaults=True)


def test_a_kept_scenario_is_the_one_in_its_file(folder):
    scenarios.read("night-deposit")
    assert any(folder.iterdir())
    assert scenarios.read("night-deposit") == scenarios.examine(locate("night-deposit"))[0]


def test_what_was_read_from_a_file_is_read_again_only_when_it_changes(tmp_path):
    path = tmp_path / "cart.txt"
    path.write_text("two wheels")
    assert keeping.kept("cart", path.read_text, path) == keeping.kept("cart", pytest.fail, path) == "two wheels"
    path.write_text("four wheels")
    assert keeping.kept("cart", path.read_text, path) == "four wheels"


def test_a_schema_is_built_again_when_its_source_changes(cart):
    assert schemas.Codec(cart(2)).from_data({}).wheels == 2
    assert schemas.Codec(cart(16)).from_data({}).wheels == 16


def test_a_schema_is_not_kept_if_its_source_changed_while_the_game_ran(cart, folder, monkeypatch):
    monkeypatch.setattr(keeping, "_STARTED", time.time_ns() - 10**10)
    schemas.Codec(cart(2))
    assert not folder.exists()


@pytest.mark.parametrize("share", [0, 0.5, 0.999])
def test_a_damaged_schema_is_built_again(cart, folder, share):
    kind = cart(2)
    schemas.Codec(kind)
    (path,) = folder.iterdir()
    whole = path.read_bytes()
    path.write_bytes(whole[: int(share * len(whole))])
    assert schemas.Codec(kind).from_data({}).wheels == 2
    assert path.stat().st_size == len(whole)


def test_a_folder_that_cannot_be_written_stops_nothing(cart, folder):
    folder.touch()
    assert schemas.Codec(cart(2)).from_data({}).wheels == 2


@pytest.mark.parametrize("scenario", ["the-last-water", "open-dna"])
def test_a_second_start_does_not_import_pydantic_or_yaml(scenario, tmp_path):
    def imports(*words):
        command = [sys.executable, "-X", "importtime", "-m", "solo_engine", *words, "--offline"]
        settings = os.environ | {"SOLO_HOME": str(tmp_path)}
        done = subprocess.run(command, input="", capture_output=True, text=True, env=settings, check=True)
        return {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}

    for words in (("play", scenario), ("resume",)):
        imports(*words)
        assert imports(*words) & {"pydantic", "pydantic_core", "yaml"} == {"pydantic_core"}
