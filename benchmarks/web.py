"""`solo web` in real Chromium. Times are taken by the page's own clock, up to the frame that shows the result."""

import shutil
import sys
from statistics import median

from benchmarks import long_game
from benchmarks.timing import p99, row, seconds, side_by_side
from tests.support.game import Game
from tests.support.server import Loopback
from tests.support.web import CHROMIUM, DESK, NO_BROWSER, Served, Tab, chromium

ROLLS = 100
STOPWATCH = """
    /** The time of the frame in which `found` first holds, in seconds. */
    window.shown = (found) => new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error("Nothing was shown.")), 20_000);
      const watch = new MutationObserver(() => {
        if (!found()) return;
        watch.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() / 1000)));
      });
      watch.observe(document, { childList: true, subtree: true });
    });
    window.usable = shown(() => document.querySelector("#shelves .entry"));
    addEventListener("click", ({ timeStamp }) => {
      const before = document.querySelectorAll(window.awaited).length;
      const found = () => document.querySelectorAll(window.awaited).length > before;
      window.waited = shown(found).then((time) => time - timeStamp / 1000);
    }, true);
"""
BYTES_SENT = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"


def _new_tab(browser, link):
    """With an empty cache."""
    context = browser.new_context(viewport=DESK)
    context.add_init_script(STOPWATCH)
    return Tab(context, link)


def _click_until(tab, button, selector):
    tab.page.evaluate("(selector) => (window.awaited = selector)", selector)
    with tab.acting():
        button.click()
        return tab.page.evaluate("waited")


def _first_page(browser):
    times, starts = [], []
    for _ in range(5):
        starts.append(seconds(lambda: Served().kill()))
        with Served() as served:
            tab = _new_tab(browser, served.link)
            times.append(tab.page.evaluate("usable"))
            tab.page.evaluate("document.fonts.ready")
            first_event = tab.page.evaluate(
                "new Promise((done) => (new EventSource('events').onmessage = ({ data }) => done(data.length)))"
            )
            size = tab.page.evaluate(BYTES_SENT) + first_event
            tab.page.context.close()
    row("`solo web`, until it prints its link", median(starts))
    row("The first page, with its fonts and its data", size / 1000, 200, "KB")
    row("The first page is usable, with an empty cache", median(times), 1)


def _dice(browser, name, **settings):
    save = Game.start("the-last-water", companions=["borun"], offline=True).path.stem
    with Served(save, **settings) as served:
        tab, times = _new_tab(browser, served.link), []
        for _ in range(ROLLS + 1):
            times.append(_click_until(tab, tab.page.locator("#moves .choice").first, "#game .dice"))
            tab.click("Undo")
        tab.page.context.close()
    row(f"Click to dice, {name}: the first of a sitting", times[0])
    row(f"Click to dice, {name}: median", median(times[1:]), 0.05)
    row(f"Click to dice, {name}: 99th percentile", p99(times[1:]))


def _long_save(browser):
    """The first 1,000 turns are adventures, which fill the world, and the rest are talk."""
    game = long_game.begin(100, offline=True)
    for turn in (0, 20, 1000, 10_000):
        list((long_game.play_to if turn <= 1000 else long_game.linger_to)(game, turn, turn))
        long_game.into_a_scene(game)
        shutil.copy(game.path, game.path.with_stem(f"turn-{turn}-save"))

    def opening(turn):
        def trial():
            tab.page.evaluate("document.querySelectorAll('#shelves details').forEach((each) => (each.open = true))")
            taken = _click_until(tab, tab.button(f"turn-{turn}-save"), "#game:not([hidden]) .choice")
            tab.click("Library")
            return taken

        return trial

    with Served() as served:
        tab = _new_tab(browser, served.link)
        times = side_by_side({turn: opening(turn) for turn in (0, 20, 10_000)}, 15)
        tab.page.context.close()
    row("Opening a new save in the page", times[0])
    row("Opening a save of 20 turns", times[20])
    row("Opening a save of 10,000 turns", times[10_000], 1.2 * times[0])


def in_a_browser(_peers):
    if not CHROMIUM:
        print(f"The web section is left out. {NO_BROWSER}", file=sys.stderr)
        return
    with chromium() as browser, Loopback() as server:
        _first_page(browser)
        _dice(browser, "offline")
        _dice(browser, "narrated", OPENAI_BASE_URL=server.url)
        _long_save(browser)
