"""How many facts reach the model when asked for in other words: `python -m benchmarks.recall`.

The 100 facts of benchmarks/lines/facts.txt are buried among 900 others, and each is asked for in a narrated game.
"""

import random
from itertools import product
from pathlib import Path

from benchmarks.scratch import scratch
from solo_engine.dunemaster import embedding
from solo_engine.storage.settings import Settings
from solo_engine.story.facts import Fact
from tests.support.game import Game
from tests.support.server import Loopback

ASKED = [line.split(" | ") for line in (Path(__file__).parent / "lines" / "facts.txt").read_text("utf-8").splitlines()]
DEEDS = "Argued about, Was seen with, Asked the price of, Has lost, Is proud of, Once borrowed, Is looking for, Mended"
THINGS = "a cart, a ladder, a blue coat, a lame mule, a barrel, a lantern, a fishing net, a ring, a saddle, a drum"
WHERE = (
    "at the market, by the well, on the north road, at the inn, in the square, near the docks, after the feast, "
    "behind the temple, last winter, at the gate, in the rain, before dawn"
)


def ledger():
    dice = random.Random(1)
    names = [
        "".join(parts).title() for parts in product(("ka", "mo", "te", "ru", "vi"), "lnrsd", ("a", "ek", "o", "is"))
    ]
    deeds = dice.sample(list(product(*(each.split(", ") for each in (DEEDS, THINGS, WHERE)))), 900)
    facts = [Fact("fact", dice.choice(names), " ".join(deed) + ".") for deed in deeds]
    facts += [Fact("fact", subject, text) for subject, text, _ in ASKED]
    return dice.sample(facts, len(facts))


def recalled(folder):
    with Loopback() as server, scratch(SOLO_EMBEDDING=str(folder), OPENAI_BASE_URL=server.url, SOLO_CONTEXT="4096"):
        game = Game.start()
        with game.inner.writing():
            game.inner.save.ledger.add(0, ledger())
        game.session.warm_up()
        game.inner.embedded.wait()
        found = 0
        for _, text, line in ASKED:
            asked_before = len(server.prompts)
            game.send(line)
            found += any(text in prompt for prompt in server.prompts[asked_before:])
        return f"{found} of {len(ASKED)}"


if __name__ == "__main__":
    folder = Settings().embedding_folder
    print(f"Without the embedding: {recalled('off')}")
    print(
        f"With the embedding: {recalled(folder.absolute()) if embedding.load(folder) else 'run `solo download` first'}"
    )
