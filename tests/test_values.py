import pickle
from dataclasses import FrozenInstanceError, replace

import pytest
from pydantic import TypeAdapter

from solo_engine.story.commands import Act, Attempt
from solo_engine.story.events import Told
from solo_engine.story.scenario import Obstacle
from solo_engine.story.state import State


def test_a_value_cannot_be_changed():
    with pytest.raises(FrozenInstanceError):
        Told("one").text = "two"
    with pytest.raises(FrozenInstanceError):
        del Told("one").text


def test_values_are_equal_by_class_and_fields_however_they_were_made():
    act = Act("attack", actor=2)
    twins = [
        Act(actor=2, target=-1, verb="attack"),
        replace(Act("flee", -1, 2), verb="attack"),
        pickle.loads(pickle.dumps(act)),
        TypeAdapter(Act).validate_python({"actor": 2, "verb": "attack"}),
    ]
    assert {act, *twins} == {act}
    assert act != Act("attack") and Attempt("asides") != Told("asides")


def test_values_share_no_default_dictionary():
    first, second = (State(seed=1, party=(), scene="gate") for _ in range(2))
    assert first.clocks == {} and first.clocks is not second.clocks


@pytest.mark.parametrize(
    "make",
    [
        lambda: Told(),
        lambda: Told(txet="one"),
        lambda: Told("one", True, "three"),
        lambda: Told("one", text="two"),
        lambda: Told("one", txet="two"),
        lambda: Obstacle("in", "easy"),
    ],
)
def test_a_value_takes_exactly_its_own_fields(make):
    with pytest.raises(TypeError, match="takes"):
        make()
