"""A foe's turn: attack a hero in reach, or make the special move announced a turn ago (7.5)."""

from collections.abc import Callable
from functools import partial

from solo_engine.core.dice import draw
from solo_engine.games.dunes.rules.blows import attack, impose_tn, roll_against, shield_of
from solo_engine.games.dunes.rules.combat import Combat
from solo_engine.games.dunes.rules.fight import Fighter, Side
from solo_engine.games.dunes.rules.foes import Row, Special, shape

MENDED_HITS = 2


def take_foe_turn(combat: Combat) -> None:
    index = combat.actor
    foe = combat.fighters[index]
    if shape(foe.traits).regrows:
        if not foe.hurt and foe.hits < foe.max_hits:
            combat.change(index, hits=foe.hits + 1)
            combat.tell("regrows", index)
        combat.change(index, hurt=False)
    if foe.stunned:
        combat.change(index, stunned=False)
        combat.tell("reels", index)
    elif foe.intent:
        combat.tell("special", index, text=foe.intent.name)
        SPECIAL_MOVES[foe.intent.does](combat)
        combat.change(index, intent=None, intent_target=None)
    elif foe.moves and foe.moves[0].sudden and not foe.moves_made:
        combat.change(index, moves_made=1)
        combat.tell("special", index, text=foe.moves[0].name)
        SPECIAL_MOVES[foe.moves[0].does](combat)
    else:
        _strike(combat)
        if foe.moves and not combat.result():
            _announce(combat)
    combat.end_action()
    combat.next_turn()


def _strike(combat: Combat) -> None:
    struck: list[int] = []
    for _ in range(shape(combat.fighters[combat.actor].traits).targets):
        if combat.result():
            return
        combat.close_ranks(Side.PARTY)
        reach = combat.in_reach(combat.actor)
        struck.append(draw(combat.table.dice, [index for index in reach if index not in struck] or reach))
        attack(combat, combat.actor, struck[-1])


def _announce(combat: Combat) -> None:
    foe = combat.fighters[combat.actor]
    move = foe.moves[foe.moves_made % len(foe.moves)]
    if move.does is Special.RALLY and len(combat.standing(Side.FOES)) == 1:
        combat.change(combat.actor, moves_made=foe.moves_made + 1)
        return
    combat.close_ranks(Side.PARTY)
    target = draw(combat.table.dice, combat.in_reach(combat.actor)) if move.does is Special.CRUSH else None
    combat.change(combat.actor, intent=move, intent_target=target, moves_made=foe.moves_made + 1)
    first_time = foe.moves_made < len(foe.moves)
    combat.tell("announces", combat.actor, target, move.tell if move.tell and first_time else f"{move.name}.")


def _attack_row(row: Row, combat: Combat) -> None:
    for target in combat.standing(Side.PARTY, row) or combat.standing(Side.PARTY):
        if combat.fighters[target].hits and not combat.result():
            attack(combat, combat.actor, target)


def _roar(combat: Combat) -> None:
    for target in combat.standing(Side.PARTY, Row.FRONT):
        if combat.hero(target) and roll_against(combat, "impose", impose_tn(combat.fighters[target].might)):
            combat.change(target, imposed=True)
            combat.tell("imposed", combat.actor, target)


def _rally(combat: Combat) -> None:
    for ally in combat.standing(Side.FOES):
        if ally != combat.actor:
            combat.change(ally, supported=True)
            combat.tell("supported", combat.actor, ally)


def _target_in_reach(combat: Combat, foe: int) -> int | None:
    target = combat.fighters[foe].intent_target
    return target if target is not None and target in combat.in_reach(foe) else None


def crush_hits(foe: Fighter) -> int:
    """★ A crush is worth one Hit more than all the attacks that it replaces."""
    return shape(foe.traits).targets + 1


def crushed(combat: Combat, foe: int) -> int | None:
    """★ A crush lands with no roll, unless its target has Defended, is Shielded or has left the foe's reach."""
    target = _target_in_reach(combat, foe)
    if target is None or combat.fighters[target].defending or shield_of(combat, target) != target:
        return None
    return target


def _crush(combat: Combat) -> None:
    target = _target_in_reach(combat, combat.actor)
    if target is None:
        combat.tell("wasted", combat.actor)
    elif crushed(combat, combat.actor) is None:
        attack(combat, combat.actor, target)
    else:
        combat.wound(target, crush_hits(combat.fighters[combat.actor]))


def _mend(combat: Combat) -> None:
    foe = combat.fighters[combat.actor]
    combat.change(combat.actor, hits=min(foe.max_hits, foe.hits + MENDED_HITS))
    combat.tell("mends", combat.actor, text=str(combat.fighters[combat.actor].hits))


SPECIAL_MOVES: dict[Special, Callable[[Combat], None]] = {
    Special.SWEEP: partial(_attack_row, Row.FRONT),
    Special.VOLLEY: partial(_attack_row, Row.BACK),
    Special.ROAR: _roar,
    Special.RALLY: _rally,
    Special.CRUSH: _crush,
    Special.MEND: _mend,
}
