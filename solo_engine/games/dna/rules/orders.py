"""A unit's beat: one free move and one significant action, given together."""

from collections.abc import Iterator

from solo_engine.core.values import replace
from solo_engine.games.dna.rules.battle import Order, Payoff
from solo_engine.games.dna.rules.field import Field
from solo_engine.games.dna.rules.ladder import Result
from solo_engine.games.dna.rules.tasks import ATTACKS, enough_for, follow_through, harm_of, roll_for, step_out, task_for
from solo_engine.games.dna.rules.units import WORTH

ENDS = ("withdraw", "yield", "parley")


def available(field: Field) -> Iterator[Order]:
    battle, piece = field.battle, field.pieces[field.actor]
    if piece.stuck:
        yield Order("break_free")
    else:
        actions = [*(Order("attack", enemy) for enemy in field.enemies_of(field.actor)), *_objectives(field)]
        yield from actions
        yield from _charges(field)
        yield from _with_a_move(field, actions)
        if piece.unit.split:
            yield Order("regroup")
    if not why_no_parley(field):
        yield Order("parley")
    if battle.escape:
        yield Order("withdraw")
    yield Order("yield")


def _objectives(field: Field) -> Iterator[Order]:
    for number, objective in enumerate(field.battle.objectives):
        equipped = not objective.uses or field.carrier(objective.uses) is not None
        if equipped and field.battle.steps.get(number, 0) < objective.steps:
            yield Order("objective", number)


def _charges(field: Field) -> Iterator[Order]:
    """★ A charge costs 1 harm. It is offered where it would fell a foe that an attack would not."""
    for enemy in field.enemies_of(field.actor) if field.pieces[field.actor].unit.left > 1 else ():
        if harm_of(field, Order("charge", enemy), Result.SUCCESS) == field.pieces[enemy].unit.left:
            yield Order("charge", enemy)


def _with_a_move(field: Field, actions: list[Order]) -> Iterator[Order]:
    held = [other.ground for other in field.pieces if other.unit.left]
    for number, ground in enumerate(field.battle.ground):
        if ground in held or field.battle.moved or field.pieces[field.actor].has(ground.gives):
            continue
        yield from [Order("move", number)] if ground.hard else (each._replace(via=number) for each in actions)


def why_no_parley(field: Field) -> str:
    waiting = field.weakness() < field.battle.parley_from
    return field.battle.no_parley or ("They will not listen again until they are weaker." if waiting else "")


def carry_out(field: Field, order: Order) -> None:
    actor, task, enough = field.actor, task_for(field, order), enough_for(field, order)
    target = order.target if order.verb in ATTACKS else None
    if order.via >= 0:
        field.change(actor, ground=field.battle.ground[order.via])
        field.tell("move", actor, text=field.battle.ground[order.via].name)
    field.tell(order.verb, actor, target, subject(field, order))
    step_out(field)
    if order.verb == "parley":
        field.battle = replace(field.battle, parley_from=field.weakness() + 1)
    if task is None:
        _achieve(field, order, Result.SUCCESS)
    else:
        roll = roll_for(field, task)
        if roll.result in enough:
            _achieve(field, order, roll.result)
        elif roll.result in WORTH:
            field.tell("unharmed" if target is not None else "unmoved", actor, target)
        costly = _has_cost(field, order)
        if costly and roll.chart != "Clean":
            _pay(field, order)
        follow_through(field, roll, target, waived=costly and roll.chart == "Clean")
    field.next_actor()


def subject(field: Field, order: Order) -> str:
    if order.verb == "objective":
        return field.battle.objectives[order.target].name
    return field.battle.ground[order.target].name if order.verb == "move" else ""


def _has_cost(field: Field, order: Order) -> bool:
    if order.verb == "objective":
        objective = field.battle.objectives[order.target]
        return bool(objective.uses) and field.battle.steps.get(order.target, 0) >= objective.steps
    return order.verb == "charge"


def _pay(field: Field, order: Order) -> None:
    if order.verb == "charge":
        field.harm(field.actor, 1)
    elif (carrier := field.carrier(gear := field.battle.objectives[order.target].uses)) is not None:
        field.lose_gear(carrier, gear)


def _achieve(field: Field, order: Order, result: Result) -> None:
    actor = field.actor
    match order.verb:
        case "attack" | "charge":
            field.strike(order.target, harm_of(field, order, result))
        case "objective":
            _advance(field, order.target, WORTH[result])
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
        case "yield" | "parley":
            field.left = "deal" if order.verb == "parley" else "yielded"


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
