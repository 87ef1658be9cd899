from importlib.resources import files
from pathlib import Path

import click

from solo_engine.cli.options import one_of
from solo_engine.cli.schema import schema_text
from solo_engine.names import Refused


@click.command("new")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), default="my-adventure.yaml")
@click.option("--rules", type=one_of(["dunes", "dna"]), default="dunes", show_default=True)
def command(file: Path, rules: str) -> None:
    """Write a small commented scenario that plays at once."""
    file = file if file.suffix.lower() in (".yaml", ".yml") else file.with_name(f"{file.name}.yaml")
    if file.exists():
        raise Refused(f"{file} exists, and has been left alone. Give another name.")
    file.write_bytes((files("solo_engine.storage") / "starters" / f"{rules}.yaml").read_bytes())
    file.with_name(f"solo-{rules}.schema.json").write_text(schema_text(rules), "utf-8")
    click.echo(f"Wrote {file}, and a schema beside it for your editor. Try: solo play {file}")
