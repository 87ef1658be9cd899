from pathlib import Path

import click

from solo_engine.cli.options import force_option, may_replace
from solo_engine.cli.schema import schema_text
from solo_engine.games import GAMES, folder
from solo_engine.games.options import one_of
from solo_engine.storage.writing import write_whole


@click.command("new")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), default="my-adventure.yaml")
@click.option("--rules", type=one_of(GAMES), default=next(iter(GAMES)), show_default=True)
@force_option
def command(file: Path, rules: str, force: bool) -> None:
    """Write a small commented scenario that plays at once."""
    file = file if file.suffix.lower() in (".yaml", ".yml") else file.with_name(f"{file.name}.yaml")
    starter = (folder(rules) / "starter.yaml").read_text("utf-8")
    write_whole(file, starter, replace=may_replace(file, force=force))
    click.echo(f"Wrote {file}. Try: solo play {file}")
    schema, text = file.with_name(f"solo-{rules}.schema.json"), schema_text(rules)
    if force or not schema.exists():
        write_whole(schema, text, replace=force)
        click.echo(f"Wrote {schema}, for your editor.")
    elif schema.read_bytes() != text.encode():
        click.echo(f"{schema} is not this version's schema, and has been left alone. `solo schema {rules}` prints it.")
