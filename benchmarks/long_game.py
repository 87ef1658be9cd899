"""An open campaign that never ends, for measuring at any length."""

from pathlib import Path
from random import Random

from ruamel.yaml import YAML

from benchmarks.stand_in import NAMES
from tests.support.game import ROOT, Game


def endless(adventures):
    """The Open Dunes, with its second adventure over and over."""
    yaml = YAML(typ="safe")
    yaml.representer.ignore_aliases = lambda _: True
    data = yaml.load(ROOT / "scenarios" / "open-dunes.yaml")
    again = {key: data["adventures"][1][key] for key in ("title", "goal", "clocks")}
    again |= {
        "intro": "{quest}",
        "endings": {name: {"won": name == "won", "text": "It is over."} for name in ("won", "lost")},
    }
    data["adventures"] = [again] * adventures
    yaml.dump(data, Path("endless.yaml"))
    return "endless.yaml"


def begin(adventures, **how):
    game = Game.start(endless(adventures), ["zahra"], ["borun"], **how)
    game.inner.save.db.execute("PRAGMA synchronous = OFF")
    return game


def first(game):
    """The top of the menu, which in a fight may not be 1."""
    return game.last["choices"][0]["input"]


def into_a_scene(game):
    """Out of any fight, question or ending."""
    while game.state.fight or game.state.ending or game.state.pending:
        game.send(first(game))


def play_to(game, turn, seed=0):
    """Half listed choices, half free text. Yields the kind of each move once it is played."""
    random = Random(seed)
    while game.last["turn"] < turn:
        free = random.random() < 0.5 and not (game.state.pending or game.state.ending)
        game.send(f"I get {random.choice(NAMES)} to help me find a way round" if free else first(game))
        if game.bet:
            game.send("")
        while game.state.pending:
            game.send("1")
        yield "free" if free else "listed"


def linger_to(game, turn, seed=0):
    """Talk and ask the oracle, which adds to the ledger but not to the world."""
    random = Random(seed)
    into_a_scene(game)
    while game.inner.turn < turn:
        drain(game, random.choice([f"I ask about {random.choice(NAMES)}", "/ask Will it rain?"]))
        yield
    game.send("/look")


def drain(game, line):
    """Send a line as the terminal does, with no turn object to build."""
    return list(game.session.send(line))
