"""Keepsakes."""

from html.parser import HTMLParser
from pathlib import Path

import pytest
import yaml
from markdown_it import MarkdownIt

from solo_engine.tools.export.book import Book
from solo_engine.tools.export.formats import markdown
from tests.support.game import Game, solo

HOSTILE = "<script>alert(1)</script> <img src=x onerror=y> [a](javascript:b) ![[note]] **c** &amp; {{ 7*7 }} `d`"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attrs}

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("form", ["html", "md"])
def test_markup_in_any_name_or_passage_stays_text(server, form):
    server.otherwise = lambda _: {
        "prose": f"Prose {HOSTILE}\n# No heading",
        "facts": [{"subject": "<b>S", "text": HOSTILE}],
    }
    Path("hero.yaml").write_text(
        "name: <i>Al</i>\nbranch: spy\ntalents: {brawn: 1, brains: 1}\n"
        f"proficiencies: {{lore: 2, craft: 1, stealth: 1, insight: 1}}\nconcept: '{HOSTILE}'"
    )
    game = Game.start(heroes=["hero.yaml"])
    game.send("/dice own", f"/check brawn lore easy: Move {HOSTILE}", "", 9, 9)
    assert solo("export", "game", "--format", form, "--output", "out").returncode == 0
    text = Path("out").read_text("utf-8")
    page = Page(text if form == "html" else MarkdownIt().render(text))
    assert not page.tags & {"script", "img", "a", "i", "code", "link"}
    assert not page.attributes & {"src", "href", "onerror"}
    assert page.text.count(HOSTILE) == 5
    assert all(words in page.text for words in ("# No heading", "<i>Al</i>", "(overruled)", "Critical success"))


def test_the_story_has_chapters_each_roll_once_sheets_and_the_ledger():
    game = Game.start(seed=2)
    game.roll("Vault", 4, "y")
    game.send("/dice game", "/fact Mabry: smells of onions")
    game.play_out()
    text = solo("export", "game").stdout
    assert text.count("against 6  \n> SUCCESS") == text.count("d9 4") == 1
    order = [
        "# The Toll House",
        "## The Toll Gate",
        "You land running.",
        "## Mid-river",
        "## Victory",
        "### Zahra",
        "of onions",
    ]
    assert sorted(order, key=text.index) == order


def test_an_export_cannot_overwrite_a_save():
    path = Game.start().path
    before = path.read_bytes()
    assert (solo("export", "game", "--output", path).returncode, path.read_bytes()) == (1, before)


@pytest.mark.parametrize("name", [r"\<img src=x>", r"\\<img src=x>", r"\[a](b)", 'a" <b>', "&lt; `c`"])
def test_the_front_matter_is_inert_and_reads_back_the_same(name):
    front = markdown(Book(name, "Game", name, 1)).split("---")[1]
    assert Page(MarkdownIt().render(front)).tags == {"p"}
    assert yaml.safe_load(front) == {"title": name, "game": "Game", "starring": name, "turns": 1}
