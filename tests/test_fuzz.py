"""A short run of each fuzzer. `python -m benchmarks.fuzz` is the long one."""

import pytest

from benchmarks import fuzz

ROUNDS = {"lines": 1000, "sentences": 400, "replies": 150, "scenarios": 300, "heroes": 100, "settings": 300}
ROUNDS |= {"packs": 60, "imports": 100, "requests": 60}


@pytest.mark.parametrize(("target", "rounds"), ROUNDS.items())
def test_nothing_crashes_and_no_refused_line_changes_the_state(target, rounds):
    accepted, refused = fuzz.TARGETS[target](rounds, seed=1)
    assert accepted + refused == rounds
    assert accepted
    assert refused
