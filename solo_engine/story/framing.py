"""Open adventures: the engine paces the story, and frames each scene as the same Scene that authors write."""

from collections.abc import Callable, Sequence
from dataclasses import is_dataclass
from typing import Any, TypeVar

from solo_engine.core.dice import draw
from solo_engine.core.names import fold
from solo_engine.core.values import replace
from solo_engine.story.events import Framed
from solo_engine.story.phrases import filled
from solo_engine.story.scenario import NEXT, PROGRESS, Approach, Cast, Outcome, Scene, Tables
from solo_engine.story.state import Campaign, TableName
from solo_engine.story.turn import Turn

T = TypeVar("T")
ONE_IN_FOR_A_FIGHT = 5
ONE_IN_FOR_A_TWIST = 3


def _campaign(turn: Turn) -> Campaign:
    return turn.state.campaign or Campaign()


def _keep(turn: Turn, campaign: Campaign) -> None:
    turn.state = replace(turn.state, campaign=campaign)


def _fresh(turn: Turn, name: TableName, table: Sequence[T], suits: Callable[[T], bool] = lambda _: True) -> T:
    """An entry that suits if any does, and has not come up lately if that can be helped."""
    campaign = _campaign(turn)
    used = campaign.drawn.get(name, ())
    suited = [number for number, entry in enumerate(table) if suits(entry)] or list(range(len(table)))
    unused = [number for number in suited if number not in used]
    number = draw(turn.dice_from("tables"), unused) if unused else next(n for n in used if n in suited)
    recent = (*(n for n in used if n != number), number)
    _keep(turn, replace(campaign, drawn={**campaign.drawn, name: recent[-max(1, len(table) * 3 // 4) :]}))
    return table[number]


def choose_quest(turn: Turn, tables: Tables) -> None:
    """Set the adventure's quest: the premise, if there is one, and later a drawn one. The rival is drawn once."""
    if not _campaign(turn).rival:
        rival = _fresh(turn, "rivals", tables.rivals)
        _keep(turn, replace(_campaign(turn), rival=rival.name, rival_text=rival.text))
    _keep(turn, replace(_campaign(turn), last_goal=_campaign(turn).goal, scenes=0, opened=(), fought=False))
    quest = _fresh(turn, "quests", tables.quests)
    goal, text, won, lost = map(turn.game.fill, (quest.name, quest.text, quest.won, quest.lost))
    if (premise := _campaign(turn).premise) and turn.state.adventure == 0:
        goal, text, won, lost = premise, premise, "", ""
        turn.state = replace(turn.state, flags=(*turn.state.flags, "premise"))
    _keep(turn, replace(_campaign(turn), goal=goal, quest=text, quest_won=won, quest_lost=lost))


def frame(turn: Turn, tables: Tables) -> str:
    """Make the next scene, and return its id."""
    adventure, number = turn.game.adventure, _campaign(turn).scenes + 1
    turn.state = replace(turn.state, scene=f"scene_{number}", campaign=replace(_campaign(turn), scenes=number))
    progress = turn.state.clocks.get(PROGRESS, 0)
    climax = progress >= adventure.progress
    template = _climax(turn, tables) if climax else _on_the_way(turn, tables, progress)
    place = _fresh(turn, "places", tables.places, lambda entry: set(template.tags) <= set(entry.tags))
    person, want = _fresh(turn, "people", tables.people), _fresh(turn, "wants", tables.wants)
    cast = Cast(place.name, person.name, person.text, want)
    names = turn.game.placeholders | {
        "place": place.name,
        "person": person.name,
        "person_text": person.text,
        "want": want,
    }
    twisted = not climax and not template.fight and turn.dice_from("tables")(ONE_IN_FOR_A_TWIST) == 1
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
    event = Framed(turn.state.scene, _each_text(scene, lambda text: filled(text, names)))
    turn.log(event)
    earlier = turn.game.content.generated_scenes if number > 1 else {}
    turn.game = replace(
        turn.game, content=replace(turn.game.content, generated_scenes=earlier | {event.id: event.scene})
    )
    return event.id


def _climax(turn: Turn, tables: Tables) -> Scene:
    if turn.game.is_showdown and tables.showdowns:
        return _fresh(turn, "showdowns", tables.showdowns)
    return _fresh(turn, "climaxes", tables.climaxes)


def _on_the_way(turn: Turn, tables: Tables, progress: int) -> Scene:
    """A fight, at most once; or an obstacle, chosen so that each hero's power gets an opening."""
    may_fight = tables.fights and progress >= 2 and not _campaign(turn).fought
    if may_fight and turn.dice_from("tables")(ONE_IN_FOR_A_FIGHT) == 1:
        _keep(turn, replace(_campaign(turn), fought=True))
        return _fresh(turn, "fights", tables.fights)
    rules, opened = turn.rules, set(_campaign(turn).opened)
    labels = {label for member in turn.state.party for label in rules.members.labels(member)}
    owed = labels - opened if progress else set()
    template = _fresh(turn, "obstacles", tables.obstacles, lambda scene: bool(owed and owed & rules.openings(scene)))
    _keep(turn, replace(_campaign(turn), opened=tuple(sorted(opened | (labels & rules.openings(template))))))
    return template


def _paced(turn: Turn, scene: Scene, *, harder: bool) -> Scene:
    """The second half of an adventure is one step harder."""
    rules = turn.rules
    if not harder or not scene.obstacle:
        return scene

    def step_up(difficulty: str) -> str:
        return rules.difficulties[min(len(rules.difficulties) - 1, rules.difficulties.index(fold(difficulty)) + 1)]

    def harden(approach: Approach) -> Approach:
        roll = rules.read_roll(approach.roll)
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
