"""Getting from one place in the story to the next: scenes, endings and adventures."""

from solo_engine.core.errors import Refused
from solo_engine.core.values import replace
from solo_engine.story import director
from solo_engine.story.commands import SetOut
from solo_engine.story.effects import apply
from solo_engine.story.events import Ended, Entered, Told
from solo_engine.story.fights import begin_fight, fight_waits
from solo_engine.story.furnishing import with_party, with_scene
from solo_engine.story.guests import cross_paths
from solo_engine.story.phrases import as_aim, filled, spoken
from solo_engine.story.state import HOURS_IN_A_DAY, State
from solo_engine.story.turn import Turn

MOST_HOPS = 200


def begin_adventure(turn: Turn, wish: SetOut | None = None) -> None:
    """Start the next adventure. Only the party, its flags and its debts carry on."""
    old, part, usual_party = turn.state, director.choose_the_part(turn.game, wish), turn.rules.usual_party
    turn.draws = {}
    turn.state = State(
        seed=old.seed,
        party=old.party,
        flags=director.carried_over(turn.game, part),
        debts=old.debts,
        hours=old.day * HOURS_IN_A_DAY if old.ending else 0,
        campaign=old.campaign,
        guard_all=old.guard_all,
        own_dice=old.own_dice,
        own_clocks=old.own_clocks,
        adventure=old.adventure + 1 if old.campaign else part,
        scene=turn.game.scenario.parts[part].first_scene,
        extra_successes=max(0, len(old.party) - usual_party) if usual_party else 0,
    )
    director.set_out(turn, part, wish)
    turn.rules.members.begin_adventure(turn)
    turn.game = replace(turn.game, world=with_party(turn.game))
    director.open_the_story(turn)


def travel(turn: Turn) -> None:
    """Follow the turn's destination, and any that it leads to, until there is something to decide."""
    for _ in range(MOST_HOPS):
        director.react(turn)
        destination, turn.destination, turn.overtaken = turn.destination, None, False
        if destination:
            turn.state = replace(turn.state, brawl=None, fight=None)
        if destination and destination.end:
            return _conclude(turn, destination.end)
        if destination:
            _enter(turn, destination.go, turn.game.scene_place)
        elif fight_waits(turn.game):
            begin_fight(turn)
        else:
            return None
    raise Refused(f"The scenario goes round in circles at '{turn.state.scene}'. `solo validate` shows where.")


def _enter(turn: Turn, scene_id: str, came_from: str) -> None:
    lasting = tuple(each for each in turn.state.circumstances if each.until != "scene")
    turn.state = replace(turn.state, scene=scene_id, at="", front="", circumstances=lasting)
    turn.game = replace(turn.game, world=with_scene(turn.game, came_from))
    scene, first_visit = turn.game.scene, scene_id not in turn.state.sites
    turn.log(Entered(scene_id, turn.game.scene_title))
    said = turn.game.applicable(scene.text)
    turn.site = replace(turn.site, unsaid=tuple(n for n, outcome in enumerate(scene.text) if outcome not in said))
    if first_visit and scene.obstacle and turn.state.extra_successes:
        turn.site = replace(turn.site, needed=2)
        turn.state = replace(turn.state, extra_successes=turn.state.extra_successes - 1)
    apply(turn, scene.text)
    if first_visit:
        cross_paths(turn)
    if scene.tip and first_visit and turn.destination is None:
        turn.note("tip", text=scene.tip)


def _conclude(turn: Turn, ending_id: str) -> None:
    ending = turn.game.adventure.endings[ending_id]
    turn.log(Ended(ending_id, ending.title or spoken(ending_id).capitalize(), ending.won))
    director.tell_the_end(turn, won=ending.won)
    apply(turn, ending.text)
    for member in turn.state.party:
        if ending.goals and getattr(member, "goal", ""):
            turn.log(Told(filled(ending.goals, {"name": member.name, "goal": as_aim(member.goal)})))
    turn.destination = None
    turn.state = replace(turn.state, ending=ending_id, circumstances=())
    if turn.rules.growth:
        turn.rules.growth(turn)
    turn.state = replace(turn.state, over=turn.retiring or director.next_part(turn.game) is None)
