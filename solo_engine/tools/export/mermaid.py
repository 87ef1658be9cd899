"""A scenario's scenes and the ways between them."""

import re
from collections.abc import Iterator

from solo_engine.core.errors import Refused
from solo_engine.story.review.outline import outcomes_in, outside_scenes
from solo_engine.story.scenario import Adventure, Outcome, Scenario

SETBACKS = {"failure", "near_miss", "critical_failure", "lost", "fled", "way_out"}


def _label(text: str) -> str:
    return '"' + re.sub(r"[^\w ,.'!?-]", lambda match: f"#{ord(match[0])};", text) + '"'


def flowchart(scenario: Scenario) -> Iterator[str]:
    """Fights are hexagons, endings are rounded, and a dotted arrow is a setback."""
    if scenario.is_open:
        raise Refused(f"{scenario.title} makes its scenes up in play, so it has no map.")
    yield "flowchart TD"
    for part, adventure in enumerate(scenario.parts):
        yield f"  subgraph a{part} [{_label(adventure.title)}]"
        yield from (f"    {line}" for line in _adventure(part, adventure))
        yield "  end"
        if part:
            yield f"  a{part - 1} --> a{part}"


def _adventure(part: int, adventure: Adventure) -> Iterator[str]:
    scenes = {name: f"s{part}_{number}" for number, name in enumerate(adventure.scenes)}
    endings = {name: f"e{part}_{number}" for number, name in enumerate(adventure.endings)}
    arrows: dict[tuple[str, str], bool] = {}

    def link(source: str, outcome: Outcome, *, setback: bool) -> None:
        if outcome.leads_on:
            key = source, endings[outcome.end] if outcome.end else scenes[outcome.go]
            arrows[key] = arrows.get(key, True) and setback

    for name, scene in adventure.scenes.items():
        yield scenes[name] + ("{{%s}}" if scene.fight else "[%s]") % _label(name)
        for path, outcome in outcomes_in(scene):
            link(scenes[name], outcome, setback=bool(SETBACKS & set(path)))
    for name, ending in adventure.endings.items():
        yield f"{endings[name]}([{_label(f'{name}, ' + ('won' if ending.won else 'lost'))}])"
    for path, outcome in outside_scenes(adventure):
        if path[0] == "clocks" and outcome.leads_on:
            clock = f"c{part}_{list(adventure.clocks).index(str(path[1]))}"
            yield f"{clock}(({_label(f'{path[1]} full')}))"
            link(clock, outcome, setback=True)
    yield from (f"{source} {'-.->' if setback else '-->'} {to}" for (source, to), setback in arrows.items())
