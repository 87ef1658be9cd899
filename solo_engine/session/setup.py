"""The questions of `solo setup`."""

from dataclasses import replace
from threading import Event

from solo_engine.core.errors import Refused
from solo_engine.core.names import clean, fold
from solo_engine.core.server import BASE_URL, DEFAULT_MODEL, KEY, OPENAI_URL, Server
from solo_engine.dunemaster.loading import load_narrator, warm_up
from solo_engine.dunemaster.protocol import Fault
from solo_engine.storage.settings import Settings
from solo_engine.view.asker import Asker
from solo_engine.view.lines import Line
from solo_engine.view.page import Page

SERVERS = {
    "OpenAI": OPENAI_URL,
    "OpenRouter": "https://openrouter.ai/api/v1",
    "Ollama": "http://127.0.0.1:11434/v1",
    "LM Studio": "http://127.0.0.1:1234/v1",
    "llama.cpp": "http://127.0.0.1:8080/v1",
    "Another URL": "",
}
MOST_LISTED = 20
ADVICE = {
    KEY: "Set up again, with a key that it accepts.",
    BASE_URL: "Check that the server is running, and its address, which usually ends in /v1.",
    "SOLO_MODEL": "Check the model's name.",
}


def _explained(fault: Fault) -> str:
    """A fault's advice names a variable, which someone who is answering these questions has never seen."""
    cause, _, fix = str(fault).partition(". ")
    advice = next((advice for name, advice in ADVICE.items() if name in fix), "")
    return Fault(f"{cause}. {advice}", said=fault.said).in_full() if advice else fault.in_full()


def _with_key(asker: Asker, server: Server, question: str) -> Server:
    while True:
        key = asker.ask_secret(question)
        try:
            return replace(server, key=key)
        except Refused as refusal:
            asker.say(f"! {refusal}".replace(KEY, "That"))


def _address(asker: Asker, usual: str) -> Server:
    while True:
        try:
            return Server(
                base_url=asker.ask_text("Its address" if usual else "Its address, usually ending in /v1", usual)
            )
        except Refused as refusal:
            asker.say(f"! {refusal}".replace(BASE_URL, "That"))


def _server(asker: Asker) -> Server:
    usual = SERVERS[asker.choose("Where does the model run?", SERVERS)]
    if usual.startswith("https"):
        return _with_key(asker, Server(base_url=usual), "Its API key (hidden)")
    server = _address(asker, usual)
    return server if usual else _with_key(asker, server, "Its API key (hidden), or Enter for none")


def _named_model(asker: Asker, server: Server) -> str:
    name = ""
    while not name:
        name = asker.ask_text("Name the model", DEFAULT_MODEL if server.base_url == OPENAI_URL else "")
    return name


def _model(asker: Asker, server: Server, settings: Settings) -> str:
    """Some servers that will not list their models still serve them."""
    try:
        if models := [clean(name) for name in load_narrator(server, settings.home).models()]:
            return _listed_model(asker, models)
        asker.say("It lists no models. A server on your own machine needs one downloaded first.")
    except Fault as fault:
        asker.say(f"Its models could not be listed. {_explained(fault)}")
    return _named_model(asker, server)


def _listed_model(asker: Asker, models: list[str]) -> str:
    while len(models) > MOST_LISTED:
        usual = DEFAULT_MODEL if DEFAULT_MODEL in models else ""
        word = asker.ask_text(f"It has {len(models)} models. Part of a name", usual)
        found = [word] if word in models else [model for model in models if fold(word) in fold(model)]
        models = found or models
    return asker.choose("Which model?", dict.fromkeys(sorted(models, key=lambda model: model != DEFAULT_MODEL), ""))


def connect(asker: Asker) -> None:
    settings = Settings()
    warm_up()
    timeout = settings.timeout
    server = replace(_server(asker), timeout=timeout)
    server = replace(server, model=_model(asker, server, settings))
    asker.say(f"\nTrying {server.model}...")
    page = Page(
        number=0, attempt=(Line("attempt", "Strike a match in a sandstorm"),), result=(Line("success", "SUCCESS"),)
    )
    try:
        narrator = load_narrator(server, settings.home)
        asker.say(narrator.describe("A desert at night.", {"length": "short"}, page).result(Event()).prose)
    except Fault as fault:
        raise Refused(f"{_explained(fault)} Nothing was stored.") from None
    settings.store(server)
    asker.say(f"\nIt works. Stored in {settings.file}, which only you can read.")
    if overriding := settings.overriding():
        asker.say(f"{' and '.join(overriding)}, from the environment or ./.env, will be used first. Unset to use this.")
