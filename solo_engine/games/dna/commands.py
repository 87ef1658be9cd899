"""This game's part of the command line."""

import re
from typing import Any

import click

from solo_engine.core.dice import loose
from solo_engine.core.errors import Refused
from solo_engine.core.names import pick
from solo_engine.games import options
from solo_engine.games.dna.roll_text import chart_highlight, result_line, roll_highlight, roll_lines
from solo_engine.games.dna.rules.ladder import CHARTS, ActionRoll, Result, Task, Tier, action_roll, chances, roll_chart
from solo_engine.games.options import Host, dice_options, json_option, one_of, print_json
from solo_engine.view.lines import TableRoll

chart_option = click.option("--chart", type=click.IntRange(0, 10), help="The chart's d10, after a critical d100.")
task_options = options.together(
    click.option("--tier", type=one_of(Tier), default="basic"),
    click.option("--task", type=one_of(Task), default="standard"),
    json_option,
)


def _faces(faces: list[str] | None, chart: int | None) -> list[int] | None:
    """The d100, then the chart's d10. On real dice, 00 is 100 and 0 is 10."""
    if faces is None:
        if chart is not None:
            raise Refused("--chart is the d10 that follows a d100. Give that too, as in --faces 90 --chart 7.")
        return None
    first, *others = faces
    d100 = int(first) or 100
    if others and int(others[0]) <= 10 and re.fullmatch(r"\d0?", first):
        whole = int(first[0]) * 10 + int(others[0]) % 10 or 100
        raise Refused(
            f"{first},{others[0]} can be read two ways. For tens and ones, write one number: --faces {whole:02}. "
            f"For a d100 and then the chart's d10, write --faces {d100} --chart {others[0]}."
        )
    d10s = others if chart is None else [*others, str(chart)]
    return [d100, *(int(face) or 10 for face in d10s)]


def _roll(tier: str, task: str, faces: list[int] | None, seed: int | None) -> ActionRoll:
    return options.resolve(lambda dice: action_roll(dice, Tier(tier), Task(task)), faces, seed)


@click.command()
@task_options
@dice_options
@chart_option
def roll(faces: list[str] | None, seed: int | None, chart: int | None, as_json: bool, tier: str, task: str) -> None:
    """A d100 on the ladder, then the chart's d10 on a critical."""
    rolled = _roll(tier, task, _faces(faces, chart), seed)
    if as_json:
        print_json({"total": rolled.total, "result": rolled.result, "chart": rolled.chart, "faces": rolled.faces})
    else:
        options.print_roll(roll_lines(rolled))


@click.command()
@task_options
def odds(as_json: bool, tier: str, task: str) -> None:
    """The chance of each rung of the ladder."""
    found = chances(Tier(tier), Task(task))
    options.print_odds({str(result): chance for result, chance in found.items()}, as_json=as_json)


@click.command()
@options.story_options
@task_options
@chart_option
@click.pass_obj
def describe(host: Host, /, result: str | None, seed: int | None, tier: str, task: str, **rest: Any) -> None:
    """A D.N.A. Action Roll.

    Example: solo describe dna "leap onto the train" --faces 97,10
    """
    options.require_one(result, rest["faces"])
    faces = _faces(rest.pop("faces"), rest.pop("chart"))
    if result:
        entries = {entry: rung for rung, chart in CHARTS.items() for entry in chart}
        name = pick(result, [*Result, *entries], "result")
        rung = entries.get(name) or Result(name)
        entry = name if name in entries else roll_chart(loose(seed), rung)[1] if rung in CHARTS else ""
        lines, highlight = [result_line(rung)], chart_highlight(rung, entry) if entry else None
    else:
        rolled = _roll(tier, task, faces, seed)
        lines, highlight, entry = list(roll_lines(rolled)), roll_highlight(rolled), rolled.chart or ""
    host.describe(TableRoll("dna", "D.N.A.", lines, highlight, entry), seed=seed, **rest)


COMMANDS = {"roll": roll, "odds": odds, "describe": describe}
