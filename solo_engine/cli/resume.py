import click

from solo_engine.cli.options import mode_options, save_argument
from solo_engine.cli.playing import play


@click.command("resume")
@save_argument()
@mode_options
def command(save: str | None, offline: bool, lines: bool, as_json: bool) -> None:
    """Continue a saved game: the latest, unless one is named."""
    from solo_engine.session.lobby import Lobby

    lobby = Lobby(offline=offline)
    play(lobby, lobby.resume(save), lines=lines, as_json=as_json)
