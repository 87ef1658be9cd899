"""A short run of each fuzzer. `python -m benchmarks.fuzz` is the long one."""

import pytest

from benchmarks import fuzz


@pytest.mark.parametrize(
    ("target", "rounds"), [("lines", 1500), ("replies", 150), ("scenarios", 300), ("heroes", 200), ("settings", 300)]
)
def test_nothing_crashes_and_no_refused_line_changes_the_state(target, rounds):
    accepted, refused = fuzz.TARGETS[target](rounds, seed=1)
    assert accepted + refused == rounds
    assert accepted
    assert refused
