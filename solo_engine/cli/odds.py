from fractions import Fraction
from typing import Any

import click

from solo_engine.cli.options import ANY_CASE, dna_options, dunes_options, print_json
from solo_engine.cli.tabletop import dunes_check
from solo_engine.dice import odds


@click.group("odds", context_settings=ANY_CASE)
def command() -> None:
    """Exact odds, from the code that resolves the roll."""


def _print(chances: dict[str, Fraction], as_json: bool) -> None:
    if as_json:
        print_json({name: str(chance) for name, chance in chances.items()})
    else:
        for name, chance in chances.items():
            click.echo(f"{name.replace('_', ' ').capitalize():<17}{float(chance):>7.1%}  {chance}")


@command.command()
@dunes_options
def dunes(as_json: bool, **terms: Any) -> None:
    """The chance of a check."""
    check = dunes_check(**terms)
    margins = odds(lambda dice: str(check(dice).margin))
    criticals = {name: margins[name] for name in ("critical_success", "critical_failure")}
    _print({"success": odds(lambda dice: check(dice).success)[True], **criticals}, as_json)


@command.command()
@dna_options
def dna(as_json: bool, tier: str, task: str) -> None:
    """The chance of each rung of the ladder."""
    from solo_engine.rules.dna.ladder import Task, Tier, chances

    _print({str(result): chance for result, chance in chances(Tier(tier), Task(task)).items()}, as_json)
