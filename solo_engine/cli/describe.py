from typing import Any

import click

from solo_engine.cli.options import (
    ANY_CASE,
    chart_option,
    dice_options,
    dna_options,
    dunes_options,
    offline_option,
    together,
)
from solo_engine.cli.tabletop import dna_faces, dna_roll, dunes_check, resolve
from solo_engine.dice import loose
from solo_engine.names import Refused, fold, pick

_story = together(
    click.argument("action"),
    click.option("--result", help="The result, if you give no dice: such as critical_success, or Unstoppable."),
    click.option("--hero", default="", help="Who they are, and what they carry."),
    click.option("--place", default="", help="Where it happens."),
    dice_options,
    offline_option,
)


@click.group("describe", context_settings=ANY_CASE)
def command() -> None:
    """Narrate one roll from a game at the table.

    Example: solo describe dna "leap onto the train" --faces 97,10
    """


def _one_or_other(result: str | None, faces: list[str] | None) -> None:
    if result and faces:
        raise Refused("Give either --faces or --result, not both.")


@command.command()
@_story
@dunes_options
def dunes(result: str | None, faces: list[str] | None, seed: int | None, **options: Any) -> None:
    """A Dunes & Doomgiants check."""
    from solo_engine.report.dunes_rolls import RESULTS, check_highlight, check_lines, critical_highlight
    from solo_engine.report.lines import Line
    from solo_engine.rules.dunes.checks import Margin
    from solo_engine.terminal.describing import describe

    _one_or_other(result, faces)
    check = dunes_check(
        *(options.pop(name) for name in ("tn", "talent", "proficiency", "items", "bonuses", "penalties"))
    )
    if result:
        margin = Margin(result)
        describe("Dunes & Doomgiants", [Line("good", RESULTS[margin])], critical_highlight(margin), **options)
    else:
        rolled = resolve(check, faces, seed)
        describe("Dunes & Doomgiants", list(check_lines(rolled)), check_highlight(rolled, at_obstacle=True), **options)


@command.command()
@_story
@dna_options
@chart_option
def dna(
    result: str | None,
    faces: list[str] | None,
    chart: int | None,
    seed: int | None,
    tier: str,
    task: str,
    **options: Any,
) -> None:
    """A D.N.A. Action Roll."""
    from solo_engine.report.dna_rolls import chart_highlight, result_name, roll_highlight, roll_lines
    from solo_engine.report.lines import Line
    from solo_engine.rules.dna.ladder import CHARTS, Result, roll_chart
    from solo_engine.terminal.describing import describe

    _one_or_other(result, faces)
    rolled = dna_faces(faces, chart)
    if result:
        entries = {entry: rung for rung, chart in CHARTS.items() for entry in chart}
        name = pick(result, [*Result, *entries], "result")
        rung = entries.get(name) or Result(fold(name))
        entry = name if name in entries else roll_chart(loose(seed), rung)[1] if rung in CHARTS else ""
        lines = [Line("good", result_name(rung).upper())]
        describe("D.N.A.", lines, chart_highlight(rung, entry) if entry else None, **options)
    else:
        roll = resolve(dna_roll(tier, task), rolled, seed)
        describe("D.N.A.", list(roll_lines(roll)), roll_highlight(roll), **options)
