"""The questions of `solo setup`."""

import math
from contextlib import suppress
from dataclasses import replace
from getpass import getpass

from solo_engine.dunemaster.loading import load_narrator, warm_up
from solo_engine.dunemaster.protocol import Fault
from solo_engine.names import Refused, clean, fold
from solo_engine.report.lines import Line
from solo_engine.storage.settings import DEFAULT_MODEL, OPENAI_URL, Server, Settings
from solo_engine.terminal.asking import ask, ask_text, choose, say
from solo_engine.terminal.streams import interactive, read_line

SERVERS = {
    "OpenAI": OPENAI_URL,
    "OpenRouter": "https://openrouter.ai/api/v1",
    "Ollama": "http://127.0.0.1:11434/v1",
    "LM Studio": "http://127.0.0.1:1234/v1",
    "llama.cpp": "http://127.0.0.1:8080/v1",
    "Another URL": "",
}
MOST_LISTED = 20


def _server() -> Server:
    name = choose("Where does the model run?", SERVERS)
    usual = SERVERS[name]
    hosted = usual.startswith("https")
    address = f"Its address [{usual}]" if usual else "Its address, usually ending in /v1"
    server = Server(base_url=usual) if hosted else ask(address, lambda typed: Server(base_url=typed or usual))
    if hosted or not usual:
        question = "Its API key (hidden)" if hosted else "Its API key (hidden), or Enter for none"
        say("" if interactive() else question)
        server = replace(server, key=(getpass(f"{question} > ") if interactive() else read_line()).strip())
    return server


def _timeout(settings: Settings) -> float:
    written = settings.get("SOLO_TIMEOUT")
    with suppress(ValueError):
        if 0 < (seconds := float(written or Server.timeout)) < math.inf:
            return seconds
    raise Refused(f"SOLO_TIMEOUT is '{written}'. Give a plain number of seconds.")


def _named_model(server: Server) -> str:
    name = ""
    while not name:
        name = ask_text("Name the model", DEFAULT_MODEL if server.base_url == OPENAI_URL else "")
    return name


def _model(server: Server, settings: Settings) -> str:
    """Some servers that will not list their models still serve them."""
    try:
        if models := [clean(name) for name in load_narrator(server, settings).models()]:
            return _listed_model(models)
        say("It lists no models. A server on your own machine needs one downloaded first.")
    except Fault as fault:
        say(f"Its models could not be listed. {fault.in_full()}")
    return _named_model(server)


def _listed_model(models: list[str]) -> str:
    while len(models) > MOST_LISTED:
        usual = DEFAULT_MODEL if DEFAULT_MODEL in models else ""
        word = ask_text(f"It has {len(models)} models. Part of a name", usual)
        found = [word] if word in models else [model for model in models if fold(word) in fold(model)]
        models = found or models
    return choose("Which model?", dict.fromkeys(sorted(models, key=lambda model: model != DEFAULT_MODEL), ""))


def connect(settings: Settings) -> None:
    warm_up()
    timeout = _timeout(settings)
    server = replace(_server(), timeout=timeout)
    server = replace(server, model=_model(server, settings))
    say(f"\nTrying {server.model}...")
    lines = [Line("attempt", "Strike a match in a sandstorm"), Line("good", "SUCCESS")]
    try:
        narrator = load_narrator(server, settings)
        say(narrator.describe("A desert at night.", {"length": "short"}, lines, None, lambda _: None))
    except Fault as fault:
        raise Refused(f"{fault.in_full()} Nothing was stored.") from None
    settings.store(server)
    say(f"\nIt works. Stored in {settings.file}, which only you can read.")
    if overriding := settings.overriding():
        say(f"{' and '.join(overriding)}, from the environment or ./.env, will be used first. Unset to use this.")
