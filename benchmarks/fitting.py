"""Learn how the readings of a line are weighed: `python -m benchmarks.fitting [--misses]`.

It learns from the tuning files in benchmarks/lines/, which `benchmarks.teaching` has not seen, and never from the
held-back lines. The scores that it prints are cross-validated: each scene is weighed as other scenes would have it.
"""

import json
from collections import Counter
from typing import NamedTuple
from unittest.mock import patch

import click
import numpy as np

from benchmarks import understanding as marking
from solo_engine.core.values import replace
from solo_engine.dunemaster import embedding
from solo_engine.dunemaster.offline import fitted
from solo_engine.dunemaster.offline.hearing import hear
from solo_engine.dunemaster.offline.naming import called
from solo_engine.dunemaster.offline.reading import candidates
from solo_engine.dunemaster.offline.sorting import Impression
from solo_engine.dunemaster.offline.weighing import weighed
from solo_engine.dunemaster.quick import quickly
from solo_engine.storage.settings import Settings
from solo_engine.story.choices import choices
from solo_engine.story.commands import Attempt
from solo_engine.story.game import Game
from solo_engine.story.presence import present

FOLDS, STEPS = 5, 150
RESTRAINT, LEAST_WEIGHT = 1.0, 0.03
"""How hard the weights are pulled towards nothing."""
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

    return _named(names, descend(slope, (len(names),), RESTRAINT).tolist())


def lesson_from(case, model):
    heard = hear(case.game, case.line["say"], (), model)
    return case, heard, (found := candidates(heard)), which_are_right(case, found)


def as_if_untaught(lesson):
    """The same line in a scenario whose choices were never taught."""
    case, heard, *_ = lesson
    heard = replace(heard, impression=Impression(heard.sorts, heard.sorts, {}))
    return case._replace(part="untaught"), heard, (found := candidates(heard)), which_are_right(case, found)


def cross_validate(lessons, show_misses):
    tallies = {part: Counter() for part in (*marking.TUNING, "plain", "untaught")}
    for number in range(FOLDS):
        worth = learn_readings([each for each in lessons if each[0].fold != number])
        with patch.object(fitted, "of_readings", return_value=worth):
            for (part, _, game, line), heard, found, _ in (each for each in lessons if each[0].fold == number):
                move = marking.vetted(game, quickly(game, line["say"]) or weighed(heard, found))
                tallies[part].update(marked := marking.marks(game, line, move))
                if show_misses and part != "untaught" and not marking.is_right(marked):
                    taught = heard.impression.on_this_menu | heard.impression.choices
                    likeliest = max(taught, key=taught.get)
                    click.echo(f"{marking.miss(game, line, move)} | seems {likeliest} {taught[likeliest]:.1f}")
    for part, tally in tallies.items():
        click.echo(f"  {part}: {marking.summary(tally)}")


def plain_lines(game):
    """Lines in nothing but the scene's own words."""
    ways = [] if game.state.fight else [each.label for each in choices(game) if isinstance(each.command, Attempt)]
    for label in ways:
        yield {"say": marking.in_its_own_words(label)[0], "mix": "go", "kind": "choice", "choice": label}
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
@click.option("--leave-out", is_flag=True, help="Skip the scenes that `benchmarks.teaching --leave-out` skips.")
def main(misses, leave_out):
    if not (loaded := embedding.load(Settings().embedding_folder)):
        raise click.ClickException("This needs the sentence embedding. `solo download` fetches it.")
    cases, weights = (
        [each for each in every_case() if not (leave_out and marking.is_left_out(each.game.state.scene))],
        {},
    )
    for model in (None, loaded):
        click.echo(way := fitted.way_of_reading(embedded=bool(model)))
        lessons = [lesson_from(case, model) for case in cases]
        lessons += [as_if_untaught(each) for each in lessons if each[1].impression.choices]
        cross_validate(lessons, misses and model)
        weights[way] = learn_readings(lessons)
    fitted.READINGS.write_text(json.dumps(weights, indent=0) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
