"""What each action does to the field, once any roll for it has succeeded (7.4)."""

from collections.abc import Callable, Iterable

from solo_engine.core.stunts import Effect
from solo_engine.core.values import replace
from solo_engine.games.dunes.rules.combat import Combat, other
from solo_engine.games.dunes.rules.fight import Fighter, Manoeuvre, Result, Side
from solo_engine.games.dunes.rules.foes import FOE_TRAITS, Row
from solo_engine.games.dunes.rules.powers import PEAK_PROMINENCE, Feat, suits

MINOR_FOE_HITS = 2


def _support(combat: Combat, ally: int) -> None:
    combat.change(ally, supported=True)
    combat.tell("supported", combat.actor, ally)


def sealed(manoeuvres: Iterable[Manoeuvre]) -> bool:
    """A fight that names its own way to break a barrier allows no other."""
    return any(manoeuvre.does is Effect.BREAK for manoeuvre in manoeuvres)


def barriers(foe: Fighter) -> list[str]:
    return [name for name in foe.traits if FOE_TRAITS[name].ended_by_impose]


def _impose(combat: Combat, foe: int) -> None:
    combat.change(foe, imposed=True)
    combat.tell("imposed", combat.actor, foe)
    if not sealed(combat.manoeuvres):
        _break(combat, foe, barriers(combat.fighters[foe]))
    _cancel(combat, foe)


def _cancel(combat: Combat, foe: int) -> None:
    """★ A foe whose announced move is cancelled loses the turn that it meant to spend on it."""
    if intent := combat.fighters[foe].intent:
        combat.change(foe, intent=None, intent_target=None, stunned=True)
        combat.tell("cancelled", foe, text=intent.name)


def breakable(combat: Combat, foe: int) -> list[str]:
    return [name for name in combat.fighters[foe].traits if FOE_TRAITS[name].breakable]


def _break(combat: Combat, foe: int, traits: list[str]) -> None:
    for trait in traits:
        combat.change(foe, traits=tuple(name for name in combat.fighters[foe].traits if name != trait))
        combat.tell("broken", foe, text=trait)


def _defend(combat: Combat, _: int) -> None:
    combat.change(combat.actor, defending=True)
    combat.tell("defend", combat.actor)


def _shield(combat: Combat, ally: int) -> None:
    combat.change(combat.actor, shielding=ally)
    combat.tell("shield", combat.actor, ally)


def _change_rows(combat: Combat, ally: int) -> None:
    _cross(combat, [combat.actor, ally] if ally >= 0 else [combat.actor])


def _cross(combat: Combat, movers: list[int]) -> None:
    for index in movers:
        row = other(combat.fighters[index].row)
        combat.change(index, row=row)
        combat.tell("move", index, text=row)
    for index, fighter in enumerate(combat.fighters):
        ward = fighter.shielding
        if ward is not None and fighter.row is Row.BACK and combat.fighters[ward].row is Row.FRONT:
            combat.change(index, shielding=None)


def _scatter(combat: Combat) -> None:
    for foe in combat.standing(Side.FOES):
        if combat.fighters[foe].minion:
            combat.wound(foe, combat.fighters[foe].hits)


def bring_about(combat: Combat, effect: Effect, target: int) -> None:
    """What a manoeuvre or a stunt wins (7.4E)."""
    match effect:
        case Effect.WOUND:
            combat.wound(target)
        case Effect.SCATTER:
            _scatter(combat)
        case Effect.STUN:
            _cancel(combat, target)
            combat.change(target, stunned=True)
            combat.tell("stunned", target)
        case Effect.DISARM:
            combat.change(target, disarmed=True)
            combat.tell("disarmed", target)
        case Effect.BREAK:
            _break(combat, target, breakable(combat, target))
        case Effect.MOVE:
            _cross(combat, [target])
        case Effect.SHIELD:
            combat.change(target, covered=True)
            combat.tell("covered", target)


def _manoeuvre(combat: Combat, number: int) -> None:
    manoeuvre = combat.manoeuvres[number]
    combat.manoeuvred += (number,)
    combat.tell("manoeuvred", combat.actor, text=manoeuvre.text)
    for foe in combat.standing(Side.FOES) if manoeuvre.does is Effect.BREAK else [combat.leader()]:
        bring_about(combat, manoeuvre.does, foe)


def _reach(combat: Combat, _: int) -> None:
    combat.steps += 1
    combat.tell("nearer", combat.actor, text=str(combat.steps))


def feat_against(combat: Combat, target: int, user: int | None = None) -> Feat:
    """★ What a hero's power would do to this foe, within the power's own limits. By default it is the actor's."""
    user = combat.actor if user is None else user
    hero, foe = combat.heroes[user], combat.fighters[target]
    feats = hero.power.showdown if combat.terms.social else hero.power.fight
    if not hero.power_ready or (hero.power.foiled_by == "wary" and foe.wary) or not suits(hero.branch, foe.tags):
        return Feat.NONE
    if hero.power.needs_reach and target not in combat.in_reach(user):
        return Feat.NONE
    if breakable(combat, target) and Feat.BREAK in feats:
        return Feat.BREAK
    if barriers(foe):
        return Feat.NONE
    if foe.minion and foe.max_hits <= MINOR_FOE_HITS and Feat.ROUT in feats:
        return Feat.ROUT
    if combat.spare_hits(target) and (Feat.WOUND in feats or (feats and hero.prominence >= PEAK_PROMINENCE)):
        return Feat.WOUND
    return Feat.BREAK if foe.intent and Feat.BREAK in feats else Feat.NONE


def power_hits(combat: Combat, target: int, user: int) -> int:
    """★ At its peak a power takes 2 Hits, if the foe has 4 or more left."""
    peak = combat.heroes[user].prominence >= PEAK_PROMINENCE
    return 2 if peak and combat.fighters[target].hits >= 4 else 1


def use_power(combat: Combat, target: int, user: int) -> None:
    hero, feat = combat.heroes[user], feat_against(combat, target, user)
    peak = hero.prominence >= PEAK_PROMINENCE
    combat.heroes[user] = replace(hero, power_ready=False)
    combat.tell("power", user, target, hero.power.name)
    if feat is Feat.ROUT and peak:
        _scatter(combat)
    elif feat is Feat.ROUT:
        combat.wound(target, MINOR_FOE_HITS)
    elif feat is Feat.WOUND:
        combat.wound(target, power_hits(combat, target, user))
    elif traits := breakable(combat, target):
        _break(combat, target, traits if peak else traits[:1])
    else:
        _cancel(combat, target)
    for foe in combat.standing(Side.FOES) if peak else ():
        _cancel(combat, foe)


def _leave(result: Result) -> Callable[[Combat, int], None]:
    return lambda combat, _: setattr(combat, "left", result)


EFFECTS: dict[str, Callable[[Combat, int], None]] = {
    "support": _support,
    "impose": _impose,
    "defend": _defend,
    "shield": _shield,
    "move": _change_rows,
    "swap": _change_rows,
    "manoeuvre": _manoeuvre,
    "reach": _reach,
    "power": lambda combat, foe: use_power(combat, foe, combat.actor),
    "flee": _leave(Result.FLED),
    "way_out": _leave(Result.WAY_OUT),
    "yield": _leave(Result.YIELDED),
    "parley": _leave(Result.DEAL),
}
