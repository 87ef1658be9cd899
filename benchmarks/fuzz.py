"""Random input of every kind: python -m benchmarks.fuzz

Each fuzzer returns how many inputs were accepted and how many refused. Any other outcome raises.
"""

import json
from pathlib import Path
from random import Random

from benchmarks.scratch import scratch
from solo_engine.core.errors import Refused
from solo_engine.games.dunes.rules.ready_made import READY_MADE
from solo_engine.session.slash import SLASHES
from solo_engine.storage.scenarios import load
from solo_engine.storage.settings import NAMES, Settings
from solo_engine.tools.bots import at_random, playout
from solo_engine.tools.playtest import party_for
from tests.support.game import ROOT, SHORT, SORTIE, Game
from tests.support.heroes import keep, read_hero
from tests.support.server import Loopback

WORDS = (
    *"1 2 3 7 0 00 -1 +2 ² ٣ 1.5 y n roll on off own game always to : ? vs + easy hard brawn".split(),
    *"lore fight item secret true null".split(),
    *"Zahra Borun odo climb attack help flee the likely tone length short".split(),
    *"[] {} * & ! % ' \" # | > ../ \\".split(),
    *("", " ", "\t", "\x00", "\x1b[2J", "\u202e", "\udcff", "龍", "👩‍👩‍👧", "é", "[/b]", "{goal}", "9" * 30, "a" * 300),
)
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


def _value(random, depth=0):
    keys = (
        "prose kind choice talent proficiency difficulty aim stake cites outright answer facts ideas scene text".split()
    )
    keys += "subject summary place approaches foe rank secret".split()
    simple = (*WORDS, "check", "choice", "answer", None, True, 1, 2, -5, 10**30, 1.5)
    if depth > 2 or (depth and random.random() < 0.7):
        return random.choice(simple)
    if depth and random.random() < 0.5:
        return [_value(random, depth + 1) for _ in range(random.randint(0, 4))]
    sound = {
        "prose": "So.",
        "kind": "check",
        "talent": "brawn",
        "proficiency": "lore",
        "difficulty": "hard",
        "text": "Go",
    }
    return sound | {key: _value(random, depth + 1) for key in random.sample(keys, random.randint(0, 5))}


def replies(rounds, seed):
    random = Random(seed)

    def reply(_):
        text = json.dumps(_value(random))
        return _mutated(random, text) if random.random() < 0.3 else text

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


def _files(rounds, seed, name, samples, use):
    random = Random(seed)

    def once():
        Path(name).write_bytes(_mutated(random, random.choice(samples)).encode("utf-8", "surrogateescape"))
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
    samples = [Path(path).read_text("utf-8") for path in (SHORT, SORTIE, *sorted(starters))]
    with scratch():
        return _files(rounds, seed, "fuzzed.yaml", samples, play)


def heroes(rounds, seed):
    def play(path):
        Game.start(party=[read_hero(path)]).send("/sheet", "1", "1")
        Game.close_all()

    with scratch():
        return _files(rounds, seed, "hero.yaml", [keep(hero).read_text("utf-8") for hero in READY_MADE], play)


def settings(rounds, seed):
    values = ("sk-1", "http://localhost:1/v1", "smol", "30", "home", "8192", "grim", "short", "Welsh", "spiders")
    sample = "".join(f"{name} = {value} \n" for name, value in zip(NAMES, values, strict=True))
    with scratch():
        return _files(rounds, seed, ".env", [sample], lambda _: (Settings().server(), Settings().style()))


TARGETS = {target.__name__: target for target in (lines, replies, scenarios, heroes, settings)}

if __name__ == "__main__":
    for name, count in {
        "lines": 100_000,
        "replies": 5000,
        "scenarios": 10_000,
        "heroes": 3000,
        "settings": 10_000,
    }.items():
        print(f"{name}: {count:,} tried, %d accepted, %d refused, no fault" % TARGETS[name](count, 0), flush=True)
