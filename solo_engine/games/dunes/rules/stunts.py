"""★ A player's own idea in a fight, and a parley (7.4E)."""

from solo_engine.core.stunts import Effect, Stunt
from solo_engine.games.dunes.rules.blows import attack, impose_tn, modifiers_for, roll_against
from solo_engine.games.dunes.rules.checks import TARGET_NUMBERS, Modifiers
from solo_engine.games.dunes.rules.combat import Combat, other
from solo_engine.games.dunes.rules.deeds import barriers, breakable, bring_about, sealed
from solo_engine.games.dunes.rules.fight import Side
from solo_engine.games.dunes.rules.foes import Row

STEP = 2


def targets(combat: Combat) -> dict[Effect, list[int]]:
    """Each effect that would change something, and whom it may be aimed at, leaders and wards first."""
    fighters = combat.fighters
    foes = sorted(combat.standing(Side.FOES), key=lambda foe: (fighters[foe].minion, -fighters[foe].max_hits))
    allies = sorted(combat.standing(Side.PARTY), key=lambda ally: (not fighters[ally].ward, fighters[ally].hits))
    found = {
        Effect.WOUND: [foe for foe in foes if combat.spare_hits(foe) and not barriers(fighters[foe])],
        Effect.SCATTER: [foe for foe in foes if fighters[foe].minion],
        Effect.STUN: [foe for foe in foes if not fighters[foe].stunned],
        Effect.DISARM: [foe for foe in foes if not fighters[foe].disarmed],
        Effect.BREAK: [foe for foe in foes if breakable(combat, foe) and not sealed(combat.manoeuvres)],
        Effect.MOVE: [each for each in (*foes, *allies) if _can_cross(combat, each)],
        Effect.SHIELD: [ally for ally in allies if not fighters[ally].covered],
    }
    return {effect: each for effect, each in found.items() if each}


def _can_cross(combat: Combat, index: int) -> bool:
    """There is room, and someone is left to hold the front."""
    fighter = combat.fighters[index]
    holding = [i for i in combat.standing(fighter.side, Row.FRONT) if i != index and not combat.fighters[i].ward]
    return combat.has_room(index, other(fighter.row)) and bool(holding)


def target_of(combat: Combat, stunt: Stunt) -> int:
    return next((i for i in targets(combat)[stunt.effect] if combat.fighters[i].name == stunt.target), combat.leader())


def opponent(combat: Combat, stunt: Stunt) -> int:
    """The foe that a stunt is rolled against: its target, or else the leader."""
    target = target_of(combat, stunt)
    return target if combat.fighters[target].side is Side.FOES else combat.leader()


def stunt_tn(combat: Combat, stunt: Stunt) -> int:
    """The foe's Impose TN, a step easier with a thing or a detail of the place."""
    tn = impose_tn(combat.fighters[opponent(combat, stunt)].might)
    return tn - STEP if stunt.using else tn


def stunt_modifiers(combat: Combat, stunt: Stunt) -> Modifiers:
    return modifiers_for(combat, combat.actor, "stunt", opponent(combat, stunt))


def provokes(stunt: Stunt) -> bool:
    """Whether failing gives the foe a free attack. Any other failure gives it +1 on its next action."""
    return stunt.effect in (Effect.WOUND, Effect.SCATTER)


def take_stunt(combat: Combat, stunt: Stunt) -> None:
    target, foe = target_of(combat, stunt), opponent(combat, stunt)
    combat.tell("tries", combat.actor, text=stunt.intent)
    won = roll_against(combat, "stunt", stunt_tn(combat, stunt), foe)
    combat.stunts = combat.stunts.after(stunt, won=won)
    combat.end_action()
    if won:
        bring_about(combat, stunt.effect, target)
    elif provokes(stunt):
        attack(combat, foe, combat.actor)
    else:
        combat.change(foe, supported=True)
        combat.tell("supported", combat.actor, foe)
    combat.next_turn()


def weakness(combat: Combat) -> int:
    """How many thirds of their Hits the foes have lost."""
    foes = [fighter for fighter in combat.fighters if fighter.side is Side.FOES]
    most = sum(foe.max_hits for foe in foes)
    return 3 * (most - sum(foe.hits for foe in foes)) // most


def why_no_parley(combat: Combat) -> str:
    if combat.terms.no_parley:
        return combat.terms.no_parley
    if "mindless" in combat.fighters[combat.leader()].tags:
        return "There is no mind there to bargain with."
    return "They will not listen again until they are weaker." if weakness(combat) < combat.parley_from else ""


def parley_tn(combat: Combat) -> int:
    """A step above the leader's Impose TN, and a step easier for each third of their Hits that the foes have lost."""
    tn = impose_tn(combat.fighters[combat.leader()].might) + STEP * (1 - weakness(combat))
    return min(tn, max(TARGET_NUMBERS.values()))
