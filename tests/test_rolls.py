"""Dice expressions, and rolls on tables."""

import pytest

from solo_engine.core.dice import odds, scripted
from solo_engine.core.errors import Refused
from solo_engine.story.pack import RollTable, TableRow
from solo_engine.story.rolls import formula_of, parse, roll, roll_on, span


def table(*rows, dice=""):
    return RollTable(dice=dice, rows=tuple(TableRow(roll=numbers, text=text) for numbers, text in rows))


def texts(rolled, *faces):
    return [result.text for result in roll_on(rolled, scripted(faces))]


@pytest.mark.parametrize(
    ("formula", "faces", "total"),
    [
        ("2d6+1", [3, 4], 8),
        ("D%", [100], 100),
        ("d66", [3, 5], 35),
        ("1d666", [1, 2, 3], 123),
        ("d8 − d4 - 1", [2, 4], -3),
    ],
)
def test_a_formula_totals_its_faces(formula, faces, total):
    assert roll(parse(formula), scripted(faces)).total == total


@pytest.mark.parametrize("formula", ["2d4-1", "d66", "d4-d6"])
def test_the_runs_are_exactly_what_can_be_rolled(formula):
    totals = odds(lambda dice: roll(parse(formula), dice).total)
    assert set(totals) == {total for low, high in parse(formula).runs() for total in range(low, high + 1)}


@pytest.mark.parametrize(
    "formula", ["", "7", "d", "d0", "0d6", "101d6", "60d6+60d6", "d100001", "2d6+", "d" + "9" * 5000]
)
def test_a_bad_formula_is_refused(formula):
    with pytest.raises(Refused):
        parse(formula)


def test_ranges_are_read_as_books_print_them():
    assert [span(text) for text in ("01–04", "96-00", "00", "6-4", "x")] == [(1, 4), (96, 100), (100, 100), None, None]


@pytest.mark.parametrize(
    ("rolls", "dice", "used"),
    [
        ("1-3 4-8", "", "d8"),
        ("2-7 8-12", "", "2d6"),
        ("11-36 41-66", "", "d66"),
        ("0-4 5-9", "", "d10-1"),
        ("1-66", "1d66", "d66+0"),
    ],
)
def test_the_rows_suggest_the_dice(rolls, dice, used):
    assert formula_of(table(*((each, "x") for each in rolls.split()), dice=dice)).text == used


def test_rows_with_no_numbers_are_equally_likely():
    chances = odds(lambda dice: roll_on(table(*(("", str(n)) for n in range(66))), dice)[0].text)
    assert (len(chances), len(set(chances.values()))) == (66, 1)


def test_a_gap_gives_the_nearest_row_and_an_overlap_the_first():
    uneven = table(("1-2", "a"), ("2", "b"), ("6", "c"), dice="d6")
    assert [texts(uneven, face) for face in (2, 3, 5)] == [["a"], ["a"], ["c"]]
    assert roll_on(uneven, scripted([5]))[0].nearest


def test_roll_twice_gives_two_results_and_always_ends():
    assert texts(table(("1", "a"), ("2", "b"), ("3", "Roll twice")), 3, 3, 2, 1) == ["Roll twice", "b", "a"]
    assert texts(table(("1", "Roll twice")), *[1] * 21) == ["Roll twice"]
    assert texts(table(("1", "Roll twice on Loot"), ("2", "b")), 1) == ["Roll twice on Loot"]
