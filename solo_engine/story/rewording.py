"""A model's words, put on a framed scene with its rules unchanged."""

from collections.abc import Sequence

from solo_engine.core.values import Value, replace
from solo_engine.story.scenario import Approach, Outcome, Scene


class Wording(Value, kw_only=True):
    """A model's fiction for a framed scene. Its place and its person keep their names, which leads have used."""

    text: str
    goal: str = ""
    approaches: tuple[str, ...] = ()
    secret: str = ""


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

    texts = (Outcome(text=wording.text), *silent(scene.text[1:]))
    worded = replace(scene, text=texts, notes="", revisit=scene.text[0].text)
    if not scene.obstacle:
        return worded
    labels = iter(wording.approaches)
    last_resort = scene.obstacle.last_resort and retold(scene.obstacle.last_resort, "")
    powers = {name: silent(outcomes) for name, outcomes in scene.obstacle.powers.items()}
    return replace(
        worded,
        secret=scene.secret and (wording.secret or scene.secret),
        obstacle=replace(
            scene.obstacle, goal=wording.goal or scene.obstacle.goal, powers=powers, last_resort=last_resort
        ),
        approaches=tuple(each if each.is_occasional else retold(each, next(labels, "")) for each in scene.approaches),
        asides=tuple(
            it if it.is_occasional else retold(it, next(labels, "") or "Look more closely") for it in scene.asides
        ),
        then=silent(scene.then),
    )
