"""Getting from one place in the story to the next: scenes, fights, endings and adventures."""

from solo_engine.names import Refused
from solo_engine.story.commands import Act, Proceed
from solo_engine.story.effects import apply, move_on, overcome, without_ticks
from solo_engine.story.events import Began, Ended, Entered, Told
from solo_engine.story.framing import frame, set_out
from solo_engine.story.scenario import NEXT, Outcome
from solo_engine.story.state import State
from solo_engine.story.turn import Turn
from solo_engine.story.world import World, as_aim, filled, spoken

MOST_HOPS = 200


def next_adventure(world: World, state: State) -> int | None:
    parts = world.scenario.parts
    if state.adventure >= 0 and parts[state.adventure].showdown:
        return None
    return next((n for n in range(state.adventure + 1, len(parts)) if world.allows(state, parts[n])), None)


def begin_adventure(turn: Turn) -> None:
    """Only the party, its flags and its debts carry on."""
    world, old = turn.world, turn.state
    number = next_adventure(world, old) or 0
    adventure = world.scenario.parts[number]
    first_scene = next(iter(adventure.scenes), NEXT)
    turn.forget_draws()
    turn.state = State(
        seed=old.seed,
        party=old.party,
        flags=old.flags,
        debts=old.debts,
        words=old.words,
        drawn=old.drawn,
        guard_all=old.guard_all,
        own_dice=old.own_dice,
        adventure=number,
        scene=first_scene,
        extra_successes=world.rules.extra_successes(len(old.party)),
    )
    if world.scenario.tables:
        set_out(turn, world.scenario.tables)
    turn.table.log(Began(world.fill(turn.state, adventure.title), world.goal(turn.state)))
    world.rules.begin_adventure(turn, showdown=world.is_showdown(turn.state))
    turn.destination = Outcome(go=first_scene)
    apply(turn, adventure.intro)


def travel(turn: Turn) -> None:
    for _ in range(MOST_HOPS):
        destination, turn.destination, turn.overtaken = turn.destination, None, False
        if destination:
            turn.update(brawl=None, fight=None)
        if destination and destination.end:
            return _conclude(turn, destination.end)
        if destination:
            _enter(turn, destination.go)
        elif not turn.state.fight and not turn.state.ending and _fight_waits(turn):
            turn.stream = "fight"
            turn.note("fight", text=turn.world.encounter(turn.state).goal or "beat them")
            turn.world.rules.begin_fight(turn, turn.world.encounter(turn.state))
            turn.update(ambushed="")
            fight(turn, None)
        else:
            return None
    raise Refused(f"The scenario goes round in circles at '{turn.state.scene}'. `solo validate` shows where.")


def _fight_waits(turn: Turn) -> bool:
    return turn.state.brawl is not None or (
        turn.world.scene(turn.state).fight is not None and not turn.state.site.cleared
    )


def _enter(turn: Turn, scene_id: str) -> None:
    if tables := turn.world.scenario.tables:
        scene_id = frame(turn, tables)
    lasting = tuple(each for each in turn.state.circumstances if each.until != "scene")
    turn.update(scene=scene_id, circumstances=lasting)
    scene, state = turn.world.scene(turn.state), turn.state
    first_visit = scene_id not in state.sites
    turn.table.log(Entered(scene_id, turn.world.scene_title(state)))
    doubled = bool(first_visit and scene.obstacle and state.extra_successes)
    said = turn.world.applicable(state, scene.text)
    unsaid = tuple(number for number, outcome in enumerate(scene.text) if outcome not in said)
    turn.update_site(unsaid=unsaid, needed=2 if doubled else state.site.needed)
    turn.update(extra_successes=state.extra_successes - doubled)
    apply(turn, scene.text)
    if scene.tip and first_visit and turn.destination is None:
        turn.note("tip", text=scene.tip)


def fight(turn: Turn, act: Act | None, *, auto: bool = False) -> None:
    turn.stream, turn.actor = "fight", 0
    if act is None and not auto:
        turn.checkpoint(Proceed("resume"))
    result = turn.world.rules.fight_step(turn, act, auto=auto)
    if result is None:
        return
    world, state = turn.world, turn.state
    turn.update(fight=None, brawl=None)
    turn.note(f"fight_{result}")
    apply(turn, aftermath(world, state, result))
    if state.brawl:
        return
    if result == "won":
        overcome(turn)
    elif turn.destination is None:
        turn.update_site(cleared=True)
    move_on(turn)


def aftermath(world: World, state: State, result: str) -> tuple[Outcome, ...]:
    """★ Unless the author says otherwise, fleeing is losing, and the way out trades its Doom for a debt."""
    encounter, doom = world.encounter(state), world.adventure(state).doom
    lost = encounter.lost or (Outcome(tick=(doom, doom)),)
    fled = encounter.fled or encounter.lost or (Outcome(tick=(doom,)),)
    way_out = encounter.way_out or (Outcome(debt=True), *without_ticks(fled, [doom]))
    return {"won": encounter.won, "lost": lost, "fled": fled, "way_out": way_out}[result]


def _conclude(turn: Turn, ending_id: str) -> None:
    world = turn.world
    ending = world.adventure(turn.state).endings[ending_id]
    turn.table.log(Ended(ending_id, ending.title or spoken(ending_id).capitalize(), ending.won))
    apply(turn, ending.text)
    for member in turn.state.party:
        if ending.goals and getattr(member, "goal", ""):
            turn.table.log(Told(filled(ending.goals, {"name": member.name, "goal": as_aim(member.goal)})))
    turn.destination = None
    turn.update(ending=ending_id, circumstances=())
    world.rules.end_adventure(turn)
    turn.update(over=next_adventure(world, turn.state) is None)
