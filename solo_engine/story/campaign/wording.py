"""Telling the player a setting's texts and lines, with the campaign's names in place."""

import re
from collections.abc import Mapping

from solo_engine.core.dice import face
from solo_engine.core.table import Event
from solo_engine.story.campaign.keeping import campaign_of, keep, region_of
from solo_engine.story.entities import Person
from solo_engine.story.events import Told
from solo_engine.story.game import Game
from solo_engine.story.phrases import capitalised, filled, in_passing, is_a_phrase
from solo_engine.story.setting import Occasion
from solo_engine.story.turn import Turn

Words = Mapping[str, str]


def name_of(game: Game, scene: str) -> str:
    return in_passing(game.world.name_of(game.place_of(scene)))


def words_for(game: Game, person: Person | None = None, /, **more: str) -> dict[str, str]:
    """What a setting's texts may name in braces."""
    campaign, region = campaign_of(game), region_of(game)
    words = game.placeholders | {
        "rival": game.world.name_of(campaign.rival_id) or campaign.rival,
        "sought": campaign.reading.sought,
        "aim": campaign.reading.aim,
        "lair": in_passing(region.lair.name),
        "friend": game.world.name_of(region.friend),
        "place": name_of(game, game.state.scene),
    }
    if person:
        is_new = person.id not in campaign.met and is_a_phrase(person.text)
        want = person.want.rstrip(".") if is_a_phrase(person.want.rstrip(".")) else "to be left in peace"
        words |= {"person": person.name, "person_text": person.text if is_new else "", "want": want}
    return words | more


def worded(text: str, words: Words) -> str:
    """Someone who is known already is not described again."""
    if not words.get("person_text"):
        text = re.sub(r", \{person_text\}(?:,(?! (?:who|and|but)\b))?", "", text)
    return filled(capitalised(text), words)


def line(turn: Turn, name: Occasion, words: Words) -> str:
    """The next of a setting's lines of this kind."""
    campaign, lines = campaign_of(turn.game), turn.game.scenario.stock.lines[name]
    number = campaign.said.get(name, face(turn.state.seed, [name], 0, len(lines))) % len(lines)
    keep(turn, said={**campaign.said, name: number + 1})
    return worded(lines[number], words)


def say(turn: Turn, name: Occasion, person: Person | None = None, /, **more: str) -> None:
    turn.log(Told(line(turn, name, words_for(turn.game, person, **more))))


def say_before(turn: Turn, event: Event | None, name: Occasion, person: Person | None = None, /, **more: str) -> None:
    """Say a line, ahead of something that this turn has logged already."""
    events, told = turn.table.events, Told(line(turn, name, words_for(turn.game, person, **more)))
    events.insert(events.index(event) if event else len(events), told)


def tell(turn: Turn, text: str, person: Person | None = None, /, **more: str) -> None:
    if text:
        turn.log(Told(worded(text, words_for(turn.game, person, **more))))
