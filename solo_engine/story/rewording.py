"""A model's words, put on a framed scene with its rules unchanged."""

from collections.abc import Sequence
from dataclasses import replace

from solo_engine.story.scenario import Approach, Outcome, Scene
from solo_engine.story.world import filled
from solo_engine.values import Value


class Wording(Value, kw_only=True):
    """A model's fiction for a framed scene."""

    place: str
    text: str
    person: str = ""
    goal: str = ""
    approaches: tuple[str, ...] = ()
    secret: str = ""

    @property
    def title(self) -> str:
        return filled("{Place}", {"place": self.place})


def reworded(scene: Scene, wording: Wording) -> Scene:
    """New words on the same rules. The table's own outcome texts go, since they tell of another place."""

    def silent(outcomes: Sequence[Outcome]) -> tuple[Outcome, ...]:
        return tuple(replace(outcome, text="") for outcome in outcomes)

    def retold(approach: Approach, label: str) -> Approach:
        results = {name: silent(getattr(approach, name)) for name in ("success", "failure", "near_miss", "partial")}
        return replace(approach, label=label or approach.label, words=(), risk="", **results)  # type: ignore[arg-type]

    worded = replace(scene, title=wording.title, text=(Outcome(text=wording.text), *silent(scene.text[1:])), notes="")
    worded = replace(worded, cast={"place": wording.place, "person": wording.person or "someone who was there"})
    if not scene.obstacle:
        return worded
    labels = [*wording.approaches, *[""] * len(scene.approaches + scene.asides)]
    last_resort = scene.obstacle.last_resort and retold(scene.obstacle.last_resort, "Force it, at a cost")
    powers = {name: silent(outcomes) for name, outcomes in scene.obstacle.powers.items()}
    return replace(
        worded,
        secret=scene.secret and (wording.secret or scene.secret),
        obstacle=replace(
            scene.obstacle, goal=wording.goal or scene.obstacle.goal, powers=powers, last_resort=last_resort
        ),
        approaches=tuple(map(retold, scene.approaches, labels)),
        asides=tuple(
            map(retold, scene.asides, (label or "Look more closely" for label in labels[len(scene.approaches) :]))
        ),
        then=silent(scene.then),
    )
