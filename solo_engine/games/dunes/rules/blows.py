"""The rolls of a fight: the opposed attack and its defence, and rolls against a TN (7.4)."""

from fractions import Fraction
from functools import cache

from solo_engine.core.dice import Dice, odds
from solo_engine.core.table import Question
from solo_engine.games.dunes.rules.checks import Modifiers, flat, roll_check
from solo_engine.games.dunes.rules.combat import Combat
from solo_engine.games.dunes.rules.fight import Blow, Side
from solo_engine.games.dunes.rules.foes import FOE_TRAITS, Row, shape
from solo_engine.games.dunes.rules.items import helping
from solo_engine.games.dunes.rules.spending import Spent, offer_token, spend_token


def modifiers_for(combat: Combat, index: int, use: str, against: int | None = None) -> Modifiers:
    fighter, hero = combat.fighters[index], combat.hero(index)
    acting = use != "defence"
    dreaded = (f for f in combat.fighters if f.traits and shape(f.traits).field_penalty)
    penalties = [f.name for f in dreaded if f.standing and f is not fighter]
    if acting and fighter.imposed:
        penalties.append("imposed on")
    if fighter.disarmed and use in ("melee", "ranged"):
        penalties.append("disarmed")
    if use == "ranged":
        penalties.append("back row")
    if combat.round == 1 and combat.terms.surprised is fighter.side:
        penalties.append("ambushed")
    bonuses = ["supported"] if acting and fighter.supported else []
    for name, value in combat.edges.get(index, ()) if acting else ():
        (bonuses if value > 0 else penalties).append(name)
    return Modifiers(
        (("Prominence" if hero else "Danger", fighter.might),),
        helping(hero.items, (use,), _tags(combat, against)) if hero and hero.items else (),
        tuple(bonuses),
        tuple(penalties),
    )


def _tags(combat: Combat, foe: int | None) -> tuple[str, ...]:
    return combat.terms.tags + (combat.fighters[foe].tags if foe is not None else ())


def immunity(combat: Combat, attacker: int, target: int) -> str | None:
    """The trait that makes this attack useless, if one does."""
    for name in combat.fighters[target].traits:
        trait, hero = FOE_TRAITS[name], combat.hero(attacker)
        if not trait.immune or (trait.unless_supported and combat.fighters[attacker].supported):
            continue
        if trait.mortal_at_last and not combat.spare_hits(target):
            continue
        if not hero or not any(name in item.pierces and item.works(_tags(combat, target)) for item in hero.items):
            return name
    return None


def lands(attack_total: int, defence_total: int) -> bool:
    """The attacker must win, so a tie goes to the defender."""
    return attack_total > defence_total


def opposed(attack_dice: Dice, attack: Modifiers, defence_dice: Dice, defence: Modifiers) -> tuple[int, int, bool]:
    faces = attack_dice(9), defence_dice(9)
    return *faces, lands(faces[0] + attack.total, faces[1] + defence.total)


@cache
def _hit_chance(attack: int, defence: int) -> Fraction:
    return odds(lambda dice: opposed(dice, flat(attack), dice, flat(defence))[2]).get(True, Fraction())


def stances(combat: Combat, attacker: int, defender: int) -> tuple[Modifiers, Modifiers]:
    use = "melee" if combat.fighters[attacker].row is Row.FRONT else "ranged"
    return modifiers_for(combat, attacker, use, defender), modifiers_for(combat, defender, "defence", attacker)


def hit_chance(combat: Combat, attacker: int, target: int) -> Fraction:
    if immunity(combat, attacker, target):
        return Fraction()
    return _hit_chance(*(each.total for each in stances(combat, attacker, target)))


def shield_of(combat: Combat, target: int) -> int:
    """Who rolls the defence, and takes the Hit."""
    return next((i for i, f in enumerate(combat.fighters) if f.shielding == target and f.hits), target)


def _judged(blow: Blow, faces: tuple[int, ...], attack: Modifiers, defence: Modifiers) -> Blow:
    totals = faces[0] + attack.total, faces[-1] + defence.total
    return Blow(blow.who, blow.target, faces, attack, defence, *totals, lands(*totals), blow.by_party, blow.shielded)


def attack(combat: Combat, attacker: int, target: int, hits: int = 1) -> None:
    if trait := immunity(combat, attacker, target):
        combat.tell("immune", attacker, target, trait)
        return
    table, defender = combat.table, shield_of(combat, target)
    by_party = combat.fighters[attacker].side is Side.PARTY
    offence, defence = stances(combat, attacker, defender)
    dice = (table.player_dice, table.dice) if by_party else (table.dice, table.player_dice)
    first, second, hit = opposed(dice[0], offence, dice[1], defence)
    names = combat.fighters[attacker].name, combat.fighters[defender].name
    shielded = combat.fighters[target].name if defender != target else ""
    totals = first + offence.total, second + defence.total
    blow = Blow(*names, (first, second), offence, defence, *totals, hit, by_party, shielded)
    if by_party and not hit:
        blow = _press(combat, attacker, defender, blow)
    elif hit and not by_party:
        blow = _parry(combat, defender, blow, hits)
    table.log(blow)
    if blow.hit:
        combat.wound(defender, hits)


def _press(combat: Combat, attacker: int, defender: int, blow: Blow) -> Blow:
    """A hero has missed. A companion saves its tokens for a leader."""
    hero, foe = combat.heroes[attacker], combat.fighters[defender]
    if hero.tokens and not (hero.companion and foe.minion):
        mended = _judged(blow, blow.faces, blow.attack.with_token(), blow.defence)
        if mended.hit and _spends_token(combat, attacker, blow):
            return mended
    if foe.hits == 1 and not foe.minion and _hexes(combat, attacker, blow):
        return _judged(blow, (*blow.faces, combat.table.dice(9)), blow.attack, blow.defence.with_reroll())
    return blow


def _parry(combat: Combat, defender: int, blow: Blow, hits: int) -> Blow:
    """A hero is hit. Spending is offered only for a last Hit, unless the player has opted in."""
    fighter, hero = combat.fighters[defender], combat.hero(defender)
    if fighter.defending:
        blow = _judged(blow, (*blow.faces, combat.table.player_dice(9)), blow.attack, blow.defence.with_reroll())
    if not hero or not blow.hit or not (fighter.hits <= hits or (combat.guard_all and not hero.companion)):
        return blow
    mended = _judged(blow, blow.faces, blow.attack, blow.defence.with_token())
    if hero.tokens and not mended.hit and _spends_token(combat, defender, blow):
        return mended
    if _hexes(combat, defender, blow):
        return _judged(blow, (combat.table.dice(9), *blow.faces[1:]), blow.attack.with_reroll(), blow.defence)
    return blow


def _spends_token(combat: Combat, index: int, blow: Blow) -> bool:
    hero = combat.heroes[index]
    if not (hero.companion or combat.table.agrees(Question("token", hero.name), blow)):
        return False
    combat.heroes[index] = spend_token(combat.table, hero)
    return True


def _hexes(combat: Combat, index: int, blow: Blow) -> bool:
    """The Sandcurse Amulet: the other side re-rolls its success, at -1."""
    hero = combat.heroes[index]
    item = next((item for item in hero.items if item.hexes and item.works(combat.terms.tags)), None)
    if not item or not (hero.companion or combat.table.agrees(Question("hex", hero.name, about=item.name), blow)):
        return False
    combat.heroes[index] = hero.using(item)
    combat.table.log(Spent(hero.name, item.name))
    return True


def impose_tn(might: int) -> int:
    """★ TN 6 against Danger 0 or 1, and two more for each two above."""
    return 6 + 2 * min(3, might // 2)


def roll_against(combat: Combat, use: str, tn: int, against: int | None = None) -> bool:
    """The actor rolls d9 + Prominence (or Danger) against a TN, criticals and all."""
    index, table = combat.actor, combat.table
    hero, modifiers = combat.hero(index), modifiers_for(combat, index, use, against)
    check = roll_check(table.player_dice if hero else table.dice, modifiers, tn, combat.fighters[index].name)
    if hero:
        combat.heroes[index], check = offer_token(table, hero, check, unasked=hero.companion)
    table.log(check)
    return check.success
