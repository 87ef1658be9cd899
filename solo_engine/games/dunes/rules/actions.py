"""What a hero may do on a turn, the odds of each, and the roll for it (7.4)."""

from collections.abc import Iterator
from fractions import Fraction

from solo_engine.games.dunes.rules.blows import attack, hit_chance, impose_tn, modifiers_for, roll_against
from solo_engine.games.dunes.rules.checks import TARGET_NUMBERS, chance
from solo_engine.games.dunes.rules.combat import Combat, other
from solo_engine.games.dunes.rules.deeds import EFFECTS, breakable, feat_against
from solo_engine.games.dunes.rules.fight import Action, Effect, Side
from solo_engine.games.dunes.rules.foes import Row


def available(combat: Combat) -> Iterator[Action]:
    index = combat.actor
    row = combat.fighters[index].row
    foes = combat.standing(Side.FOES)
    allies = [ally for ally in combat.able_heroes() if ally != index]
    yield from (Action("attack", foe) for foe in combat.in_reach(index))
    if combat.terms.reach:
        yield Action("reach")
    pointless = {
        Effect.SCATTER: not any(combat.fighters[foe].minion for foe in foes),
        Effect.BREAK: not any(breakable(combat, foe) for foe in foes),
    }
    yield from (Action("manoeuvre", n) for n, each in enumerate(combat.manoeuvres) if not pointless.get(each.does))
    yield from (Action("impose", foe) for foe in foes)
    yield from (Action("support", ally) for ally in allies or [index])
    yield Action("defend")
    shielded = combat.standing(Side.PARTY, Row.BACK if row is Row.BACK else None)
    yield from (Action("shield", ally) for ally in shielded if ally != index)
    across = [ally for ally in allies if combat.fighters[ally].row is not row]
    if combat.has_room(index, other(row)) and len(across) < len(allies) + (row is Row.BACK):
        yield Action("move")
    yield from (Action("swap", ally) for ally in across)
    yield from (Action("power", foe) for foe in foes if feat_against(combat, foe))
    if combat.terms.escape:
        yield Action("way_out" if losing(combat) else "flee")


def losing(combat: Combat) -> bool:
    """★ Down to a third of the party's Hits, and with fewer than the foes (7.6)."""
    party = combat.fighters[: len(combat.heroes)]
    hits = sum(fighter.hits for fighter in party)
    foes = sum(fighter.hits for fighter in combat.fighters if fighter.side is Side.FOES)
    return hits * 3 <= sum(fighter.max_hits for fighter in party) and hits < foes


def target_number(combat: Combat, action: Action) -> int | None:
    match action.verb:
        case "support":
            return TARGET_NUMBERS["hard" if combat.terms.harsh else "normal"]
        case "impose":
            return impose_tn(combat.fighters[action.target].might)
        case "manoeuvre":
            return TARGET_NUMBERS[combat.manoeuvres[action.target].difficulty]
        case "reach" if combat.terms.reach:
            return TARGET_NUMBERS[combat.terms.reach.difficulty]
    return None


def _foe_faced(action: Action) -> int | None:
    return action.target if action.verb == "impose" else None


def odds_of(combat: Combat, action: Action) -> Fraction | None:
    if action.verb == "attack":
        return hit_chance(combat, combat.actor, action.target)
    tn = target_number(combat, action)
    return chance(modifiers_for(combat, combat.actor, action.verb, _foe_faced(action)), tn) if tn else None


def take_hero_turn(combat: Combat, action: Action) -> None:
    effect = EFFECTS.get(action.verb)
    if action.verb == "attack":
        attack(combat, combat.actor, action.target)
    elif tn := target_number(combat, action):
        if action.verb == "manoeuvre":
            combat.tell("tries", combat.actor, text=combat.manoeuvres[action.target].name)
        else:
            combat.tell(action.verb, combat.actor, action.target if action.target >= 0 else None)
        if not roll_against(combat, action.verb, tn, _foe_faced(action)):
            effect = None
    combat.end_action()  # before the effect, so that Support for yourself outlasts this action
    if effect:
        effect(combat, action.target)
    combat.next_turn()
