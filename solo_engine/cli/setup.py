import click


@click.command("setup")
def command() -> None:
    """Connect a model: pick a server, list its models, try one, and store the result."""
    from solo_engine.storage.settings import Settings
    from solo_engine.terminal.connecting import connect

    connect(Settings())
