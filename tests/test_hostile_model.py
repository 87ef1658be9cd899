"""Thousands of arbitrary rulings, read and vetted as a model's are. The promises hold against every one."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from solo_engine.core.errors import Refused
from solo_engine.dunemaster.ai import replies
from solo_engine.dunemaster.ai.reading import Reader, move_in
from solo_engine.story.choices import choices
from solo_engine.story.doing import MOVES_BEFORE_A_WARNING, needs_a_yes
from solo_engine.story.entities import Person, Status, Thing
from solo_engine.story.moves import Playable
from solo_engine.story.presence import nearby
from solo_engine.story.step import step
from solo_engine.story.vet import vet
from solo_engine.view.bets import bet_card
from solo_engine.view.telling import make_page
from tests.support.game import FIXTURES, Game

RULINGS = 1000
STORIES = [str(FIXTURES / "market.yaml"), "the-last-water", "night-deposit", "open-dunes", "open-dna"]
INVENTED = ["", "hero", "here", "Ilse", "A rope", "Magic sword", "Brass charm", "the cellar", "{x}", "龍"]
SORTS = {"who": "person", "foes": "person", "to": "person", "thing": "thing", "place": "place", "thread": "thread"}


def arbitrary(schema, random, game, key=""):
    """A value that fits the schema. Its names are mostly real ones, so that it gets past the first check."""
    if "$ref" in schema or "anyOf" in schema:
        kinds = schema.get("anyOf") or replies.CHANGE["anyOf"]
        weights = [{"act": 12, "check": 6}.get(each["properties"]["kind"]["enum"][0], 1) for each in kinds]
        return arbitrary(random.choices(kinds, weights)[0], random, game)
    if "enum" in schema:
        return random.choice(schema["enum"])
    if schema["type"] == "object":
        return {name: arbitrary(each, random, game, name) for name, each in schema["properties"].items()}
    if schema["type"] == "array":
        return [arbitrary(schema["items"], random, game, key) for _ in range(random.choice([0, 1, 1, 1, 1, 2, 5]))]
    if schema["type"] != "string":
        return random.choice([0, 0, 1, 2, 3, -1, 99]) if schema["type"] == "integer" else random.random() < 0.3
    known = nearby(game) if random.random() < 0.8 else game.world.entities.values()
    real = [each.id for each in known if each.kind == SORTS.get(key)]
    return "" if key == "cites" and random.random() < 0.8 else random.choice(real * 9 + INVENTED)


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
