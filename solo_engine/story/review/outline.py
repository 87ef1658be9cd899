"""Every approach and outcome in a scenario, with its place in the file."""

from collections.abc import Iterable, Iterator
from typing import get_args

from solo_engine.core.values import Value
from solo_engine.story.scenario import Adventure, Approach, FightResult, Outcome, Scene

Path = tuple[str | int, ...]
RESULTS = ("success", "failure", "near_miss", "strong", "partial", "critical_success", "critical_failure")


class Problem(Value):
    """Something wrong with a file. A warning passes `solo validate`; a misprint fails it, but can be played."""

    path: Path
    message: str
    warning: bool = False
    misprint: bool = False


def approaches_in(scene: Scene) -> Iterator[tuple[Path, Approach]]:
    yield from scene.listed()
    if scene.obstacle and scene.obstacle.last_resort:
        yield ("obstacle", "last_resort"), scene.obstacle.last_resort


def outcomes_in(scene: Scene) -> Iterator[tuple[Path, Outcome]]:
    groups: list[tuple[Path, Iterable[Outcome]]] = [(("text",), scene.text), (("then",), scene.then)]
    for path, approach in approaches_in(scene):
        groups += [((*path, result), getattr(approach, result)) for result in RESULTS]
        if approach.go:
            yield path, Outcome(go=approach.go)
    if scene.obstacle:
        groups += [(("obstacle", "powers", name), outcomes) for name, outcomes in scene.obstacle.powers.items()]
    if scene.urgent:
        groups.append((("urgent", "cost"), scene.urgent.cost))
    if scene.fight:
        groups += [(("fight", result), getattr(scene.fight, result)) for result in get_args(FightResult)]
    yield from numbered(groups)


def numbered(groups: Iterable[tuple[Path, Iterable[Outcome]]]) -> Iterator[tuple[Path, Outcome]]:
    return (((*path, number), outcome) for path, outcomes in groups for number, outcome in enumerate(outcomes))


def outside_scenes(adventure: Adventure) -> Iterator[tuple[Path, Outcome]]:
    groups: list[tuple[Path, Iterable[Outcome]]] = [(("intro",), adventure.intro)]
    groups += [(("clocks", name, "full"), clock.full) for name, clock in adventure.clocks.items()]
    groups += [(("endings", name, "text"), ending.text) for name, ending in adventure.endings.items()]
    return numbered(groups)
