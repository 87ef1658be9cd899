"""The story's types with this game's units and battles in them, and what it tells of outside a battle."""

from typing import Literal

from solo_engine.core.values import Value
from solo_engine.games.dna.rules.battle import Battle
from solo_engine.games.dna.rules.units import Unit
from solo_engine.story.game import Game
from solo_engine.story.state import State
from solo_engine.story.turn import Turn

DnaState = State[Unit, Battle]
DnaGame = Game[Unit, Battle]
DnaTurn = Turn[Unit, Battle]
Rule = Literal[
    "battered", "harmed", "patched", "split", "regrouped", "unit_lost", "feared", "forewarned", "party_surprised",
    "foes_surprised",
]  # fmt: skip


class PartyChanged(Value):
    what: Rule
    who: str = ""
