import click

from solo_engine.cli.options import seed_option


@click.command("hero")
@click.argument("start_from", metavar="[FROM]", required=False)
@seed_option
def command(start_from: str | None, seed: int | None) -> None:
    """Make a hero, and keep it as a file to edit.

    With no argument it asks. Or start FROM a ready-made hero, a branch, or `random`.
    """
    from solo_engine.dice import loose
    from solo_engine.storage.heroes import find_hero, keep
    from solo_engine.storage.settings import Settings
    from solo_engine.terminal.creation import make_hero

    home = Settings().home
    if start_from:
        path = keep(home, find_hero(home, start_from, loose(seed)))
        click.echo(f"Kept in {path}. Play with --hero {path.stem}.")
    else:
        make_hero(home, loose(seed))
