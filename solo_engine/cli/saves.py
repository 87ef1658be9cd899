from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from solo_engine.cli.options import save_argument
from solo_engine.games.options import json_option, print_json

if TYPE_CHECKING:
    from solo_engine.storage.shelf import Shelf


def _shelf() -> "Shelf":
    from solo_engine.storage.settings import Settings
    from solo_engine.storage.shelf import Shelf

    return Shelf(Settings().home)


@click.group("saves", invoke_without_command=True)
@json_option
@click.pass_context
def command(ctx: click.Context, as_json: bool) -> None:
    """List, rename or delete saved games."""
    if not ctx.invoked_subcommand:
        ctx.invoke(listing, as_json=as_json)


@command.command("list")
@json_option
def listing(as_json: bool) -> None:
    """List saves, the latest first."""
    from solo_engine.terminal.asking import say

    spines = list(_shelf().spines())
    if as_json:
        print_json([asdict(spine) for spine in spines])
    else:
        say("\n".join(f"{spine.name:<20} {spine}" for spine in spines) or "There are no saved games yet.", indent=21)


@command.command()
@save_argument(required=True)
@click.argument("name")
def rename(save: str, name: str) -> None:
    """Give a save another name."""
    _shelf().rename(save, name)
    click.echo(f"Renamed to {name}.")


@command.command()
@save_argument(required=True)
@click.option("--yes", is_flag=True, help="Do not ask first.")
def delete(save: str, yes: bool) -> None:
    """Delete a save, after asking."""
    shelf = _shelf()
    path = shelf.find_exactly(save)
    if yes or click.confirm(f"Delete {shelf.name_of(path)} for good?"):
        shelf.delete(path)
        click.echo(f"Deleted {shelf.name_of(path)}.")
