"""An OpenAI-compatible server on loopback that does whatever it is told to."""

import json
import select
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

CHUNK = 40


def chunk(content=None, finish=None, **delta):
    delta |= {} if content is None else {"content": content}
    return {"object": "chat.completion.chunk", "choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}


def pieces(text, size=CHUNK):
    return [chunk(text[start : start + size]) for start in range(0, len(text), size)]


def events(*chunks, then="end"):
    """`then` is end, cut, stall (with keep-alives) or silence. A chunk may be raw bytes."""

    def behave(handler):
        handler.begin(200, "text/event-stream", {"Content-Length": "999999"} if then == "cut" else {})
        for each in chunks:
            handler.wfile.write(each if isinstance(each, bytes) else f"data: {json.dumps(each)}\n\n".encode())
        while then == "stall" and not handler.server.closing.wait(0.05):
            handler.wfile.write(b": keep-alive\n\n")
        if then == "silence":
            silent(handler)
        if then == "end":
            handler.wfile.write(b"data: [DONE]\n\n")

    return behave


def silent(handler):
    """Sends nothing more, until the game hangs up."""
    handler.server.waiting.set()
    while not handler.server.closing.is_set():
        if select.select([handler.connection], [], [], 0.02)[0]:
            handler.server.hung_up.set()
            return


def says(reply, size=CHUNK):
    return events(*pieces(reply if isinstance(reply, str) else json.dumps(reply), size), chunk(finish="stop"))


def status(code, /, message="", headers=None, body=None, kind="application/json", **error):
    def behave(handler):
        handler.begin(code, kind, headers or {})
        handler.wfile.write((body or json.dumps({"error": {"message": message, **error}})).encode())

    return behave


NO_SUCH_PAGE = status(404, body="404 page not found", kind="text/plain")


def wants_a_ruling(request):
    return "The player's move:" in request["messages"][-1]["content"].rpartition("# Task")[2]


def _is_a_ruling(reply):
    """A narration that is started early must not take a ruling from the script."""
    return isinstance(reply, dict) and bool({"move", "kind"} & reply.keys())


def agreeable(request):
    """The least that a good model would say."""
    if wants_a_ruling(request):
        return {"move": {"kind": "choice", "choice": 1}}
    return {"prose": "The model tells it."}


class _Handler(BaseHTTPRequestHandler):
    wbufsize = 0

    def log_message(self, *_):
        pass

    def begin(self, code, kind, headers):
        self.send_response(code)
        for name, value in {"Content-Type": kind, **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def do_GET(self):
        server = self.server
        server.paths.append(self.path)
        listing = {"object": "list", "data": [{"id": name} for name in server.models]}
        page = ({"/v1/models": listing} | server.pages).get(self.path, NO_SUCH_PAGE)
        with suppress(OSError):
            (page if callable(page) else status(200, body=json.dumps(page)))(self)

    def do_POST(self):
        server, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        if not body:  # the game was killed in mid-request
            return
        server.paths.append(self.path)
        if self.path.partition("?")[0] != server.endpoint:
            NO_SUCH_PAGE(self)
            return
        request = json.loads(body)
        server.requests.append(request)
        server.headers.append({name.lower(): value for name, value in self.headers.items()})
        scripted = server.script and (wants_a_ruling(request) or not _is_a_ruling(server.script[0]))
        reply = server.script.pop(0) if scripted else server.otherwise(request)
        with suppress(OSError):
            (reply if callable(reply) else says(reply))(self)


class Loopback(ThreadingHTTPServer):
    """Answers from `script` while it lasts, and then by `otherwise`. `pages` answers GET requests by path."""

    def __init__(self, otherwise=agreeable):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.otherwise, self.models = otherwise, ["test-model"]
        self.script, self.requests, self.headers = [], [], []
        self.endpoint, self.pages, self.paths = "/v1/chat/completions", {}, []
        self.closing, self.waiting, self.hung_up = threading.Event(), threading.Event(), threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def will(self, *replies):
        self.script += replies

    @property
    def prompts(self):
        return ["\n".join(message["content"] for message in request["messages"]) for request in self.requests]
