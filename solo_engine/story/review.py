"""Everything that can be known to be wrong with a scenario before anyone plays it."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from solo_engine.names import Refused, fold, pick, suggest
from solo_engine.story.outline import Path, Problem, approaches_in, outcomes_in, outside_scenes
from solo_engine.story.routes import has_way_on, route_problems
from solo_engine.story.ruleset import read_roll
from solo_engine.story.scenario import HERO, NEXT, PROGRESS, Adventure, Approach, Conditional, Outcome, Scene
from solo_engine.story.world import PARTY_SIZES, World

MOST_MAJOR = 2
BUILT_IN = (PROGRESS, "secret", "cleared", "debt", *PARTY_SIZES)


def review(world: World) -> list[Problem]:
    return _Review(world).problems


class _Review:
    def __init__(self, world: World) -> None:
        self.world, scenario = world, world.scenario
        self.problems: list[Problem] = []
        self.items = [*scenario.items, *world.rules.catalogue]
        self.labels = {
            fold(label) for label in (*world.rules.known_labels, *(member.name for member in scenario.party))
        }
        self.flags_set: dict[str, Path] = {"premise": ()} if scenario.tables else {}
        self.flags_read: dict[str, Path] = {}
        if scenario.adventures and scenario.scenes:
            self.add(("scenes",), "A campaign keeps its scenes inside `adventures`. Move these into one.")
        for number, adventure in enumerate(scenario.parts):
            self.adventure(("adventures", number) if scenario.adventures else (), adventure)
        self.check(("party",), partial(world.rules.review_party, scenario.party))
        for flag, path in self.flags_read.items():
            if flag not in self.flags_set:
                known = suggest(flag, [*self.flags_set, *scenario.items]) if self.flags_set else ""
                self.add(path, f"Nothing sets '{flag}'. Add `set: {flag}` to an outcome. {known}".strip())
        for flag, path in self.flags_set.items():
            if path and flag not in self.flags_read:
                self.add(path, f"Nothing reads the flag '{flag}'. Use it in an `if`, or remove it.", warning=True)

    def add(self, path: Path, message: str, *, warning: bool = False) -> None:
        self.problems.append(Problem(path, message, warning))

    def check(self, path: Path, test: Callable[[], object]) -> None:
        try:
            test()
        except Refused as refusal:
            self.add(path, str(refusal))

    def name(self, path: Path, name: str, known: Iterable[str], what: str) -> None:
        if name not in known:
            self.add(path, f"There is no {what} called '{name}'. {suggest(name, known)}")

    def adventure(self, root: Path, adventure: Adventure) -> None:
        examples = {
            "scenes": "start: {text: It begins., then: {end: done}}",
            "clocks": "doom: {size: 5, full: {end: too_late}}",
            "endings": "done: {won: true, text: It is over.}",
        }
        if tables := self.world.scenario.tables:
            adventure = replace(adventure, scenes={NEXT: self.world.made})
            if not adventure.progress:
                self.add(root, "An open adventure needs a Progress clock, such as `progress: 6`.")
        missing = [key for key in examples if not getattr(adventure, key)]
        for key in missing:
            self.add(root, f"An adventure needs `{key}`, such as `{examples[key]}`.")
        if PROGRESS in adventure.clocks:
            self.add((*root, "clocks", PROGRESS), "Progress is not listed with the clocks. Write `progress: 6` above.")
        if missing:
            return
        self.conditions(root, adventure, adventure)
        for path, outcome in outside_scenes(adventure):
            self.outcome((*root, *path), adventure, outcome)
        if tables:
            for table in ("obstacles", "climaxes", "fights", "showdowns"):
                for number, scene in enumerate(getattr(tables, table)):
                    self.scene(("tables", table, number), adventure, scene)
            return
        for scene_id, scene in adventure.scenes.items():
            self.scene((*root, "scenes", scene_id), adventure, scene)
        self.problems += route_problems(root, adventure)
        majors = [name for name, scene in adventure.scenes.items() if scene.obstacle and scene.obstacle.major]
        if len(majors) > MOST_MAJOR:
            self.add(root, f"At most two obstacles may be major; these are: {', '.join(majors)}.", warning=True)
        opened = {power for scene in adventure.scenes.values() for power in self.world.rules.openings(scene)}
        if idle := [power for power in self.world.rules.powers if power not in opened]:
            fix = "Give an obstacle a kind that they answer."
            self.add(root, f"No opening for the power of: {', '.join(idle)}. {fix}", warning=True)

    def conditions(self, path: Path, adventure: Adventure, thing: Conditional) -> None:
        keys = {"if": thing.needs, "unless": thing.unless}
        if isinstance(thing, Approach):
            keys |= {"helped_by": thing.helped_by, "hindered_by": thing.hindered_by}
        for key, name in ((key, name) for key, names in keys.items() for name in names):
            scene, _, fact = name.rpartition(".")
            if scene and fact in ("secret", "cleared"):
                self.name((*path, key), scene, adventure.scenes, "scene")
            elif name not in (*self.items, *adventure.clocks, *BUILT_IN) and fold(name) not in self.labels:
                self.flags_read.setdefault(name, (*path, key))

    def outcome(self, path: Path, adventure: Adventure, outcome: Outcome) -> None:
        self.conditions(path, adventure, outcome)
        for flag in outcome.set:
            self.flags_set.setdefault(flag, (*path, "set"))
        for key, names, known, what in (
            ("gain", outcome.gain, self.items, "item"),
            ("lose", outcome.lose, self.items, "item"),
            ("tick", outcome.tick, adventure.clocks, "clock"),
            ("untick", outcome.untick, adventure.clocks, "clock"),
            ("go", [outcome.go] if outcome.go else [], adventure.scenes, "scene"),
            ("end", [outcome.end] if outcome.end else [], adventure.endings, "ending"),
        ):
            for name in names:
                if key == "go" and name not in known and name in adventure.endings:
                    self.add((*path, key), f"'{name}' is an ending, not a scene. Write `{{end: {name}}}`.")
                else:
                    self.name((*path, key), name, known, what)

    def scene(self, root: Path, adventure: Adventure, scene: Scene) -> None:
        rules = self.world.rules
        for path, outcome in outcomes_in(scene):
            self.outcome((*root, *path), adventure, outcome)
            if outcome.reveal and not scene.secret:
                self.add((*root, *path), "This reveals a secret, but the scene has none. Add `secret:` to it.")
        for path, approach in approaches_in(scene):
            self.conditions((*root, *path), adventure, approach)
            if approach.roll:
                self.check((*root, *path, "roll"), partial(read_roll, rules, approach.roll))
            if approach.by and approach.by != HERO:
                names = [member.name for member in self.world.scenario.party]
                self.check((*root, *path, "by"), partial(pick, approach.by, names, "party member"))
        if obstacle := scene.obstacle:
            here = (*root, "obstacle")
            self.check((*here, "difficulty"), partial(pick, obstacle.difficulty, rules.difficulties, "difficulty"))
            for kind in obstacle.kinds:
                self.check((*here, "kinds"), partial(pick, kind, rules.kinds, "kind"))
            for power in obstacle.powers:
                self.name((*here, "powers", power), power, list(rules.openings(scene)), "power that fits these kinds")
            if obstacle.last_resort and (obstacle.last_resort.roll or obstacle.last_resort.by):
                self.add((*here, "last_resort"), "A last resort always works. Remove its `roll` and `by`.")
        if scene.fight:
            self.check((*root, "fight"), partial(rules.review_fight, scene.fight, list(adventure.clocks)))
            for path, conditional in rules.conditionals(scene.fight):
                self.conditions((*root, "fight", *path), adventure, conditional)
            if scene.obstacle or scene.approaches:
                self.add(
                    (*root, "fight"), "A fight starts on entry. Put the obstacle and approaches in a scene before."
                )
        if not has_way_on(scene):
            self.add(root, "This scene can be a dead end. Give it a `then` that ends in a `go` or `end` with no `if`.")
