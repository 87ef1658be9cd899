from pathlib import Path

import click

from solo_engine.cli.options import force_option, may_replace, save_argument
from solo_engine.core.errors import Refused
from solo_engine.games.options import one_of


@click.command("export")
@save_argument()
@click.option(
    "--format", "form", type=one_of(["md", "html", "obsidian"]), help="[default: by the file's ending, or md]"
)
@click.option(
    "--output", type=click.Path(path_type=Path), help="A file, or for obsidian a folder. [default: standard output]"
)
@force_option
def command(save: str | None, form: str | None, output: Path | None, force: bool) -> None:
    """Write a game as Markdown, as one HTML page, or as a folder of linked notes for Obsidian.

    Example: solo export the-last-water --format html --output story.html
    """
    from solo_engine.storage.saves import Save
    from solo_engine.storage.settings import Settings
    from solo_engine.storage.shelf import Shelf
    from solo_engine.storage.writing import write_faults, write_whole
    from solo_engine.terminal.progress import progress
    from solo_engine.tools.export import formats, obsidian
    from solo_engine.tools.export.book import bind

    with write_faults(output or Path()):
        _require_suitable(output, form)
    ending = output.suffix.lower() if output else ""
    saved = Save.open(Shelf(Settings().home).find(save), to_read=True)
    game, turns, _ = saved.latest()
    replace = may_replace(output, force=force) if output else False
    with progress("Exporting", turns + 1) as advance:
        book = bind(game, saved.pages_back(turns), saved.ledger.listed(), advance)
    if output and form == "obsidian":
        _write_folder(output, obsidian.notes(book), force=force)
        return
    text = formats.html(book) if (form or ending.lstrip(".")) in ("html", "htm") else formats.markdown(book)
    if output:
        write_whole(output, text, replace=replace)
        click.echo(f"Wrote {output}.")
    else:
        click.echo(text.encode(), nl=False)


def _require_suitable(output: Path | None, form: str | None) -> None:
    from solo_engine.storage.database import SUFFIX

    if output and output.name.lower().endswith((SUFFIX, ".yaml", ".yml", ".env")):
        raise Refused(f"{output} looks like a save, a scenario or settings. End the name in .md or .html.")
    if form == "obsidian" and (not output or output.is_file()):
        raise Refused("The notes go in a folder. Name one with --output, such as a new folder in your vault.")
    if form != "obsidian" and output and output.is_dir():
        raise Refused(f"{output} is a directory. Name a file, or add --format obsidian.")


def _write_folder(folder: Path, notes: dict[str, str], *, force: bool) -> None:
    """Nothing is written until the player has agreed to all that would be replaced. Other files are left alone."""
    from solo_engine.storage.writing import make_folder, write_faults, write_whole

    with write_faults(folder):
        there = [folder / name for name in notes if (folder / name).is_file()]
    replace = bool(there) and may_replace(there[0], force=force, others=len(there) - 1)
    for name, text in notes.items():
        make_folder((folder / name).parent)
        write_whole(folder / name, text, replace=replace)
    click.echo(f"Wrote {len(notes)} notes in {folder}.")
