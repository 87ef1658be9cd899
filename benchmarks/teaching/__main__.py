"""Learn from benchmarks/lines/teaching/: `uv run --with torch --with onnx python -m benchmarks.teaching`.

Run `python -m benchmarks.fitting` afterwards.
"""

import click

from benchmarks.teaching import by_meaning, by_words
from benchmarks.teaching.lessons import course
from solo_engine.dunemaster import embedding
from solo_engine.dunemaster.offline import fitted
from solo_engine.storage.settings import Settings


@click.command(help=__doc__)
@click.option("--leave-out", is_flag=True, help="Skip a third of the scenes, to measure them as a new scenario's.")
def main(leave_out):
    if not embedding.is_in(folder := Settings().embedding_folder):
        raise click.ClickException("This needs the sentence embedding. `solo download` fetches it.")
    sorts, labels, lessons = course(leave_out)
    click.echo(f"{len(lessons):,} lines, {len(sorts)} sorts and {len(labels):,} choices. By their words:")
    by_words.teach(sorts, labels, lessons, fitted.WORDS)
    click.echo("By their meaning:")
    by_meaning.teach(sorts, labels, lessons, folder)


main()
