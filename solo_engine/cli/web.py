import click

from solo_engine.cli.options import save_argument
from solo_engine.games.options import offline_option


@click.command("web")
@save_argument()
@click.option("--lan", is_flag=True, help="Let in a phone on the same network. The traffic is not encrypted.")
@click.option("--port", type=click.IntRange(0, 65535), help="0 takes any free port.  [default: 7656, if it is free]")
@click.option("--no-browser", is_flag=True, help="Print the link, and open no browser.")
@offline_option
def command(save: str | None, lan: bool, port: int | None, no_browser: bool, offline: bool) -> None:
    """Play in a browser, on a desk or a phone.

    Example: solo web --lan
    """
    from solo_engine.terminal.streams import interactive
    from solo_engine.web.serving import serve

    serve(save, lan=lan, port=port, launch=interactive() and not no_browser, offline=offline)
