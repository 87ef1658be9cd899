"""A battle's choices, each with a number that it keeps from beat to beat."""

from collections.abc import Iterator
from fractions import Fraction

from solo_engine.core.dice import NO_DICE
from solo_engine.core.stunts import Effect, Stunt, StuntField
from solo_engine.core.table import unattended
from solo_engine.core.values import replace
from solo_engine.games.dna.rules import stunts
from solo_engine.games.dna.rules.battle import Footing, Order, Payoff
from solo_engine.games.dna.rules.field import Field
from solo_engine.games.dna.rules.ladder import PASSES, TIER_BONUS, Result, Task, Tier, chances, shifted
from solo_engine.games.dna.rules.orders import available, subject
from solo_engine.games.dna.rules.tasks import ATTACKS, enough_for, harm_of, task_for
from solo_engine.games.dna.state import DnaGame, DnaState
from solo_engine.story.commands import Act
from solo_engine.story.fight_edges import party_edges
from solo_engine.story.fights import price_of
from solo_engine.story.phrases import uncapitalised
from solo_engine.story.ruleset import Bet, Choice
from solo_engine.story.stunts import things_to_use

PAYOFFS = {Payoff.WIN: "wins", Payoff.BLAST: "harms every foe", Payoff.STUN: "stuns every foe"}
FOOTINGS = {Footing.COVER: "harder to hit", Footing.VANTAGE: "easier attacks"}
WINS = {
    Effect.WOUND: "1 harm to {}",
    Effect.SCATTER: "1 harm to every lesser foe",
    Effect.STUN: "no action from {} next beat",
    Effect.DISARM: "attacks by {} are harder from now on",
    Effect.BREAK: "no more cover for {}",
    Effect.MOVE: "{} out in the open",
    Effect.SHIELD: "cover for {}",
}


def bet_on(tier: Tier, task: Task, enough: tuple[Result, ...] = PASSES) -> Bet:
    odds, rolls_as = chances(tier, task), shifted(tier, task)
    return Bet(
        chance=sum((odds[result] for result in enough), Fraction()),
        traits=(rolls_as,),
        difficulty=task,
        modifier=TIER_BONUS[rolls_as],
        critical=odds[Result.CRITICAL_PASS],
        twist=odds[Result.PARTIAL_SUCCESS],
    )


def looking_at(state: DnaState) -> Field:
    assert state.fight
    return Field(state.fight, unattended(NO_DICE))


def with_edges(game: DnaGame) -> Field:
    field = looking_at(game.state)
    field.edges = party_edges(game)
    return field


def as_command(order: Order) -> Act:
    return Act(order.verb, order.target, via=order.via)


def _places(field: Field, things: int) -> list[Order]:
    """Every order that could ever be given in this battle, in the menu's order."""
    battle, foes = field.battle, [index for index, piece in enumerate(field.pieces) if not piece.party]
    actions = [Order("attack", foe) for foe in foes] + [Order("objective", n) for n in range(len(battle.objectives))]
    places = actions + [Order("stunt", number) for number in range(things)]
    for number, ground in enumerate(battle.ground):
        places += [Order("move", number)] if ground.hard else [each._replace(via=number) for each in actions]
    places += [Order("charge", foe) for foe in foes]
    return places + [Order(verb) for verb in ("regroup", "break_free", "parley", "withdraw", "yield")]


def _wins(field: Field, order: Order) -> str:
    """What an order wins, and anything that it costs."""
    if order.verb in ATTACKS:
        harm, left = harm_of(field, order, Result.SUCCESS), field.pieces[order.target].unit.left
        dealt = "can hardly harm it" if not harm else "fells it" if harm >= left else f"{harm} harm"
        return f"{dealt}, costs 1 harm" if order.verb == "charge" else dealt
    if order.verb == "objective":
        objective = field.battle.objectives[order.target]
        left = objective.steps - field.battle.steps.get(order.target, 0)
        wins = PAYOFFS[objective.does] + (f" after {left} steps" if left > 1 else "")
        return wins + (f", uses up {objective.uses}" if objective.uses else "")
    return FOOTINGS[field.battle.ground[order.target].gives] if order.verb == "move" else ""


def _choice(game: DnaGame, field: Field, order: Order) -> Choice:
    task, tier = task_for(field, order), field.pieces[field.actor].unit.tier
    label = field.pieces[order.target].unit.name if order.verb in ATTACKS else subject(field, order)
    choice = Choice(
        command=as_command(order),
        label=label,
        verb=order.verb,
        note=_wins(field, order),
        bet=bet_on(tier, task, enough_for(field, order)) if task else None,
        costs=price_of(game, order.verb),
        words=field.battle.objectives[order.target].words if order.verb == "objective" else (),
    )
    if order.via < 0:
        return choice
    ground = field.battle.ground[order.via]
    then = f"attack {label}" if order.verb == "attack" else uncapitalised(label)
    return replace(choice, verb="move", label=f"{ground.name} and {then}", note=f"{ground.gives}, {choice.note}")


def choices(game: DnaGame) -> Iterator[Choice]:
    field, things = with_edges(game), list(things_to_use(game))
    listed = {order: _choice(game, field, order) for order in available(field)}
    listed |= {Order("stunt", number): choice for number, choice in enumerate(things) if choice}
    places = enumerate(_places(field, len(things)), 1)
    return (replace(listed[place], number=number) for number, place in places if place in listed)


def stunt_field(state: DnaState) -> StuntField:
    field = looking_at(state)
    names, foes = [piece.unit.name for piece in field.pieces], field.side(party=False)
    return StuntField(
        actor=field.actor,
        targets={
            effect: () if effect is Effect.SCATTER else tuple(names[index] for index in each)
            for effect, each in stunts.targets(field).items()
        },
        present=tuple(names[index] for index in (*foes, *field.side(party=True))),
        on_last_hit=tuple(names[foe] for foe in foes if stunts.on_last_harm(field, foe)),
        record=field.battle.stunts,
    )


def stunt_choice(game: DnaGame, stunt: Stunt) -> Choice:
    field = with_edges(game)
    unit, ours = field.pieces[field.actor].unit, field.pieces[stunts.aimed_at(field, stunt)[0]].party
    helps = [*([stunt.using] if stunt.using else []), *(["a clever idea"] if stunt.clever else [])]
    edges = [*field.edges[field.actor], *((name, 1) for name in helps)]
    sources = tuple(f"{name}: {'easier' if value > 0 else 'harder'}" for name, value in edges)
    wins = "{} free, and in a better spot" if stunt.effect is Effect.MOVE and ours else WINS[stunt.effect]
    return Choice(
        command=stunt,
        label=stunt.intent,
        verb="stunt",
        who=unit.name,
        bet=replace(bet_on(unit.tier, stunts.stunt_task(field, stunt)), sources=sources),
        note=wins.format(stunt.target),
        risk=f"{unit.name} caught in the open",
    )
