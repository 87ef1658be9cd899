"""D.N.A. in a battle: from a scene's `fight` to the beats and back."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from solo_engine.dice import NO_DICE
from solo_engine.names import Refused, pick
from solo_engine.rules.dna import field as battlefield
from solo_engine.rules.dna.battle import Battle, Footing, Ground, Objective, Order, Piece
from solo_engine.rules.dna.field import Field
from solo_engine.rules.dna.ladder import PASSES, TIER_BONUS, Result, Task, Tier, chances, shifted
from solo_engine.rules.dna.orders import available, carry_out, enemy_order, sound_order, task_for
from solo_engine.rules.dna.units import Unit
from solo_engine.story.commands import Act, Newcomer, Proceed
from solo_engine.story.effects import tick
from solo_engine.story.ruleset import Bet, Choice
from solo_engine.story.scenario import Conditional, Encounter, unconditional
from solo_engine.story.state import State
from solo_engine.story.travel import aftermath
from solo_engine.story.turn import Turn
from solo_engine.story.world import World
from solo_engine.table import unattended

DnaState = State[Unit, Battle]
DnaTurn = Turn[Unit, Battle]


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
    turn.update(fight=field.battle, party=tuple(piece.unit for piece in field.pieces if piece.party))


def _tick(turn: DnaTurn, field: Field, clock: str) -> None:
    """A clock that fills may wound the party or take its gear."""
    _store(turn, field)
    tick(turn, clock)
    for index, unit in enumerate(turn.state.party):
        field.change(index, unit=unit)


class DnaBattles:
    def newcomer(self, state: DnaState, proposed: Newcomer) -> Newcomer:
        """★ A newcomer stands within one tier of the hero."""
        tiers, hero = list(Tier), list(Tier).index(state.party[0].tier)
        wanted = tiers.index(Tier(proposed.rank)) if proposed.rank else hero
        return Newcomer(proposed.name, tiers[max(hero - 1, min(hero + 1, wanted))].value)

    def brawl(self, state: DnaState, foe: Newcomer) -> Encounter:
        enemy = Enemy(name=foe.name or "The opposition", tier=Tier(self.newcomer(state, foe).rank), leader=True)
        return DnaEncounter(goal="Fight them off", foes=(enemy,), lost=())

    def begin_fight(self, turn: DnaTurn, encounter: DnaEncounter) -> None:
        world, state = turn.world, turn.state
        pieces = [Piece(unit, party=True) for unit in state.party]
        for foe in encounter.foes:
            if world.allows(state, foe):
                cover = Ground(name=foe.cover, gives=Footing.COVER) if foe.cover else None
                pieces.append(Piece(unconditional(foe, Unit), False, foe.ticks, foe.arrives, cover))
        battle = Battle(
            pieces=tuple(pieces),
            ground=encounter.ground,
            objectives=tuple(
                unconditional(each, Objective) for each in encounter.objectives if world.allows(state, each)
            ),
            hold=encounter.hold,
            escape=encounter.escape,
        )
        if state.ambushed:
            turn.note(f"surprised_{state.ambushed}")
        _store(turn, battlefield.begin(turn.table, battle, state.ambushed))

    def fight_step(self, turn: DnaTurn, act: Act | None, *, auto: bool) -> str | None:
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
        self._count_the_cost(turn)
        return result

    def _count_the_cost(self, turn: DnaTurn) -> None:
        """★ Harm lasts. A hero or a leader who fell gets up again; any other unit that fell is gone."""
        for unit in turn.state.party:
            if not unit.left and not unit.leader:
                turn.note("unit_lost", unit.name)
        kept = (unit if unit.left else unit.harmed(-1) for unit in turn.state.party if unit.left or unit.leader)
        turn.update(party=tuple(replace(unit, split=False) for unit in kept))

    def sound_act(self, state: DnaState, *, spend: bool) -> Act:
        return Act(*sound_order(looking_at(state)))

    def fight_choices(self, world: World, state: DnaState) -> Iterator[Choice]:
        field = looking_at(state)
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
                costs=world.applicable(state, aftermath(world, state, "fled")) if order.verb == "withdraw" else (),
            )

    def conditionals(self, encounter: DnaEncounter) -> Iterator[tuple[tuple[str | int, ...], Conditional]]:
        yield from ((("foes", number), foe) for number, foe in enumerate(encounter.foes))
        yield from ((("objectives", number), each) for number, each in enumerate(encounter.objectives))

    def review_fight(self, encounter: DnaEncounter, clocks: Sequence[str]) -> None:
        if not any(foe.arrives <= 1 and not foe.needs and not foe.unless for foe in encounter.foes):
            raise Refused(
                "A battle needs one foe who is always there at the start, such as {name: Guard, tier: basic}."
            )
        for foe in encounter.foes:
            if foe.ticks and foe.ticks not in clocks:
                raise Refused(f"{foe.name} ticks no known clock. Write '{pick(foe.ticks, clocks, 'clock')}'.")
