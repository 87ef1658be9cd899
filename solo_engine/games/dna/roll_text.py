"""D.N.A.'s Action Roll in words, with the working that `/why` shows."""

from collections.abc import Iterator

from solo_engine.games.dna.rules.ladder import PASSES, TIER_BONUS, ActionRoll, Result
from solo_engine.view.lines import Highlight, Line, signed

ENTRIES = {
    "Catastrophic": ("Something you relied on is broken or gone for good.", 160),
    "Panic": ("Nerve gives out, and ground is given with it.", 130),
    "Entangled": ("Caught fast, and it will take work to get loose.", 110),
    "Exposed": ("Out in the open, where it hurts.", 110),
    "Reversal": ("The moment now belongs to the other side.", 110),
    "Clean": ("Exactly as meant, and no trace left.", 35),
    "Terrifying": ("Whoever sees it forgets what they were doing.", 70),
    "Tactical": ("It works, and leaves you somewhere better.", 60),
    "Collateral": ("It works, and luck knocks something else over too.", 90),
    "Unstoppable": ("It works so well that there is time for another action.", 160),
}
LADDER = {
    Result.CRITICAL_FAIL: "A natural 01 or 02 is a Critical Fail at any tier.",
    Result.FAILURE: "A total of 10 or less is a Failure.",
    Result.PARTIAL_SUCCESS: "A total of 11 to 25 is a Partial Success: yes, but.",
    Result.SUCCESS: "A total of 26 to 90 is a Success.",
    Result.CRITICAL_PASS: "A natural or a total of 91 or more is a Critical Pass.",
}


def result_name(result: Result) -> str:
    return result.replace("_", " ").title()


def result_line(result: Result, *, by_party: bool = True) -> Line:
    gist = "SUCCESS, at a price" if result is Result.PARTIAL_SUCCESS else None
    return Line("success" if (result in PASSES) == by_party else "failure", result_name(result).upper(), gist)


def roll_lines(roll: ActionRoll) -> Iterator[Line]:
    natural, bonus = roll.faces[0], TIER_BONUS[roll.rolls_as]
    tens, ones = divmod(natural % 100, 10)
    dice = f"d100 [{tens}][{ones}] {natural} {signed(bonus)[0]} {abs(bonus)} = {signed(roll.total).lstrip('+')}"
    yield Line("roll", f"{dice}, as {roll.rolls_as.title()}", gist="", faces=(natural,))
    yield result_line(roll.result, by_party=roll.by_party)
    why = [f"{roll.who or 'You'} rolled {natural} on two d10, read as tens and ones."]
    why += [f"  {signed(bonus)} {roll.rolls_as.title()}: {roll.tier.title()}, shifted by a task that is {roll.task}"]
    why += [f"That makes {roll.total}. {LADDER[roll.result]}"]
    if roll.chart:
        shows = f"The chart's d10 shows {roll.faces[1]}: {roll.chart}."
        yield Line("breath" if roll.by_party else "roll", shows, gist="", faces=roll.faces[1:])
        why += ["A d10 then picks from the book's chart. What each entry does to the state is a house rule."]
    yield Line("why", "\n".join(why))


def chart_highlight(critical: Result, entry: str) -> Highlight:
    return Highlight(f"{result_name(critical)}: {entry}", *ENTRIES[entry])


def roll_highlight(roll: ActionRoll) -> Highlight | None:
    return chart_highlight(roll.result, roll.chart) if roll.chart and roll.by_party else None
