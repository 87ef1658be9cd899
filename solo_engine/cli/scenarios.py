from dataclasses import asdict

import click

from solo_engine.games.options import json_option, print_json


@click.command("scenarios")
@json_option
def command(as_json: bool) -> None:
    """List the scenarios that come with the game."""
    from solo_engine.storage.library import listings
    from solo_engine.terminal.asking import say

    if as_json:
        return print_json([asdict(each) for each in listings()])
    for each in listings():
        say(f"{each.id:<19}{each.rules:<7}{each.title}. {each.blurb}", indent=26)
    return None
