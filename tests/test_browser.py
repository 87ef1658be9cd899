"""The page of `solo web`, played in real Chromium."""

import json
from contextlib import ExitStack
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.game import SORTIE, Game, scenario
from tests.support.imports import CARD
from tests.support.server import Loopback
from tests.support.web import CHROMIUM, DESK, NO_BROWSER, PHONE, HeldNarration, Served, Tab, chromium, hosted

pytestmark = pytest.mark.skipif("not CHROMIUM and not config.getoption('--require-browser')", reason=NO_BROWSER)

A_BET = "I climb over the roof of the toll house"
VOICES = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.speak = ({ text, voice }) => spoken.push([voice.name, text]);
    speechSynthesis.getVoices = () => [
      { name: "Remote", lang: "en", default: true, localService: false },
      { name: "Local", lang: "en", localService: true },
    ];
"""


@pytest.fixture(scope="module")
def browser():
    assert CHROMIUM, NO_BROWSER
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, monkeypatch):
    """Opens a tab, on a new server unless it is given a link. Any fault in any tab fails the test."""
    monkeypatch.setattr("solo_engine.session.lobby.SystemRandom.randrange", lambda *_: 1)
    tabs = []
    with ExitStack() as servers, browser.new_context(viewport=DESK) as context:

        def visit(save=None, link=None):
            tabs.append(Tab(context, link or servers.enter_context(hosted(save))))
            return tabs[-1]

        yield visit
    assert [fault for tab in tabs for fault in tab.faults] == []


def in_mid_narration(tab, server):
    tab.type("/ask So?")  # a model's first reply is held back for two seconds
    tab.click("Undo")
    server.will(held := HeldNarration())
    tab.page.fill("#line", "/ask Will it hold?")
    tab.page.press("#line", "Enter")
    expect(tab.page.locator("#live")).to_contain_text(held.BEGUN, timeout=30_000)
    return held


@pytest.mark.parametrize("narrated", [False, True], ids=["offline", "narrated"])
@pytest.mark.parametrize("story", ["The Last Water", "The Last Bell"])
def test_a_whole_game(visit, request, story, narrated):
    if narrated:
        request.getfixturevalue("server")
    tab = visit()
    assert tab.begin(story) <= 3
    assert "%" in tab.text("#moves .choice .odds")
    for _ in range(80):
        if "The end" in (moves := tab.text("#moves")):
            break
        tab.click("Fight on for me") if "Fight on for me" in moves else tab.pick()
    while tab.page.is_visible("#earlier"):
        tab.click("Earlier pages")
    assert tab.page.locator("#pages .die").count()
    assert ("The model tells it." in tab.text()) == narrated
    with tab.page.expect_download() as download:
        tab.page.get_by_role("link", name="Markdown").click()
    assert f"turns: {tab.turn}\n" in download.value.path().read_text("utf-8")
    tab.click("Back to the library")
    assert "Ended at turn" in tab.text("#shelves")


@pytest.mark.parametrize(("size", "paper"), [(DESK, "light"), (PHONE, "dark")], ids=["desk", "phone"])
def test_axe_finds_nothing_and_nothing_overflows_on_any_screen(visit, size, paper):
    Game.start(companions=["borun"])
    tab, axe, found = visit(), Axe(), {}
    tab.page.set_viewport_size(size)
    tab.page.emulate_media(color_scheme=paper, reduced_motion="reduce")
    tab.page.evaluate(axe.axe_script)

    def check(screen):
        for fault in tab.page.evaluate("axe.run({ resultTypes: ['violations'] }).then((found) => found.violations)"):
            found[screen, fault["id"]] = [node["html"] for node in fault["nodes"]]
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= size["width"], screen

    check("library")
    tab.click("The Last Water")
    for name in ("Make your own", "Warrior", "Soldier"):
        tab.click(name)
    check("a question")
    tab.click("Library")
    tab.click("The Toll House")
    tab.type(A_BET)
    check("a bet")
    for line in ("no", "/dice own", "1", "9", "9", "/dice game", "/rules tokens"):
        tab.type(line)
    assert all(tab.page.locator(f"{part}:visible").count() for part in (".critical", ".fight", ".manual"))
    check("a critical, a fight and a rule")
    if size == PHONE:
        tab.button("Table").click()
        check("the table")
    tab.button("Menu").click()
    check("the menu")
    assert found == {}


def test_the_keyboard_alone_plays(visit):
    tab = visit()

    def reach(words):
        for _ in range(30):
            tab.page.keyboard.press("Tab")
            if words in tab.page.evaluate("document.activeElement.closest('button, input')?.outerHTML ?? ''"):
                return
        pytest.fail(f"Tab does not reach {words}")

    for words in ("The Last Water", "Zahra", "Borun", "choice"):
        reach(words)
        with tab.acting():
            tab.page.keyboard.press("Enter")
    assert tab.page.evaluate("document.activeElement.closest('#moves') !== null")
    reach("What do you do?")
    with tab.acting():
        tab.page.keyboard.type("/ask So?\n")
    assert tab.turn == 2


def test_streamed_prose_is_announced_and_read_aloud_once_with_a_voice_on_the_device(visit, server):
    Game.start(offline=True)
    tab = visit("game")
    tab.page.add_init_script(VOICES)
    tab.reload()
    assert tab.text("#announced") == ""
    tab.button("Menu").click()
    tab.page.get_by_role("switch").check()
    tab.button("Close").click()
    held = in_mid_narration(tab, server)
    assert held.BEGUN not in tab.text("#announced")
    held.finish()
    tab.settled()
    assert tab.text("#announced").count(held.BEGUN) == tab.text("#game").count(held.WHOLE) == 1
    spoken = tab.page.evaluate("spoken")
    assert [each for each in spoken if held.BEGUN in each[1]] == [["Local", held.WHOLE]]


def test_a_reload_a_sleep_and_a_killed_server_come_back_to_the_same_turn(visit, server):
    Game.start(offline=True)
    with Served("game") as first:
        tab = visit(link=first.link)
        held = in_mid_narration(tab, server)
        tab.page.fill("#line", "half a thought")
        tab.page.reload()
        expect(tab.page.locator("#live")).to_contain_text(held.BEGUN)
        assert tab.page.input_value("#line") == "half a thought"
        tab.hide(True)
        held.finish()
        tab.hide(False)
        expect(tab.page.locator("#pages")).to_contain_text(held.WHOLE)
        held = in_mid_narration(tab, server)
        shown = tab.text("#live > p")
        first.kill()
        held.finish()
        expect(tab.page.locator("#connection")).to_contain_text("Every turn is saved")
    with hosted(port=first.port) as link:
        visit(link=link)
        expect(tab.page.locator("[data-turn='2']")).to_contain_text(shown, timeout=30_000)
        expect(tab.page.locator("#connection")).to_be_empty()


def test_a_double_click_plays_once_and_other_tabs_follow(visit):
    Game.start("the-last-water")
    tab = visit("game")
    other = visit(link=tab.page.url)
    with tab.acting():
        tab.page.locator("#moves .choice").first.click()
    tab.page.locator("#moves .choice").first.dispatch_event("click", {"detail": 2})  # a slow double click's second half
    tab.type("/inventory")
    expect(other.page.locator("#live")).to_contain_text("Zahra")
    assert (tab.turn, other.text()) == (1, tab.text())


def test_an_answer_is_brought_into_sight_on_a_phone(visit):
    Game.start("the-last-water")
    tab = visit("game")
    tab.page.set_viewport_size(PHONE)
    tab.pick()
    tab.type("/help")
    expect(tab.page.locator("#live h2")).to_be_in_viewport()
    tab.button("Your move").click()
    expect(tab.page.locator("#moves .choice").first).to_be_in_viewport()


def test_a_bet_undo_retell_veil_and_fork(visit, server, home):
    Game.start(offline=True)
    tab = visit("game")
    tab.menu("Silence the narrator")
    tab.type(A_BET)
    assert all(words in tab.text(".bet") for words in ("%", "Win", "Get onto the bridge", "Lose", "Doom +1"))
    tab.click("Roll")
    tab.click("Undo")
    assert tab.turn == 0
    tab.menu("Wake the narrator")
    tab.type("/ask So?")
    server.will({"prose": "Told another way."})
    tab.menu("Retell")
    assert (tab.text("#game").count("Told another way."), tab.text("#game").count("The model tells it.")) == (1, 0)
    tab.page.once("dialog", lambda dialog: dialog.accept())
    tab.menu("Veil")
    assert "Told another way." not in tab.page.content()
    tab.menu("Fork")
    assert "You are now in game-2" in tab.text("#live") and (home / "saves" / "game-2.solo").exists()


def test_a_place_on_the_map_is_gone_to_with_a_click(visit):
    scenes = """
    well: {title: The Well, text: It is dry., revisit: Still dry., exits: [{try: Walk on, go: gate}]}
    gate:
      text: It is shut.
      exits: [{try: Knock, success: {end: won}}, {try: Give up, success: {end: lost}}]
    """
    Game.start(scenario(scenes)).send("1")
    tab = visit("game")
    tab.click("Go to The Well")
    assert tab.text(".place.here") == "Well"


def test_a_fight_shows_its_rows_and_the_move_that_is_announced(visit):
    game = Game.start(companions=["borun"])
    game.roll("Vault", 8)
    game.send("/dice game")
    tab = visit("game")
    fight = tab.page.locator("#papers .fight")
    for _ in range(8):
        if "Shove" in fight.text_content():
            break
        tab.click("Defend")
    assert "Shove" in fight.locator(".warning").text_content()
    assert "Bailiff" in fight.locator(".theirs").first.text_content()
    assert fight.locator(".ours").get_by_role("img", name="of 3").count() == 2


def test_a_hero_is_made_a_file_imported_and_a_premise_played(visit, home):
    Path("odile.json").write_text(json.dumps(CARD))
    tab = visit()
    tab.page.get_by_text("Import a file").click()
    tab.page.set_input_files("[type=file]", "odile.json")
    tab.click("Import")
    assert tab.page.get_by_role("checkbox", name="Odile").is_checked()
    for name in ("The Open Dunes", "Make your own", "Warrior", "Soldier"):
        tab.click(name)
    for picks in (("Brawn", "Brains"), ("Stealth", "Lore", "Craft", "Insight")):
        for name in picks:
            tab.button(name).click()
        tab.click("Go on")
    tab.click("Melee")
    for text in ("A ladle", "Mirel", "", "", ""):
        tab.type(text, into="#question input")
    tab.click("Nobody")
    tab.type("Find my brother Idris", into="#question input")
    tab.answer_the_rest()
    assert "Mirel" in tab.text("#papers") and "Stealth +2" in tab.text("#papers")
    assert "Find my brother Idris" in tab.text(".goal") and " moves " in tab.text("#papers")
    start = tab.text(".place.here")
    tab.pick(".place[title*='Half a day']")
    assert tab.page.locator(".place").count() >= 8 and tab.text(".place.here") != start
    game = Game.resume(home / "saves" / "open-dunes.solo").inner.game
    assert "Odile Marr" in [pack.pack for pack in game.scenario.packs]


def test_a_model_is_set_up_and_what_anyone_writes_stays_text(visit):
    markup = "<img src=x onerror=alert(1)><b>bold</b> [a](http://127.0.0.1:1/)"
    Game.start(SORTIE)
    with Loopback(lambda _: {"prose": markup}) as server:
        tab = visit()
        tab.click("Set up a model")
        tab.click("Ollama")
        tab.type(server.url, into="#question input")
        tab.click("test-model")
        tab.click("The Relay Mast")
        tab.type(f"/ask {markup}?")
    assert tab.text().count(markup) == 2
    assert tab.page.locator("#game :is(img, a, b:text('bold'))").count() == 0
