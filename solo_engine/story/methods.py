"""When two tries are the same try, so that a failure cannot be repeated nor a TN talked down."""

import re
from collections.abc import Iterator
from zlib import crc32

from solo_engine.core.names import fold
from solo_engine.story.commands import Aim, Improvise, Roll
from solo_engine.story.game import Game
from solo_engine.story.scenario import Approach, Group, Way
from solo_engine.story.state import Method

ALIKE = 0.75


def method(aim: Aim, roll: Roll, words: str) -> Method:
    """A try's aim and traits. In a game with no traits, its longer words, hashed so that a veil leaves none behind."""
    longer = re.findall(r"\w{4,}", fold(words)) or [fold(words)]
    return Method(aim, roll.traits or tuple(sorted({f"{crc32(word.encode()) % 4096:x}" for word in longer})[:12]))


def method_of(check: Improvise) -> Method:
    """A try for a change is known by its traits and what it would win, however it is worded."""
    if check.aim is not Aim.CHANGE:
        return method(check.aim, check.roll, check.intent)
    prize = " ".join(f"{each.kind} {getattr(each, 'who', getattr(each, 'thing', ''))}" for each in check.win)
    return Method(check.aim, (*check.roll.traits, f"{crc32(prize.encode()):x}"))


def alike(one: Method, other: Method) -> bool:
    shared = len(set(one.marks) & set(other.marks))
    return one.aim is other.aim and shared >= ALIKE * max(len(other.marks), len(one.marks) - 1)


def aim_of(group: Group, approach: Approach) -> Aim | None:
    if group == "approaches":
        return Aim.OBSTACLE
    return Aim.SECRET if any(outcome.reveal for outcome in approach.success) else None


def _listed_methods(game: Game) -> Iterator[tuple[Way, Approach, Method]]:
    """These come from labels that a model may have worded, so they are worked out afresh and never kept in state."""
    for way, approach in game.scene.listed():
        if approach.roll and (aim := aim_of(way.group, approach)):
            yield way, approach, method(aim, game.rules.read_roll(approach.roll), approach.label)


def same_ways(game: Game, check: Improvise) -> dict[Way, Approach]:
    """The scene's own rolls that this check is, in other words."""
    wanted = method_of(check)
    return {way: approach for way, approach, listed in _listed_methods(game) if alike(wanted, listed)}


def has_failed(game: Game, wanted: Method) -> bool:
    site = game.state.site
    failures = [*site.tried, *(listed for way, _, listed in _listed_methods(game) if way in site.failed)]
    return any(alike(wanted, failure) for failure in failures)
