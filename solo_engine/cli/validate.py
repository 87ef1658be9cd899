import click

from solo_engine.cli.options import scenario_argument


@click.command("validate")
@scenario_argument
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
def command(scenario: str, strict: bool) -> None:
    """Report every problem in a scenario, with its line and fix."""
    from solo_engine.core.errors import Refused
    from solo_engine.storage.library import locate
    from solo_engine.storage.scenarios import examine

    checked, warnings = examine(locate(scenario))
    if warnings and strict:
        raise Refused("\n".join(warnings))
    parts = checked.parts
    scenes = "open" if checked.is_open else f"{sum(len(part.scenes) for part in parts)} scenes"
    counts = f"{scenes}, {sum(len(part.endings) for part in parts)} endings"
    click.echo("\n".join([*warnings, f"{checked.title} can be played: {counts}."]))
