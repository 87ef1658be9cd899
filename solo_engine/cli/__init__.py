"""The `solo` command. Each subcommand is a module of its name, imported only when it runs."""

import gc
import os
import sys
from importlib import import_module

import click

from solo_engine import games
from solo_engine.cli import playing
from solo_engine.cli.host import Services
from solo_engine.cli.options import lines_option
from solo_engine.core.errors import Refused
from solo_engine.core.names import clean, pick
from solo_engine.core.notices import own_fault
from solo_engine.games.options import offline_option
from solo_engine.terminal.streams import prepare_streams

COMMANDS = (
    "play resume web scenarios packs import saves export setup download doctor new validate playtest map schema".split()
)
FOR_EACH_GAME = {
    "roll": "Roll once, for a game at the table.",
    "odds": "Exact odds, from the code that resolves the roll.",
    "describe": "Narrate one roll from a game at the table.",
}
EXAMPLES = """\b
Examples:
  solo                                    continue, or start a game
  solo play the-last-water --hero random  start at once
  solo setup                              connect a model to narrate
"""


class ForEachGame(click.Group):
    """A command that each game has its own form of, as in `solo roll GAME`."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [game for game in games.GAMES if self.name in games.commands(game)]

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        return games.commands(name).get(str(self.name)) if name.lower() in games.GAMES else None


def _games_own() -> dict[str, click.Command]:
    found = {name: command for game in games.GAMES for name, command in games.commands(game).items()}
    return {name: command for name, command in found.items() if name not in FOR_EACH_GAME}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*COMMANDS, *FOR_EACH_GAME, *_games_own()]

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        name = name.lower()
        if name in COMMANDS:
            command: click.Command = import_module(f"{__name__}.{name}").command
            return command
        if name in FOR_EACH_GAME:
            return ForEachGame(name, help=FOR_EACH_GAME[name], context_settings={"token_normalize_func": str.lower})
        return _games_own().get(name)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if not ctx.resilient_parsing and not self.get_command(ctx, args[0]):
            pick(args[0], self.list_commands(ctx), "command")
        return super().resolve_command(ctx, args)


@click.group(
    cls=Commands, invoke_without_command=True, epilog=EXAMPLES, context_settings={"help_option_names": ["-h", "--help"]}
)
@offline_option
@lines_option
@click.version_option(package_name="solo-engine")
@click.pass_context
def solo(ctx: click.Context, offline: bool, lines: bool) -> None:
    """A solo role-playing game with honest dice, and an optional AI Dunemaster."""
    if ctx.invoked_subcommand is None:
        from solo_engine.session.lobby import Lobby
        from solo_engine.terminal import asking

        asking.say("Solo Engine", bold=True)
        lobby = Lobby(offline=offline)
        playing.play(lobby, lobby.offer(asking), lines=lines)


def main() -> None:
    gc.set_threshold(200_000)  # start-up makes many objects and little garbage
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"  # finding them reads every installed package's metadata
    prepare_streams()
    try:
        solo.main(prog_name="solo", obj=Services())
    except Refused as refusal:
        sys.exit(clean(str(refusal)))
    except OSError as error:
        from solo_engine.storage.writing import fix_for

        # Python flushes standard output on the way out, and would fail a second time on a closed terminal.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(clean(f"{error.filename or 'Input or output'}: {error.strerror}. {fix_for(error)}"))
    except Exception as error:
        sys.exit(own_fault(error))
