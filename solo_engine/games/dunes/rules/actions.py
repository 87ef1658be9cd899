"""What a hero may do on a turn, the odds of each, and the roll for it (7.4)."""

from collections.abc import Iterator
from fractions import Fraction

from solo_engine.core.stunts import Effect
from solo_engine.games.dunes.rules.blows import attack, hit_chance, impose_tn, modifiers_for, roll_against
from solo_engine.games.dunes.rules.checks import TARGET_NUMBERS, chance
from solo_engine.games.dunes.rules.combat import Combat, other
from solo_engine.games.dunes.rules.deeds import EFFECTS, breakable, feat_against, use_power
from solo_engine.games.dunes.rules.fight import Action, Side
from solo_engine.games.dunes.rules.foes import Row
from solo_engine.games.dunes.rules.stunts import parley_tn, weakness, why_no_parley


def available(combat: Combat) -> Iterator[Action]:
    index = combat.actor
    row = combat.fighters[index].row
    foes = combat.standing(Side.FOES)
    allies = [ally for ally in combat.able_heroes() if ally != index]
    yield from (Action("attack", foe) for foe in combat.in_reach(index))
    if combat.terms.reach:
        yield Action("reach")
    pointless = {
        Effect.WOUND: not combat.spare_hits(combat.leader()),
        Effect.SCATTER: not any(combat.fighters[foe].minion for foe in foes),
        Effect.BREAK: not any(breakable(combat, foe) for foe in foes),
    }
    untried = [(n, each) for n, each in enumerate(combat.manoeuvres) if n not in combat.manoeuvred]
    yield from (Action("manoeuvre", n) for n, each in untried if not pointless.get(each.does))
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
    if not combat.heroes[index].companion:
        yield from orders(combat)
        yield from _ways_to_end(combat)


def orders(combat: Combat) -> Iterator[Action]:
    """★ A companion's power may be ordered. Minions are alike to it, so only the first is offered."""
    for ally in combat.able_heroes():
        if combat.heroes[ally].companion and combat.fighters[ally].standing:
            foes = [foe for foe in combat.standing(Side.FOES) if feat_against(combat, foe, ally)]
            yield from (Action("order", foe, ally) for foe in foes if not combat.fighters[foe].minion)
            yield from [Action("order", foe, ally) for foe in foes if combat.fighters[foe].minion][:1]


def _ways_to_end(combat: Combat) -> Iterator[Action]:
    if not why_no_parley(combat):
        yield Action("parley")
    if combat.terms.escape:
        yield Action("way_out" if losing(combat) else "flee")
    yield Action("yield")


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
        case "parley":
            return parley_tn(combat)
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


def _give_order(combat: Combat, action: Action) -> None:
    """Minor speech is free (7.2). ★ The companion acts at once, in place of their next turn."""
    use_power(combat, action.target, action.ally)
    combat.change(action.ally, acted_early=True)
    if not combat.result():
        if not combat.standing(Side.FOES):
            combat.deploy()
        combat.close_ranks(Side.FOES)


def take_hero_turn(combat: Combat, action: Action) -> None:
    if action.verb == "order":
        _give_order(combat, action)
        return
    effect = EFFECTS.get(action.verb)
    if action.verb == "parley":
        combat.parley_from = weakness(combat) + 1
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
