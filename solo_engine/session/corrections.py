"""The player's word over a model's: on a person, place, thing or thread, on a fact, or on the last passage."""

from collections.abc import Iterator
from typing import cast, get_args

from solo_engine.core.errors import Refused
from solo_engine.core.names import fold
from solo_engine.core.values import replace
from solo_engine.session.play import Play
from solo_engine.session.revisions import LONGEST_FACT, last_passage
from solo_engine.session.turns import take_turn, turn_of_words
from solo_engine.story.changes import Correct, Part
from solo_engine.story.commands import Do
from solo_engine.story.entities import Entity, Person, Place, Thing, Thread
from solo_engine.story.presence import look_up
from solo_engine.view.updates import Update, say

USAGE = "Say what to correct and how, like this: /correct Rukh name: Rook"
LONGEST_NAME = 90


def correct(play: Play, text: str) -> Iterator[Update]:
    target, colon, words = (part.strip() for part in text.partition(":"))
    if not (colon and target and words):
        raise Refused(USAGE)
    if fold(target) == "passage":
        page = last_passage(play)
        with play.writing():
            play.save.rewrite(replace(page, prose=words))
        yield say("The last passage now reads as you wrote it.")
    elif len(words) > LONGEST_FACT:
        raise Refused(f"Keep it to {LONGEST_FACT} characters.")
    elif target.isdecimal() and len(target) < 10:
        _correct_fact(play, int(target), words, f"/correct {text}")
        yield say("Corrected, in the ledger.")
    else:
        yield from take_turn(play, f"/correct {text}", Do((_correction(play, target, words),)))


def _correct_fact(play: Play, number: int, words: str, typed: str) -> None:
    ledger = play.save.ledger
    if not (facts := ledger.numbered(number)):
        raise Refused(f"There is no entry {number}. /ledger lists them.")

    def write(turn: int) -> None:
        ledger.forget(turn, facts)
        ledger.add(turn, [facts[0]._replace(text=words, by_player=True, origin="author")])

    turn_of_words(play, typed, write)


def entity_called(play: Play, name: str) -> Entity | None:
    game = play.game
    found = (
        look_up(game, Person, name),
        look_up(game, Thing, name),
        look_up(game, Place, name),
        look_up(game, Thread, name),
    )
    return next(iter(sorted((each for each in found if each), key=lambda each: fold(each.name) != fold(name))), None)


def _correction(play: Play, target: str, words: str) -> Correct:
    name, _, last = target.rpartition(" ")
    named_part = bool(name) and fold(last) in get_args(Part)
    entity = entity_called(play, name if named_part else target)
    if not entity:
        raise Refused(f"Nothing is called '{target[:40]}'. /people, /inventory, /map and /threads list the names.")
    part = cast(Part, fold(last) if named_part else "text" if hasattr(entity, "text") else "name")
    if not hasattr(entity, part):
        raise Refused(f"A {entity.kind} has no {part}. {USAGE}")
    on_a_sheet = getattr(entity, "in_party", False) or getattr(entity, "item", None) is not None
    if part == "name" and (on_a_sheet or len(words) > LONGEST_NAME):
        raise Refused(
            f"{entity.name} is on a character sheet, and keeps that name." if on_a_sheet else "That name is too long."
        )
    return Correct(entity.id, part, words)


def strike_out(play: Play, name: str) -> Correct | None:
    """The change that takes out of the world something that was made up in play."""
    entity = entity_called(play, name)
    whole = entity is not None and fold(entity.name) == fold(name) and not getattr(entity, "in_party", False)
    return Correct(entity.id, "") if entity and whole and entity.coined and play.state.in_scene else None
