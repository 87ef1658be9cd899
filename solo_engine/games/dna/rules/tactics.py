"""How the enemy, `/auto` and playtests choose an order."""

from collections.abc import Iterable

from solo_engine.core.dice import draw
from solo_engine.core.stunts import Effect, Stunt
from solo_engine.games.dna.rules.battle import Footing, Order, Payoff
from solo_engine.games.dna.rules.field import Field
from solo_engine.games.dna.rules.ladder import PASSES, Result, chances, task_against
from solo_engine.games.dna.rules.orders import ENDS, available
from solo_engine.games.dna.rules.stunts import aimed_at, stunt_task
from solo_engine.games.dna.rules.tasks import harm_of, task_for
from solo_engine.games.dna.rules.units import WORTH, harm_dealt

A_TICK = 3
"""The harm that a tick of a clock is as bad as."""
A_LOST_BEAT = 1 / 3
"""The share of a foe's threat that stunning it takes away."""


def enemy_order(field: Field) -> Order:
    piece = field.pieces[field.actor]
    if piece.stuck:
        return Order("break_free")
    if piece.ticks:
        return Order("work")
    targets = [index for index in field.enemies_of(field.actor) if not field.pieces[index].unseen]
    if not targets:
        return Order("search")
    return Order("attack", draw(field.table.dice, [i for i in targets if field.pieces[i].exposed] or targets))


def sound_order(field: Field) -> Order:
    """Whatever ends the most of the enemy's threat soonest, from good ground if there is some."""
    threats = {foe: _threat(field, foe) for foe in field.side(party=False)}
    orders = (order for order in available(field) if order.verb not in ENDS and not _the_players_call(field, order))
    return max(orders, key=lambda order: _worth(field, order, threats) + _footing(field, order))


def sound_choice(field: Field, stunts: Iterable[Stunt]) -> Order | Stunt:
    """The sound order, unless one of these stunts is worth more."""
    threats, order = {foe: _threat(field, foe) for foe in field.side(party=False)}, sound_order(field)
    stunt = max(stunts, key=lambda each: _worth_of_stunt(field, each, threats), default=None)
    plain = _worth(field, order, threats) + _footing(field, order)
    return stunt if stunt and _worth_of_stunt(field, stunt, threats) > plain else order


def _the_players_call(field: Field, order: Order) -> bool:
    """A companion uses up none of the party's gear."""
    spends = order.verb == "objective" and bool(field.battle.objectives[order.target].uses)
    return spends and field.pieces[field.actor].unit.companion


def _threat(field: Field, foe: int) -> float:
    """The harm that a foe should deal in a beat."""
    piece, party = field.pieces[foe], [field.pieces[index].unit.tier for index in field.side(party=True)]
    if piece.ticks:
        return A_TICK
    tier = piece.unit.tier
    odds = [(target, chances(tier, task_against(tier, target))) for target in party]
    harm = sum(float(each[result]) * harm_dealt(result, tier, target) for target, each in odds for result in PASSES)
    return harm / len(party)


def _footing(field: Field, order: Order) -> float:
    if order.via < 0 or field.pieces[field.actor].ground:
        return 0
    return 0.1 if field.battle.ground[order.via].gives is Footing.COVER else 0.01


def _worth(field: Field, order: Order, threats: dict[int, float]) -> float:
    task = task_for(field, order)
    if task is None:
        return 0
    odds = chances(field.pieces[field.actor].unit.tier, task)
    cost = 1 / field.pieces[field.actor].unit.left if order.verb == "charge" else 0
    return sum(float(odds[result]) * _prize(field, order, result, threats) for result in PASSES) - cost


def _worth_of_stunt(field: Field, stunt: Stunt, threats: dict[int, float]) -> float:
    odds = chances(field.pieces[field.actor].unit.tier, stunt_task(field, stunt))
    prize = 0.0
    for foe in (each for each in aimed_at(field, stunt) if each in threats):
        harms = stunt.effect in (Effect.WOUND, Effect.SCATTER)
        share = 1 / field.pieces[foe].unit.left if harms else A_LOST_BEAT if stunt.effect is Effect.STUN else 0.1
        prize += threats[foe] * share
    return prize * sum(float(odds[result]) for result in PASSES)


def _prize(field: Field, order: Order, result: Result, threats: dict[int, float]) -> float:
    if order.verb in ("attack", "charge"):
        return threats[order.target] * min(1, harm_of(field, order, result) / field.pieces[order.target].unit.left)
    if order.verb != "objective":
        return 0
    objective = field.battle.objectives[order.target]
    payoff = {
        Payoff.WIN: sum(threats.values()),
        Payoff.BLAST: sum(threat / field.pieces[foe].unit.left for foe, threat in threats.items()),
        Payoff.STUN: sum(threats.values()) * A_LOST_BEAT,
    }
    return payoff[objective.does] * min(1, WORTH[result] / (objective.steps - field.battle.steps.get(order.target, 0)))
