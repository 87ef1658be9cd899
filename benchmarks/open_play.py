"""How bots fare in open campaigns: python -m benchmarks.open_play [GAMES]"""

import sys
from collections import Counter
from random import Random

from benchmarks.scratch import scratch
from solo_engine.core.errors import Refused
from solo_engine.games import ruleset
from solo_engine.storage.scenarios import load
from solo_engine.story.choices import choices
from solo_engine.story.entities import Person, Place, Thread
from solo_engine.story.events import Ended, Entered, Returned
from solo_engine.story.premise import read_premise
from solo_engine.story.routes import route_to
from solo_engine.story.step import start, step
from solo_engine.story.world import WITH_PARTY
from solo_engine.tools.bots import BOTS, MOST_TURNS
from solo_engine.tools.playtest import party_for

SCENARIOS = ("open-dunes", "open-dna")
PREMISES = ("", "Find my sister Maren", "Win the royal baking contest", "Steal the rain back from the prince")
SIZES = (1, 2, 4)


def turns(scenario, seed, bot, sizes=SIZES):
    """Every turn of one campaign. `bot` is a bot or its name."""
    random, premise = Random(seed), read_premise(PREMISES[seed % len(PREMISES)])
    game, events = start(scenario, ruleset(scenario.rules), party_for(scenario, seed, sizes)[0], seed, premise)
    for _ in range(MOST_TURNS):
        yield game, events
        if game.state.over:
            return
        game, events = step(game, BOTS.get(bot, bot)(game, random))
    raise AssertionError(f"Game {seed} did not end.")


def can_be_reached(game, place_id):
    try:
        return place_id in (game.here, game.scene_place, WITH_PARTY) or bool(
            route_to(game, game.world.get(Place, place_id))
        )
    except Refused:
        return False


def require_a_way_on(game):
    """Each clue is at a place and with a person, both within reach, and the menu has a way that does not lose."""
    for trail in game.region.trails:
        holder = game.world.get(Person, trail.holder)
        assert can_be_reached(game, game.place_of(trail.site)), trail
        assert holder.around and can_be_reached(game, holder.at), trail
    assert game.region.trails or can_be_reached(game, game.place_of(game.region.lair.scene))
    assert any("loses" not in each.note and not any(cost.end for cost in each.costs) for each in choices(game))


def tally(scenario, seeds, bot, *, checking=False, sizes=SIZES):
    """Counts of adventures, wins and moves, and of scenes from the sixth on that hold someone met before."""
    counts = Counter()
    for seed in seeds:
        met, scenes = set(), 0
        for game, events in turns(scenario, seed, bot, sizes):
            counts["moves"] += 1
            if checking and game.state.in_scene:
                require_a_way_on(game)
            if any(isinstance(event, Entered | Returned) for event in events):
                here = {person.id for person in game.world.within(Person, game.scene_place)}
                scenes += 1
                counts.update(["later scenes", *["reunions"] * bool(here & met)] if scenes >= 6 else ())
                met |= here
            for event in (event for event in events if isinstance(event, Ended)):
                counts.update(["adventures", f"played {game.part}", *["won", f"won {game.part}"] * event.won])
                assert not any(each.open and not each.coined for each in game.world.all(Thread)), seed
    return counts


def bots(_=None, games=200):
    for name in SCENARIOS:
        scenario = load(name)
        sensible, dawdler = (tally(scenario, range(games), bot) for bot in ("sensible", "dawdler"))
        random = tally(scenario, range(games * 5 // len(SCENARIOS)), "random", checking=True)
        rates = [each["won"] / each["adventures"] for each in (sensible, random, dawdler)]
        reunions = sensible["reunions"] / sensible["later scenes"]
        rows = (
            ("adventures won by a sensible bot", f"{rates[0]:.0%}", "60 to 85%", 0.6 <= rates[0] <= 0.85),
            ("by a random one", f"{rates[1]:.0%}", "under 35%", rates[1] < 0.35),
            ("points lost by dawdling", f"{(rates[0] - rates[2]) * 100:.0f}", "10 at most", rates[0] - rates[2] <= 0.1),
            ("later scenes with someone met before", f"{reunions:.0%}", "a third", reunions >= 1 / 3),
            ("random campaigns that end, every clue in reach", f"{games * 5 // len(SCENARIOS)}", "all", True),
        )
        for what, figure, target, met in rows:
            print(f"| `{name}`: {what} | {figure} | {target} | {'' if met else 'missed'} |", flush=True)


if __name__ == "__main__":
    with scratch():
        bots(games=int(sys.argv[1]) if sys.argv[1:] else 200)
