"""Calls, tokens and memory over 1,000 turns: python -m benchmarks.prompts [LLAMA_CPP_URL]

With a llama.cpp server's address, tokens are counted by its tokenizer. Otherwise they are the engine's own estimate.
"""

import json
import sys
from collections import Counter
from itertools import pairwise
from os.path import commonprefix
from random import Random
from statistics import median
from urllib.request import Request, urlopen

from benchmarks import long_game
from benchmarks.scratch import scratch
from benchmarks.stand_in import NAMES, StandIn
from solo_engine.dunemaster.tokens import tokens
from tests.support.server import Loopback

THINGS = "ferry lantern orchard ledger falcon cistern banner anvil wedding grave".split()
DEEDS = "stole the|burned the|was born beside the|owes money on the|lied about the".split("|")
MENTIONS = ("I ask around about {name}", "What was it with {name} and the {thing}?", "i send word to {lower}'s people")


def planted_facts(random):
    """Half are about people named nowhere else, and half about the 60 whom the model keeps talking of."""
    names = [f"{name}ovar" for name in random.sample(NAMES, 50)] + random.sample(NAMES, 50)
    for number, name in enumerate(names):
        thing = random.choice(THINGS)
        mention = random.choice(MENTIONS).format(name=name, lower=name.lower(), thing=thing)
        yield {"kind": "person", "subject": name, "text": f"Once {random.choice(DEEDS)} {thing} ({number})."}, mention


def measure(turns, count=tokens, seed=1, context=4096):
    model, planted = StandIn(seed), list(planted_facts(Random(seed)))
    model.planted = [fact for fact, _ in planted]
    with Loopback(model) as server, scratch(OPENAI_BASE_URL=server.url, SOLO_CONTEXT=str(context)):
        game, calls, seen = long_game.begin(turns // 5), {"listed": Counter(), "free": Counter()}, 1
        for kind in long_game.play_to(game, turns):
            fresh = server.prompts[seen:] if len(server.requests) > seen else []
            calls[kind][sum("was refused" not in prompt for prompt in fresh)] += 1
            seen = len(server.requests)
        prompts = server.prompts
        long_game.into_a_scene(game)
        recalled = 0
        for fact, mention in planted:
            game.send(mention)
            recalled += fact["text"] in server.requests[-1]["messages"][-1]["content"]
        entries = len(game.inner.save.ledger.listed())
    sizes = [count(prompt) for prompt in prompts]
    unshared = [count(new[len(commonprefix([old, new])) :]) for old, new in pairwise(prompts)]  # noqa: RUF071
    return {
        "turns": turns,
        "context": context,
        "calls_for_a_listed_choice": dict(calls["listed"]),
        "calls_for_free_text": dict(calls["free"]),
        "repairs": sum("was refused" in prompt for prompt in prompts),
        "system_tokens": count(server.requests[0]["messages"][0]["content"]),
        "median_tokens": median(sizes),
        "most_tokens": max(sizes),
        "median_tokens_past_the_shared_prefix": median(unshared),
        "ledger_entries": entries,
        "planted_facts_recalled": recalled,
    }


def tokenizer(url):
    def count(text):
        body = json.dumps({"content": text}).encode()
        with urlopen(
            Request(url.removesuffix("/v1") + "/tokenize", body, {"Content-Type": "application/json"})
        ) as reply:
            return len(json.load(reply)["tokens"])

    return count


if __name__ == "__main__":
    for size in (4096, 13_096):
        print(json.dumps(measure(1000, tokenizer(sys.argv[1]) if sys.argv[1:] else tokens, context=size), indent=1))
