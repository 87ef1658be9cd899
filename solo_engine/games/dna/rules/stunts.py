"""★ A player's own idea in a battle. It is the unit's significant action."""

from solo_engine.core.stunts import Effect, Stunt
from solo_engine.core.values import replace
from solo_engine.games.dna.rules.battle import Footing, Ground
from solo_engine.games.dna.rules.charts import BETTER_SPOT
from solo_engine.games.dna.rules.field import Field
from solo_engine.games.dna.rules.ladder import PASSES, Result, Task, eased, task_against, tiers_above
from solo_engine.games.dna.rules.tasks import expose, follow_through, own_edge, roll_for, step_out

SHELTER = Ground(name="shelter", gives=Footing.COVER)


def on_last_harm(field: Field, foe: int) -> bool:
    """Only an attack finishes a leader."""
    return field.pieces[foe].unit.leader and field.pieces[foe].unit.left == 1


def targets(field: Field) -> dict[Effect, list[int]]:
    """Each effect that would change something, and whom it may be aimed at, leaders and the worst hurt first."""
    pieces, tier = field.pieces, field.pieces[field.actor].unit.tier
    foes = sorted(field.side(party=False), key=lambda foe: not pieces[foe].unit.leader)
    allies = sorted(field.side(party=True), key=lambda ally: pieces[ally].unit.left)
    found = {
        Effect.WOUND: [foe for foe in foes if not on_last_harm(field, foe)],
        Effect.SCATTER: [i for i in foes if not pieces[i].unit.leader and tiers_above(tier, pieces[i].unit.tier) > 0],
        Effect.STUN: [foe for foe in foes if not pieces[foe].stunned],
        Effect.DISARM: [foe for foe in foes if not pieces[foe].disarmed and not pieces[foe].ticks],
        Effect.BREAK: [foe for foe in foes if pieces[foe].ground],
        Effect.MOVE: [*(foe for foe in foes if not pieces[foe].exposed), *allies],
        Effect.SHIELD: [ally for ally in allies if not pieces[ally].has(Footing.COVER)],
    }
    if pieces[field.actor].stuck:
        return {Effect.MOVE: [field.actor]}
    return {effect: each for effect, each in found.items() if each}


def aimed_at(field: Field, stunt: Stunt) -> list[int]:
    possible = targets(field)[stunt.effect]
    named = [index for index in possible if field.pieces[index].unit.name == stunt.target]
    return possible if stunt.effect is Effect.SCATTER else named[:1]


def stunt_task(field: Field, stunt: Stunt) -> Task:
    """As hard as an attack on its target, and Hard against many. A thing or a clever idea makes it easier."""
    actor, target = field.pieces[field.actor], field.pieces[aimed_at(field, stunt)[0]]
    task = Task.STANDARD if target.party else task_against(actor.unit.tier, target.unit.tier)
    edge = own_edge(field) + bool(stunt.using) + stunt.clever
    return eased(Task.HARD if stunt.effect is Effect.SCATTER else task, edge)


def take_stunt(field: Field, stunt: Stunt) -> None:
    aimed, task = aimed_at(field, stunt), stunt_task(field, stunt)
    field.tell("objective", field.actor, text=stunt.intent)
    step_out(field)
    roll = roll_for(field, task)
    won = roll.result in PASSES
    field.battle = replace(field.battle, stunts=field.battle.stunts.after(stunt, won=won))
    for target in aimed if won else ():
        _bring_about(field, stunt.effect, target)
    if roll.result is Result.FAILURE or roll.result is Result.CRITICAL_FAIL:
        expose(field, field.actor)
    follow_through(field, roll, None if field.pieces[aimed[0]].party else aimed[0])
    field.next_actor()


def _bring_about(field: Field, effect: Effect, target: int) -> None:
    match effect:
        case Effect.WOUND | Effect.SCATTER:
            field.harm(target, 1)
        case Effect.STUN:
            field.change(target, stunned=True)
            field.tell("stunned", target)
        case Effect.DISARM:
            field.change(target, disarmed=True)
            field.tell("disarmed", target)
        case Effect.SHIELD:
            field.change(target, ground=SHELTER, exposed=False)
            field.tell("sheltered", target)
        case Effect.MOVE if field.pieces[target].party:
            field.change(target, ground=BETTER_SPOT, stuck=False, exposed=False)
            field.tell("takes", target, text=BETTER_SPOT.name)
        case Effect.MOVE | Effect.BREAK:
            expose(field, target)
