"""Dunes & Doomgiants' rolls in words, with the working that `/why` shows."""

from collections.abc import Iterator

from solo_engine.games.dunes.rules.checks import CONFIRMING_FACES, PASSES, Check, Margin, Modifiers
from solo_engine.games.dunes.rules.fight import Blow
from solo_engine.view.lines import Highlight, Line, signed

RESULTS = {
    Margin.CRITICAL_SUCCESS: "CRITICAL SUCCESS",
    Margin.STRONG: "STRONG SUCCESS",
    Margin.SUCCESS: "SUCCESS",
    Margin.NEAR_MISS: "NEAR MISS",
    Margin.FAILURE: "FAILURE",
    Margin.CRITICAL_FAILURE: "CRITICAL FAILURE",
}
MEANINGS = {
    Margin.CRITICAL_SUCCESS: "A 9, confirmed by an 8 or 9, succeeds whatever the TN (3.1).",
    Margin.STRONG: "Beating the TN by 3 or more is a strong success (3.4).",
    Margin.SUCCESS: "Meeting the TN succeeds (3.1).",
    Margin.NEAR_MISS: "Missing by 1 or 2 is a softer failure (3.4); house rule: it spares you the Doom.",
    Margin.FAILURE: "Missing by 3 or more is a hard failure (3.4).",
    Margin.CRITICAL_FAILURE: "A 1, confirmed by a 1 or 2, fails whatever the total, and no token mends it (3.1).",
}
_RULES = {
    "token": "3.2; house rule: spent after the die is seen",
    "re-roll": "3.3",
    "back row": "7.2",
    "ambushed": "7.6",
    "disarmed": "7.4E; house rule: a stunt",
    "supported": "7.4C",
    "imposed on": "7.4C",
    "magic again": "3.5; house rule",
    "Prominence": "7.4",
    "Danger": "7.4; house rule: a foe's Prominence",
}


def _sum(face: int, modifiers: Modifiers) -> str:
    bonus = modifiers.total
    return f"{face} {signed(bonus)[0]} {abs(bonus)} = {face + bonus}" if bonus else str(face)


def _working(modifiers: Modifiers) -> Iterator[str]:
    for trait, value in modifiers.traits:
        yield f"  {signed(value)} {trait.title()} ({_RULES.get(trait, '3.1')})"
    if modifiers.items:
        yield f"  +1 {' and '.join(modifiers.items)} (8.2: items give +1 in all)"
    for sign, names in (("+1", modifiers.bonuses), ("−1", modifiers.penalties)):
        yield from (f"  {sign} {name} ({_RULES.get(name, '3.1: the situation')})" for name in names)
    if len(modifiers.bonuses) + len(modifiers.penalties) > 1:
        yield f"  Bonuses and penalties cancel and do not stack, so those come to {signed(modifiers.conditional)} (3.3)"


def result_line(margin: Margin) -> Line:
    gist = "FAILURE, narrowly" if margin is Margin.NEAR_MISS else None
    return Line("success" if margin in PASSES else "failure", RESULTS[margin], gist)


def check_lines(check: Check) -> Iterator[Line]:
    die = check.faces[0]
    yield Line("roll", f"d9 {_sum(die, check.modifiers)} against {check.tn}", gist="", faces=(die,))
    if die in CONFIRMING_FACES:
        verdict = "A critical!" if check.critical else "No critical."
        yield Line("breath", f"A {die} calls for a second die: {check.faces[1]}. {verdict}", faces=check.faces[1:])
    yield result_line(check.margin)
    why = [f"{check.who or 'You'} rolled {die} on a d9.", *_working(check.modifiers)]
    why += [f"That makes {check.total}, against TN {check.tn}. {MEANINGS[check.margin]}"]
    yield Line("why", "\n".join(why))


def blow_lines(blow: Blow, *, social: bool) -> Iterator[Line]:
    attacks, hit, miss = ("presses", "a point", "answered") if social else ("attacks", "hit", "miss")
    target = f"{blow.shielded}, shielded by {blow.target}" if blow.shielded else blow.target
    again = f" (re-rolled from {blow.faces[1]})" if len(blow.faces) > 2 else ""
    dice = f"{_sum(blow.faces[0], blow.attack)} against {_sum(blow.faces[-1], blow.defence)}{again}"
    who, result = f"{blow.who} {attacks} {target}", hit if blow.hit else miss
    yield Line("roll", f"{who}: {dice}, {result}", gist=f"{who}: {result}", faces=blow.faces)
    why = [f"{blow.who} rolled {blow.faces[0]} to attack.", *_working(blow.attack)]
    why += [f"{blow.target} rolled {blow.faces[-1]} to defend{again}.", *_working(blow.defence)]
    why += [f"{blow.attack_total} against {blow.defence_total}. The attacker must win, so a tie misses (7.4A)."]
    yield Line("why", "\n".join(why))


def critical_highlight(margin: Margin) -> Highlight | None:
    meanings = {Margin.CRITICAL_SUCCESS: "It works beyond all hope.", Margin.CRITICAL_FAILURE: "It could not go worse."}
    return Highlight(RESULTS[margin].capitalize(), meanings[margin], 160) if margin in meanings else None


def check_highlight(check: Check, *, at_obstacle: bool) -> Highlight | None:
    if check.critical:
        return critical_highlight(check.margin)
    if at_obstacle and check.faces[0] in CONFIRMING_FACES and check.success == (check.faces[0] == 9):
        if check.success:
            return Highlight("With style", "It succeeds, and beautifully.", 110, lesser=True)
        return Highlight("Ill luck", "It fails, and luck has a hand in it.", 110, lesser=True)
    return None
