"""The tools for running your own story, and the exports of its world."""

import re
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import pytest

from solo_engine.core.files import readable_name
from solo_engine.story.entities import Place
from solo_engine.view.layout import lay_out
from tests.support.game import SHORT, Game, solo
from tests.support.imports import SALT

TOOLS = (
    *("/roll 2d6+1", "/roll roadside", "/clock The tide 3", "/tick", "/new person", "/new place", "/new name"),
    *("/ask why?", "/ask Is it day?", "/surprise", "/inspire", "/vow find the sea"),
)


@pytest.fixture
def game(salt):
    return Game.start(packs=[salt], offline=True)


@pytest.mark.parametrize("source", [SHORT, "open-dna"])
def test_each_tool_is_a_turn_that_undo_takes_back_and_gives_again(salt, source):
    game = Game.start(source, packs=[salt], offline=True)
    for line in TOOLS:
        turn, state, world = game.inner.turn, game.state, game.last["world"]
        first = game.send(line)["events"]
        assert game.inner.turn == turn + 1, game.text
        assert (game.send("/undo")["world"], game.state) == (world, state)
        assert game.send(line)["events"] == first
    assert Game.resume(game.path, offline=True).state == game.state


def test_the_tools_leave_the_games_dice_and_clocks_alone(salt):
    plain, busy = (Game.start(packs=[salt], offline=True) for _ in range(2))
    busy.send(*TOOLS)
    rolls = [[each for each in game.send(1)["events"] if each["type"] == "roll"] for game in (plain, busy)]
    assert rolls[0] == rolls[1] != []
    assert plain.state.clocks == busy.state.clocks


def test_a_roll_shows_its_faces_and_calls_no_model(salt, server):
    game = Game.start(packs=[salt])
    (event,) = game.send("/roll 2d6 + 1")["events"]
    assert event["total"] == sum(event["faces"]) + 1
    assert {game.send("/roll finds")["events"][0]["text"] for _ in range(12)} == {"A split sack", "A mule shoe"}
    assert "Roadside finds" in game.session.board().commands["roll"].words
    assert not server.requests


def test_a_clock_of_your_own(game):
    assert "The tide is full" in game.send("/clock the tide 3", "/tick", "/tick tide 9")["text"]
    assert "The tide 2/3" in game.send("/tick -1", "/look")["text"]
    game.send("/clock drop tide")
    assert "The tide" not in game.send("/look")["text"]


@pytest.mark.parametrize(
    "line",
    [
        *("/clock Doom", "/tick doom", "/clock drop Doom", "/clock 6", "/clock Fog 99", "/tick", "/clock " + "x" * 50),
        *("/roll 999d6", "/roll nonsense", "/new game", "/new person Odile", "/vow done", "/vow " + "x" * 400),
    ],
)
def test_a_bad_line_is_refused(game, line):
    assert game.send(line)["error"]
    assert game.inner.turn == 0


def test_a_vow_is_sworn_and_ended(game):
    def vows():
        return [each["open"] for each in game.last["world"]["threads"] if each["name"] == "Find my sister"]

    game.send("/vow I swear to find my sister.")
    assert vows() == [True]
    game.send("/vow done sister")
    assert vows() == [False]


def test_a_want_is_told_only_by_someone_who_would_show_it(game):
    assert "Odile Marsh wants to see the sea." in game.send("/ask What does she want?")["text"]
    Path("wary.yaml").write_text(SALT.replace("voice:", "attitude: wary\n    voice:"), "utf-8")
    wary = Game.start(packs=["wary.yaml"], offline=True)
    answer = wary.send("/ask what does odile want")["events"][0]["answer"]
    assert "the sea" not in answer
    assert answer == wary.send("/ask What is Odile after?")["events"][0]["answer"]
    assert answer in wary.send("/lore Odile")["text"]


def test_imported_tables_feed_the_oracle():
    Path("Action.csv").write_text("1,Juggle\n2,Juggle\n")
    Path("Theme.csv").write_text("1,Eels\n2,Eels\n")
    solo("import", "Action.csv", "Theme.csv", "--name", "Mine")
    assert "juggle eels" in Game.start(packs=["mine"], offline=True).send("/inspire")["text"]


def test_surprises_are_mostly_about_what_the_player_knows(game):
    game.send("/vow find the sea")
    surprises = [game.send("/surprise")["text"] for _ in range(30)]
    assert any("Odile" in text for text in surprises)
    assert any("Find the sea" in text for text in surprises)
    assert not any("{" in text for text in surprises)


def test_new_people_and_places_never_run_out_or_repeat(game):
    game.send(*["/new person", "/new place"] * 40)
    for kind in ("people", "places"):
        names = [each["name"] for each in game.last["world"][kind]]
        assert len(set(names)) == len(names) > 40


def test_the_obsidian_folder_has_only_links_that_lead_to_its_notes(game):
    game.send(
        "/new person CON", "/new person ../a:b|[[c]]?", "/new place Con", "/vow see ![[evil]] and !Odile Marsh(x)"
    )
    assert solo("export", "--format", "obsidian", "--output", "vault").returncode == 0
    notes = {path.stem: path.read_text("utf-8") for path in Path("vault").rglob("*.md")}
    links = {link for text in notes.values() for link in re.findall(r"\[\[(.*?)\]\]", text)}
    assert {"Odile Marsh", "CON-1", "a b c"} <= links <= set(notes)
    assert len({name.lower() for name in notes}) == len(list(Path().rglob("*.md")))
    assert not any("![[" in text or "]](" in text for text in notes.values())
    assert "see the sea" not in notes["Odile Marsh"]


def test_the_obsidian_folder_replaces_nothing_unasked(game):
    mine = Path("vault/People/Odile Marsh.md")
    mine.parent.mkdir(parents=True)
    mine.write_text("Mine")
    assert "--force" in solo("export", "--format", "obsidian", "--output", "vault").stderr
    assert (list(Path("vault").rglob("*.md")), mine.read_text()) == ([mine], "Mine")
    solo("export", "--format", "obsidian", "--output", "vault", "--force")
    assert "counts axles" in mine.read_text()


@pytest.mark.parametrize(("name", "safe"), [("nul", "nul-1"), (" ..", "Unnamed"), ("Zoë: 東京.", "Zoë 東京")])
def test_a_readable_file_name(name, safe):
    assert readable_name(name) == safe


def test_the_html_story_has_a_map_a_cast_and_the_packs_credit(game):
    game.send("/new place <b>Pit</b>")
    page = solo("export", "--format", "html").stdout
    chart = ElementTree.fromstring(re.search(r"(?s)<svg.*</svg>", page)[0])
    assert (len(chart.findall("circle")), len(chart.findall("line"))) == (2, 1)
    assert "<b>Pit</b>" in "".join(chart.itertext())
    assert all(words in page.partition("The cast")[2] for words in ("Odile Marsh", "A. Carter"))


def test_a_road_is_laid_out_one_step_at_a_time():
    road = [Place(id=str(n), name="", exits=(str(n - 1), str(n + 1))) for n in range(14)]
    cells = list(lay_out(road).values())
    assert len(set(cells)) == len(road)
    assert all(abs(x - a) + abs(y - b) == 1 for (x, y), (a, b) in pairwise(cells))
