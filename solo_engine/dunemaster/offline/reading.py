"""From a line to a move: what its grammar and its wording suggest, weighed against the listed choices."""

import re
from collections.abc import Iterator, Sequence

from solo_engine.core.names import fold
from solo_engine.dunemaster.embedding import Embedding
from solo_engine.dunemaster.offline import signs, talking
from solo_engine.dunemaster.offline.fighting import in_a_fight
from solo_engine.dunemaster.offline.guessing import guesses, is_worth_guessing
from solo_engine.dunemaster.offline.hearing import DOUBTFUL, Heard, Reading, hear, scenery
from solo_engine.dunemaster.offline.lexicon import key_stems
from solo_engine.dunemaster.offline.limits import beyond_reach, what_remains
from solo_engine.dunemaster.offline.questions import about_the_game
from solo_engine.dunemaster.offline.readers import by_grammar, with_no_verb
from solo_engine.dunemaster.offline.sorting import sorts_of
from solo_engine.dunemaster.offline.ways import texts_of
from solo_engine.dunemaster.offline.weighing import Candidate, makes_sense, other_road, weighed, with_the_choices
from solo_engine.story.choices import choices
from solo_engine.story.commands import Command
from solo_engine.story.game import Game
from solo_engine.story.moves import AsideMove, Move, Unclear
from solo_engine.story.presence import present

NOT_AN_ACTION = "What do you do in this fight? Name a foe to attack or a thing to use, or pick a number."


_FOR_PRACTICE = ("I try to get past them and run", "what is he holding")
_IN_A_FIGHT_TOO = ("look", "listen", "ask", "say", "gesture")


def read(
    game: Game,
    line: str,
    earlier: Sequence[str] = (),
    embedding: Embedding | None = None,
    offered: Command | None = None,
) -> Move:
    """`earlier` are the player's last lines, the newest first. `offered` is what waits for their yes."""
    heard = hear(game, line, earlier, embedding)
    return weighed(heard, candidates(heard, offered))


def candidates(heard: Heard, offered: Command | None = None) -> list[Candidate]:
    """Everything that the line may mean."""
    fighting, aside = heard.game.state.fight, about_the_game(heard)
    if not any(map(heard.is_surely, heard.listed)) and (settled := _beyond_doubt(heard, aside)):
        return [Candidate(settled, {})]
    if not (aside or makes_sense(heard)):
        return [Candidate(with_no_verb(heard).move, {})]
    if impossible := beyond_reach(heard):
        found = [Candidate(impossible, {"impossible": 1})]
    else:
        plain = Reading(aside) if aside else _beside_the_fight(heard) if fighting else by_grammar(heard)
        found = [Candidate(plain.move, signs.of_a_reading(heard, plain))]
        found += guesses(heard, plain) if is_worth_guessing(heard, plain.move) else ()
    return found if fighting else with_the_choices(heard, found, offered)


def _beyond_doubt(heard: Heard, aside: Move | None) -> Move | None:
    if isinstance(aside, AsideMove) and aside.topic in ("command", "lore"):
        return aside
    if talking.unknown_listener(heard) and len(key_stems(heard.sentence.rest)) < 3 and heard.sentence.verb == "say":
        return talking.talk(heard).move
    if heard.sentence.text:
        acts = heard.game.state.fight and (not aside or heard.sorts.plainly() in ("attack", "stunt"))
        return (beyond_reach(heard) or in_a_fight(heard)) if acts else None
    if not aside and re.match(r"(?:please,? )?(?:don'?t|do not)\b", fold(heard.typed)) and heard.strangers:
        return talking.talk(heard).move
    instead = f"Not that, then. What do you do instead? {what_remains(heard)}"
    return aside or other_road(heard) or Unclear(question=instead.strip())


def preparations(game: Game, embedding: Embedding) -> Iterator[object]:
    """Do, a step at a time, the work that any line here will need."""
    listed = choices(game)
    ways = [text for choice in listed for text in texts_of(game, choice, listed)]
    topics = [talking.topics(each) for person in present(game) for each in person.knows]
    yield from map(embedding.vector, (*ways, scenery(game), *topics))
    yield from (sorts_of(signs.as_a_line(each), embedding) for each in listed)


def practice(game: Game, embedding: Embedding) -> Iterator[object]:
    """Read a few lines, so that the player's first does not wait for the grammar's patterns to be compiled."""
    for line in _FOR_PRACTICE:
        yield (read if game.state.in_scene else hear)(game, line, (), embedding)


def _beside_the_fight(heard: Heard) -> Reading:
    said = heard.sentence
    harmless = said.asks or said.quoted or said.verb in _IN_A_FIGHT_TOO
    return by_grammar(heard) if harmless else Reading(Unclear(question=NOT_AN_ACTION), DOUBTFUL)
