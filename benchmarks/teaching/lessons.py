"""The lines of benchmarks/lines/teaching/, with the answers that are right for each, and how a model is drilled."""

import math
import random
from typing import NamedTuple

import click
import torch
import yaml

from benchmarks.understanding import LINES, in_its_own_words, is_left_out
from solo_engine.core.names import fold
from solo_engine.dunemaster.offline.slips import mended
from solo_engine.dunemaster.offline.sorting import CHOICE, IN_A_FIGHT

NEVER, DOUBT = -1e4, 0.05
LIKE_A_CHOICE = 0.15
"""How far a paraphrase may pass for a line of any sort, when the menu is unknown. Some choices are looks or gifts."""


class Lesson(NamedTuple):
    """Answers go by number. `sorts` are right if the `menu` is not known, and `right` if it is."""

    text: str
    sorts: list[int]
    right: list[int]
    menu: list[int]


def groups(leave_out=False):
    for path in sorted((LINES / "teaching").glob("*.yaml")):
        for group in yaml.load(path.read_text("utf-8"), yaml.CSafeLoader):
            if not (leave_out and is_left_out(group["scene"].split()[-1])):
                yield group


def course(leave_out):
    """The names of all answers, sorts first, and the lessons. A heading of one word allows any second word."""
    taught = list(groups(leave_out))
    headings = sorted({heading for group in taught for heading in group.get("sorts", ())})
    sorts = [each for each in headings if not any(other.startswith(f"{each} ") for other in headings)]
    labels = sorted({CHOICE + fold(label) for group in taught for label in group.get("choices", ())})
    numbers, lessons = {name: number for number, name in enumerate((*sorts, *labels))}, []

    def under(heading):
        return [numbers[each] for each in sorts if f"{each} ".startswith(f"{heading} ")]

    for group in taught:
        menu = {
            numbers[CHOICE + fold(label)]: " | ".join((lines, *in_its_own_words(label)))
            for label, lines in group.get("choices", {}).items()
        }
        blocks = [(under("try"), [number], lines) for number, lines in menu.items()]
        blocks += [(under(heading), under(heading), lines) for heading, lines in group.get("sorts", {}).items()]
        opening = IN_A_FIGHT if group.get("fight") else ""
        lessons += [
            Lesson(opening + mended(fold(line), (), lambda _: True), own, right, list(menu))
            for own, right, lines in blocks
            for line in lines.split(" | ")
        ]
    return sorts, labels, lessons


def _marked(rows, width):
    found = torch.zeros(len(rows), width, dtype=torch.bool)
    for row, numbers in zip(found, rows, strict=True):
        row[numbers] = True
    return found


def _surprise(scores, allowed, worth):
    chances = scores.masked_fill(~allowed, NEVER).log_softmax(1)
    at_large = (chances * allowed).sum(1) / allowed.sum(1)
    return -((1 - DOUBT) * (chances + (worth + 1e-30).log()).logsumexp(1) + DOUBT * at_large).mean()


def loss(scores, batch, sort_count):
    """A line must be sorted rightly with no menu, as in a new scenario, and found among its scene's choices."""
    sorts, right, menu = (_marked(rows, scores.shape[1]) for rows in list(zip(*batch, strict=True))[1:])
    is_a_sort = (torch.arange(scores.shape[1]) < sort_count).expand_as(sorts)
    paraphrase = (right & menu).any(1, keepdim=True)
    unknown = _surprise(scores, is_a_sort, torch.maximum(sorts.float(), LIKE_A_CHOICE * paraphrase))
    return unknown / 2 + _surprise(scores, is_a_sort | menu, right.float())


def drill(model, lessons, sort_count, *, rounds, size, pace, decay):
    torch.manual_seed(0)
    shuffler, steps = random.Random(0), rounds * math.ceil(len(lessons) / size)
    learning = [each for each in model.parameters() if each.requires_grad]
    optimiser = torch.optim.AdamW(learning, pace, weight_decay=decay, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min(25 * (step + 1), steps - step) / steps)
    for number in range(rounds):
        by_length = sorted(
            lessons, key=lambda each: len(each.text) + 12 * shuffler.random()
        )  # so that little is padded
        batches, total = [by_length[at : at + size] for at in range(0, len(lessons), size)], 0
        for batch in shuffler.sample(batches, len(batches)):
            optimiser.zero_grad()
            (now := loss(model([each.text for each in batch]), batch, sort_count)).backward()
            torch.nn.utils.clip_grad_norm_(learning, 2)
            optimiser.step()
            schedule.step()
            total += now.item()
        click.echo(f"  round {number + 1} of {rounds}: loss {total / len(batches):.3f}")
