from pathlib import Path

import click

from solo_engine.cli.options import scenario_argument


def _scenario(path: Path) -> tuple[str, list[str]]:
    from solo_engine.storage.scenarios import examine

    checked, warnings = examine(path)
    parts = checked.parts
    scenes = "open" if checked.is_open else f"{sum(len(part.scenes) for part in parts)} scenes"
    return f"{checked.title} can be played: {scenes}, {sum(len(part.endings) for part in parts)} endings.", warnings


def _pack(path: Path) -> tuple[str, list[str]]:
    from solo_engine.storage.pack_file import examine
    from solo_engine.story.review.packs import contents, standing

    checked, warnings = examine(path)
    return f"{checked.pack} can be played: {contents(checked)}.\n{standing(checked)}", warnings


@click.command("validate")
@scenario_argument
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
def command(scenario: str, strict: bool) -> None:
    """Report every problem in a scenario or pack, with its line and fix."""
    from solo_engine.core.errors import Refused
    from solo_engine.storage.library import find, shipped_files
    from solo_engine.storage.packs import PackFolder, is_pack
    from solo_engine.storage.settings import Settings

    packs = PackFolder(Settings().home).files()
    path = find(scenario, packs | shipped_files(), "scenario or pack")
    verdict, warnings = _pack(path) if path in packs.values() or is_pack(path) else _scenario(path)
    if warnings and strict:
        raise Refused("\n".join(warnings))
    click.echo("\n".join([*warnings, verdict]))
