"""From a scene's `fight` to the beats and back."""

from collections.abc import Iterator, Sequence
from functools import partial

from solo_engine.core.errors import Refused
from solo_engine.core.names import pick
from solo_engine.core.stunts import Stunt
from solo_engine.core.values import replace
from solo_engine.games.dna.encounter import DnaEncounter, Enemy, stage
from solo_engine.games.dna.menu import as_command, choices, looking_at, stunt_choice, stunt_field, with_edges
from solo_engine.games.dna.prose import tell_beat
from solo_engine.games.dna.rules import field as battlefield
from solo_engine.games.dna.rules.battle import Battle, Beat, Footing, Ground, Objective, Order, Piece
from solo_engine.games.dna.rules.field import Field
from solo_engine.games.dna.rules.ladder import PASSES, ActionRoll, Tier
from solo_engine.games.dna.rules.orders import carry_out
from solo_engine.games.dna.rules.stunts import take_stunt
from solo_engine.games.dna.rules.tactics import enemy_order, sound_choice, sound_order
from solo_engine.games.dna.rules.units import Unit
from solo_engine.games.dna.state import DnaGame, DnaState, DnaTurn, PartyChanged
from solo_engine.story.commands import Act, Command, Newcomer, Proceed
from solo_engine.story.effects import tick
from solo_engine.story.entities import Conditional
from solo_engine.story.fight_edges import party_edges, wear_off
from solo_engine.story.fight_prose import ahead_of
from solo_engine.story.fights import why_no_parley
from solo_engine.story.scenario import Encounter, FightResult, unconditional
from solo_engine.story.stunts import listed_stunts

__all__ = [
    "begin",
    "brawl",
    "choices",
    "conditionals",
    "review",
    "sound_act",
    "stage",
    "step",
    "stunt_choice",
    "stunt_field",
]


def _store(turn: DnaTurn, field: Field) -> None:
    turn.state = replace(
        turn.state, fight=field.battle, party=tuple(piece.unit for piece in field.pieces if piece.party)
    )


def _tick(turn: DnaTurn, field: Field, clock: str) -> None:
    """A clock that fills may wound the party or take its gear."""
    _store(turn, field)
    tick(turn, clock)
    for index, unit in enumerate(turn.state.party):
        field.change(index, unit=unit)


def brawl(state: DnaState, foe: Newcomer) -> Encounter:
    enemy = Enemy(name=foe.name or "The opposition", tier=Tier(foe.rank or state.party[0].tier), leader=True)
    return DnaEncounter(
        goal="Fight them off", foes=(enemy, *(Enemy(name=name, tier=Tier.BASIC) for name in foe.helpers)), lost=()
    )


def begin(turn: DnaTurn, encounter: DnaEncounter) -> None:
    game, state = turn.game, turn.state
    pieces = [Piece(unit, party=True) for unit in state.party]
    for foe in encounter.foes:
        if game.allows(foe):
            cover = Ground(name=foe.cover, gives=Footing.COVER) if foe.cover else None
            pieces.append(Piece(unconditional(foe, Unit), False, foe.ticks, foe.arrives, cover))
    battle = Battle(
        pieces=tuple(pieces),
        ground=encounter.ground,
        objectives=tuple(_objectives(game, encounter)),
        hold=encounter.hold,
        escape=encounter.escape,
        no_parley=why_no_parley(game, encounter),
    )
    if state.ambushed:
        turn.log(PartyChanged("party_surprised" if state.ambushed == "party" else "foes_surprised"))
    _store(turn, battlefield.begin(turn.table, battle, state.ambushed))


def _objectives(game: DnaGame, encounter: DnaEncounter) -> Iterator[Objective]:
    for each in filter(game.allows, encounter.objectives):
        gear = game.item(each.uses)
        yield replace(unconditional(each, Objective), uses=gear.name if gear else each.uses)


def step(turn: DnaTurn, act: Act | Stunt | None, *, auto: bool) -> FightResult | None:
    assert turn.state.fight
    field = Field(turn.state.fight, turn.table)
    field.tick, clocks = partial(_tick, turn, field), turn.state.clocks
    safe = [index for index in field.side(party=True) if field.pieces[index].unit.left > 1]
    while not (result := field.result()):
        field.edges = party_edges(turn.game)
        if not field.pieces[field.actor].party:
            _play(turn, field, enemy_order(field))
        elif act:
            _play(turn, field, act if isinstance(act, Stunt) else Order(act.verb, act.target, act.via))
            act = None
        elif field.pieces[field.actor].unit.companion or (auto and all(field.pieces[i].unit.left > 1 for i in safe)):
            if not field.pieces[field.actor].unit.companion:
                turn.checkpoint(Proceed("auto"))  # so that an answer in mid-roll finds this order again
            _play(turn, field, sound_order(field))
        else:
            return None
        auto &= turn.state.clocks == clocks  # a clock that moves is a reason to think again
        if turn.destination:
            break
        turn.checkpoint(Proceed("resume"))
    _count_the_cost(turn, lost=result == "lost")
    return result


def _play(turn: DnaTurn, field: Field, order: Order | Stunt) -> None:
    """One unit's action, its prose, and what it changes in the story."""
    before, seen = looking_at(turn.state), len(turn.table.events)
    if isinstance(order, Stunt):
        take_stunt(field, order)
    else:
        carry_out(field, order)
    _store(turn, field)
    roll = next((event for event in turn.table.events[seen:] if isinstance(event, ActionRoll)), None)
    if roll and roll.by_party:
        wear_off(turn, before.actor, passed=roll.result in PASSES)
    with ahead_of(turn, seen, lambda event: isinstance(event, Beat) and event.what in ("beat", "loses_beat")):
        tell_beat(turn, before, order, turn.table.events[seen:])


def _count_the_cost(turn: DnaTurn, *, lost: bool) -> None:
    """★ Harm lasts. A hero or a leader who fell gets up again, battered if the battle was lost; any other is gone."""
    kept = []
    for unit in turn.state.party:
        if not unit.left and not unit.leader:
            turn.log(PartyChanged("unit_lost", unit.name))
            continue
        if lost and not unit.battered:
            turn.log(PartyChanged("battered", unit.name))
        kept.append(replace(unit if unit.left else unit.harmed(-1), split=False, battered=unit.battered or lost))
    turn.state = replace(turn.state, party=tuple(kept))


def sound_act(game: DnaGame) -> Command:
    choice = sound_choice(with_edges(game), listed_stunts(game))
    return choice if isinstance(choice, Stunt) else as_command(choice)


def conditionals(encounter: DnaEncounter) -> Iterator[tuple[tuple[str | int, ...], Conditional]]:
    yield from ((("foes", number), foe) for number, foe in enumerate(encounter.foes))
    yield from ((("things", number), each) for number, each in enumerate(encounter.things))
    for number, each in enumerate(encounter.objectives):
        yield ("objectives", number), replace(each, needs=(*each.needs, each.uses)) if each.uses else each


def review(encounter: DnaEncounter, clocks: Sequence[str]) -> None:
    if not any(foe.arrives <= 1 and not foe.needs and not foe.unless for foe in encounter.foes):
        raise Refused("A battle needs one foe who is always there at the start, such as {name: Guard, tier: basic}.")
    for foe in encounter.foes:
        if foe.ticks and foe.ticks not in clocks:
            raise Refused(f"{foe.name} ticks no known clock. Write '{pick(foe.ticks, clocks, 'clock')}'.")
