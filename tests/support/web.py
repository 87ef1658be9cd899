"""`solo web` as a real process, and a tab of real Chromium that plays it."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from urllib.parse import urlsplit

from tests.support.game import SOLO

CHROMIUM = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
DESK, PHONE = {"width": 1440, "height": 900}, {"width": 360, "height": 740}


class Served:
    """`link` is the one that it printed, with the key."""

    def __init__(self, *args, port=0, **settings):
        command = [*SOLO, "web", "--port", str(port), *args]
        env = os.environ | settings
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, env=env, encoding="utf-8")
        self.link = self.process.stdout.readline().split()[-1]
        self.port = urlsplit(self.link).port
        self.origin = f"http://127.0.0.1:{self.port}"

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.process.stdout.close()


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=CHROMIUM) as browser:
        yield browser


class Tab:
    """`faults` gathers script errors, breaches of the content policy, and requests to any other host."""

    def __init__(self, context, link):
        self.page, self.faults, own = context.new_page(), [], urlsplit(link).netloc
        self.page.on("pageerror", self.faults.append)
        self.page.on("console", lambda said: "Content Security" in said.text and self.faults.append(said.text))
        self.page.on("request", lambda sent: urlsplit(sent.url).netloc != own and self.faults.append(sent.url))
        self.page.goto(link)
        self.settled()

    def settled(self, after=""):
        self.page.locator(f"body[data-step]:not([data-step=''], [data-step='{after}'])").wait_for(state="attached")

    @contextmanager
    def acting(self):
        """Waits until whatever is done within has been played."""
        step = self.page.get_attribute("body", "data-step")
        yield
        self.settled(after=step)

    def button(self, name):
        return self.page.get_by_role("button", name=name).first

    def click(self, name):
        with self.acting():
            self.button(name).click()

    def pick(self, selector="#moves .choice"):
        with self.acting():
            self.page.locator(selector).first.click()

    def type(self, line, into="#line"):
        with self.acting():
            self.page.fill(into, line)
            self.page.press(into, "Enter")

    def menu(self, name):
        self.button("Menu").click()
        self.click(name)

    def begin(self, story):
        """A story, with the first answer to every question."""
        self.click(story)
        while self.page.is_visible("#question"):
            self.pick("#question button")

    def text(self, selector="#pages"):
        return self.page.text_content(selector)

    @property
    def turn(self):
        return int(self.page.locator(".page").last.get_attribute("data-turn"))
