import click

from solo_engine.cli.options import scenario_argument


@click.command("validate")
@scenario_argument
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
def command(scenario: str, strict: bool) -> None:
    """Report every problem in a scenario, with its line and fix."""
    from solo_engine.names import Refused
    from solo_engine.storage.library import locate
    from solo_engine.storage.scenarios import examine

    world, warnings = examine(locate(scenario))
    if warnings and strict:
        raise Refused("\n".join(warnings))
    parts = world.scenario.parts
    scenes = "open" if world.scenario.tables else f"{sum(len(part.scenes) for part in parts)} scenes"
    counts = f"{scenes}, {sum(len(part.endings) for part in parts)} endings"
    click.echo("\n".join([*warnings, f"{world.scenario.title} can be played: {counts}."]))
