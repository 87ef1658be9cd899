"""Thousands of arbitrary rulings, read and vetted as a model's are. The promises hold against every one."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from solo_engine.core.errors import Refused
from solo_engine.dunemaster.ai import replies
from solo_engine.dunemaster.ai.reading import Reader, move_in
from solo_engine.story.choices import choices
from solo_engine.story.confirming import needs_a_yes
from solo_engine.story.doing import MOVES_BEFORE_A_WARNING
from solo_engine.story.entities import Person, Status, Thing
from solo_engine.story.moves import Playable
from solo_engine.story.step import step
from solo_engine.story.vet import vet
from solo_engine.view.bets import bet_card
from solo_engine.view.telling import make_page
from tests.support.game import FIXTURES, Game
from tests.support.rulings import arbitrary

RULINGS = 1000
STORIES = [str(FIXTURES / "market.yaml"), "the-last-water", "night-deposit", "open-dunes", "open-dna"]


def stakes(game):
    return game.state.party, game.state.clocks, game.state.debts, game.state.fight, game.state.ending


def assert_whole(before, after):
    things = after.world.all(Thing)
    held = Counter(each for ids in after.world.contents.values() for each in ids)
    assert all(held[thing.id] == bool(thing.holder) for thing in things)
    for member, person in (
        (m, p) for m in after.members for p in after.world.all(Person) if p.in_party and p.name == m.name
    ):
        with_rules = [thing.name for thing in things if thing.holder == person.id and thing.item is not None]
        assert sorted(with_rules) == sorted(item.name for item in member.items)
    for dead in (person for person in before.world.all(Person) if person.status is Status.DEAD):
        assert after.world.get(Person, dead.id) == dead


def wandered(game, random, start):
    """The game after any question, most fights, and now and then a listed choice."""
    while game.state.pending or game.state.ending or random.random() < (0.8 if game.state.fight else 0.02):
        game = start if game.state.over else step(game, random.choice(choices(game)).command)[0]
    return game


def vetted(game, ruling):
    with suppress(Refused):
        move = Reader(game.rules, "").move("I try", move_in(ruling))
        return vet(game, move) if isinstance(move, Playable) else None
    return None


@pytest.mark.parametrize("story", STORIES, ids=lambda story: story.rpartition("/")[2])
def test_nothing_that_counts_moves_without_a_bet_or_a_yes(story):
    play = Game.start(story, *([[]] if "dna" in story else [["zahra"], ["borun"]])).inner
    game, random, seen = play.game, Random(story[-9:]), Counter()
    for _ in range(RULINGS):
        game = wandered(game, random, play.game)
        ruling = arbitrary(replies.ruling(game.rules, in_a_fight=bool(game.state.fight)), random, game)
        if not (command := vetted(game, ruling)):
            seen["refused"] += 1
            continue
        asked = needs_a_yes(game, command)
        seen["asked" if asked else "changed" if command.changes else "talk"] += 1
        if asked:
            assert bet_card(game, play.voice, "I try", command).lines
            if random.random() < 0.7 or command.kind == "abandon":
                continue
        after, events = step(game, command)
        make_page(play.voice, game.state if game.state.fight else after.state, events, 1, "I try", quote=False)
        warned = game.urgency and game.state.site.dawdled == MOVES_BEFORE_A_WARNING
        assert asked or warned or stakes(after) == stakes(game), ruling
        if not after.state.pending:
            assert_whole(game, after)
        game = after
    assert min(seen[kind] for kind in ("refused", "asked", "changed")) >= 40, seen
