"""The rival's plan: steps that are announced, can be spoiled where they are being prepared, and change the map."""

from typing import NamedTuple

from solo_engine.core.values import replace
from solo_engine.story.altering import open_thread, set_status, shift
from solo_engine.story.campaign import folk
from solo_engine.story.campaign.keeping import campaign_of, keep_region, region_of
from solo_engine.story.campaign.staging import approach
from solo_engine.story.campaign.wording import line, name_of, tell, worded, words_for
from solo_engine.story.effects import tick
from solo_engine.story.entities import Attitude, Person, Status, Thread
from solo_engine.story.events import Altered, Hurried, Remembered, Told
from solo_engine.story.game import Game
from solo_engine.story.phrases import listed, sentence, uncapitalised
from solo_engine.story.scenario import Approach
from solo_engine.story.setting import Scheme
from solo_engine.story.turn import Turn

DAYS_FOR_A_STEP = 2
STEPS_IN_A_PLAN = 3
RANK_TO_SPOIL = 2


class Step(NamedTuple):
    """One step of the plan, with its place and its words."""

    number: int
    scheme: Scheme
    scene: str
    words: dict[str, str]

    @property
    def aim(self) -> str:
        return uncapitalised(self.text(self.scheme.name))

    def text(self, text: str) -> str:
        return worded(text, self.words)


def _schemes(game: Game) -> tuple[Scheme, ...]:
    """A rival opens with their own plan. After that, and for one with none, the common plans take turns."""
    rivals = game.scenario.stock.rivals
    own = next((each.plan for each in rivals if each.name == campaign_of(game).rival), ())
    common = rivals[-1].plan
    first = game.state.adventure * STEPS_IN_A_PLAN % len(common)
    return own if own and not game.part else common[first : first + STEPS_IN_A_PLAN]


def steps(game: Game) -> list[Step]:
    """A haven is closed, the friend is taken from home, and the last clue's place is guarded."""
    region = region_of(game)
    scenes = {"closes": region.havens[1], "takes": region.havens[0], "guards": region.sites[region.clues - 1]}
    words = words_for(game) | {"person": game.world.name_of(region.friend)}
    return [
        Step(number, each, scenes[each.does], words | {"place": name_of(game, scenes[each.does])})
        for number, each in enumerate(_schemes(game))
    ]


def _in_hand(game: Game) -> Step | None:
    number = region_of(game).step
    return steps(game)[number] if number < len(_schemes(game)) else None


def coming(game: Game) -> Step | None:
    """The next step, unless there is no longer any point in it."""
    region, step = region_of(game), _in_hand(game)
    if not step or region.last_day:
        return None
    if step.scheme.does == "guards":
        site = game.state.sites.get(step.scene)
        return None if region.lair_known or (site and site.cleared) else step
    friend = game.world.get(Person, region.friend)
    at_home = friend and friend.around and friend.at == game.place_of(step.scene)
    return step if at_home or step.scheme.does == "closes" else None


def next_day(game: Game) -> int:
    """The day on which the rival next moves."""
    region = region_of(game)
    return region.first_day + DAYS_FOR_A_STEP * (region.step + 1)


def ways_to_spoil(game: Game, scene: str) -> list[Approach]:
    """They are part of a place's scene from the start, and are listed while their step is being prepared."""

    def way(step: Step, number: int) -> Approach:
        written = step.scheme.ways[number]
        own = replace(written, label=step.text(written.label), won=step.text(written.won), lost=step.text(written.lost))
        return replace(approach(game, own, RANK_TO_SPOIL), spoils=step.number, helped_by=())

    return [way(step, n) for step in steps(game) if step.scene == scene for n in range(len(step.scheme.ways))]


def _thread_id(game: Game, step: Step) -> str:
    return f"plan_{game.state.adventure + 1}_{step.number + 1}"


def announce(turn: Turn) -> None:
    if not (step := coming(turn.game)):
        return
    game = turn.game
    keep_region(turn, preparing=True)
    name = f"{sentence(step.words['rival'])} means to {step.aim}"
    lead = f"Until then, the plan can be spoiled at {step.words['place']}."
    turn.log(Told(step.text(step.scheme.warning)))
    open_thread(turn, Thread(id=_thread_id(game, step), name=name, sort="threat", lead=lead, due=next_day(game)))
    tell(turn, sign(turn.game))


def sign(game: Game) -> str:
    """What can be seen here of the step that is being prepared."""
    step = coming(game)
    return step.text(step.scheme.sign) if step and step.scene == game.state.scene and region_of(game).preparing else ""


def advance(turn: Turn) -> None:
    """Settle a step that has been spoiled, and carry out each one whose day has come."""
    if not (step := coming(turn.game)):
        withdraw(turn)
    elif _is_spoiled(turn.game, step):
        _spoiled(turn, step)
    while turn.state.day >= next_day(turn.game) and not (region_of(turn.game).last_day or doom_is_full(turn.game)):
        if step := coming(turn.game):
            _carry_out(turn, step)
        else:
            turn.log(Hurried(line(turn, "pressing", words_for(turn.game))))
        tick(turn, turn.game.adventure.doom)
        withdraw(turn)
        keep_region(turn, step=region_of(turn.game).step + 1)
        if not doom_is_full(turn.game):
            announce(turn)


def _is_spoiled(game: Game, step: Step) -> bool:
    thread = game.world.get(Thread, _thread_id(game, step))
    return bool(thread and thread.open and not region_of(game).preparing)


def doom_is_full(game: Game) -> bool:
    return game.holds(game.adventure.doom)


def withdraw(turn: Turn) -> None:
    """The step in hand no longer matters."""
    if (step := _in_hand(turn.game)) and region_of(turn.game).preparing:
        keep_region(turn, preparing=False)
        if thread := turn.game.world.get(Thread, _thread_id(turn.game, step)):
            turn.put(replace(thread, open=False))


def _spoiled(turn: Turn, step: Step) -> None:
    game, region = turn.game, region_of(turn.game)
    if thread := game.world.get(Thread, _thread_id(game, step)):
        turn.put(replace(thread, open=False))
        turn.log(Altered("spoiled", step.words["rival"], step.aim))
    for person in folk.acquaintances(game):
        if person.at == game.scene_place:
            shift(turn, person, 1, Attitude.FRIENDLY)
    keep_region(turn, step=region.step + 1, spoiled=(*region.spoiled, step.number))
    announce(turn)


def _carry_out(turn: Turn, step: Step) -> None:
    game, region = turn.game, region_of(turn.game)
    friend, place = game.world.get(Person, region.friend), game.place_of(step.scene)
    turn.log(Hurried(done := step.text(step.scheme.done)))
    turn.log(Remembered(game.world.name_of(place), done))
    if step.scheme.does == "guards":
        keep_region(turn, guarded=step.scene)
    elif step.scheme.does == "closes":
        keep_region(turn, closed=step.scene)
        _drive_out(turn, step.scene)
    elif friend:
        set_status(turn, friend, Status.GONE)
        turn.departed.clear()
        keep_region(turn, taken=friend.id)


def _drive_out(turn: Turn, scene: str) -> None:
    refuge = folk.open_havens(turn.game)[-1]
    people = [each for each in turn.game.world.within(Person, turn.game.place_of(scene)) if each.around]
    for person in people:
        folk.put_at(turn, person, refuge)
    if names := [each.name for each in people if not each.bystander]:
        turn.log(Hurried(f"{listed(names)} can now be found at {name_of(turn.game, refuge)}."))
