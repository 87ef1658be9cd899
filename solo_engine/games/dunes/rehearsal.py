"""A scenario's fight, set up for the simulator."""

from collections.abc import Sequence

from solo_engine.core.errors import Refused
from solo_engine.core.names import pick, suggest
from solo_engine.core.stunts import Stunt
from solo_engine.core.table import Table
from solo_engine.core.values import replace
from solo_engine.games.dunes.adapter import RULES
from solo_engine.games.dunes.encounter import DunesEncounter
from solo_engine.games.dunes.fights import open_combat
from solo_engine.games.dunes.rules.combat import Combat
from solo_engine.games.dunes.rules.heroes import Hero
from solo_engine.games.dunes.rules.simulate import Setup
from solo_engine.games.dunes.rules.tactics import Things
from solo_engine.story.game import Content, Game
from solo_engine.story.scenario import Scenario
from solo_engine.story.state import State
from solo_engine.story.stunts import listed_stunts


def rehearsal(scenario: Scenario, scene_id: str | None, flags: Sequence[str]) -> tuple[Setup, Things]:
    """How the fight starts, and its things. Any of `flags` that is an item goes to the first hero."""
    fights = {
        name: (number, scene.fight)
        for number, adventure in enumerate(scenario.parts)
        for name, scene in adventure.scenes.items()
        if isinstance(scene.fight, DunesEncounter)
    }
    if not fights or (not scene_id and len(fights) > 1):
        raise Refused(f"Name a Dunes & Doomgiants fight with --scene. {suggest('', fights)}")
    name = pick(scene_id or next(iter(fights)), fights, "fight")
    number, encounter = fights[name]
    game: Game = Game(
        Content(scenario), RULES, State(seed=0, party=(), scene=name, adventure=number, flags=tuple(flags))
    )
    items = tuple(item for flag in flags if (item := game.item(flag)))

    def setup(table: Table, heroes: Sequence[Hero]) -> Combat:
        party = (replace(heroes[0], items=items), *heroes[1:])
        return open_combat(replace(game, state=replace(game.state, party=party)), encounter, table)

    def things(combat: Combat) -> list[Stunt]:
        state = replace(game.state, party=tuple(combat.heroes), fight=combat.freeze())
        return listed_stunts(replace(game, state=state))

    return setup, things
