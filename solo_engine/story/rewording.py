"""A model's words, put on a framed scene with its rules unchanged."""

from collections.abc import Sequence

from solo_engine.core.values import Value, replace
from solo_engine.story.phrases import sentence
from solo_engine.story.scenario import Approach, Cast, Outcome, Scene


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
        return sentence(self.place)


def reworded(scene: Scene, wording: Wording) -> Scene:
    """New words on the same rules. The table's own outcome texts go, since they tell of another place."""

    def silent(outcomes: Sequence[Outcome]) -> tuple[Outcome, ...]:
        return tuple(replace(outcome, text="") for outcome in outcomes)

    def retold(approach: Approach, label: str) -> Approach:
        return replace(
            approach,
            label=label or approach.label,
            words=(),
            risk="",
            success=silent(approach.success),
            failure=silent(approach.failure),
            near_miss=silent(approach.near_miss),
            partial=silent(approach.partial),
        )

    worded = replace(scene, title=wording.title, text=(Outcome(text=wording.text), *silent(scene.text[1:])), notes="")
    worded = replace(worded, cast=Cast(wording.place, wording.person or "someone who was there"))
    if not scene.obstacle:
        return worded
    labels = [*wording.approaches, *("" for _ in scene.listed())]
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
