"""Options and output that several commands share."""

import json
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

import click

from solo_engine.names import Refused, pick

if TYPE_CHECKING:
    from pathlib import Path

Decorated = TypeVar("Decorated", bound=Callable[..., Any])

ANY_CASE = {"token_normalize_func": str.lower}
seed_option = click.option("--seed", type=click.IntRange(-(2**63), 2**63), metavar="N", help="Fix the dice.")


def together(*options: Callable[[Any], Any]) -> Callable[[Decorated], Decorated]:
    def decorate(function: Decorated) -> Decorated:
        for option in reversed(options):
            function = option(function)
        return function

    return decorate


def _here_or_earlier(ctx: click.Context, param: click.Parameter, value: bool) -> bool:
    """`solo --offline play` means the same as `solo play --offline`."""
    earlier = ctx.parent
    while earlier and not value:
        value, earlier = bool(earlier.params.get(str(param.name))), earlier.parent
    return value


def _mode(*names: str, text: str) -> Callable[[Decorated], Decorated]:
    return click.option(*names, is_flag=True, callback=_here_or_earlier, help=text)


offline_option = _mode("--offline", text="Use no model.")
lines_option = _mode("--lines", text="Plain lines with no redrawing, for screen readers.")
json_option = _mode("--json", "as_json", text="Print JSON.")
mode_options = together(offline_option, lines_option, json_option)
force_option = click.option("--force", is_flag=True, help="Replace a file that exists, without asking.")


def may_replace(path: "Path", *, force: bool) -> bool:
    """Whether the player has agreed to replace a file. If one is there and they have not, it is a refusal."""
    from solo_engine.terminal.streams import interactive

    if force or not path.is_file():
        return force
    if interactive() and click.confirm(f"{path} exists. Replace it?"):
        return True
    raise Refused(f"{path} exists, and has been left alone. Give another name, or --force to replace it.")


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


def one_of(names: Iterable[str]) -> click.Choice[str]:
    return click.Choice([str(name) for name in names], case_sensitive=False)


def print_json(value: object) -> None:
    click.echo(json.dumps(value))


def _target_number(ctx: click.Context, param: click.Parameter, value: str | None) -> int | None:
    from solo_engine.rules.dunes.checks import TARGET_NUMBERS

    if value is None:
        return None
    number = value.strip()
    return int(number) if number.isdecimal() and len(number) < 4 else TARGET_NUMBERS[pick(value, TARGET_NUMBERS, "TN")]


def _faces(ctx: click.Context, param: click.Parameter, value: str | None) -> list[str] | None:
    faces = None if value is None else value.replace(",", " ").split()
    if faces is not None and not (faces and all(face.isdecimal() and len(face) < 4 for face in faces)):
        raise Refused(f"--faces takes the numbers rolled, such as 9,8. '{value}' is not that.")
    return faces


def _count(name: str, highest: int, text: str) -> Callable[[Any], Any]:
    return click.option(name, type=click.IntRange(0, highest), default=0, help=text)


dice_options = together(click.option("--faces", callback=_faces, help="Dice already rolled, such as 9,8."), seed_option)
chart_option = click.option("--chart", type=click.IntRange(0, 10), help="The chart's d10, after a critical d100.")
dunes_options = together(
    click.option(
        "--tn", callback=_target_number, default="normal", help="easy, normal, hard, extreme, doomful or a number."
    ),
    _count("--talent", 2, "The Talent's rating."),
    _count("--proficiency", 2, "The Proficiency's rating."),
    _count("--items", 99, "How many items help. They give +1 in all."),
    _count("--bonuses", 99, "How many conditional bonuses apply."),
    _count("--penalties", 99, "How many conditional penalties apply."),
    json_option,
)
dna_options = together(
    click.option("--tier", type=one_of(["puny", "basic", "skilled", "elite", "legendary"]), default="basic"),
    click.option("--task", type=one_of(["easy", "standard", "hard", "impossible"]), default="standard"),
    json_option,
)
