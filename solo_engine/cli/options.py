"""Options and output that several commands share."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click

from solo_engine.core.errors import Refused
from solo_engine.games.options import json_option, mode, offline_option, together

if TYPE_CHECKING:
    from pathlib import Path

Decorated = TypeVar("Decorated", bound=Callable[..., Any])

lines_option = mode("--lines", text="Plain lines with no redrawing, for screen readers.")
mode_options = together(offline_option, lines_option, json_option)
force_option = click.option("--force", is_flag=True, help="Replace a file that exists, without asking.")


def may_replace(path: "Path", *, force: bool, others: int = 0) -> bool:
    """Whether the player has agreed to replace a file. If one is there and they have not, it is a refusal."""
    from solo_engine.terminal.streams import interactive

    if force or not path.is_file():
        return force
    there, has, it = (f"{path} and {others} more exist", "have", "them") if others else (f"{path} exists", "has", "it")
    if interactive() and click.confirm(f"{there}. Replace {it}?"):
        return True
    raise Refused(f"{there}, and {has} been left alone. Give another name, or --force to replace {it}.")


def _scenarios(ctx: click.Context, param: click.Parameter, begun: str) -> list[Any]:
    from click.shell_completion import CompletionItem

    from solo_engine.storage.library import shipped_files

    return [name for name in shipped_files() if name.startswith(begun)] or [CompletionItem(begun, "file")]


def _saves(ctx: click.Context, param: click.Parameter, begun: str) -> list[str]:
    from solo_engine.storage.settings import Settings
    from solo_engine.storage.shelf import Shelf

    return [name for name in map(Shelf.name_of, Shelf(Settings().home).paths()) if name.startswith(begun)]


scenario_argument = click.argument("scenario", shell_complete=_scenarios)


def save_argument(*, required: bool = False) -> Callable[[Decorated], Decorated]:
    return click.argument("save", required=required, shell_complete=_saves)
