"""The party across adventures."""

from collections.abc import Sequence

from solo_engine.core.dice import Dice
from solo_engine.core.errors import Refused
from solo_engine.core.values import replace
from solo_engine.games.dna.rules.ladder import Tier
from solo_engine.games.dna.rules.units import Unit
from solo_engine.games.dna.state import DnaState, DnaTurn
from solo_engine.story.entities import Character


def labels(member: Unit) -> Sequence[str]:
    return member.name, member.tier


def heroes(state: DnaState) -> Sequence[int]:
    return [0]


def review(party: Sequence[Unit]) -> None:
    if not party:
        raise Refused("A D.N.A. scenario needs a `party`, such as `party: [{name: Wren, tier: skilled}]`.")


def begin_adventure(turn: DnaTurn) -> None:
    for place, unit in enumerate(turn.state.party):
        turn.set_member(place, replace(unit, harm=0, split=False, battered=False, leader=unit.leader or not place))


def recruit(person: Character, _: Dice) -> Unit:
    """★ A recruit is Basic, and takes harm as a hero does."""
    return Unit(name=person.name, tier=Tier.BASIC, concept=person.text, voice=person.voice, leader=True)
