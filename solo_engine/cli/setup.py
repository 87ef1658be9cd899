import click


@click.command("setup")
def command() -> None:
    """Connect a model: pick a server, list its models, try one, and store the result."""
    from solo_engine.session.setup import connect
    from solo_engine.terminal import asking

    connect(asking)
