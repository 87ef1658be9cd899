"""Open adventures: the engine paces the story, and frames each scene as the same Scene that authors write."""

from collections.abc import Callable, Sequence
from dataclasses import is_dataclass, replace
from typing import Any, TypeVar

from solo_engine.dice import draw
from solo_engine.names import fold
from solo_engine.story.events import Framed
from solo_engine.story.ruleset import read_roll
from solo_engine.story.scenario import NEXT, PROGRESS, Approach, Outcome, Scene, Tables
from solo_engine.story.turn import Turn
from solo_engine.story.world import filled

T = TypeVar("T")
ONE_IN_FOR_A_FIGHT = 5
ONE_IN_FOR_A_TWIST = 3


def _fresh(turn: Turn, name: str, table: Sequence[T], suits: Callable[[T], bool] = lambda _: True) -> T:
    """An entry that suits if any does, and has not come up lately if that can be helped."""
    used = turn.state.drawn.get(name, ())
    suited = [number for number, entry in enumerate(table) if suits(entry)] or list(range(len(table)))
    unused = [number for number in suited if number not in used]
    number = draw(turn.dice_from("tables"), unused) if unused else next(n for n in used if n in suited)
    recent = (*(n for n in used if n != number), number)
    turn.update(drawn={**turn.state.drawn, name: recent[-max(1, len(table) * 3 // 4) :]})
    return table[number]


def set_out(turn: Turn, tables: Tables) -> None:
    """Choose the adventure's quest. The rival is chosen once."""
    words = dict(turn.state.words)
    if "rival" not in words:
        rival = _fresh(turn, "rivals", tables.rivals)
        words |= {"rival": rival.name, "rival_text": rival.text}
    words |= {"last_goal": words.get("goal", ""), "scenes": "0", "opened": "", "fought": ""}
    quest = _fresh(turn, "quests", tables.quests)
    parts = {"goal": quest.name, "quest": quest.text, "quest_won": quest.won, "quest_lost": quest.lost}
    words |= {name: filled(text, words) for name, text in parts.items()}
    if "premise" in words and turn.state.adventure == 0:
        words |= {"goal": words["premise"], "quest": words["premise"], "quest_won": "", "quest_lost": ""}
        turn.update(flags=(*turn.state.flags, "premise"))
    turn.update(words=words)


def frame(turn: Turn, tables: Tables) -> str:
    """Make the next scene, and return its id."""
    world, state = turn.world, turn.state
    adventure, number = world.adventure(state), int(state.words["scenes"]) + 1
    turn.forget_draws()
    turn.update(scene=f"scene_{number}", sites={})
    dice = turn.dice_from("tables")
    progress = state.clocks.get(PROGRESS, 0)
    words = {**state.words, "scenes": str(number)}

    climax = progress >= adventure.progress
    if climax and world.is_showdown(state) and tables.showdowns:
        template = _fresh(turn, "showdowns", tables.showdowns)
    elif climax:
        template = _fresh(turn, "climaxes", tables.climaxes)
    elif tables.fights and progress >= 2 and not words["fought"] and dice(ONE_IN_FOR_A_FIGHT) == 1:
        template, words["fought"] = _fresh(turn, "fights", tables.fights), "yes"
    else:
        labels = {label for member in state.party for label in world.rules.labels(member)}
        owed = labels - set(words["opened"].split()) if progress else set()
        template = _fresh(turn, "obstacles", tables.obstacles, lambda s: bool(owed & {*world.rules.openings(s)}))
        words["opened"] = " ".join(sorted({*words["opened"].split(), *(labels & {*world.rules.openings(template)})}))

    place = _fresh(turn, "places", tables.places, lambda entry: set(template.tags) <= set(entry.tags))
    person = _fresh(turn, "people", tables.people)
    cast = {"place": place.name, "person": person.name}
    turn.update(words=words)
    names = words | cast | {"person_text": person.text, "want": _fresh(turn, "wants", tables.wants)}
    twisted = not climax and not template.fight and dice(ONE_IN_FOR_A_TWIST) == 1
    twist = (Outcome(text=_fresh(turn, "twists", tables.twists)),) if twisted else ()
    detour = Approach(label="Go another way", go=NEXT, success=(Outcome(tick=(adventure.doom,)),))
    scene = replace(
        _paced(turn, template, harder=2 * progress >= adventure.progress and not climax),
        title="{Place}",
        text=(Outcome(text=place.text), *template.text, *twist),
        tags=place.tags,
        cast=cast,
        exits=() if climax or template.fight else (detour,),
    )
    event = Framed(_each_text(scene, lambda text: filled(text, names)))
    turn.table.log(event)
    turn.world = world.after([event])
    return turn.state.scene


def _paced(turn: Turn, scene: Scene, *, harder: bool) -> Scene:
    """The second half of an adventure is one step harder."""
    rules = turn.world.rules
    if not harder or not scene.obstacle:
        return scene

    def step_up(difficulty: str) -> str:
        return rules.difficulties[min(len(rules.difficulties) - 1, rules.difficulties.index(fold(difficulty)) + 1)]

    def harden(approach: Approach) -> Approach:
        roll = read_roll(rules, approach.roll)
        return replace(approach, roll=f"{' + '.join(roll.traits)} vs {step_up(roll.difficulty)}")

    obstacle = replace(scene.obstacle, difficulty=step_up(scene.obstacle.difficulty))
    return replace(scene, obstacle=obstacle, approaches=tuple(harden(a) if a.roll else a for a in scene.approaches))


def _each_text(value: Any, change: Callable[[str], str]) -> Any:
    if not value:
        return value
    if type(value) is str:
        return change(value) if "{" in value else value
    if isinstance(value, tuple):
        return tuple(_each_text(each, change) for each in value)
    if isinstance(value, dict):
        return {key: _each_text(each, change) for key, each in value.items()}
    if is_dataclass(value) and not isinstance(value, type):
        changed = {name: new for name, old in vars(value).items() if old and (new := _each_text(old, change)) != old}
        return replace(value, **changed) if changed else value
    return value
