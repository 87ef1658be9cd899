"""The people of a player's own packs, who live in whatever story is played with them."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from solo_engine.core.names import fold
from solo_engine.core.values import replace
from solo_engine.story.entities import Attitude, Character, Person
from solo_engine.story.events import Altered, Told
from solo_engine.story.game import Game
from solo_engine.story.pack import Pack
from solo_engine.story.phrases import is_a_phrase, opening_of, sentence
from solo_engine.story.turn import Turn
from solo_engine.story.world import WITH_PARTY

LONGEST_NAME, LONGEST_ON_A_SHEET = 40, 120
MOST_UNASKED = 3
SCENES_BETWEEN_MEETINGS = 4
TRAIT_LABEL = re.compile(r"^[\w ']{1,30}: *")


def guests(packs: Sequence[Pack]) -> Iterator[Character]:
    return (person for pack in packs if not pack.is_setting for person in pack.people)


def guest_called(packs: Sequence[Pack], name: str, *, in_part: bool = False) -> Character | None:
    """The guest with this name, or another of their names. One word of it may do, if it is nobody else's."""
    wanted, people = fold(name), list(guests(packs))
    whole = [each for each in people if wanted in map(fold, (each.name, *each.aka))]
    partly = [each for each in people if in_part and wanted in fold(each.name).split()]
    return whole[0] if whole else partly[0] if len(partly) == 1 else None


def guest_for_a_sheet(packs: Sequence[Pack], name: str) -> Character | None:
    """The guest whom --hero or --companion names, in few enough words for a sheet."""
    if not (guest := guest_called(packs, name, in_part=True)):
        return None
    written = (sentence(TRAIT_LABEL.sub("", guest.text)), guest.want, guest.voice)
    text, want, voice = (opening_of(words, LONGEST_ON_A_SHEET) for words in written)
    return replace(guest, name=guest.name[:LONGEST_NAME], text=text, want=want, voice=voice)


def as_person(character: Character, person_id: str) -> Person:
    """A file can give no bonus, so nobody starts warmer than neutral."""
    attitude = min(character.attitude, Attitude.NEUTRAL, key=lambda each: each.step)
    return replace(Person(id=person_id, **vars(character)), attitude=attitude)


def introduction(character: Character) -> str:
    """A card's list of traits is no way to meet someone, so only prose is shown."""
    if is_a_phrase(character.text) and character.text[0].islower():
        return f"{sentence(character.name)}, {character.text}, is here."
    look = "" if TRAIT_LABEL.match(character.text) else opening_of(character.text)
    return f"{sentence(character.name)} is here. {look}".strip()


def known_as(game: Game, name: str) -> Person | None:
    return next((each for each in game.world.called(name) if isinstance(each, Person)), None)


def cross_paths(turn: Turn) -> None:
    """★ As a quiet scene opens, a guest who has lines of their own may be there: each in turn, and then again."""
    game = turn.game
    if game.scene.fight or turn.destination or not game.scenario.packs:
        return
    speakers = islice((each for each in guests(game.scenario.packs) if each.says or each.voice), MOST_UNASKED)
    for number, guest in enumerate(speakers):
        known = known_as(game, guest.name)
        is_due = (len(game.state.sites) - 1) % SCENES_BETWEEN_MEETINGS == number
        if not known or (is_due and known.around and known.at not in (WITH_PARTY, game.scene_place)):
            turn.put(replace(known or as_person(guest, game.world.new_id()), at=game.scene_place))
            turn.log(Altered("met", guest.name))
            turn.log(Told(f"{guest.name} has got here before you." if known else introduction(guest)))
            return
