import click

from solo_engine.core.errors import Refused


@click.command("download")
@click.pass_context
def command(ctx: click.Context) -> None:
    """Fetch the 24 MB file that helps the game understand sentences."""
    from solo_engine.session.download import download
    from solo_engine.storage.settings import Settings

    if ctx.find_root().params["offline"]:
        raise Refused("--offline never connects. Leave it out to download.")
    click.echo(f"The sentence embedding is ready, in {download(Settings())}.")
