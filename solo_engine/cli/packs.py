from dataclasses import asdict

import click

from solo_engine.games.options import json_option, print_json


@click.command("packs")
@json_option
def command(as_json: bool) -> None:
    """List the packs: your own, and those that come with the game."""
    from solo_engine.storage.packs import PackFolder
    from solo_engine.storage.settings import Settings
    from solo_engine.terminal.asking import say

    listings = PackFolder(Settings().home).listings()
    if as_json:
        print_json([asdict(each) for each in listings])
        return
    for each in listings:
        say(f"{each.id}{'' if each.shipped else ' (yours)'}")
        say(f"    {each.title}. {each.blurb}", indent=4)
    if not listings:
        say("There are no packs. `solo import FILE` makes one from a character card, a lorebook or a table.")
