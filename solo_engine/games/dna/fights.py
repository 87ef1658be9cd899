"""From a scene's `fight` to the beats and back."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial

from solo_engine.core.dice import NO_DICE
from solo_engine.core.errors import Refused
from solo_engine.core.names import pick
from solo_engine.core.table import unattended
from solo_engine.core.values import replace
from solo_engine.games.dna.rules import field as battlefield
from solo_engine.games.dna.rules.battle import Battle, Footing, Ground, Objective, Order, Piece
from solo_engine.games.dna.rules.field import Field
from solo_engine.games.dna.rules.ladder import PASSES, TIER_BONUS, Result, Task, Tier, chances, shifted
from solo_engine.games.dna.rules.orders import available, carry_out, enemy_order, sound_order, task_for
from solo_engine.games.dna.rules.units import Unit
from solo_engine.games.dna.state import DnaGame, DnaState, DnaTurn, PartyChanged
from solo_engine.story.commands import Act, Newcomer, Proceed
from solo_engine.story.effects import tick
from solo_engine.story.entities import Conditional
from solo_engine.story.fights import aftermath
from solo_engine.story.ruleset import Bet, Choice
from solo_engine.story.scenario import Encounter, FightResult, unconditional


class Enemy(Unit, Conditional, kw_only=True):
    ticks: str = ""
    arrives: int = 1
    cover: str = ""


class ListedObjective(Objective, Conditional, kw_only=True):
    pass


class DnaEncounter(Encounter, kw_only=True):
    foes: tuple[Enemy, ...]
    ground: tuple[Ground, ...] = ()
    objectives: tuple[ListedObjective, ...] = ()
    hold: int = 0


def bet_on(tier: Tier, task: Task) -> Bet:
    odds, rolls_as = chances(tier, task), shifted(tier, task)
    return Bet(
        chance=sum((odds[result] for result in PASSES), Fraction()),
        traits=(rolls_as,),
        difficulty=task,
        modifier=TIER_BONUS[rolls_as],
        critical=odds[Result.CRITICAL_PASS],
        twist=odds[Result.PARTIAL_SUCCESS],
    )


def looking_at(state: DnaState) -> Field:
    assert state.fight
    return Field(state.fight, unattended(NO_DICE))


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
        objectives=tuple(unconditional(each, Objective) for each in encounter.objectives if game.allows(each)),
        hold=encounter.hold,
        escape=encounter.escape,
    )
    if state.ambushed:
        turn.log(PartyChanged("party_surprised" if state.ambushed == "party" else "foes_surprised"))
    _store(turn, battlefield.begin(turn.table, battle, state.ambushed))


def step(turn: DnaTurn, act: Act | None, *, auto: bool) -> FightResult | None:
    assert turn.state.fight
    field = Field(turn.state.fight, turn.table)
    field.tick, clocks = partial(_tick, turn, field), turn.state.clocks
    safe = [index for index in field.side(party=True) if field.pieces[index].unit.left > 1]
    while not (result := field.result()):
        if not field.pieces[field.actor].party:
            carry_out(field, enemy_order(field))
        elif act:
            carry_out(field, Order(act.verb, act.target))
            act = None
        elif auto and all(field.pieces[index].unit.left > 1 for index in safe):
            carry_out(field, sound_order(field))
        else:
            return None
        _store(turn, field)
        auto &= turn.state.clocks == clocks  # a clock that moves is a reason to think again
        if turn.destination:
            break
        turn.checkpoint(Proceed("resume"))
    _count_the_cost(turn)
    return result


def _count_the_cost(turn: DnaTurn) -> None:
    """★ Harm lasts. A hero or a leader who fell gets up again; any other unit that fell is gone."""
    for unit in turn.state.party:
        if not unit.left and not unit.leader:
            turn.log(PartyChanged("unit_lost", unit.name))
    kept = (unit if unit.left else unit.harmed(-1) for unit in turn.state.party if unit.left or unit.leader)
    turn.state = replace(turn.state, party=tuple(replace(unit, split=False) for unit in kept))


def sound_act(state: DnaState) -> Act:
    return Act(*sound_order(looking_at(state)))


def choices(game: DnaGame) -> Iterator[Choice]:
    field = looking_at(game.state)
    battle = field.battle
    for order in available(field):
        label, note = "", ""
        if order.verb == "attack":
            label = field.pieces[order.target].unit.name
        elif order.verb == "objective":
            label, note = battle.objectives[order.target].name, battle.objectives[order.target].does
        elif order.verb == "move":
            label, note = battle.ground[order.target].name, battle.ground[order.target].gives
        task = task_for(field, order)
        yield Choice(
            command=Act(*order),
            label=label,
            verb=order.verb,
            note=note,
            bet=bet_on(field.pieces[field.actor].unit.tier, task) if task else None,
            costs=game.applicable(aftermath(game, "fled")) if order.verb == "withdraw" else (),
        )


def conditionals(encounter: DnaEncounter) -> Iterator[tuple[tuple[str | int, ...], Conditional]]:
    yield from ((("foes", number), foe) for number, foe in enumerate(encounter.foes))
    yield from ((("objectives", number), each) for number, each in enumerate(encounter.objectives))


def review(encounter: DnaEncounter, clocks: Sequence[str]) -> None:
    if not any(foe.arrives <= 1 and not foe.needs and not foe.unless for foe in encounter.foes):
        raise Refused("A battle needs one foe who is always there at the start, such as {name: Guard, tier: basic}.")
    for foe in encounter.foes:
        if foe.ticks and foe.ticks not in clocks:
            raise Refused(f"{foe.name} ticks no known clock. Write '{pick(foe.ticks, clocks, 'clock')}'.")
