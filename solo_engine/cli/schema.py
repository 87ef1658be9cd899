import json

import click

from solo_engine.games import GAMES, ruleset
from solo_engine.games.options import one_of

PACK = "pack"


def schema_text(kind: str) -> str:
    """The JSON Schema of a pack, or of a scenario for the game of this name."""
    from solo_engine.storage.encoding import scenario_codec
    from solo_engine.storage.schemas import codec
    from solo_engine.story.pack import Pack

    schema = (codec(Pack) if kind == PACK else scenario_codec(ruleset(kind).types)).json_schema()
    return json.dumps({"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}, indent=1)


@click.command("schema")
@click.argument("kind", type=one_of([*GAMES, PACK]), default=next(iter(GAMES)))
def command(kind: str) -> None:
    """Print the JSON Schema of a scenario or pack, for editors."""
    click.echo(schema_text(kind))
