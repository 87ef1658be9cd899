import click

from solo_engine.cli.options import scenario_argument


@click.command("map")
@scenario_argument
def command(scenario: str) -> None:
    """Print a scenario's scene graph, as a Mermaid flowchart."""
    from solo_engine.export.mermaid import flowchart
    from solo_engine.storage.scenarios import load

    click.echo("\n".join(flowchart(load(scenario).scenario)))
