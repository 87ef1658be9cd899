"""`solo web` is private: who is let in, what they may send, and what never leaves."""

import base64
import json
import socket
from types import SimpleNamespace

import httpx2
import pytest
import uvicorn

from solo_engine.core.server import Server
from solo_engine.storage.settings import Settings
from solo_engine.web.app import JOBS, LARGER_REQUESTS
from tests.support.game import ROOT, SHORT, Game, solo
from tests.support.imports import CARD
from tests.support.server import Loopback, status
from tests.support.web import Client, hosted

STATIC = ROOT / "solo_engine" / "web" / "static"
FILES = [f"/{path.relative_to(STATIC).as_posix()}" for path in STATIC.rglob("*.*")]
MODEL_KEY = "sk-test-0123456789abcdefghijklmnop"


@pytest.fixture
def link():
    Game.start()
    with hosted("game") as link:
        yield link


@pytest.fixture
def client(link):
    with Client(link) as client:
        yield client


@pytest.fixture
def listened(monkeypatch):
    """Where each `solo web` listened. It stops as soon as it has started."""
    addresses = []
    monkeypatch.setattr(uvicorn.Server, "run", lambda _, sockets: addresses.append(sockets[0].getsockname()[0]))
    return addresses


def test_without_the_key_every_path_is_refused(client):
    [cookie] = client.http.cookies
    paths = ["/", "/events", "/export/md?save=game", "/answer", "/stop", "/nothing", *JOBS, *FILES]
    for cookies, query in (({}, {}), ({cookie: "open-sesam"}, {}), ({}, {"key": "é"}), ({cookie: ""}, {"key": ""})):
        client.http.cookies = cookies
        asked = [(method, httpx2.URL(path).copy_merge_params(query)) for path in paths for method in ("GET", "POST")]
        assert {client.http.request(*each, json={"step": 0, "line": "1"}).status_code for each in asked} == {403}
    assert Game.resume(Settings().home / "saves" / "game.solo").last["turn"] == 0


def test_the_link_trades_its_key_for_a_cookie_that_no_script_can_read(link):
    reply = httpx2.get(link, trust_env=False)
    assert (reply.status_code, reply.headers["location"]) == (303, "/")
    assert "HttpOnly; Max-Age=2592000; Path=/; SameSite=lax" in reply.headers["set-cookie"]


def test_another_host_or_origin_is_refused_even_with_the_key(client):
    port, move = client.http.base_url.port, {"step": 0, "line": "1"}
    renamed = {"Host": f"other.test:{port}", "Origin": f"http://other.test:{port}"}
    for headers in (renamed, {"Origin": "http://other.test"}, {"Origin": "null"}, {"Origin": "http://127.0.0.1:1"}):
        assert client.http.get("/export/md?save=game", headers=headers).status_code == 403
        assert client.http.post("/line", json=move, headers=headers).status_code == 403
    origin = client.http.headers.pop("Origin")
    assert client.http.post("/line", json=move).status_code == 403
    assert client.http.post("/line", json=move, headers={"Origin": origin}).status_code == 202


def test_every_reply_forbids_other_hosts_inline_scripts_and_frames(client):
    replies = [client.http.get(path) for path in ("/", "/nothing", "/export/html?save=game", *FILES)]
    assert [reply.status_code for reply in replies] == [200, 404, 200, *[200] * len(FILES)]
    for reply in (*replies, client.stream, client.http.get("/", headers={"Host": "other.test"})):
        policy = dict(rule.split(maxsplit=1) for rule in reply.headers["content-security-policy"].split("; "))
        assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
        assert set(policy.values()) == {"'none'", "'self'", "'script'"}
        assert reply.headers["x-content-type-options"] == "nosniff"


def test_a_request_that_is_too_large_or_malformed_plays_nothing(client):
    assert client.post("/line", line="a" * 20_000) == 413
    assert client.http.post("/line", content=iter([b'{"step": 0, "line": "1"}'])).status_code == 411
    for body in (b"", b"[]", b"\xff", b'{"line": "1"}', b'{"step": 0, "line": 1}', b'{"step": 0, "line": "\\ud800"}'):
        assert client.http.post("/line", content=body).status_code == 400
    assert client.post("/import", files=[["a.json", "not base 64"]]) == 400
    assert client.post("/import", name="a" * LARGER_REQUESTS["/import"]) == 413
    assert client.do("/line", line="/ask So?")["game"]["turn"] == 1


def test_the_page_cannot_name_a_file_of_this_computer(client, tmp_path):
    elsewhere = tmp_path / "elsewhere.solo"
    elsewhere.write_bytes((Settings().home / "saves" / "game.solo").read_bytes())
    solo("new", "--pack", "mine.yaml")
    client.do("/library")
    for path, fields in (
        ("/start", {"name": SHORT}),
        ("/start", {"name": "night-deposit", "packs": ["mine.yaml"]}),
        ("/resume", {"name": str(elsewhere)}),
        ("/resume", {"name": "../../elsewhere"}),
    ):
        state = client.do(path, **fields)
        assert (state["screen"], len(state["notice"])) == ("library", 1)
        assert "fault of its own" not in state["notice"][0]
    for path in (f"/export/md?save={elsewhere}", "/export/exe?save=game", "/%2e%2e/app.py"):
        assert client.http.get(path).status_code == 404
    card = base64.b64encode(json.dumps(CARD).encode()).decode()
    client.do("/import", files=[["../../out.json", card]], name="../../out")
    assert list(tmp_path.rglob("out*")) == [Settings().home / "packs" / "out.yaml"]


def test_the_models_key_never_reaches_the_page_or_an_address_that_the_page_gave():
    echo = status(401, f"Incorrect API key provided: {MODEL_KEY}")
    with Loopback(lambda _: echo) as stored, Loopback() as other, hosted() as link, Client(link) as client:
        Settings().store(Server(base_url=stored.url, key=MODEL_KEY, model="test-model"))
        Game.start(offline=True)
        client.do("/resume", name="game")
        assert "The turn stands" in json.dumps(client.do("/line", line="/ask So?")["live"])
        assert stored.headers[0]["authorization"] == f"Bearer {MODEL_KEY}"
        client.do("/setup")
        for answer in ("Another URL", other.url, "", "test-model"):
            client.do("/answer", answer=[answer])
        assert "It works" in client.text("notice")
        client.do("/resume", name="game")
        client.do("/line", line="/retell")
        assert "The model tells it." in client.text()
        assert MODEL_KEY[8:] not in str([client.received, other.headers])


def test_an_answer_must_be_one_that_the_question_allows(client):
    assert client.post("/answer", answer=["Zahra"]) == 409
    client.do("/start", name="the-last-water")
    assert {client.post("/answer", answer=given) for given in ([], ["Nobody"], ["Zahra", "Borun"])} == {409}
    assert client.do("/answer", answer=["Zahra"])["question"]["title"] == "Who goes with Zahra?"


def test_it_listens_on_loopback_with_a_new_key_each_time(listened):
    links = [solo("web", "--port", 0).stdout.splitlines()[0].split()[-1] for _ in range(2)]
    keys = {httpx2.URL(link).params["key"] for link in links}
    assert (listened, [len(key) for key in keys]) == (["127.0.0.1"] * 2, [32, 32])


def test_lan_prints_a_code_for_a_phone_and_a_warning(listened, monkeypatch):
    addresses = [SimpleNamespace(ip=ip, is_IPv4=True) for ip in ("127.0.0.1", "172.17.0.1", "192.168.1.20")]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [SimpleNamespace(ips=addresses)])
    said = solo("web", "--lan", "--port", 0).stdout
    assert listened == ["0.0.0.0"]
    assert all(words in said for words in ("or open http://192.168.1.20:", "█", "not encrypted"))


def test_a_port_that_is_taken_or_a_save_that_is_missing_is_explained(listened):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "Give another" in solo("web", "--port", taken.getsockname()[1]).stderr
    assert solo("web", "nothing", "--port", 0).returncode != 0
    assert listened == []


def test_the_terminal_imports_none_of_it(monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    imported = solo("--help").stderr + solo("play", SHORT, typed="1\n").stderr
    assert "solo_engine.terminal" in imported
    assert [name for name in ("solo_engine.web", "starlette", "uvicorn", "segno", "ifaddr") if name in imported] == []
