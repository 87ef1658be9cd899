"""What a game's own commands build on: shared options, and the services of the program that mounts them."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

import click

from solo_engine.core.dice import Dice, loose, scripted
from solo_engine.core.errors import Refused
from solo_engine.view.asker import Asker
from solo_engine.view.lines import Line, TableRoll

if TYPE_CHECKING:
    from solo_engine.games.parts import HeroFiles

T = TypeVar("T")
Decorated = TypeVar("Decorated", bound=Callable[..., Any])


class Host(Protocol):
    """The `obj` of every click context."""

    def asker(self) -> Asker: ...

    def hero_files(self, game: str) -> "HeroFiles": ...

    def scenario(self, name: str) -> Any: ...

    def counting(self, label: str, total: int) -> Iterator[int]:
        """A range, with a progress bar."""

    def describe(self, roll: TableRoll, **story_options: Any) -> None:
        """Tell one roll, with the values of `story_options` and `--json`."""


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


def mode(*names: str, text: str) -> Callable[[Decorated], Decorated]:
    return click.option(*names, is_flag=True, callback=_here_or_earlier, help=text)


def _faces(ctx: click.Context, param: click.Parameter, value: str | None) -> list[str] | None:
    faces = None if value is None else value.replace(",", " ").split()
    if faces is not None and not (faces and all(face.isdecimal() and len(face) < 4 for face in faces)):
        raise Refused(f"--faces takes the numbers rolled, such as 9,8. '{value}' is not that.")
    return faces


offline_option = mode("--offline", text="Use no model.")
json_option = mode("--json", "as_json", text="Print JSON.")
seed_option = click.option("--seed", type=click.IntRange(-(2**63), 2**63), metavar="N", help="Fix the dice.")
dice_options = together(click.option("--faces", callback=_faces, help="Dice already rolled, such as 9,8."), seed_option)
story_options = together(
    click.argument("action"),
    click.option("--result", help="The result by its name, if you give no dice."),
    click.option("--hero", default="", help="Who they are, and what they carry."),
    click.option("--place", default="", help="Where it happens."),
    dice_options,
    offline_option,
)


def one_of(names: Iterable[str]) -> click.Choice[str]:
    return click.Choice([str(name) for name in names], case_sensitive=False)


def require_one(result: str | None, faces: Sequence[object] | None) -> None:
    if result and faces:
        raise Refused("Give either --faces or --result, not both.")


def resolve(roll: Callable[[Dice], T], faces: Sequence[str | int] | None, seed: int | None) -> T:
    """The roll, made with every one of the player's faces, or with the engine's dice if there are none."""
    if faces is None:
        return roll(loose(seed))
    remaining = map(int, faces)
    result = roll(scripted(remaining))
    if spare := list(remaining):
        used = ",".join(map(str, faces[: -len(spare)]))
        raise Refused(f"This roll uses only {used}, so {','.join(map(str, spare))} is left over. Give --faces {used}.")
    return result


def print_json(value: object) -> None:
    click.echo(json.dumps(value))


def print_roll(lines: Iterable[Line]) -> None:
    click.echo("\n".join(line.text for line in lines if line.kind != "why"))


def print_odds(chances: dict[str, Any], *, as_json: bool) -> None:
    if as_json:
        print_json({name: str(chance) for name, chance in chances.items()})
    else:
        for name, chance in chances.items():
            click.echo(f"{name.replace('_', ' ').capitalize():<17}{float(chance):>7.1%}  {chance}")
