"""What each word of a line counts for towards each answer. This is the reader when there is no embedding."""

import json
from collections import Counter

import torch

from benchmarks.teaching.lessons import drill
from solo_engine.core.mentions import COMMON_WORDS
from solo_engine.dunemaster.offline.sorting import wording

FEWEST_SIGHTINGS = 3
FOR_A_SORT, FOR_A_CHOICE = 3, 2
"""How often a sign must have been seen with an answer to count towards it. That keeps the file quick to read."""
LEAST_WEIGHT = 0.35


def is_about_form(sign):
    """A choice is known by single words that tell something."""
    return " " in sign or ":" in sign or sign in COMMON_WORDS - {"any"}


class Words(torch.nn.Module):
    def __init__(self, lessons, answers, sort_count):
        super().__init__()
        self.seen = {each.text: wording(each.text) for each in lessons}
        counts = Counter(sign for signs in self.seen.values() for sign in signs)
        self.signs = {sign: n for n, sign in enumerate(each for each in counts if counts[each] >= FEWEST_SIGHTINGS)}
        together = torch.zeros(len(self.signs), len(answers))
        for each in lessons:
            rows = torch.tensor([self.signs[sign] for sign in self.seen[each.text] if sign in self.signs])
            for answers_of_a_kind in {tuple(each.right), tuple(each.sorts)}:
                together[rows[:, None], torch.tensor(answers_of_a_kind)] += len(answers_of_a_kind) ** -0.8
        together[[n for sign, n in self.signs.items() if is_about_form(sign)], sort_count:] = 0
        self.pairs = (
            (together >= torch.where(torch.arange(len(answers)) < sort_count, FOR_A_SORT, FOR_A_CHOICE)).nonzero().T
        )
        self.worth, self.shape = torch.nn.Parameter(torch.zeros(self.pairs.shape[1])), together.shape

    def table(self):
        return torch.zeros(self.shape).index_put(tuple(self.pairs), self.worth)

    def forward(self, texts):
        shown = [[(self.signs[k], v) for k, v in self.seen[text].items() if k in self.signs] for text in texts]
        rows, strengths = map(torch.tensor, zip(*(pair for signs in shown for pair in signs), strict=True))
        starts = torch.tensor([0, *map(len, shown[:-1])]).cumsum(0)
        strengths = torch.nn.functional.dropout(strengths, 0.2)
        return torch.nn.functional.embedding_bag(rows, self.table(), starts, mode="sum", per_sample_weights=strengths)


def teach(sorts, labels, lessons, path):
    model = Words(lessons, answers := [*sorts, *labels], len(sorts))
    drill(model, lessons, len(sorts), rounds=6, size=512, pace=0.15, decay=0.03)
    found = {
        answer: {sign: round(each, 1) for sign, each in zip(model.signs, row, strict=True) if abs(each) >= LEAST_WEIGHT}
        for answer, row in zip(answers, model.table().T.tolist(), strict=True)
    }
    path.write_text(json.dumps(found, separators=(",", ":")) + "\n", "utf-8", newline="\n")
