"""The story's types with this game's heroes and fights in them, and what it tells of outside a fight."""

from typing import Literal

from solo_engine.core.values import Value
from solo_engine.games.dunes.rules.fight import Fight
from solo_engine.games.dunes.rules.heroes import Hero
from solo_engine.story.game import Game
from solo_engine.story.state import State
from solo_engine.story.turn import Turn

DunesState = State[Hero, Fight]
DunesGame = Game[Hero, Fight]
DunesTurn = Turn[Hero, Fight]
Rule = Literal["token", "reroll", "hurt", "healed", "eased", "party_ambushed", "foes_ambushed"]


class PartyChanged(Value):
    what: Rule
    who: str = ""
    text: str = ""
