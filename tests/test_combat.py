"""Chapter 7, on scripted dice."""

from dataclasses import replace
from fractions import Fraction

import pytest

from solo_engine.games.dunes.rules.actions import odds_of, target_number
from solo_engine.games.dunes.rules.fight import Action, Blow, Effect, Manoeuvre, Reach, Result, Side
from solo_engine.games.dunes.rules.foes import Foe, Move, Rank, Row, Special, scale
from solo_engine.games.dunes.rules.items import BOOK_ITEMS
from solo_engine.games.dunes.rules.powers import Branch
from tests.support.fights import Bout, foe, hero


def blows(events):
    return [event for event in events if isinstance(event, Blow)]


def announcing(special, heroes=None, *others):
    """A bout in which the boss has just announced this move."""
    bout = Bout(heroes or [hero()], [foe("Boss", moves=(Move(name="It", does=special),)), *others])
    for _ in bout.combat.heroes:
        bout.do("defend")
    several = len(bout.combat.in_reach(bout.index("Boss"))) > 1
    bout.foe_acts(*[1] * several, 1, 9, *[1] * (several and special is Special.CRUSH))
    return bout


def test_tied_initiative_rolls_again():
    bout = Bout([hero()], [foe()], [2, 8, 2, 8, 3, 1])
    assert (bout["Hero"].initiative, bout["Foe"].initiative, bout.actor) == (28, 31, "Foe")


@pytest.mark.parametrize(("defence", "hits"), [(4, 2), (5, 3)])
def test_a_tie_goes_to_the_defender(defence, hits):
    bout = Bout([hero()], [foe()])
    assert odds_of(bout.combat, Action("attack", 1)) == Fraction(36, 81)
    bout.do("attack", "Foe", 5, defence)
    assert bout["Foe"].hits == hits


def test_front_reaches_front_and_back_reaches_all_at_minus_one():
    bout = Bout([hero(name) for name in "ABCD"], [foe(), foe("Archer", row=Row.BACK)])
    assert (bout.can("attack"), bout.can("move"), bout.can("shield")) == (["Foe"], ["move"], ["B", "C", "D"])
    for _ in "ABC":
        bout.do("defend")
    assert (bout.can("attack"), bout.can("move"), bout.can("shield")) == (["Foe", "Archer"], [], [])
    assert blows(bout.do("attack", "Archer", 5, 5))[0].attack_total == 5


def test_a_swap_costs_only_the_one_who_starts_it():
    bout = Bout([hero(name) for name in "ABCD"], [foe()])
    bout.do("swap", "D")
    assert (bout["A"].row, bout["D"].row, bout.index("D") in bout.combat.acted) == (Row.BACK, Row.FRONT, False)


def test_the_back_row_steps_up():
    bout = Bout([hero()], [foe(hits=1), foe("Archer", row=Row.BACK)])
    bout.do("attack", "Foe", 9, 1)
    assert bout["Archer"].row is Row.FRONT


@pytest.mark.parametrize(("reroll", "hits"), [(6, 2), (7, 3)])
def test_defend_rerolls_once_at_minus_one(reroll, hits):
    bout = Bout([hero()], [foe()])
    bout.do("defend")
    bout.foe_acts(6, 2, reroll)
    assert (bout["Hero"].hits, bout["Hero"].defending) == (hits, False)


def test_a_shield_takes_the_hit():
    bout = Bout([hero("A"), hero("B")], [foe()])
    bout.do("shield", "B")
    bout.do("attack", "Foe", 1, 9)
    bout.foe_acts(2, 9, 1)
    assert (bout["A"].hits, bout["B"].hits) == (2, 3)


def test_support_is_for_yourself_only_when_alone_and_harder_when_harsh():
    assert Bout([hero("A"), hero("B")], [foe()]).can("support") == ["B"]
    bout = Bout([hero()], [foe()], harsh=True)
    bout.do("support", "Hero", 6)
    assert not bout["Hero"].supported


@pytest.mark.parametrize(("danger", "tn"), list(enumerate([6, 6, 8, 8, 10, 10, 12, 12])))
def test_the_tn_of_impose(danger, tn):
    assert target_number(Bout([hero()], [foe(danger=danger)]).combat, Action("impose", 1)) == tn


def test_support_and_impose_never_touch_defence():
    bout = Bout([hero("A"), hero("B")], [foe()])
    bout.do("impose", "Foe", 8)
    assert blows(bout.do("attack", "Foe", 5, 5))[0].defence_total == 6
    assert blows(bout.foe_acts(1, 5, 5))[0].attack_total == 5


def test_an_ambush_lasts_one_round():
    bout = Bout([hero()], [foe()], surprised=Side.PARTY)
    assert blows(bout.do("attack", "Foe", 5, 5))[0].attack_total == 5
    assert blows(bout.foe_acts(1, 5))[0].defence_total == 5
    assert blows(bout.do("attack", "Foe", 5, 5))[0].attack_total == 6


def test_a_second_wave_rolls_initiative_on_arrival():
    bout = Bout([hero()], [foe(), foe("Late", arrives=2)])
    bout.do("defend")
    assert not bout["Late"].standing
    bout.foe_acts(1, 9, 4, 2)
    assert (bout["Late"].standing, bout["Late"].initiative) == (True, 42)


def test_on_defence_a_token_is_for_a_last_hit_unless_the_player_opts_in():
    def tokens_left(hits, guard_all=False):
        bout = Bout([hero(tokens=2, hits=hits)], [foe()])
        bout.combat.guard_all = guard_all
        bout.do("attack", "Foe", 1, 9)
        bout.foe_acts(6, 5)
        return bout.combat.heroes[0].tokens, bout["Hero"].hits

    assert [tokens_left(3), tokens_left(1), tokens_left(3, guard_all=True)] == [(2, 2), (1, 1), (1, 3)]


@pytest.mark.parametrize(("trait", "standing"), [("large", 4), ("huge", 2), ("hive", 3)])
def test_big_foes_leave_less_room(trait, standing):
    bout = Bout([hero()], [foe(traits=(trait,)), *(foe(name, 1) for name in "ABCDE")])
    assert sum(bout[name].standing for name in "ABCDE") == standing


def test_a_large_foe_strikes_two_targets():
    bout = Bout([hero("A"), hero("B")], [foe(traits=("large",))])
    bout.do("defend")
    bout.do("defend")
    assert [blow.target for blow in blows(bout.foe_acts(2, 1, 9, 1, 9))] == ["B", "A"]


def test_a_hive_regrows_only_when_left_alone():
    bout = Bout([hero()], [foe(traits=("hive",))])
    bout.do("attack", "Foe", 9, 1)
    bout.foe_acts(1, 9)
    assert bout["Foe"].hits == 2
    bout.do("defend")
    bout.foe_acts(1, 9)
    assert bout["Foe"].hits == 3


def test_one_impose_ends_a_barrier():
    bout = Bout([hero("A"), hero("B"), hero("C")], [foe(traits=("barrier",))])
    bout.do("attack", "Foe")
    bout.do("impose", "Foe", 8)
    bout.do("attack", "Foe", 9, 1)
    assert bout["Foe"].hits == 2


def test_a_scene_may_name_another_way_to_break_a_barrier():
    bout = Bout(
        [hero("A"), hero("B")], [foe(traits=("barrier",))], manoeuvres=[Manoeuvre(name="Ring", does=Effect.BREAK)]
    )
    bout.do("impose", "Foe", 8)
    assert bout["Foe"].traits
    bout.do("manoeuvre", 0, 5)
    assert not bout["Foe"].traits


def test_a_ghost_ignores_what_is_not_supported():
    bout = Bout([hero("A"), hero("B"), hero("C")], [foe(traits=("ghost",))])
    bout.do("attack", "Foe")
    bout.do("support", "C", 8)
    bout.do("attack", "Foe", 9, 1)
    assert bout["Foe"].hits == 2


def test_dread_weighs_on_everyone_but_its_source():
    bout = Bout([hero()], [foe("Master", traits=("dread",)), foe("Slave", 1)])
    blow = blows(bout.do("attack", "Master", 5, 5))[0]
    assert (blow.attack_total, blow.defence_total) == (5, 6)
    bout.foe_acts(1, 9)
    assert blows(bout.foe_acts(5, 9))[0].attack_total == 5


def test_impose_cancels_an_announced_move():
    bout = announcing(Special.CRUSH)
    bout.do("impose", "Boss", 8)
    bout.foe_acts()
    assert (bout["Hero"].hits, bout["Boss"].intent) == (3, None)


@pytest.mark.parametrize(("traits", "left"), [((), 3), (("twice",), 2), (("thrice",), 1)])
def test_a_crush_takes_one_hit_more_than_the_attacks_it_replaces(traits, left):
    boss = foe("Boss", traits=traits, moves=(Move(name="Stamp", does=Special.CRUSH),))
    bout = Bout([hero()], [boss])
    bout.combat.change(0, hits=5, max_hits=5)
    bout.combat.change(1, intent=boss.moves[0], intent_target=0)
    bout.do("attack", "Boss", 1, 9)
    bout.foe_acts()
    assert bout["Hero"].hits == left


def test_a_crush_needs_no_roll_unless_met():
    bout = announcing(Special.CRUSH)
    bout.do("attack", "Boss", 1, 9)
    bout.foe_acts()
    assert bout["Hero"].hits == 1
    bout = announcing(Special.CRUSH)
    bout.do("defend")
    bout.foe_acts(1, 9)
    assert bout["Hero"].hits == 3


@pytest.mark.parametrize(
    ("special", "faces", "targets"), [(Special.SWEEP, [1, 9] * 3, "ABC"), (Special.VOLLEY, [1, 9], "D")]
)
def test_whole_row_moves(special, faces, targets):
    bout = announcing(special, [hero(name) for name in "ABCD"])
    for _ in "ABCD":
        bout.do("defend")
    assert "".join(blow.target for blow in blows(bout.foe_acts(*faces))) == targets


def test_a_roar_and_a_mend():
    bout = announcing(Special.ROAR)
    bout.do("defend")
    bout.foe_acts(5)
    assert bout["Hero"].imposed
    bout = announcing(Special.MEND)
    bout.do("attack", "Boss", 9, 1)
    bout.foe_acts()
    assert bout["Boss"].hits == 3


def test_goals_other_than_the_last_hit():
    held = Bout([hero()], [foe()], hold=1)
    held.do("defend")
    held.foe_acts(1, 9)
    reached = Bout([hero()], [foe()], reach=Reach(name="The door", steps=1))
    reached.do("reach", -1, 5)
    guarded = Bout([hero()], [foe()], ward="Child")
    for _ in range(2):
        guarded.do("defend")
        guarded.foe_acts(2, 9, 1)
    assert [bout.combat.result() for bout in (held, reached, guarded)] == [Result.WON, Result.WON, Result.LOST]


@pytest.mark.parametrize(
    ("prominence", "target", "left"),
    [(1, "Boss", [2, 1, 1]), (1, "A", [3, 0, 1]), (5, "Boss", [2, 1, 1]), (5, "A", [3, 0, 0])],
)
def test_a_power_in_a_fight(prominence, target, left):
    bout = Bout([hero(branch=Branch.RAIDER, prominence=prominence)], [foe("Boss"), foe("A", 1), foe("B", 1)])
    bout.do("power", target)
    assert [bout[name].hits for name in ("Boss", "A", "B")] == left
    assert not bout.combat.heroes[0].power_ready


def test_a_power_at_its_peak_takes_two_hits_of_four_and_none_takes_the_last():
    bout = Bout([hero("A", branch=Branch.RAIDER, prominence=5), hero("B", branch=Branch.RAIDER)], [foe(hits=4)])
    bout.do("power", "Foe")
    assert bout["Foe"].hits == 2
    assert not Bout([hero(branch=Branch.RAIDER)], [replace(foe(), hits=1)]).can("power")


def test_the_killer_needs_an_unwary_target():
    bout = Bout([hero(branch=Branch.KILLER)], [foe()])
    assert bout.can("power") == ["Foe"]
    bout.do("defend")
    bout.foe_acts(1, 9)
    assert bout.can("power") == []


@pytest.mark.parametrize(
    ("item", "target", "ways"),
    [
        ("sword", foe(), 45),
        ("judging_sword", foe(), 36),
        ("judging_sword", foe(tags=("vile",)), 45),
        ("sword", foe(traits=("horror",)), 0),
        ("star_metal_blade", foe(traits=("horror",)), 36),
        ("spirit_ring", foe(traits=("ghost",)), 36),
    ],
)
def test_weapons(item, target, ways):
    assert odds_of(Bout([hero(items=(BOOK_ITEMS[item],))], [target]).combat, Action("attack", 1)) == Fraction(ways, 81)


def test_armour_and_the_sandcurse_amulet():
    bout = Bout([hero(hits=1, items=(BOOK_ITEMS["armour"], BOOK_ITEMS["sandcurse_amulet"]))], [foe()])
    bout.do("attack", "Foe", 1, 9)
    blow = blows(bout.foe_acts(9, 4, 6))[0]
    assert (blow.attack_total, blow.defence_total, blow.hit) == (6, 6, False)
    assert bout.combat.heroes[0].items[1].spent


@pytest.mark.parametrize(
    ("size", "hits", "danger", "minions"), [(1, 2, 3, 0), (2, 3, 3, 1), (4, 4, 3, 3), (6, 5, 4, 5)]
)
def test_fights_scale(size, hits, danger, minions):
    boss, *rest = scale([Foe(name="Boss", rank=Rank.BOSS), Foe(name="Thug")], size, 2)
    assert (boss.hits, boss.danger, [(each.hits, each.danger) for each in rest]) == (hits, danger, [(1, 1)] * minions)
