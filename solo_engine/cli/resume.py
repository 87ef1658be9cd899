import click

from solo_engine.cli.options import mode_options, save_argument


@click.command("resume")
@save_argument()
@mode_options
def command(save: str | None, **how: bool) -> None:
    """Continue a saved game: the latest, unless one is named."""
    from solo_engine.storage.settings import Settings
    from solo_engine.storage.shelf import Shelf
    from solo_engine.terminal.launch import resume

    settings = Settings()
    resume(settings, Shelf(settings.home).find(save), **how)
