"""Dice, odds, and the Dunes & Doomgiants check."""

from collections import Counter
from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solo_engine.core.dice import face, odds, scripted, seeded
from solo_engine.core.errors import Refused
from solo_engine.games.dunes.rules.checks import TARGET_NUMBERS, Margin, Modifiers, chance, roll_check


def plus(number):
    return Modifiers((("trait", number),))


def test_seeded_dice_never_change():
    dice = seeded(7, "0/gate/obstacle")
    assert [dice(9) for _ in range(8)] == [3, 1, 4, 3, 2, 6, 2, 4]


def test_seeded_dice_are_fair():
    counts = Counter(face(1, "place", draw, 9) for draw in range(45_000))
    assert sorted(counts) == list(range(1, 10))
    assert sum((count - 5000) ** 2 / 5000 for count in counts.values()) < 26.1  # chi-squared, p = 0.001


@pytest.mark.parametrize(
    ("faces", "message"), [([], "one more face"), ([10], "cannot show 10"), ([0], "cannot show 0")]
)
def test_scripted_dice_refuse_what_no_die_shows(faces, message):
    with pytest.raises(Refused, match=message):
        scripted(faces)(9)


def test_odds_follow_paths_of_different_lengths():
    assert odds(lambda dice: dice(2) == 2 and dice(3)) == {False: Fraction(1, 2)} | dict.fromkeys(
        (1, 2, 3), Fraction(1, 6)
    )


@pytest.mark.parametrize("tn", TARGET_NUMBERS.values())
@pytest.mark.parametrize("modifier", range(-1, 7))
def test_odds_agree_with_icepool(modifier, tn):
    def succeeds(die, second):
        return False if die == 1 and second <= 2 else True if die == 9 and second >= 8 else die + modifier >= tn

    assert chance(plus(modifier), tn) == icepool.map(succeeds, icepool.d(9), icepool.d(9)).probability(True)


@pytest.mark.parametrize(
    ("modifier", "percents"),
    [(-1, [55.6, 33.3, 11.1, 2.5, 2.5]), (1, [77.8, 55.6, 33.3, 11.1, 2.5]), (3, [97.5, 77.8, 55.6, 33.3, 11.1])],
)
def test_the_table_of_chances(modifier, percents):
    assert [round(float(chance(plus(modifier), tn)) * 100, 1) for tn in TARGET_NUMBERS.values()] == percents


@pytest.mark.parametrize(
    ("faces", "modifier", "tn", "margin"),
    [
        ([9, 8], -1, 12, Margin.CRITICAL_SUCCESS),
        ([9, 7], 0, 12, Margin.FAILURE),
        ([1, 2], 6, 4, Margin.CRITICAL_FAILURE),
        ([1, 3], 3, 4, Margin.SUCCESS),
        ([7], 2, 6, Margin.STRONG),
        ([6], 2, 6, Margin.SUCCESS),
        ([5], 0, 6, Margin.NEAR_MISS),
        ([4], 0, 6, Margin.NEAR_MISS),
        ([3], 0, 6, Margin.FAILURE),
    ],
)
def test_criticals_and_margins(faces, modifier, tn, margin):
    assert roll_check(scripted(faces), plus(modifier), tn).margin is margin


@given(st.integers(0, 4), st.integers(0, 4), st.integers(0, 4))
def test_nothing_stacks(items, bonuses, penalties):
    total = Modifiers((), ("item",) * items, ("bonus",) * bonuses, ("penalty",) * penalties).total
    assert total == (items > 0) + (bonuses > penalties) - (bonuses < penalties)


def test_no_token_mends_a_critical_failure():
    assert not roll_check(scripted([1, 1]), plus(2), 4).with_token().success
