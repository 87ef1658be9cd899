"""What holds in every fight, and what the simulator reports."""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks import playouts
from solo_engine.core.dice import loose
from solo_engine.core.errors import Refused
from solo_engine.core.stunts import Effect
from solo_engine.core.table import unattended
from solo_engine.games import ruleset
from solo_engine.games.dunes.rules.actions import available, take_hero_turn
from solo_engine.games.dunes.rules.combat import begin
from solo_engine.games.dunes.rules.fight import Side, Terms
from solo_engine.games.dunes.rules.foe_turns import take_foe_turn
from solo_engine.games.dunes.rules.foes import FOE_TRAITS, Foe, Move, Rank, Row, Special, scale
from solo_engine.games.dunes.rules.random_heroes import random_hero
from solo_engine.games.dunes.rules.ready_made import READY_MADE
from solo_engine.games.dunes.rules.tactics import best
from solo_engine.storage.scenarios import load
from solo_engine.story.choices import choices
from solo_engine.story.fights import ENDS
from solo_engine.story.step import start, step
from solo_engine.story.stunts import StuntMove, vet_stunt
from tests.support.game import Game, scenario

foe_specs = st.lists(
    st.fixed_dictionaries(
        {
            "rank": st.sampled_from(Rank),
            "row": st.sampled_from(Row),
            "traits": st.lists(st.sampled_from(list(FOE_TRAITS)), max_size=2, unique=True),
            "moves": st.lists(st.sampled_from(Special), max_size=2),
            "arrives": st.integers(1, 3),
        }
    ),
    min_size=1,
    max_size=4,
)
PLACES = {"large": 2, "huge": 2, "hive": 3}


@settings(max_examples=250)
@given(foe_specs, st.integers(1, 6), st.integers(0, 10**6), st.booleans(), st.booleans())
def test_rows_never_overflow_the_defeated_never_act_and_every_fight_ends(specs, size, seed, ward, sound):
    foes = [
        Foe(name=f"Foe{n}", **spec | {"moves": tuple(Move(name="It", does=does) for does in spec["moves"])})
        for n, spec in enumerate(specs)
    ]
    dice, random = loose(seed), Random(seed)
    heroes = [random_hero(dice) for _ in range(size)]
    combat = begin(unattended(dice, spend=True), heroes, scale(foes, size, 1), Terms(escape=False), ward="Ward" * ward)
    for _ in range(2500):
        taken = Counter()
        for fighter in (each for each in combat.fighters if each.standing and not each.ward):
            for row in Row if "huge" in fighter.traits else [fighter.row]:
                taken[fighter.side, row] += max([1, *(PLACES.get(trait, 1) for trait in fighter.traits)])
        assert max(taken.values(), default=0) <= 3
        assert all(0 <= fighter.hits <= fighter.max_hits for fighter in combat.fighters)
        if combat.result():
            return
        assert combat.fighters[combat.actor].standing
        if combat.fighters[combat.actor].side is Side.FOES:
            take_foe_turn(combat)
        else:
            take_hero_turn(combat, best(combat) if sound else random.choice(list(available(combat))))
    pytest.fail("The fight did not end.")


@settings(max_examples=15)
@given(foe_specs, st.integers(1, 6), st.integers(0, 10**6))
def test_a_save_in_mid_fight_resumes_the_same(specs, size, seed):
    foes = [
        {"name": f"Foe{n}", **s, "moves": [{"name": "It", "does": d} for d in s["moves"]]} for n, s in enumerate(specs)
    ]
    scene = {"text": "A.", "fight": {"foes": foes, "lost": "Oh.", "escape": False}, "then": {"end": "won"}}
    path = scenario(f"a: {json.dumps(scene)}")
    steady, interrupted = (Game.start(path, ["random"] * size, seed=seed) for _ in range(2))
    random = Random(seed)
    for _ in range(12):
        if steady.last["ending"]:
            break
        line = random.choice(steady.last["choices"])["input"]
        interrupted = Game.resume(interrupted.path)
        resumed, played = interrupted.send(line), steady.send(line)
        assert all(resumed[key] == played[key] for key in ("turn", "state", "events", "choices"))


@pytest.mark.parametrize(("hits", "danger"), playouts.DUELS)
def test_simulation_agrees_with_an_exact_calculation(hits, danger):
    playouts.a_duel_is_as_calculated(hits, danger, fights=1000)


@pytest.mark.parametrize(("heroes", "foes", "lowest", "highest"), playouts.BALANCE_FIGURES)
def test_simulation_agrees_with_the_balance_figures(heroes, foes, lowest, highest):
    playouts.a_fight_is_as_balanced(heroes, foes, lowest, highest, fights=300)


DUNES_FOES = "[{name: A, rank: boss, traits: [barrier], moves: [{name: It, does: crush}]}, {name: B, count: 4}]"
DNA_FOES = "[{name: A, tier: skilled, leader: true, cover: a wall}, {name: B, tier: puny, count: 9}]"


@pytest.mark.parametrize(
    ("rules", "foes", "party"),
    [("dunes", f"{DUNES_FOES}, protect: Ward", ""), ("dna", DNA_FOES, "party: [{name: Ann, tier: basic, count: 5}]")],
)
def test_any_stunt_is_refused_or_played_and_each_action_keeps_its_number(rules, foes, party):
    fight = f"{{foes: {foes}, things: [{{name: rope, does: move}}], lost: Oh.}}"
    played = load(scenario(f"a: {{text: A., fight: {fight}, then: {{end: won}}}}", party, rules))
    for seed in range(25):
        random, numbers = Random(seed), {}
        heroes = [replace(READY_MADE[n], companion=n > 0) for n in range(1 + seed % 4)]
        game, _ = start(played, ruleset(rules), played.party or heroes, seed)
        while not game.state.over:
            listed = [each for each in choices(game) if each.verb not in ENDS]
            command = random.choice(listed).command
            if not game.state.pending:
                for each in (each for each in listed if each.verb not in ("order", "stunt")):
                    assert numbers.setdefault(each.command, each.number) == each.number
                target, using = random.choice(["", "A", "B", "Ward", "Ann", "Zahra"]), random.choice(["", "rope"])
                proposal = StuntMove(intent="It", effect=random.choice(list(Effect)), target=target, using=using)
                with suppress(Refused):
                    command = vet_stunt(game, proposal)
            game, _ = step(game, command)
