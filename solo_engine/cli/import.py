from pathlib import Path

import click

from solo_engine.cli.options import force_option, may_replace
from solo_engine.games.options import json_option, print_json


@click.command("import")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(dir_okay=False, path_type=Path))
@click.option("--name", default="", help="The pack's title, which also gives its id.  [default: from the first file]")
@force_option
@json_option
def command(files: tuple[Path, ...], name: str, force: bool, as_json: bool) -> None:
    """Make a pack from character cards, lorebooks and tables.

    Example: solo import keeper.png weather.csv --name "The Salt Road"
    """
    from solo_engine.core.notices import warn
    from solo_engine.session.packs import import_pack, read_files
    from solo_engine.storage.settings import Settings

    done = import_pack(
        Settings().home, read_files(files), name=name, may_replace=lambda path: may_replace(path, force=force)
    )
    if as_json:
        for warning in done.warnings:
            warn(warning)
        print_json({"pack": done.id, **done.counts})
    else:
        click.echo("\n".join([*done.report, *done.warnings, f"Wrote {done.path}. Play with it: --pack {done.id}"]))
