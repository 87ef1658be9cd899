from collections.abc import Iterable
from typing import Any

import click

from solo_engine.cli.options import ANY_CASE, chart_option, dice_options, dna_options, dunes_options, print_json
from solo_engine.cli.tabletop import dna_faces, dna_roll, dunes_check, resolve


@click.group("roll", context_settings=ANY_CASE)
def command() -> None:
    """Roll once, for a game at the table."""


def _print(lines: Iterable[tuple[str, str]]) -> None:
    click.echo("\n".join(text for kind, text in lines if kind != "why"))


@command.command()
@dunes_options
@dice_options
def dunes(faces: list[str] | None, seed: int | None, as_json: bool, **terms: Any) -> None:
    """A d9 against a Target Number."""
    from solo_engine.report.dunes_rolls import check_lines

    check = resolve(dunes_check(**terms), faces, seed)
    if as_json:
        result = {"total": check.total, "success": check.success, "critical": check.critical}
        print_json(result | {"faces": check.faces, "tn": check.tn, "margin": check.margin})
    else:
        _print(check_lines(check))


@command.command()
@dna_options
@dice_options
@chart_option
def dna(faces: list[str] | None, seed: int | None, chart: int | None, as_json: bool, tier: str, task: str) -> None:
    """A d100 on the ladder, then the chart's d10 on a critical."""
    from solo_engine.report.dna_rolls import roll_lines

    roll = resolve(dna_roll(tier, task), dna_faces(faces, chart), seed)
    if as_json:
        print_json({"total": roll.total, "result": roll.result, "chart": roll.chart, "faces": roll.faces})
    else:
        _print(roll_lines(roll))
