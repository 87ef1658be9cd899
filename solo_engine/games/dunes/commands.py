"""This game's part of the command line."""

from collections.abc import Callable
from typing import Any

import click

from solo_engine.core.dice import Dice, loose, odds
from solo_engine.core.names import pick
from solo_engine.games import options
from solo_engine.games.dunes.roll_text import check_highlight, check_lines, critical_highlight, result_line
from solo_engine.games.dunes.rules.checks import TARGET_NUMBERS, Check, Margin, Modifiers, roll_check
from solo_engine.games.dunes.simulation import simulate_command
from solo_engine.games.options import Host, dice_options, json_option, print_json, resolve
from solo_engine.view.lines import TableRoll


def _target_number(ctx: click.Context, param: click.Parameter, value: str) -> int:
    number = value.strip()
    return int(number) if number.isdecimal() and len(number) < 4 else TARGET_NUMBERS[pick(value, TARGET_NUMBERS, "TN")]


def _count(name: str, highest: int, text: str) -> Callable[[Any], Any]:
    return click.option(name, type=click.IntRange(0, highest), default=0, help=text)


TERMS = ("tn", "talent", "proficiency", "items", "bonuses", "penalties")
check_options = options.together(
    click.option("--tn", callback=_target_number, default="normal", help=f"{', '.join(TARGET_NUMBERS)} or a number."),
    _count("--talent", 2, "The Talent's rating."),
    _count("--proficiency", 2, "The Proficiency's rating."),
    _count("--items", 99, "How many items help. They give +1 in all."),
    _count("--bonuses", 99, "How many conditional bonuses apply."),
    _count("--penalties", 99, "How many conditional penalties apply."),
    json_option,
)


def _check(tn: int, talent: int, proficiency: int, items: int, bonuses: int, penalties: int) -> Callable[[Dice], Check]:
    traits = (("talent", talent), ("proficiency", proficiency))
    modifiers = Modifiers(traits, ("item",) * items, ("bonus",) * bonuses, ("penalty",) * penalties)
    return lambda dice: roll_check(dice, modifiers, tn)


@click.command()
@check_options
@dice_options
def roll(faces: list[str] | None, seed: int | None, as_json: bool, **terms: int) -> None:
    """A d9 against a Target Number.

    Example: solo roll dunes --tn hard --talent 1
    """
    check = resolve(_check(**terms), faces, seed)
    if as_json:
        result = {"total": check.total, "success": check.success, "critical": check.critical}
        print_json(result | {"faces": check.faces, "tn": check.tn, "margin": check.margin})
    else:
        options.print_roll(check_lines(check))


@click.command()
@check_options
def chances(as_json: bool, **terms: int) -> None:
    """The chance of a check."""
    check = _check(**terms)
    margins = odds(lambda dice: str(check(dice).margin))
    criticals = {name: margins[name] for name in ("critical_success", "critical_failure")}
    options.print_odds({"success": odds(lambda dice: check(dice).success)[True], **criticals}, as_json=as_json)


@click.command()
@options.story_options
@check_options
@click.pass_obj
def describe(host: Host, /, result: str | None, faces: list[str] | None, seed: int | None, **rest: Any) -> None:
    """A Dunes & Doomgiants check.

    Example: solo describe dunes "pick the vault" --result critical_failure
    """
    options.require_one(result, faces)
    check = _check(*(rest.pop(name) for name in TERMS))
    if result:
        margin = Margin(result)
        lines, highlight = [result_line(margin)], critical_highlight(margin)
    else:
        rolled = resolve(check, faces, seed)
        margin = rolled.margin
        lines, highlight = list(check_lines(rolled)), check_highlight(rolled, at_obstacle=True)
    critical = margin.value if critical_highlight(margin) else ""
    host.describe(TableRoll("dunes", "Dunes & Doomgiants", lines, highlight, critical), seed=seed, **rest)


@click.command("hero")
@click.argument("start_from", metavar="[FROM]", required=False)
@options.seed_option
@click.pass_obj
def hero(host: Host, start_from: str | None, seed: int | None) -> None:
    """Make a hero, and keep it as a file to edit.

    With no argument it asks. Or start FROM a ready-made hero, a branch, or `random`.
    """
    from solo_engine.games.dunes.creation import make_hero
    from solo_engine.games.dunes.party import find_hero

    files = host.hero_files("dunes")
    if start_from:
        path = files.keep(find_hero(files, start_from, loose(seed)))
        click.echo(f"Kept in {path}. Play with --hero {path.stem}.")
    else:
        make_hero(host.asker(), files, loose(seed))


COMMANDS = {"roll": roll, "odds": chances, "describe": describe, "hero": hero, "simulate": simulate_command}
