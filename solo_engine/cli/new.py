from pathlib import Path

import click

from solo_engine.cli.options import force_option, may_replace
from solo_engine.cli.schema import PACK, schema_text
from solo_engine.games import GAMES, folder
from solo_engine.games.options import one_of
from solo_engine.storage.writing import write_whole


@click.command("new")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), required=False)
@click.option("--rules", type=one_of(GAMES), default=next(iter(GAMES)), show_default=True)
@click.option("--pack", is_flag=True, help="Write a pack, which plays under any rules.")
@force_option
def command(file: Path | None, rules: str, pack: bool, force: bool) -> None:
    """Write a small commented scenario or pack, to edit."""
    file = file or Path("my-pack.yaml" if pack else "my-adventure.yaml")
    file = file if file.suffix.lower() in (".yaml", ".yml") else file.with_name(f"{file.name}.yaml")
    kind = PACK if pack else rules
    starter = Path(__file__).with_name("starter_pack.yaml") if pack else folder(rules) / "starter.yaml"
    write_whole(file, starter.read_text("utf-8"), replace=may_replace(file, force=force))
    click.echo(f"Wrote {file}. Try: solo {'validate' if pack else 'play'} {file}")
    schema, text = file.with_name(f"solo-{kind}.schema.json"), schema_text(kind)
    if force or not schema.exists():
        write_whole(schema, text, replace=force)
        click.echo(f"Wrote {schema}, for your editor.")
    elif schema.read_bytes() != text.encode():
        click.echo(f"{schema} is not this version's schema, and has been left alone. `solo schema {kind}` prints it.")
