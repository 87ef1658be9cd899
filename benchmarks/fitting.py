"""Learn the weights that read lines with no model: `python -m benchmarks.fitting [--misses]`.

It learns from examples.yaml and the tuning files in benchmarks/lines/, and never from the held-back lines.
The scores that it prints are cross-validated: each scene is read with weights that were learned from other scenes.
"""

import json
from collections import Counter
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import click
import numpy as np

from benchmarks import understanding as marking
from solo_engine.core.names import fold
from solo_engine.dunemaster import embedding
from solo_engine.dunemaster.offline import fitted
from solo_engine.dunemaster.offline.hearing import hear
from solo_engine.dunemaster.offline.lexicon import key_stems
from solo_engine.dunemaster.offline.naming import called
from solo_engine.dunemaster.offline.reading import candidates
from solo_engine.dunemaster.offline.slips import mended
from solo_engine.dunemaster.offline.sorting import sorts_of, wording
from solo_engine.dunemaster.offline.weighing import weighed
from solo_engine.dunemaster.quick import quickly
from solo_engine.storage.settings import Settings
from solo_engine.story.choices import choices
from solo_engine.story.commands import Attempt
from solo_engine.story.game import Game
from solo_engine.story.presence import present

FOLDS, STEPS = 5, 150
SORT_RESTRAINT, READING_RESTRAINT = 0.1, 1.0
"""How hard the weights are pulled towards nothing."""
MEANING_SCALE, LEAST_WEIGHT = 2, 0.1
TRUST = {"tuning": 0.5, "plain": 0.5}
"""Lines that count for less: the grammar was written to fit tuning.yaml, and the plain ones come from a pattern."""


class Case(NamedTuple):
    part: str
    fold: int
    game: Game
    line: dict


def descend(slope, shape, restraint):
    """The weights at the bottom of a loss with this slope, by the Adam method."""
    weights, pace, spread = np.zeros((3, *shape), np.float32)
    for step in range(1, STEPS + 1):
        now = slope(weights) + restraint * weights
        pace, spread = 0.9 * pace + 0.1 * now, 0.99 * spread + 0.01 * now**2
        weights -= 0.2 * (1 - step / STEPS) * pace / (np.sqrt(spread / (1 - 0.99**step)) + 1e-6)
    return weights


def errors(scores, right):
    """For each row, the chance that each answer is given, less the chance that it should be. Several may be right."""
    given = np.exp(scores - scores.max(axis=1, keepdims=True))
    due = (given + 1e-12) * right
    return given / given.sum(axis=1, keepdims=True) - due / due.sum(axis=1, keepdims=True)


def table(rows, names):
    places, found = {name: place for place, name in enumerate(names)}, np.zeros((len(rows), len(names)), np.float32)
    for row, signs in zip(found, rows, strict=True):
        for name in signs.keys() & places.keys():
            row[places[name]] = signs[name]
    return found


def headings(case):
    """A paraphrase is a try, though one of a choice that is not rolled may as well be a look or a question."""
    wanted = marking.kinds_wanted(case.line)
    unrolled = any(each.label == case.line.get("choice") and not each.bet for each in choices(case.game))
    also = {case.line["mix"].replace("take", "give")} - {"go"} if unrolled else set()
    return {"try" if kind in ("choice", "check", "stunt") else kind for kind in wanted} | also


def learn_sorts(cases, model):
    examples = marking.groups_in("examples")
    labelled = [
        (text, [each == sort for each in examples]) for sort in examples for text in examples[sort].split(" | ")
    ]
    for case in cases:
        wanted = headings(case)
        labelled.append((case.line["say"], [sort.split()[0] in wanted for sort in examples]))
    texts = [mended(fold(text), (), lambda _: True) for text, sorts in labelled if any(sorts)]
    right, rows = np.array([sorts for _, sorts in labelled if any(sorts)]), [wording(text) for text in texts]
    names = sorted(name for name, count in Counter(name for row in rows for name in row).items() if count > 1)
    meanings = np.array([model.vector(text) if model else () for text in texts], np.float32)
    seen = np.hstack([table(rows, names), MEANING_SCALE * meanings])
    weights = descend(lambda now: seen.T @ errors(seen @ now, right), (seen.shape[1], len(examples)), SORT_RESTRAINT)
    columns = dict(zip(examples, weights.T.tolist(), strict=True))
    return {
        "words": {sort: _named(names, column) for sort, column in columns.items()},
        "meaning": {
            sort: [round(MEANING_SCALE * each, 2) for each in column[len(names) :]] for sort, column in columns.items()
        },
    }


def _named(names, weights):
    return {name: round(each, 2) for name, each in zip(names, weights, strict=False) if abs(each) >= LEAST_WEIGHT}


def which_are_right(case, found):
    """Where the world refuses what was wanted, the refusal is the best that can be done."""
    moves = [marking.vetted(case.game, each.move) for each in found]
    right = [bool(marking.is_right(marking.marks(case.game, case.line, move))) for move in moves]
    wanted = [f"{source} {sort}" for source in ("grammar", "guess") for sort in headings(case)]
    return right if any(right) else [any(name in each.signs for name in wanted) for each in found]


def learn_readings(lessons):
    lessons = [(case, found, right) for case, _, found, right in lessons if any(right) and not all(right)]
    names = sorted({name for _, found, _ in lessons for each in found for name in each.signs})
    most = max(len(found) for _, found, _ in lessons)
    seen = np.array(
        [table([each.signs for each in found] + [{}] * (most - len(found)), names) for _, found, _ in lessons]
    )
    padding = np.array([[0] * len(found) + [-1e4] * (most - len(found)) for _, found, _ in lessons], np.float32)
    right = np.array([right + [False] * (most - len(right)) for _, _, right in lessons])
    trust = np.array([[TRUST.get(case.part, 1)] for case, _, _ in lessons], np.float32)

    def slope(now):
        return np.tensordot(trust * errors(seen @ now + padding, right), seen, 2)

    return _named(names, descend(slope, (len(names),), READING_RESTRAINT).tolist())


def using(weights):
    sorts_of.cache_clear()
    return patch.object(fitted, "weights", lambda **_: weights)


def lessons_from(cases, model):
    """Each line with its candidates. It is sorted by weights that have not seen it, as a player's line will be."""
    for number in range(FOLDS):
        with using(learn_sorts([each for each in cases if each.fold != number], model)):
            for case in (each for each in cases if each.fold == number):
                heard = hear(case.game, case.line["say"], (), model)
                yield case, heard, (found := candidates(heard)), which_are_right(case, found)


def cross_validate(lessons, sorts, show_misses):
    tallies = {part: Counter() for part in (*marking.TUNING, "plain")}
    for number in range(FOLDS):
        with using(sorts | {"readings": learn_readings([each for each in lessons if each[0].fold != number])}):
            for (part, _, game, line), heard, found, _ in (each for each in lessons if each[0].fold == number):
                move = marking.vetted(game, quickly(game, line["say"]) or weighed(heard, found))
                tallies[part].update(marked := marking.marks(game, line, move))
                if show_misses and not marking.is_right(marked):
                    click.echo(marking.miss(game, line, move))
    for part, tally in tallies.items():
        click.echo(f"  {part}: {marking.summary(tally)}")


def plain_lines(game):
    """The written lines avoid a scene's own words, and players do not. So these use nothing else."""
    ways = [] if game.state.fight else [each.label for each in choices(game) if isinstance(each.command, Attempt)]
    for label in ways:
        words = label.replace(",", "").lower().split()
        short = {" ".join(words[:end]) for end in range(2, len(words)) if len(key_stems(" ".join(words[:end]))) == 2}
        for say in sorted(short, key=len)[:1]:
            yield {"say": f"I {say}", "mix": "go", "kind": "choice", "choice": label}
    people = [each.name for each in present(game) if not each.in_party]
    for detail, person in zip(game.scene.details[:2], people * 2, strict=False):
        yield {"say": f"I take a good look at {called(detail)}", "mix": "look", "kind": "look"}
        yield {"say": f"I ask {person} about {called(detail)}", "mix": "talk", "kind": "talk"}


def every_case():
    folds = {}
    for part in marking.TUNING:
        for group in marking.groups_in(part):
            number = folds.setdefault((group["scenario"], group.get("scene")), len(folds) % FOLDS)
            game = marking.staged(**group)
            yield from (Case(part, number, game, line) for line in group["lines"])
            if part == "tuning" and "scene" in group:
                yield from (Case("plain", number, game, line) for line in plain_lines(game))


@click.command(help=__doc__)
@click.option("--misses", is_flag=True, help="List the lines that are read wrongly with the embedding.")
def main(misses):
    if not (loaded := embedding.load(Settings().embedding_folder)):
        raise click.ClickException("This needs the sentence embedding. `solo download` fetches it.")
    cases = list(every_case())
    for model in (None, loaded):
        click.echo("With the embedding:" if model else "Without the embedding:")
        lessons, sorts = list(lessons_from(cases, model)), learn_sorts(cases, model)
        cross_validate(lessons, sorts, misses and model)
        weights = sorts | {"readings": learn_readings(lessons)}
        path = Path(fitted.__file__).parent / "weights" / fitted.file_name(embedded=bool(model))
        path.write_text(json.dumps(weights, separators=(",", ":")) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
