"""Thousands of games by bots, on all cores, and what they add up to."""

import signal
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random
from typing import Any

from solo_engine.dice import loose
from solo_engine.games import ruleset
from solo_engine.rules.dunes.powers import Branch
from solo_engine.rules.dunes.random_heroes import random_hero
from solo_engine.story.bots import BOTS, playout
from solo_engine.story.events import Began, Changed, ClockMoved, Ended, Entered
from solo_engine.story.scenario import Adventure, Scenario
from solo_engine.story.world import World

BATCH = 20


@dataclass
class Findings:
    """Counts, each keyed by an adventure's title and then by what was counted."""

    games: int = 0
    unfinished: list[int] = field(default_factory=list)
    played: Counter[tuple[str, str]] = field(default_factory=Counter)
    won: Counter[tuple[str, str]] = field(default_factory=Counter)
    turns: Counter[tuple[str, str]] = field(default_factory=Counter)
    endings: Counter[tuple[str, str]] = field(default_factory=Counter)
    seen: Counter[tuple[str, str]] = field(default_factory=Counter)
    doom: Counter[tuple[str, str]] = field(default_factory=Counter)
    fights: Counter[tuple[str, str]] = field(default_factory=Counter)
    fights_won: Counter[tuple[str, str]] = field(default_factory=Counter)

    def add(self, other: "Findings") -> None:
        for name, value in vars(other).items():
            setattr(self, name, getattr(self, name) + value)

    def report(self, adventure: Adventure) -> dict[str, Any]:
        title = adventure.title

        def within(counts: Counter[tuple[str, str]]) -> dict[str, int]:
            return {key: count for (part, key), count in counts.most_common() if part == title}

        total = self.played[title, "all"] or 1
        return {
            "adventure": title,
            "games": self.played[title, "all"],
            "turns": self.turns[title, "all"] / total,
            "win_rates": {group: self.won[title, group] / n for group, n in sorted(within(self.played).items())},
            "endings": {name: n / total for name, n in within(self.endings).items()},
            "doom_per_game": {name: n / total for name, n in within(self.doom).items()},
            "fights_won": {name: self.fights_won[title, name] / n for name, n in within(self.fights).items()},
            "never_seen": [name for name in adventure.scenes if not self.seen[title, name]],
        }


def party_for(world: World, seed: int, sizes: Sequence[int]) -> tuple[Sequence[Any], list[str]]:
    """A party, and the groups that its result counts towards. Branches and sizes take turns."""
    if world.scenario.party:
        return world.scenario.party, ["all"]
    branches = list(Branch)
    size, branch = sizes[seed // len(branches) % len(sizes)], branches[seed % len(branches)]
    dice = loose(Random(seed).getrandbits(32))
    heroes = [random_hero(dice, None if place else branch) for place in range(size)]
    party = [replace(hero, name=f"{hero.name} {place + 1}") for place, hero in enumerate(heroes)]
    return party, ["all", f"party of {size}", str(branch)]


def _play(scenario: Scenario, bot: str, sizes: Sequence[int], seeds: range) -> Findings:
    world, found = World(scenario, ruleset(scenario.rules)), Findings()
    for seed in seeds:
        party, groups = party_for(world, seed, sizes)
        scene, over = "", False
        for state, events in playout(world, party, seed, BOTS[bot]):
            adventure, over = world.adventure(state), state.over
            title = adventure.title
            found.turns[title, "all"] += 1
            for event in events:
                match event:
                    case Began():
                        scene = "the start"
                    case Entered():
                        scene = "any scene" if scenario.tables else event.scene
                        found.seen[title, scene] += 1
                    case ClockMoved() if event.clock == adventure.doom and event.by > 0:
                        found.doom[title, scene] += event.by
                    case Changed("fight" | "fight_won"):
                        (found.fights if event.what == "fight" else found.fights_won)[title, scene] += 1
                    case Ended():
                        found.endings[title, event.ending] += 1
                        found.played.update((title, group) for group in groups)
                        found.won.update((title, group) for group in groups if event.won)
        found.games += 1
        found.unfinished += [] if over else [seed]
    return found


def playtest(world: World, games: int, bot: str, sizes: Sequence[int], seed: int = 0) -> Iterator[Findings]:
    """The findings of each batch as it finishes."""
    seeds = range(seed, seed + games)
    # Ctrl-C is for this process alone, or each worker would print a traceback.
    with ProcessPoolExecutor(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool:
        play = partial(_play, world.scenario, bot, sizes)
        yield from pool.map(play, (seeds[start : start + BATCH] for start in range(0, games, BATCH)))
