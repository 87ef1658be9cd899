import click

from solo_engine.cli.options import scenario_argument


@click.command("map")
@scenario_argument
def command(scenario: str) -> None:
    """Print a scenario's scene graph, as a Mermaid flowchart."""
    from solo_engine.storage.scenarios import load
    from solo_engine.tools.export.mermaid import flowchart

    click.echo("\n".join(flowchart(load(scenario))))
