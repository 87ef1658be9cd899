import click

from solo_engine.cli.options import mode_options, scenario_argument
from solo_engine.cli.playing import play
from solo_engine.games.options import seed_option


@click.command("play")
@scenario_argument
@click.option(
    "--hero", "heroes", multiple=True, metavar="NAME", help="A hero that you play: a name, a file, or `random`."
)
@click.option(
    "--companion", "companions", multiple=True, metavar="NAME", help="A hero that the engine plays in fights."
)
@click.option("--alone", is_flag=True, help="Do not offer a companion.")
@click.option("--pack", "packs", multiple=True, metavar="PACK", help="People, lore and tables to add: an id or a file.")
@click.option("--save", metavar="NAME", help="What to call the save.")
@click.option("--premise", metavar="TEXT", help="What an open adventure is about.")
@seed_option
@mode_options
def command(
    scenario: str,
    heroes: tuple[str, ...],
    companions: tuple[str, ...],
    alone: bool,
    packs: tuple[str, ...],
    save: str | None,
    premise: str | None,
    seed: int | None,
    offline: bool,
    lines: bool,
    as_json: bool,
) -> None:
    """Start a scenario, by its id or path.

    Example: solo play the-last-water --hero random
    """
    from solo_engine.session.lobby import Lobby, NewGame
    from solo_engine.terminal import asking
    from solo_engine.terminal.streams import interactive

    wanted = NewGame(scenario, heroes, companions, alone=alone, seed=seed, save=save, premise=premise, packs=packs)
    lobby = Lobby(offline=offline)
    opened = lobby.start(wanted, asking if interactive() and not as_json else None)
    play(lobby, opened, lines=lines, as_json=as_json)
