from pathlib import Path

import click

from solo_engine.cli.options import force_option, may_replace, save_argument
from solo_engine.core.errors import Refused
from solo_engine.games.options import one_of


@click.command("export")
@save_argument()
@click.option("--format", "form", type=one_of(["md", "html"]), help="[default: by the file's ending, or md]")
@click.option("--output", type=click.Path(dir_okay=False, path_type=Path), help="[default: standard output]")
@force_option
def command(save: str | None, form: str | None, output: Path | None, force: bool) -> None:
    """Write a game as Markdown, or as one HTML page.

    Example: solo export the-last-water --format html --output story.html
    """
    from solo_engine.storage.database import SUFFIX
    from solo_engine.storage.saves import Save
    from solo_engine.storage.settings import Settings
    from solo_engine.storage.shelf import Shelf
    from solo_engine.storage.writing import write_whole
    from solo_engine.terminal.progress import progress
    from solo_engine.tools.export import formats
    from solo_engine.tools.export.book import bind

    ending = output.suffix.lower() if output else ""
    if output and output.name.lower().endswith((SUFFIX, ".yaml", ".yml", ".env")):
        raise Refused(f"{output} looks like a save, a scenario or settings. End the name in .md or .html.")
    saved = Save.open(Shelf(Settings().home).find(save), to_read=True)
    game, turns, _ = saved.latest()
    replace = may_replace(output, force=force) if output else False
    with progress("Exporting", turns + 1) as advance:
        book = bind(game, saved.pages_back(turns), saved.ledger.listed(), advance)
    text = formats.html(book) if (form or ending.lstrip(".")) in ("html", "htm") else formats.markdown(book)
    if output:
        write_whole(output, text, replace=replace)
        click.echo(f"Wrote {output}.")
    else:
        click.echo(text.encode(), nl=False)
