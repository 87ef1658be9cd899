"""How things stand: the party, the clocks and the scene."""

from solo_engine.report.lines import Line, meter, sentence
from solo_engine.report.voice import voice_of
from solo_engine.story.state import State
from solo_engine.story.world import World


def party_status(world: World, state: State) -> list[str]:
    voice = voice_of(world.rules.id)
    return [voice.status(member, brief=len(state.party) > 1) for member in state.party]


def clock_status(world: World, state: State) -> list[str]:
    clocks = world.clocks(state).items()
    parts = [
        f"{world.clock_name(state, name)} {meter(state.clocks.get(name, 0), clock.size)}" for name, clock in clocks
    ]
    return parts + [f"Debts {state.debts}"] * bool(state.debts)


def scene_lines(world: World, state: State) -> list[Line]:
    scene = world.scene(state)
    lines = [Line("heading", world.scene_title(state))]
    shown = (each.text for number, each in enumerate(scene.text) if number not in state.site.unsaid)
    lines += [Line("scene", text) for text in shown if text]
    return lines + [Line("secret", scene.secret)] * state.site.revealed


def task(world: World, state: State) -> str:
    """What the menu is for."""
    obstacle = world.scene(state).obstacle
    if state.ending or not obstacle or state.site.cleared:
        return ""
    notes = ["final obstacle"] if obstacle.final else ["major obstacle"] * obstacle.major
    notes += ["two successes"] * (state.site.needed > 1)
    return sentence(obstacle.goal) + (f" ({', '.join(notes)})" if notes else "")
