"""The questions of `solo setup`."""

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
    "Ollama": "http://localhost:11434/v1",
    "LM Studio": "http://localhost:1234/v1",
    "llama.cpp": "http://localhost:8080/v1",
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


def _model(models: list[str]) -> str:
    while len(models) > MOST_LISTED:
        word = ask_text(f"It has {len(models)} models. Part of a name", DEFAULT_MODEL * (DEFAULT_MODEL in models))
        found = [word] if word in models else [model for model in models if fold(word) in fold(model)]
        models = found or models
    if not models:
        return ask_text("It lists no models. Name one", DEFAULT_MODEL)
    return choose("Which model?", dict.fromkeys(sorted(models, key=lambda model: model != DEFAULT_MODEL), ""))


def connect(settings: Settings) -> None:
    warm_up()
    server = _server()
    try:
        server = replace(server, model=_model([clean(name) for name in load_narrator(server, settings).models()]))
        say(f"\nTrying {server.model}...")
        lines = [Line("attempt", "Strike a match in a sandstorm"), Line("good", "SUCCESS")]
        say(
            load_narrator(server, settings).describe(
                "A desert at night.", {"length": "short"}, lines, None, lambda _: None
            )
        )
    except Fault as fault:
        raise Refused(f"{fault} Nothing was stored.") from None
    settings.store(server)
    say(f"\nIt works. Stored in {settings.file}, which only you can read.")
    if overriding := settings.overriding():
        say(f"{' and '.join(overriding)}, from the environment or ./.env, will be used first. Unset to use this.")
