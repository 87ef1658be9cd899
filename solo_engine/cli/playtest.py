from typing import Any

import click

from solo_engine.cli.options import scenario_argument
from solo_engine.games.options import json_option, one_of, print_json, seed_option


@click.command("playtest")
@scenario_argument
@click.option("--games", type=click.IntRange(1, 1_000_000), default=2160, show_default=True)
@click.option("--bot", type=one_of(["sensible", "dawdler", "random"]), default="sensible", show_default=True)
@click.option("--party", "sizes", type=click.IntRange(1, 6), multiple=True, help="Party sizes [default: 1, 2, 4, 6].")
@seed_option
@json_option
def command(scenario: str, games: int, bot: str, sizes: tuple[int, ...], seed: int | None, as_json: bool) -> None:
    """Have bots play a scenario many times, and report its balance."""
    from solo_engine.core.errors import Refused
    from solo_engine.storage.scenarios import load
    from solo_engine.terminal.progress import progress
    from solo_engine.tools.playtest import Findings, playtest

    played, found = load(scenario), Findings()
    with progress("Playing", games) as advance:
        for batch in playtest(played, games, bot, sizes or (1, 2, 4, 6), seed or 0):
            found.add(batch)
            advance(batch.games)

    report = [found.report(part) for part in {part.title: part for part in played.parts}.values()]
    if as_json:
        print_json({"adventures": report, "unfinished": found.unfinished})
    else:
        for part in report:
            _print(part)
    if found.unfinished:
        raise Refused(f"{len(found.unfinished)} games never ended. Look for a loop that ticks no clock.")


def _print(part: dict[str, Any]) -> None:
    def row(label: str, figures: dict[str, float], form: str = ".0%") -> None:
        if figures:
            text = ", ".join(f"{name} {figure:{form}}".replace(" ", "\xa0") for name, figure in figures.items())
            wrapped = click.wrap_text(text, initial_indent=f"  {label:<12}", subsequent_indent=" " * 14)
            click.echo(wrapped.replace("\xa0", " "))

    rates = part["win_rates"]
    click.echo(f"{part['adventure']}: won {rates.get('all', 0):.0%} of {part['games']}, in {part['turns']:.0f} turns")
    row("By party", {group: rate for group, rate in rates.items() if group.startswith("party")})
    row("By leader", {group: rate for group, rate in rates.items() if group != "all" and " " not in group})
    row("Endings", part["endings"])
    row("Fights won", part["fights_won"])
    row("Doom from", dict(list(part["doom_per_game"].items())[:10]), ".2f")
    if part["never_seen"]:
        click.echo(f"  Never seen  {', '.join(part['never_seen'])}")
