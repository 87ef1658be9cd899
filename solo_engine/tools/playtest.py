"""Thousands of games by bots, on all cores, and what they add up to."""

import signal
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from solo_engine.core.table import Event
from solo_engine.games import roster
from solo_engine.story.events import Began, ClockMoved, Ended, Entered, FightBegan, FightEnded
from solo_engine.story.game import Game
from solo_engine.story.scenario import Adventure, Scenario
from solo_engine.tools.bots import BOTS, playout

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

    def count(self, adventure: Adventure, scene: str, groups: Sequence[str], event: Event) -> None:
        title = adventure.title
        match event:
            case Entered():
                self.seen[title, scene] += 1
            case ClockMoved() if event.clock == adventure.doom and event.by > 0:
                self.doom[title, scene] += event.by
            case FightBegan():
                self.fights[title, scene] += 1
            case FightEnded("won"):
                self.fights_won[title, scene] += 1
            case Ended():
                self.endings[title, event.ending] += 1
                self.played.update((title, group) for group in groups)
                self.won.update((title, group) for group in groups if event.won)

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


def party_for(scenario: Scenario, seed: int, sizes: Sequence[int]) -> tuple[Sequence[Any], list[str]]:
    """A party, and the groups that its result counts towards."""
    sample = roster(scenario.rules).sample
    if scenario.party or not sample:
        return scenario.party, ["all"]
    party, kind = sample(seed, sizes)
    return party, ["all", f"party of {len(party)}", kind]


def _play(scenario: Scenario, bot: str, sizes: Sequence[int], seeds: range) -> Findings:
    found = Findings()
    for seed in seeds:
        party, groups = party_for(scenario, seed, sizes)
        scene, over = "", False
        for game, events in playout(scenario, party, seed, BOTS[bot]):
            over = game.state.over
            found.turns[game.adventure.title, "all"] += 1
            for event in events:
                scene = _scene_after(game, event) or scene
                found.count(game.adventure, scene, groups, event)
        found.games += 1
        found.unfinished += [] if over else [seed]
    return found


def _scene_after(game: Game, event: Event) -> str:
    if isinstance(event, Entered):
        return event.scene if event.scene in game.adventure.scenes else "any scene"
    return "the start" if isinstance(event, Began) else ""


def playtest(scenario: Scenario, games: int, bot: str, sizes: Sequence[int], seed: int = 0) -> Iterator[Findings]:
    """The findings of each batch as it finishes."""
    seeds = range(seed, seed + games)
    # Ctrl-C is for this process alone, or each worker would print a traceback.
    with ProcessPoolExecutor(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool:
        play = partial(_play, scenario, bot, sizes)
        yield from pool.map(play, (seeds[start : start + BATCH] for start in range(0, games, BATCH)))
