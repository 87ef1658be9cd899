"""Everything that can be known to be wrong with a scenario before anyone plays it."""

from collections.abc import Callable, Collection, Iterable
from functools import partial

from solo_engine.core.errors import Refused
from solo_engine.core.names import fold, pick, suggest
from solo_engine.core.values import replace
from solo_engine.story.entities import Conditional
from solo_engine.story.game import CAMPAIGN_WORDS, NOWHERE, PARTY_SIZES, Game
from solo_engine.story.phrases import PLACEHOLDER
from solo_engine.story.review.outline import Path, Problem, approaches_in, numbered, outcomes_in, outside_scenes
from solo_engine.story.review.routes import has_way_on, route_problems
from solo_engine.story.ruleset import Ruleset
from solo_engine.story.scenario import (
    HERO,
    NEXT,
    PROGRESS,
    Adventure,
    Approach,
    Encounter,
    Obstacle,
    Outcome,
    Scenario,
    Scene,
)
from solo_engine.story.turn import Turn

MOST_MAJOR = 2
BUILT_IN = (PROGRESS, "secret", "cleared", "debt", *PARTY_SIZES)
EXAMPLES = {
    "scenes": "start: {text: It begins., then: {end: done}}",
    "clocks": "doom: {size: 5, full: {end: too_late}}",
    "endings": "done: {won: true, text: It is over.}",
}


def review(scenario: Scenario, rules: Ruleset[Game, Turn]) -> list[Problem]:
    return _Review(scenario, rules).problems


class _Review:
    def __init__(self, scenario: Scenario, rules: Ruleset[Game, Turn]) -> None:
        self.scenario, self.rules = scenario, rules
        self.problems: list[Problem] = []
        self.items = [*scenario.items, *rules.catalogue]
        self.party = [member.name for member in scenario.party]
        self.labels = {fold(label) for label in (*rules.known_labels, *self.party)}
        self.words = (*CAMPAIGN_WORDS, "place", "person") if scenario.is_open else ()
        self.flags_set: dict[str, Path] = {"premise": ()} if scenario.is_open else {}
        self.flags_read: dict[str, Path] = {}
        if scenario.adventures and scenario.scenes:
            self.add(("scenes",), "A campaign keeps its scenes inside `adventures`. Move these into one.")
        for number, adventure in enumerate(scenario.parts):
            self.adventure(("adventures", number) if scenario.adventures else (), adventure)
        self.check(("party",), partial(rules.members.review, scenario.party))
        self.world()
        self.flags()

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

    def placeholders(self, path: Path, text: str, known: Collection[str]) -> None:
        for name in PLACEHOLDER.findall(text):
            if name.lower() not in known:
                fix = f"Use {', '.join(f'{{{each}}}' for each in known)}, or write" if known else "Write"
                message = f"Nothing fills {{{name}}} here, so players would read the braces. {fix} the words out."
                self.problems.append(Problem(path, message, misprint=True))

    def world(self) -> None:
        """The scenario's people, things and threads."""
        scenario, adventure = self.scenario, self.scenario.parts[0]
        scenes = {name: scene for part in scenario.parts for name, scene in part.scenes.items()}
        whole, taken = replace(adventure, scenes=scenes), set(scenes)
        for section in ("people", "things", "threads"):
            for name in getattr(scenario, section):
                if name in taken:
                    self.add((section, name), f"'{name}' is the id of something else too. Rename one of them.")
                taken.add(name)
        for name, person in scenario.people.items():
            for number, knowledge in enumerate(person.knows):
                self.conditions(("people", name, "knows", number), whole, knowledge)
            for path, outcome in numbered([(("people", name, "if_gone"), person.if_gone)]):
                self.outcome(path, whole, outcome, ())
        for name, thing in scenario.things.items():
            self.name(("things", name, "holder"), thing.holder or HERO, [HERO, *scenario.people, *scenes], "holder")
        for name, thread in scenario.threads.items():
            self.names(("threads", name, "to"), filter(None, [thread.to]), scenario.people, "person")

    def names(self, path: Path, names: Iterable[str], known: Collection[str], what: str) -> None:
        for name in names:
            self.name(path, name, known, what)

    def flags(self) -> None:
        for flag, path in self.flags_read.items():
            if flag not in self.flags_set:
                known = suggest(flag, [*self.flags_set, *self.scenario.items]) if self.flags_set else ""
                self.add(path, f"Nothing sets '{flag}'. Add `set: {flag}` to an outcome. {known}".strip())
        for flag, path in self.flags_set.items():
            if path and flag not in self.flags_read:
                self.add(path, f"Nothing reads the flag '{flag}'. Use it in an `if`, or remove it.", warning=True)

    def adventure(self, root: Path, adventure: Adventure) -> None:
        tables = self.scenario.tables
        if self.scenario.is_open:
            adventure = replace(adventure, scenes={NEXT: NOWHERE})
            if len({each.won for each in adventure.endings.values()}) == 1:
                self.add(
                    (*root, "endings"),
                    "An open adventure needs an ending that is won and one that is not.",
                    warning=bool(tables),
                )
        missing = [key for key in EXAMPLES if not getattr(adventure, key)]
        for key in missing:
            self.add(root, f"An adventure needs `{key}`, such as `{EXAMPLES[key]}`.")
        if PROGRESS in adventure.clocks:
            self.add((*root, "clocks", PROGRESS), "Progress is not listed with the clocks. Write `progress: 6` above.")
        if missing:
            return
        self.frame(root, adventure)
        if not self.scenario.is_open:
            self.authored(root, adventure)
        for table in ("obstacles", "climaxes", "fights", "showdowns") if tables else ():
            for number, scene in enumerate(getattr(tables, table)):
                self.scene(("tables", table, number), adventure, scene, (*self.words, "person_text", "want"))

    def frame(self, root: Path, adventure: Adventure) -> None:
        """All of an adventure but its scenes."""
        self.conditions(root, adventure, adventure)
        self.names((*root, "abandon"), filter(None, [adventure.abandon]), adventure.endings, "ending")
        self.placeholders((*root, "title"), adventure.title, self.words)
        self.placeholders((*root, "goal"), adventure.goal, self.words)
        for name, ending in adventure.endings.items():
            self.placeholders((*root, "endings", name, "title"), ending.title, ())
            self.placeholders((*root, "endings", name, "goals"), ending.goals, ("name", "goal"))
        for path, outcome in outside_scenes(adventure):
            self.outcome((*root, *path), adventure, outcome, self.words)

    def authored(self, root: Path, adventure: Adventure) -> None:
        for scene_id, scene in adventure.scenes.items():
            self.scene((*root, "scenes", scene_id), adventure, scene, ())
        self.problems += route_problems(root, adventure)
        majors = [name for name, scene in adventure.scenes.items() if scene.obstacle and scene.obstacle.major]
        if len(majors) > MOST_MAJOR:
            self.add(root, f"At most two obstacles may be major; these are: {', '.join(majors)}.", warning=True)
        opened = {power for scene in adventure.scenes.values() for power in self.rules.openings(scene)}
        if idle := [power for power in self.rules.power_names if power not in opened]:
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
            elif (
                name not in (*self.items, *self.scenario.things, *adventure.clocks, *BUILT_IN)
                and fold(name) not in self.labels
            ):
                self.flags_read.setdefault(name, (*path, key))

    def outcome(self, path: Path, adventure: Adventure, outcome: Outcome, words: Collection[str]) -> None:
        self.conditions(path, adventure, outcome)
        self.placeholders((*path, "text"), outcome.text, words)
        for flag in outcome.set:
            self.flags_set.setdefault(flag, (*path, "set"))
        for key, names, known, what in (
            ("gain", outcome.gain, self.items, "item"),
            ("lose", outcome.lose, self.items, "item"),
            *(
                (key, getattr(outcome, key), self.scenario.people, "person")
                for key in ("warms", "cools", "leaves", "dies")
            ),
            *((key, getattr(outcome, key), self.scenario.things, "thing") for key in ("gives", "takes")),
            *((key, getattr(outcome, key), self.scenario.threads, "thread") for key in ("opens", "closes")),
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

    def scene(self, root: Path, adventure: Adventure, scene: Scene, words: Collection[str]) -> None:
        for key, text in (("title", scene.title), ("tip", scene.tip), ("secret", scene.secret)):
            self.placeholders((*root, key), text, words)
        for path, outcome in outcomes_in(scene):
            self.outcome((*root, *path), adventure, outcome, words)
            if outcome.reveal and not scene.secret:
                self.add((*root, *path), "This reveals a secret, but the scene has none. Add `secret:` to it.")
        self.names((*root, "people"), scene.people, self.scenario.people, "person")
        for path, approach in approaches_in(scene):
            self.approach((*root, *path), adventure, approach, words)
        if scene.obstacle:
            self.obstacle((*root, "obstacle"), scene.obstacle, self.rules.openings(scene))
        if scene.fight:
            self.check((*root, "fight"), partial(self.fight, (*root, "fight"), adventure, scene.fight))
        if scene.fight and (scene.obstacle or scene.approaches):
            self.add((*root, "fight"), "A fight starts on entry. Put the obstacle and approaches in a scene before.")
        if not has_way_on(scene):
            self.add(root, "This scene can be a dead end. Give it a `then` that ends in a `go` or `end` with no `if`.")

    def approach(self, path: Path, adventure: Adventure, approach: Approach, words: Collection[str]) -> None:
        self.conditions(path, adventure, approach)
        self.placeholders((*path, "try"), approach.label, words)
        if approach.roll:
            self.check((*path, "roll"), partial(self.rules.read_roll, approach.roll))
        if approach.by and approach.by != HERO:
            self.check((*path, "by"), partial(pick, approach.by, self.party, "party member"))

    def obstacle(self, path: Path, obstacle: Obstacle, openings: Collection[str]) -> None:
        self.check((*path, "difficulty"), partial(pick, obstacle.difficulty, self.rules.difficulties, "difficulty"))
        for kind in obstacle.kinds:
            self.check((*path, "kinds"), partial(pick, kind, self.rules.obstacle_kinds, "kind"))
        for power in obstacle.powers:
            self.name((*path, "powers", power), power, sorted(openings), "power that fits these kinds")
        if obstacle.last_resort and (obstacle.last_resort.roll or obstacle.last_resort.by):
            self.add((*path, "last_resort"), "A last resort always works. Remove its `roll` and `by`.")

    def fight(self, root: Path, adventure: Adventure, encounter: Encounter) -> None:
        fights = self.rules.require_fights()
        for path, conditional in fights.conditionals(encounter):
            self.conditions((*root, *path), adventure, conditional)
        fights.review(encounter, list(adventure.clocks))
