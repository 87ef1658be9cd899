from typing import Any

import click

from solo_engine.cli.options import mode_options, scenario_argument, seed_option


@click.command("play")
@scenario_argument
@click.option(
    "--hero",
    "heroes",
    multiple=True,
    metavar="NAME",
    help="A hero that you play: a name, a branch, a file, or `random`.",
)
@click.option(
    "--companion", "companions", multiple=True, metavar="NAME", help="A hero that the engine plays in fights."
)
@click.option("--alone", is_flag=True, help="Do not offer a companion.")
@click.option("--save", metavar="NAME", help="What to call the save.")
@click.option("--premise", metavar="TEXT", help="What an open adventure is about.")
@seed_option
@mode_options
def command(
    scenario: str, heroes: tuple[str, ...], companions: tuple[str, ...], alone: bool, premise: str | None, **how: Any
) -> None:
    """Start a scenario, by its id or path.

    Example: solo play the-last-water --hero zahra --companion borun
    """
    from solo_engine.storage.settings import Settings
    from solo_engine.terminal.launch import start
    from solo_engine.terminal.parties import asked_for, named
    from solo_engine.terminal.streams import interactive

    settings, may_ask = Settings(), interactive() and not how["as_json"]

    def party(world: Any, seed: int) -> list[Any]:
        members = named(settings, world, seed, heroes, companions)
        if alone and world.rules.id == "dunes":
            return [member for member in members if not member.companion]
        lone = len(members) == 1 and world.rules.id == "dunes"
        if may_ask and not companions and (lone or not heroes):
            return asked_for(settings, world, seed, members[0] if heroes else None)
        return members

    start(settings, scenario, party, premise=premise or (None if may_ask and not heroes else ""), **how)
