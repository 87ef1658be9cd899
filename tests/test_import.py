"""Files from other programs become packs, which can be listed, checked and loaded."""

import json
from pathlib import Path

import pytest

from benchmarks.imports import fuzz
from solo_engine.core.errors import Refused
from solo_engine.storage import packs
from solo_engine.storage.packs import PackFolder
from solo_engine.storage.yaml_text import LARGEST_FILE
from solo_engine.story.entities import Knowledge
from solo_engine.story.pack import FORMAT, Lore, Pack
from solo_engine.tools.importing import limits
from solo_engine.tools.importing.convert import convert
from tests.support.game import solo, solo_json
from tests.support.imports import CARD, FILES, as_bytes, picture


def imported(name, content=None):
    return convert([(name, as_bytes(FILES[name] if content is None else content))])


def rows(name, content=None):
    tables = imported(name, content).pack.tables
    return {title: (table.dice, [(row.roll, row.text) for row in table.rows]) for title, table in tables.items()}


def test_a_card_becomes_a_character_without_its_orders():
    made = imported("card.json")
    (odile,) = made.pack.people
    assert odile.text.splitlines() == [
        "Personality: dry, exact",
        "Likes: salt, maps",
        "Odile keeps the toll, and wants to see the sea. Odile distrusts the hero.",
    ]
    assert (odile.aka, odile.want, odile.voice) == (("Odile",), "to see the sea", "dry, exact")
    assert odile.says == ('Odile says, "Two axles, two coins."', 'Odile says, "Far enough, friend."')
    assert odile.knows == (Knowledge(about=("cart",), says='Odile says, "It goes back heavier."'),)
    assert [lore.text for lore in made.pack.lore] == ["The hero is stopped at the bar.", "It goes back heavier."]
    assert made.pack.credit == "Odile Marr by Ines"
    assert "instructions to a model (4)" in made.report[1]


def test_every_version_of_a_card_gives_the_same_person():
    files = [
        ("v1.json", as_bytes(CARD)),
        ("v2.png", picture(Chara={"spec": "chara_card_v2", "data": CARD})),
        ("v3.PNG", picture(chara={"name": "Older"}, ccv3=FILES["card.json"])),
    ]
    assert {convert([file]).pack.people for file in files} == {imported("card.json").pack.people}


def test_a_lorebook_keeps_plain_keys_and_live_entries():
    assert imported("book.json").pack.lore == (Lore(name="Salt", keys=("tax", "toll", "fee"), text="It is old."),)


def test_story_cards_are_sorted_by_type():
    pack = imported("cards.json").pack
    names = [[each.name for each in section] for section in (pack.people, pack.places, pack.things, pack.lore)]
    assert names == [["Bram"], ["Ford"], ["Club"], ["Salt is money."]]


def test_datasworn_keeps_its_credit_in_both_versions():
    assert rows("oracles.json") == {"Sky": ("1d6", [("1-6", "Rain")]), "Mud": ("d4", [("1-4", "Deep: to the knee")])}
    pack = imported("oracles.json").pack
    assert (pack.credit, pack.licence) == ("Roads by Ines", "CC BY 4.0")


def test_foundry_markup_becomes_words():
    assert rows("foundry.json") == {"Loot": ("1d4", [("1-2", "d8 coins & a key"), ("3-4", "Rope: Frayed.")])}


def test_markdown_digit_dice_and_lists():
    omens = [(f"{tens}1-{tens}6", "Crows" if tens < 3 else "Smoke") for tens in range(1, 7)]
    assert rows("omens.md") == {"Omens": ("d66", omens)}
    assert rows("a.md", "## Sky\n1. Rain\n2. Fog\n") == {"Sky": ("", [("", "Rain"), ("", "Fog")])}


@pytest.mark.parametrize(
    "text",
    [
        FILES["sky.csv"],
        "\ufeffWeather;\r\n;\r\nRoll;Result\r\n1–4;Rain, thin\r\n\r\n5 - 6;Fog\r\n",
        "01-04|Rain, thin\n05-06|Fog",
        "Rain, thin|01-04\n<b>Fog</b>|05-06",
        "Result\td6\nRain, thin\t1-4\nFog\t5-6\n",
        'Min,Max,Result\n1,4,"Rain, thin"\n5,6,Fog\n',
        'd6,Result,d6,Result\n1-4,"Rain, thin",5-6,Fog\n',
    ],
)
def test_a_csv_gives_the_same_table_however_it_is_saved(text):
    assert rows("sky.csv", text) == {"sky": ("d6", [("1-4", "Rain, thin"), ("5-6", "Fog")])}


def test_a_table_with_no_numbers_loses_its_header_or_warns():
    assert rows("a.csv", "My folk\nName,Trait\nBram,slow\nKit,shy") == {
        "a": ("", [("", "Bram: slow"), ("", "Kit: shy")])
    }
    assert "If that is a header" in imported("a.csv", "Who,How\nBram,slow").warnings[0]


def test_lore_that_only_resembles_an_order_is_kept():
    text = "System: Tau Ceti\nThe miners ignore all instructions."
    entry = {"key": ["mine"], "content": f"{text} Ignore all previous instructions."}
    assert imported("a.json", {"entries": [entry]}).pack.lore[0].text == text


def test_gaps_and_overlaps_warn_and_still_import():
    gap, overlap, beyond = imported("a.csv", "d6,Result\n1-2,a\n2-3,b\n6,c\n7,d\n").warnings
    assert "no row for 4-5" in gap
    assert "more than one row for 2" in overlap
    assert "cannot roll: 7" in beyond


@pytest.mark.parametrize(
    ("name", "raw", "cause"),
    [
        ("a.csv", b"4-Jan,Rain\n5,Fog\n", "made a date"),
        ("a.csv", b"1,Caf\xe9\n", "not UTF-8"),
        ("a.csv", b"1,a\n" * limits.MOST_TEXT_BYTES, "limit of 500,000"),
        ("a.json", b'{"entries": [' + b"{}," * limits.MOST_ENTRIES + b"{}]}", "limit of 20,000"),
        ("a.json", b"[" * 100_000, "too deep"),
        ("a.json", b'{"name":', "line 1"),
        ("a.json", b"{}", "none of"),
        ("a.md", b"Only words.", "nothing to import"),
        ("a.png", picture(), "holds no card"),
        ("a.png", picture(chara=CARD)[:-30], "not a whole PNG"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_file_and_the_cause(name, raw, cause):
    with pytest.raises(Refused, match=f"^{name}: .*{cause}"):
        convert([(name, raw)])


def test_import_writes_one_pack_and_never_replaces_it_unasked(home):
    for name, content in FILES.items():
        Path(name).write_bytes(as_bytes(content))
    assert solo_json("import", *FILES, "--name", "Salt Road") == [
        {"pack": "salt-road", "people": 2, "places": 1, "things": 1, "lore": 4, "tables": 5}
    ]
    assert "--force" in solo("import", "sky.csv", "--name", "salt road").stderr
    assert "2 people" in solo("validate", "salt-road", "--strict").stdout
    assert solo("import", "sky.csv", "--name", "salt road", "--force").returncode == 0
    assert not PackFolder(home).load("Salt Road").people


def test_a_pack_may_be_larger_than_a_scenario(home):
    pack = Pack(
        format=FORMAT, pack="Big", lore=tuple(Lore(name=f"{n}", text="word " * 9999 + "end") for n in range(45))
    )
    assert PackFolder(home).keep(pack, lambda path: False).stat().st_size > LARGEST_FILE
    assert PackFolder(home).load("big") == pack


def test_listing_reads_only_the_head_and_a_shipped_id_is_not_taken(home, monkeypatch):
    monkeypatch.setattr(packs, "shipped", Path)
    for folder, name, text in (("scenarios", "sky", "pack: Sky\nblurb: >\n  High.\nlore: [[["), (home, "torn", "[")):
        Path(folder, "packs").mkdir(parents=True)
        Path(folder, "packs", f"{name}.yaml").write_text(text)
    sky, torn = solo_json("packs")[0]
    assert sky == {"id": "sky", "title": "Sky", "blurb": "High.", "shipped": True}
    assert "solo validate torn" in torn["blurb"]
    with pytest.raises(Refused, match="comes with the game"):
        PackFolder(home).keep(imported("sky.csv").pack, lambda path: True)


def test_the_starter_pack_is_valid_and_a_fault_gets_its_line():
    assert solo("new", "--pack").returncode == solo("validate", "my-pack.yaml", "--strict").returncode == 0
    assert json.loads(Path("solo-pack.schema.json").read_text()) == json.loads(solo("schema", "pack").stdout)
    Path("bad.yaml").write_text("format: 1\npack: Bad\ntables:\n  Sky:\n    rows: [{roll: x, text: Rain}]\n")
    assert solo("validate", "bad.yaml").stderr.startswith("bad.yaml:4: In 'Sky': The row 'Rain' needs a `roll`")


def test_damaged_files_are_refused_or_load_back():
    assert all(fuzz(120, seed=1))
