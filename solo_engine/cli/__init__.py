"""The `solo` command. Each subcommand is a module of its name, imported only when it runs."""

import gc
import os
import sys
from importlib import import_module

import click

from solo_engine.cli.options import lines_option, offline_option
from solo_engine.names import Refused, clean, pick
from solo_engine.terminal.streams import prepare_streams

COMMANDS = (
    "play resume scenarios saves export hero roll odds describe simulate setup doctor new validate playtest map schema"
).split()

EXAMPLES = """\b
Examples:
  solo                                   continue, or start a game
  solo play the-last-water --hero zahra  start at once
  solo roll dunes --tn hard --talent 1   roll for a game at the table
  solo setup                             connect a model to narrate
"""


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name.lower() not in COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{name.lower()}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if not ctx.resilient_parsing:
            pick(args[0], COMMANDS, "command")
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
        from solo_engine.terminal.main_menu import from_menu

        from_menu(offline=offline, lines=lines)


def main() -> None:
    gc.set_threshold(200_000)  # start-up makes many objects and little garbage
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"  # finding them reads every installed package's metadata
    prepare_streams()
    try:
        solo.main(prog_name="solo")
    except Refused as refusal:
        sys.exit(clean(str(refusal)))
    except OSError as error:
        from solo_engine.storage.writing import fix_for

        # Python flushes standard output on the way out, and would fail a second time on a closed terminal.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(clean(f"{error.filename or 'Input or output'}: {error.strerror}. {fix_for(error)}"))
    except Exception as error:
        import tempfile
        import traceback

        with tempfile.NamedTemporaryFile("w", prefix="solo-fault-", suffix=".txt", delete=False) as report:
            traceback.print_exception(error, file=report)
        sys.exit(f"Solo Engine has hit a fault of its own. Every turn you saw is saved. Please report {report.name}.")
