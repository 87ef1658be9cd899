"""How hard each action is, what it would deal, and the roll for it."""

from solo_engine.games.dna.rules.battle import Footing, Order
from solo_engine.games.dna.rules.charts import CHART_EFFECTS
from solo_engine.games.dna.rules.field import Field
from solo_engine.games.dna.rules.ladder import PASSES, ActionRoll, Result, Task, action_roll, eased, task_against
from solo_engine.games.dna.rules.units import harm_dealt

ATTACKS = ("attack", "charge")
HALF = 2


def own_edge(field: Field) -> int:
    """What helps and hinders the actor in any task."""
    unit = field.pieces[field.actor].unit
    return sum(value for _, value in field.edges.get(field.actor, ())) - unit.split - unit.battered


def task_for(field: Field, order: Order) -> Task | None:
    """Only the acting side rolls; the target and the ground set how hard it is. Movement is free, unless Hard."""
    piece, edge = field.pieces[field.actor], own_edge(field)
    match order.verb:
        case "attack" | "charge":
            target, ground = field.pieces[order.target], field.battle.ground[order.via] if order.via >= 0 else None
            vantage = ground.gives is Footing.VANTAGE if ground else piece.has(Footing.VANTAGE)
            edge += vantage + target.exposed + target.stuck - target.has(Footing.COVER) - piece.disarmed
            return eased(task_against(piece.unit.tier, target.unit.tier), edge)
        case "objective":
            return eased(field.battle.objectives[order.target].task, edge)
        case "move":
            return eased(Task.HARD, edge)
        case "parley":
            return eased(Task.STANDARD if field.weakness() > HALF else Task.HARD, edge)
        case "break_free" | "work":
            return Task.STANDARD
    return None


def harm_of(field: Field, order: Order, result: Result) -> int:
    """★ A charge deals 1 more, and cover stops a Partial Success."""
    target = field.pieces[order.target]
    harm = harm_dealt(result, field.pieces[field.actor].unit.tier, target.unit.tier)
    if result is Result.PARTIAL_SUCCESS and target.has(Footing.COVER):
        return 0
    return harm + 1 if harm and order.verb == "charge" else harm


def enough_for(field: Field, order: Order) -> tuple[Result, ...]:
    """The results that achieve an order. ★ An enemy with over half its strength takes terms only on a Critical Pass."""
    if order.verb in ATTACKS:
        return tuple(result for result in PASSES if harm_of(field, order, result))
    return (Result.CRITICAL_PASS,) if order.verb == "parley" and field.weakness() < HALF else PASSES


def roll_for(field: Field, task: Task) -> ActionRoll:
    piece = field.pieces[field.actor]
    dice = field.table.player_dice if piece.party else field.table.dice
    roll = action_roll(dice, piece.unit.tier, task, piece.unit.name, by_party=piece.party)
    field.table.log(roll)
    return roll


def step_out(field: Field) -> None:
    """Being exposed or unseen lasts until the unit next acts."""
    piece = field.pieces[field.actor]
    if piece.exposed or piece.unseen:
        field.change(field.actor, exposed=False, unseen=False)


def follow_through(field: Field, roll: ActionRoll, target: int | None, *, waived: bool = False) -> None:
    """What a roll does besides its aim: a twist, a squad made whole, a chart's entry unless it `waived` a cost."""
    actor = field.actor
    unit = field.pieces[actor].unit
    if roll.result is Result.PARTIAL_SUCCESS and unit.squad and not unit.split:
        field.set_split(actor, split=True)
        field.tell("split", actor)
    elif roll.result is Result.PARTIAL_SUCCESS:
        expose(field, actor)
    elif roll.result in PASSES and unit.split:
        field.set_split(actor, split=False)
        field.tell("reunited", actor)
    if waived:
        field.tell("waived", actor)
    elif roll.chart:
        CHART_EFFECTS[roll.chart](field, actor, target)


def expose(field: Field, index: int) -> None:
    field.change(index, ground=None, exposed=True)
    field.tell("exposed", index)
