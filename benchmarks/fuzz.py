"""Random input of every kind: python -m benchmarks.fuzz [TARGET]...

Each fuzzer returns how many inputs were accepted and how many refused. Any other outcome raises.
"""

import json
import sys
from pathlib import Path
from random import Random

from benchmarks.scratch import scratch
from solo_engine.core.errors import Refused
from solo_engine.games.dunes.rules.ready_made import READY_MADE
from solo_engine.session.packs import import_pack, read_files
from solo_engine.session.slash import SLASHES
from solo_engine.storage.scenarios import load
from solo_engine.storage.settings import NAMES, Settings
from solo_engine.story.presence import nearby
from solo_engine.tools.bots import at_random, playout
from solo_engine.tools.playtest import party_for
from solo_engine.web.app import JOBS
from tests.support.game import FIXTURES, ROOT, SHORT, SORTIE, Game
from tests.support.heroes import keep, read_hero
from tests.support.imports import FILES, SALT
from tests.support.rulings import arbitrary
from tests.support.server import Loopback
from tests.support.web import Client, hosted

WORDS = (
    *"1 2 3 7 0 00 -1 +2 ² ٣ 1.5 y n roll on off own game always to : ? vs + easy hard brawn".split(),
    *"lore fight item secret true null".split(),
    *"Zahra Borun odo climb attack help flee the likely tone length short".split(),
    *"[] {} * & ! % ' \" # | > ../ \\".split(),
    *("", " ", "\t", "\x00", "\x1b[2J", "\u202e", "\udcff", "龍", "👩‍👩‍👧", "é", "[/b]", "{goal}", "9" * 30, "a" * 300),
)
OPENINGS = "I|we|Borun,|I don't|can I|what is|why did|who is|rather than|let's|then".split("|")
VERBS = (
    "ask|tell|look at|x|take|drop|give|trade|buy|steal|promise|vow to find|recruit|attack|kill|throw|use|go to|go back"
    "|climb|sneak past|bribe|rest|wait|search|yield to|parley with|trip|hide behind|give up|it|her"
).split("|")
JOINS = "to|for|about|with|on|at|from|and|then|but not|,|?".split("|")
SCENARIOS = (SHORT, SORTIE, "the-last-water", "open-dunes", "ferry-at-low-tide", "open-dna")


def _line(random):
    words = " ".join(random.choices(WORDS, k=random.choice((0, 1, 1, 2, 4))))
    return random.choice((f"/{random.choice(list(SLASHES))} {words}", words, words, str(random.randint(1, 5)), "1", ""))


def _games(random, rounds):
    """A game for each round. It changes when it ends, and now and then before."""
    game = None
    for _ in range(rounds):
        if not game or random.random() < (0.3 if game.last["ending"] else 0.004):
            Game.close_all()
            heroes = random.sample(["zahra", "borun", "odo"], random.randint(1, 3))
            game = Game.start(random.choice(SCENARIOS), heroes, seed=random.randrange(10**6))
            game.inner.save.db.execute("PRAGMA synchronous = OFF")
        yield game


def _send(game, line):
    before = game.last
    after = game.send(line)
    assert after["choices"] or after["ending"], line
    assert "\x1b" not in after["text"], line
    assert "damaged" not in (after["error"] or ""), line
    assert not after["error"] or (after["state"], after["turn"]) == (before["state"], before["turn"]), line
    return not after["error"]


def _tally(results):
    results = list(results)
    return sum(results), len(results) - sum(results)


def lines(rounds, seed):
    random = Random(seed)
    with scratch():
        return _tally(_send(game, _line(random)) for game in _games(random, rounds))


def sentences(rounds, seed):
    """Verbs and the names in play, in any order that a sentence might have, with most bets accepted."""
    random = Random(seed)

    def sentence(game):
        if game.bet or game.state.pending:
            return random.choice(("roll", "roll", "1", "no"))
        names = [each.name for each in nearby(game.inner.game)]
        parts = (OPENINGS, VERBS, names, JOINS, (*names, *WORDS))
        return " ".join(random.choice(part) for part in parts if random.random() < 0.8) or "1"

    with scratch():
        return _tally(_send(game, sentence(game)) for game in _games(random, rounds))


def _spoilt(random, value):
    """The same JSON value, with one part of it of any kind at all."""
    if not value or not isinstance(value, dict | list) or random.random() < 0.15:
        return random.choice((random.choice(WORDS), None, True, -5, 10**30, 1.5, [], {}, [value], {"kind": value}))
    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    copy = value.copy()
    copy[key] = _spoilt(random, value[key])
    return copy


def _mangled(random, value):
    """JSON text: mostly with a wrong value in it, and otherwise no longer JSON."""
    return json.dumps(_spoilt(random, value)) if random.random() < 0.7 else _mutated(random, json.dumps(value))


def replies(rounds, seed):
    random = Random(seed)

    def reply(request):
        fitting = arbitrary(request["response_format"]["json_schema"]["schema"], random, Game.opened[-1].inner.game)
        return json.dumps(fitting) if random.random() < 0.3 else _mangled(random, fitting)

    with Loopback(reply) as server, scratch(OPENAI_BASE_URL=server.url):
        return _tally(
            _send(game, random.choice(("1", "2", "5", "", "I try it"))) and "\n! " not in "\n" + game.text
            for game in _games(random, rounds)
        )


def _mutated(random, text):
    parts = text.split(random.choice((" ", " ", "\n")) if "\n" in text else " ")
    joint = "\n" if not any("\n" in part for part in parts) and "\n" in text else " "
    for _ in range(random.randint(1, 2)):
        at = random.choice([place for place, part in enumerate(parts) if part] or [0])
        end = "\n" * parts[at].endswith("\n")
        parts[at] = random.choice((random.choice(WORDS) + end, random.choice(parts), end, parts[at].upper()))
    return joint.join(parts)


def _files(rounds, seed, samples, use):
    """Each sample is a file's name, and its text or its JSON value."""
    random = Random(seed)

    def once():
        name, sample = random.choice(samples)
        text = _mutated(random, sample) if isinstance(sample, str) else _mangled(random, sample)
        Path(name).write_bytes(text.encode("utf-8", "surrogateescape"))
        try:
            use(Path(name))
        except Refused:
            return False
        return True

    return _tally(once() for _ in range(rounds))


def scenarios(rounds, seed):
    def play(path):
        played = load(str(path))
        for game in range(3):
            assert list(playout(played, party_for(played, game, [2])[0], game, at_random))

    starters = (ROOT / "solo_engine" / "games").glob("*/starter.yaml")
    files = (SHORT, SORTIE, FIXTURES / "market.yaml", *sorted(starters))
    samples = [("fuzzed.yaml", Path(path).read_text("utf-8")) for path in files]
    with scratch():
        return _files(rounds, seed, samples, play)


def heroes(rounds, seed):
    def play(path):
        Game.start(party=[read_hero(path)]).send("/sheet", "1", "1")
        Game.close_all()

    with scratch():
        return _files(rounds, seed, [("hero.yaml", keep(hero).read_text("utf-8")) for hero in READY_MADE], play)


def settings(rounds, seed):
    values = "sk-1 http://localhost:1/v1 smol 30 home 8192 models grim short Welsh spiders".split()
    sample = "".join(f"{name} = {value} \n" for name, value in zip(NAMES, values, strict=True))
    with scratch():
        return _files(rounds, seed, [(".env", sample)], lambda _: (Settings().server(), Settings().style()))


def _play_with(pack):
    game = Game.start(packs=[str(pack)])
    for line in ("/roll", "/roll sky", "/roll roadside", "/new person", "/lore salt", "/inspire", "/surprise"):
        _send(game, line)
    Game.close_all()


def packs(rounds, seed):
    with scratch():
        return _files(rounds, seed, [("pack.yaml", SALT)], _play_with)


def imports(rounds, seed):
    """Whatever is imported must then play."""

    def use(path):
        kept = import_pack(Path("home"), read_files([path]), name="fuzzed", may_replace=bool)
        try:
            _play_with(kept.path)
        except Refused as refusal:
            raise AssertionError(path.read_bytes()) from refusal

    with scratch():
        return _files(rounds, seed, list(FILES.items()), use)


def requests(rounds, seed):
    """Setting up a model is left out, since it would call whatever address the fuzzer typed."""
    random, paths = Random(seed), [*(path for path in JOBS if path != "/setup"), "/answer", "/stop", "/line", "/line"]

    def once(client):
        click = {"step": client.state["step"], "line": _line(random), "name": random.choice(("game", *SCENARIOS[2:]))}
        click |= {"packs": [], "answer": [random.choice(WORDS)], "files": [["a.csv", "ZDIsUgoxLGEKMixi"]]}
        path, body = random.choice(paths), json.dumps(click) if random.random() < 0.5 else _mangled(random, click)
        status = client.http.post(path, content=body.encode("utf-8", "surrogateescape")).status_code
        assert status in (202, 400, 409), (path, body)
        if status == 202 and path != "/stop":
            assert "fault of its own" not in str(client.settled(after=click["step"])), (path, body)
        return status == 202

    with scratch(), hosted() as link, Client(link) as client:
        return _tally(once(client) for _ in range(rounds))


ROUNDS = {lines: 20_000, sentences: 10_000, replies: 2000, scenarios: 5000, heroes: 1000, settings: 5000}
ROUNDS |= {packs: 1000, imports: 2000, requests: 2000}
TARGETS = {target.__name__: target for target in ROUNDS}

if __name__ == "__main__":
    for name in sys.argv[1:] or TARGETS:
        accepted, refused = TARGETS[name](ROUNDS[TARGETS[name]], 0)
        print(f"{name}: {accepted + refused:,} tried, {refused:,} refused, no fault", flush=True)
