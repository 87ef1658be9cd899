import json

import click

from solo_engine.games import GAMES, ruleset
from solo_engine.games.options import one_of


def schema_text(rules: str) -> str:
    from solo_engine.storage.encoding import scenario_adapter

    schema = scenario_adapter(ruleset(rules).types).json_schema()
    return json.dumps({"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}, indent=1)


@click.command("schema")
@click.argument("rules", type=one_of(GAMES), default=next(iter(GAMES)))
def command(rules: str) -> None:
    """Print the JSON Schema of a scenario, for editors."""
    click.echo(schema_text(rules))
