"""Which moves must wait for the player's yes, and what they are told before giving it."""

from solo_engine.core.table import Event
from solo_engine.story import changes as c
from solo_engine.story import director
from solo_engine.story.commands import Command, Do, Proceed
from solo_engine.story.doing import foreseen
from solo_engine.story.effects import make_changes
from solo_engine.story.entities import Thing
from solo_engine.story.events import Altered, Remembered, Returned, Told
from solo_engine.story.game import Game
from solo_engine.story.scenario import PROGRESS
from solo_engine.story.step import step
from solo_engine.story.turn import Turn

GRAVE = ("dead", "lost", "parts", "due", "given_up")


def gains_of(game: Game, command: Do) -> list[str]:
    """What an open adventure would give for a move with no roll: a friend may tell a clue, and a haven mends."""
    if not (game.region and command.changes):
        return []
    before, after = game.state, step(game, command)[0].state
    gains = {
        "Progress +1": after.clocks.get(PROGRESS) != before.clocks.get(PROGRESS),
        "the party is mended": after.scene != before.scene and after.party != before.party and not after.fight,
    }
    return [gain for gain, comes in gains.items() if comes]


def dangers_of(game: Game, changes: c.Changes) -> list[str]:
    """What an open adventure would bring on, in the time that these changes take and where they lead."""
    trial = Turn(game, Proceed("resume"))
    make_changes(trial, changes if game.region else ())
    return director.dangers(game, trial.game)


def needs_a_yes(game: Game, command: Command) -> bool:
    """Whatever rolls, was read as one of the scene's own choices, or is hard to take back waits for the player."""
    if not isinstance(command, Do):
        return True
    things = (game.world.get(Thing, each.thing) for each in command.changes if isinstance(each, c.Transfer))
    if dangers_of(game, command.changes) or gains_of(game, command):
        return True
    events, destination = foreseen(game, command.changes)
    return bool(destination or any(thing and thing.item is not None for thing in things) or any(map(_grave, events)))


def _grave(event: Event) -> bool:
    return event.what in GRAVE if isinstance(event, Altered) else not isinstance(event, Told | Remembered | Returned)
