"""A unit's beat: one free move and one significant action."""

from collections.abc import Iterator

from solo_engine.core.dice import draw
from solo_engine.core.values import replace
from solo_engine.games.dna.rules.battle import Footing, Order, Payoff
from solo_engine.games.dna.rules.charts import CHART_EFFECTS
from solo_engine.games.dna.rules.field import Field
from solo_engine.games.dna.rules.ladder import PASSES, Result, Task, action_roll, eased, task_against
from solo_engine.games.dna.rules.units import HARM_DEALT


def available(field: Field) -> Iterator[Order]:
    battle, piece = field.battle, field.pieces[field.actor]
    if piece.stuck:
        yield Order("break_free")
    else:
        yield from (Order("attack", enemy) for enemy in field.enemies_of(field.actor))
        for number, objective in enumerate(battle.objectives):
            if battle.steps.get(number, 0) < objective.steps:
                yield Order("objective", number)
        if piece.unit.split:
            yield Order("regroup")
        if not battle.moved:
            held = [other.ground for other in field.pieces if other.unit.left]
            yield from (Order("move", n) for n, ground in enumerate(battle.ground) if ground not in held)
    if battle.escape:
        yield Order("withdraw")


def task_for(field: Field, order: Order) -> Task | None:
    """Only the acting side rolls; the target and the ground set how hard it is. Movement is free, unless Hard."""
    piece = field.pieces[field.actor]
    hindered = piece.unit.split
    match order.verb:
        case "attack":
            target = field.pieces[order.target]
            edge = piece.has(Footing.VANTAGE) + target.exposed + target.stuck - target.has(Footing.COVER) - hindered
            return eased(task_against(piece.unit.tier, target.unit.tier), edge)
        case "objective":
            return eased(field.battle.objectives[order.target].task, -hindered)
        case "move" if field.battle.ground[order.target].hard:
            return Task.HARD
        case "break_free" | "work":
            return Task.STANDARD
    return None


def carry_out(field: Field, order: Order) -> None:
    actor, task = field.actor, task_for(field, order)
    piece = field.pieces[actor]
    target = order.target if order.verb == "attack" else None
    field.tell(order.verb, actor, target, _subject(field, order))
    if piece.exposed:
        field.change(actor, exposed=False)
    if task is None:
        _achieve(field, order, Result.SUCCESS)
    else:
        dice = field.table.player_dice if piece.party else field.table.dice
        roll = action_roll(dice, piece.unit.tier, task, piece.unit.name, by_party=piece.party)
        field.table.log(roll)
        if roll.result in PASSES:
            _achieve(field, order, roll.result)
        if roll.result is Result.PARTIAL_SUCCESS:
            _twist(field, actor)
        if roll.chart:
            CHART_EFFECTS[roll.chart](field, actor, target)
    if order.verb == "move" and task is None:
        field.battle = replace(field.battle, moved=True)
    else:
        field.next_actor()


def _subject(field: Field, order: Order) -> str:
    if order.verb == "objective":
        return field.battle.objectives[order.target].name
    return field.battle.ground[order.target].name if order.verb == "move" else ""


def _achieve(field: Field, order: Order, result: Result) -> None:
    actor = field.actor
    match order.verb:
        case "attack":
            field.harm(order.target, HARM_DEALT[result])
        case "objective":
            _advance(field, order.target, HARM_DEALT[result])
        case "move":
            field.change(actor, ground=field.battle.ground[order.target])
        case "break_free":
            field.change(actor, stuck=False)
        case "regroup":
            field.set_split(actor, split=False)
        case "work":
            field.tick(field.pieces[actor].ticks)
        case "withdraw":
            field.battle = replace(field.battle, withdrawn=True)


def _advance(field: Field, number: int, steps: int) -> None:
    objective = field.battle.objectives[number]
    done = min(objective.steps, field.battle.steps.get(number, 0) + steps)
    field.battle = replace(field.battle, steps={**field.battle.steps, number: done})
    if done < objective.steps:
        field.tell("nearer", text=f"{done} of {objective.steps}")
        return
    field.tell("achieved", text=objective.text)
    for enemy in field.side(party=False):
        if objective.does is Payoff.BLAST:
            field.harm(enemy, 1)
        elif objective.does is Payoff.STUN:
            field.change(enemy, stunned=True)
            field.tell("stunned", enemy)


def _twist(field: Field, actor: int) -> None:
    """Yes, but: only part of a squad gets through, and anyone else is caught in the open."""
    unit = field.pieces[actor].unit
    if unit.squad and not unit.split:
        field.set_split(actor, split=True)
        field.tell("split", actor)
    else:
        field.change(actor, ground=None, exposed=True)
        field.tell("exposed", actor)


def enemy_order(field: Field) -> Order:
    piece = field.pieces[field.actor]
    if piece.stuck:
        return Order("break_free")
    if piece.ticks:
        return Order("work")
    targets = field.enemies_of(field.actor)
    return Order("attack", draw(field.table.dice, [i for i in targets if field.pieces[i].exposed] or targets))


def sound_order(field: Field) -> Order:
    """Take free ground, then do whatever ends the most enemy beats soonest."""
    battle, foes = field.battle, field.side(party=False)
    total = sum(piece.unit.left for piece in field.pieces if not piece.party)

    def worth(order: Order) -> float:
        match order.verb:
            case "move" if not battle.ground[order.target].hard and not field.pieces[field.actor].ground:
                return 99
            case "attack":
                foe = field.pieces[order.target]
                ease = 1 - 0.1 * list(Task).index(task_for(field, order) or Task.STANDARD)
                return ease * (3 if foe.ticks else 1) / foe.unit.left
            case "objective":
                objective = battle.objectives[order.target]
                payoff = {
                    Payoff.WIN: len(foes) + total / 9,
                    Payoff.BLAST: sum(1 / field.pieces[foe].unit.left for foe in foes),
                    Payoff.STUN: len(foes) / 4,
                }
                return payoff[objective.does] / (objective.steps - battle.steps.get(order.target, 0))
        return -1 if order.verb == "withdraw" else 0

    return max(available(field), key=worth)
