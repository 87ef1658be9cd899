"""`solo web`, in a process or a thread, and two ways to play it: plain requests, and a tab of real Chromium."""

import json
import os
import shutil
import socket
import subprocess
import threading
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

import httpx2

from solo_engine.web.desk import Desk
from solo_engine.web.serving import guarded_server
from tests.support.game import SOLO
from tests.support.server import chunk, events, pieces

CHROMIUM = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
NO_BROWSER = "This needs Chromium. Install it, or give its path in CHROMIUM."
DESK, PHONE = {"width": 1440, "height": 900}, {"width": 360, "height": 740}
SETTLED = """(after) => new Promise((resolve, reject) => {
    const look = () => ![undefined, "", after].includes(document.body.dataset.step) && resolve();
    new MutationObserver(look).observe(document.body, { attributes: true });
    setTimeout(() => reject(new Error("Nothing was played.")), 30_000);
    look();
})"""


class Served:
    """`link` is the one that it printed, with the key."""

    def __init__(self, *args, port=0, **settings):
        command = [*SOLO, "web", "--no-browser", "--port", str(port), *args]
        env = os.environ | settings
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, env=env, encoding="utf-8")
        self.link = self.process.stdout.readline().split()[-1]
        self.port = urlsplit(self.link).port

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()


@contextmanager
def hosted(save=None, port=0):
    """The link to a server in this process, which is much quicker to start."""
    with closing(Desk(offline=False)) as desk:
        listener = socket.create_server(("127.0.0.1", port))  # the server closes it
        if save:
            desk.resume(save)
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        port = listener.getsockname()[1]
        server = guarded_server(desk, "open-sesame", ["127.0.0.1"], port)
        threading.Thread(target=server.run, args=[[listener]], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{port}/?key=open-sesame"
        finally:
            server.should_exit = server.force_exit = True


class HeldNarration:
    """A reply for the stand-in model that stops after its first words, until `finish` is called."""

    BEGUN, WHOLE = "The first half", "The first half is told. The second half follows."

    def __init__(self):
        self._finishing = threading.Event()
        self.finish = self._finishing.set

    def __call__(self, handler):
        first, *rest = pieces(json.dumps({"prose": self.WHOLE}), 40)
        events(first, then="")(handler)
        self._finishing.wait(20)
        handler.wfile.write("".join(f"data: {json.dumps(c)}\n\n" for c in (*rest, chunk(finish="stop"))).encode())


class Client:
    """Does what the page's script does. `state` is what it would draw, and `received` is every event as it came."""

    def __init__(self, link):
        origin = link.partition("/?")[0]
        self.http = httpx2.Client(base_url=origin, headers={"Origin": origin}, timeout=20, trust_env=False)
        self.http.get(link)
        self.received = []
        self.connect()

    def connect(self):
        self.stream = self.http.send(self.http.build_request("GET", "/events"), stream=True)
        self.state, self._lines = {}, self.stream.iter_lines()
        self.until(bool)

    def until(self, holds):
        while not holds(self.state):
            line = next(self._lines)
            assert not line.startswith(": ping"), f"Nothing more is coming: {self.state}"
            if line.startswith("data: "):
                self.received.append(line)
                self.state |= json.loads(line.removeprefix("data: "))
        return self.state

    def post(self, path, **fields):
        return self.http.post(path, json={"step": self.state["step"], **fields}).status_code

    def settled(self, after=-1):
        return self.until(lambda state: state["step"] > after and (state["question"] or not state["busy"]))

    def do(self, path, **fields):
        step = self.state["step"]
        assert self.post(path, **fields) == 202
        return self.settled(after=step)

    def text(self, part="pages"):
        return json.dumps(self.state[part], ensure_ascii=False)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stream.close()
        self.http.close()


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    if not CHROMIUM:
        raise SystemExit(NO_BROWSER)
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
        self.page.evaluate(SETTLED, after)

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
        """Quicker than a click of the mouse, which first waits for the button to be still."""
        with self.acting():
            self.page.locator(selector).first.dispatch_event("click")

    def type(self, line, into="#line"):
        with self.acting():
            self.page.fill(into, line)
            self.page.press(into, "Enter")

    def menu(self, name):
        self.button("Menu").click()
        self.click(name)

    def begin(self, story):
        """Returns how many clicks it took to reach the first choice."""
        self.click(story)
        return 1 + self.answer_the_rest()

    def answer_the_rest(self):
        """The first answer to every question. Returns how many there were."""
        clicks = 0
        while self.page.is_visible("#question"):
            self.pick("#question button")
            clicks += 1
        return clicks

    def reload(self):
        self.page.reload()
        self.settled()

    def hide(self, hidden):
        """As when a phone is locked, or woken."""
        script = """(value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }"""
        self.page.evaluate(script, hidden)

    def text(self, selector="#pages"):
        return self.page.text_content(selector)

    @property
    def turn(self):
        return int(self.page.locator(".page").last.get_attribute("data-turn"))
