"""Dice expressions such as 2d6+1, d100 and d66, and rolls on a pack's tables."""

import re
from collections.abc import Sequence
from itertools import product

from solo_engine.core.dice import Dice
from solo_engine.core.errors import Refused
from solo_engine.core.values import Value
from solo_engine.story.pack import RollTable

MOST_DICE = 100
MOST_SIDES = 100_000
LONGEST_FORMULA = 60
MOST_REROLLS = 20
OPEN_END = 10**9
DIGIT_DICE = ("d44", "d66", "d88", "d444", "d666", "d888")

_TERM = r"(?:\d*d\d+|\d+)"
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))  # noqa: RUF001
_SPAN = re.compile(r"(-?\d{1,6})(?: *(?:-|to|\.\.) *(-?\d{1,6})|(\+))?")
_AGAIN = re.compile(r"\W*(?:re-?)?roll (?:again )?(twice|two times|2 times|thrice|three times|3 times)\b", re.I)
_ELSEWHERE = re.compile(r" (?:more )?on (?!th(?:is|e same|e) (?:table|oracle))", re.I)


class Die(Value):
    """One die of a formula. Its face is multiplied by `worth`: -1 if it is subtracted, 10 for the tens of a d66."""

    sides: int
    worth: int = 1


class Formula(Value):
    text: str
    dice: tuple[Die, ...]
    bonus: int = 0

    def total(self, faces: Sequence[int]) -> int:
        return self.bonus + sum(die.worth * face for die, face in zip(self.dice, faces, strict=True))

    def runs(self) -> list[tuple[int, int]]:
        """Every total that can be rolled, as ranges from low to high. Only digit dice have more than one."""
        if self.text in DIGIT_DICE:
            sides = self.dice[0].sides
            leading = product(range(1, sides + 1), repeat=len(self.dice) - 1)
            return [(self.total([*faces, 1]), self.total([*faces, sides])) for faces in leading]
        ends = [sorted((die.worth, die.worth * die.sides)) for die in self.dice]
        return [(self.bonus + sum(low for low, _ in ends), self.bonus + sum(high for _, high in ends))]


class DiceRoll(Value):
    formula: str
    faces: tuple[int, ...]
    total: int


class TableResult(Value):
    """A row's text and the roll that found it. `nearest` is set if no row has that number."""

    roll: DiceRoll
    text: str
    nearest: bool = False


def _compact(expression: str) -> str:
    return re.sub(r" ?([+-]) ?", r"\1", " ".join(expression.lower().translate(_DASHES).split())).replace("d%", "d100")


def is_formula(text: str) -> bool:
    """Whether text is written as dice, within the limits or not, and so is no table's name."""
    compact = _compact(text)
    return "d" in compact and bool(re.fullmatch(rf"{_TERM}(?:[+-]{_TERM})*", compact))


def parse(expression: str) -> Formula:
    text = _compact(expression)
    if len(text) > LONGEST_FORMULA or not is_formula(text):
        raise Refused(f"'{expression[:LONGEST_FORMULA]}' is not a roll. Write it like 2d6+1, d100 or d66.")
    if (digits := text.removeprefix("1")) in DIGIT_DICE:
        return Formula(digits, tuple(Die(int(text[-1]), 10**place) for place in reversed(range(len(digits) - 1))))
    dice: list[Die] = []
    bonus = 0
    for minus, count, sides in re.findall(r"(-?)(?=[\dd])(\d*)(?:d(\d+))?", text):
        sign, number = -1 if minus else 1, int(count or 1)
        if not sides:
            bonus += sign * number
        elif not 1 <= number <= MOST_DICE - len(dice):
            raise Refused(f"A roll takes from 1 to {MOST_DICE} dice. Change '{text}'.")
        elif not 1 <= int(sides) <= MOST_SIDES:
            raise Refused(f"A die has from 1 to {MOST_SIDES:,} sides. Change '{text}'.")
        else:
            dice += [Die(int(sides), sign)] * number
    return Formula(text, tuple(dice), bonus)


def roll(formula: Formula, dice: Dice) -> DiceRoll:
    faces = tuple(dice(die.sides) for die in formula.dice)
    return DiceRoll(formula.text, faces, formula.total(faces))


def span(text: str) -> tuple[int, int] | None:
    """The lowest and highest number of a row's `roll`: 4, 01-04, 96-00 or 11+. None if it is no such thing."""
    found = _SPAN.fullmatch(text.strip().translate(_DASHES))
    if not found:
        return None
    first, last, open_ended = found.groups()
    end = last or first
    high = 10 ** len(end) if end in ("00", "000") else int(end)
    low = int(first) if last or open_ended else high
    if open_ended:
        return low, OPEN_END
    return (low, high) if low <= high else None


def span_text(low: int, high: int) -> str:
    if high == OPEN_END:
        return f"{low}+"
    return str(low) if low == high else f"{low}-{high}"


def spans(table: RollTable) -> list[tuple[int, int]]:
    """Each row's numbers. In a table with none, the rows count from 1."""
    if not is_numbered(table):
        return [(number, number) for number in range(1, len(table.rows) + 1)]
    found = []
    for row in table.rows:
        if not (numbers := span(row.roll)):
            raise Refused(f"The row '{row.text[:40]}' needs a `roll` that is a number or a range, such as 4-6.")
        found.append(numbers)
    return found


def is_numbered(table: RollTable) -> bool:
    return any(row.roll for row in table.rows)


def formula_of(table: RollTable) -> Formula:
    """The table's own dice, or else those that its rows suggest. Rows with no numbers are equally likely."""
    ends = [end for each in spans(table) for end in each if end != OPEN_END]
    low, high = min(ends), max(ends)
    if table.dice and is_numbered(table):
        own = parse(table.dice)
        is_one_die = own.text in DIGIT_DICE and low == 1 and high == int(own.text[1:])
        return parse(f"{own.text}+0") if is_one_die else own
    if f"d{high}" in DIGIT_DICE and low in (11, 111) and all(1 <= end % 10 <= high % 10 for end in ends):
        return parse(f"d{high}")
    if 1 < low <= 4 and high / low in (4, 6, 8, 10):
        return parse(f"{low}d{high // low}")
    die = f"d{high - low + 1}"
    return parse(f"{die}{low - 1:+}" if low != 1 or die in DIGIT_DICE else die)


def _further_rolls(text: str) -> int:
    found = _AGAIN.match(text)
    if not found or _ELSEWHERE.match(text, found.end()):
        return 0
    return 2 if found[1].lower().startswith(("tw", "2")) else 3


def roll_on(table: RollTable, dice: Dice) -> tuple[TableResult, ...]:
    """One result, or a "roll twice" row and then its results. A gap gives the nearest row, and an overlap the first."""
    formula, ranges = formula_of(table), spans(table)

    def once() -> TableResult:
        rolled = roll(formula, dice)
        misses = [max(low - rolled.total, rolled.total - high, 0) for low, high in ranges]
        return TableResult(rolled, table.rows[misses.index(min(misses))].text, nearest=min(misses) > 0)

    results = [once()]
    wanted = 1 + _further_rolls(results[0].text)
    for _ in range(MOST_REROLLS):
        if len(results) < wanted and not _further_rolls((result := once()).text):
            results.append(result)
    return tuple(results)
