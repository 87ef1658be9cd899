"""Whether each scene can be reached, and can reach an ending."""

from collections.abc import Iterable, Iterator

from solo_engine.story.review.outline import Path, Problem, numbered, outcomes_in, outside_scenes
from solo_engine.story.scenario import Adventure, Outcome, Scene


def route_problems(root: Path, adventure: Adventure) -> Iterator[Problem]:
    onward = {name: _targets(outcomes_in(scene)) for name, scene in adventure.scenes.items()}
    for name, scene in adventure.scenes.items():
        if _certain(scene.text):
            onward[name] = _targets(numbered([((), scene.text)]))
        ticked = {clock for _, outcome in outcomes_in(scene) for clock in outcome.tick} & adventure.clocks.keys()
        onward[name] |= _targets(numbered(((), adventure.clocks[clock].full) for clock in ticked))
    by_clock = _targets(outside_scenes(adventure)) | ({f"end {adventure.abandon}"} if adventure.abandon else set())
    reached = _spread({next(iter(adventure.scenes)), *by_clock}, onward)
    backward: dict[str, set[str]] = {}
    for name, targets in onward.items():
        for target in targets:
            backward.setdefault(target, set()).add(name)
    concluding = _spread({f"end {name}" for name in adventure.endings}, backward)
    for name, scene in adventure.scenes.items():
        if name not in reached:
            yield Problem((*root, "scenes", name), f"Nothing leads to '{name}'. Add `go: {name}`.", warning=True)
        elif name not in concluding and has_way_on(scene) and onward[name] <= onward.keys():
            yield Problem((*root, "scenes", name), f"No path from '{name}' reaches an ending. Add a way out.")
    for name in adventure.endings:
        if f"end {name}" not in reached:
            yield Problem((*root, "endings", name), f"Nothing leads to '{name}'. Add `end: {name}`.", warning=True)


def _targets(outcomes: Iterable[tuple[Path, Outcome]]) -> set[str]:
    return {f"end {outcome.end}" if outcome.end else outcome.go for _, outcome in outcomes if outcome.leads_on}


def _spread(starts: set[str], links: dict[str, set[str]]) -> set[str]:
    seen, frontier = set(starts), list(starts)
    while frontier:
        fresh = links.get(frontier.pop(), set()) - seen
        seen |= fresh
        frontier += fresh
    return seen


def _certain(outcomes: Iterable[Outcome]) -> bool:
    return any(outcome.leads_on and not outcome.needs and not outcome.unless for outcome in outcomes)


def has_way_on(scene: Scene) -> bool:
    if _certain(scene.then) or _certain(scene.text):
        return True
    if scene.obstacle or scene.fight or scene.then:
        return False
    always = (a for a in (*scene.approaches, *scene.exits) if not (a.roll or a.needs or a.unless or a.by))
    return any(approach.go or _certain(approach.success) for approach in always)
