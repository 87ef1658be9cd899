"""From a line to a move: what its grammar suggests, weighed against the listed choices."""

import re
from collections.abc import Callable, Sequence

from solo_engine.core.names import fold
from solo_engine.dunemaster.embedding import Embedding
from solo_engine.dunemaster.offline import dealing, going, handling, looking, talking
from solo_engine.dunemaster.offline.examples import every_example
from solo_engine.dunemaster.offline.fighting import in_a_fight
from solo_engine.dunemaster.offline.guessing import with_its_sort
from solo_engine.dunemaster.offline.hearing import DOUBTFUL, LIKELY, SURE, Heard, Reading, hear
from solo_engine.dunemaster.offline.lexicon import MANNERS, manner_of, tokens
from solo_engine.dunemaster.offline.limits import beyond_reach, what_remains
from solo_engine.dunemaster.offline.questions import about_the_game, question
from solo_engine.dunemaster.offline.trying import new_way, not_here
from solo_engine.dunemaster.offline.verbs import Verb
from solo_engine.dunemaster.offline.ways import texts_of
from solo_engine.dunemaster.offline.weighing import other_road, weighed
from solo_engine.story.choices import choices
from solo_engine.story.commands import Command
from solo_engine.story.entities import Person
from solo_engine.story.game import Game
from solo_engine.story.moves import FreeMove, Move, Unclear
from solo_engine.story.presence import present

NOT_UNDERSTOOD = "What do you do? Try a plain verb, such as look, ask, take, give or go, or pick a number."
NOT_AN_ACTION = "What do you do in this fight? Name a foe to attack or a thing to use, or pick a number."


def _gesture(heard: Heard) -> Reading:
    person = heard.first(Person)
    return Reading(FreeMove(heard.typed, manner="gesture", about=person.id if person else ""), LIKELY)


def _attempt(heard: Heard) -> Reading:
    manner = manner_of(heard.sentence.clause) or "force"
    if MANNERS[manner].family in ("talking", "reading") and (swayed := dealing.sway(heard)):
        return swayed
    if manner in ("search", "watching", "knowledge") and (heard.game.secret_hidden or not heard.game.obstacle_stands):
        return looking.search(heard)
    if heard.game.obstacle_stands and heard.game.state.in_scene:
        return Reading(not_here(heard) or new_way(heard, manner), DOUBTFUL)
    return Reading(Unclear(question=NOT_UNDERSTOOD), DOUBTFUL)


def _no_verb(heard: Heard) -> Reading:
    said = heard.sentence
    if said.quoted or said.hailed or {"you", "your"} & set(tokens(said.text)):
        return Reading(talking.talk(heard).move, LIKELY)
    named = heard.named(said.text)
    if named and len(tokens(said.text)) <= len(tokens(named[0].name)):
        return Reading(looking.described(heard, named[0]), DOUBTFUL + 0.1)
    return Reading(Unclear(question=NOT_UNDERSTOOD), DOUBTFUL - 0.05)


READERS: dict[Verb, Callable[[Heard], Reading | None]] = {
    "look": looking.look,
    "listen": looking.listen,
    "search": looking.search,
    "ask": talking.talk,
    "say": talking.talk,
    "go": going.go,
    "sleep": going.pass_time,
    "wait": going.pass_time,
    "take": handling.take,
    "steal": handling.steal,
    "drop": handling.drop,
    "give": handling.give,
    "buy": handling.buy,
    "trade": handling.trade,
    "eat": handling.eat,
    "use": handling.use,
    "promise": dealing.promise,
    "vow": dealing.promise,
    "keep": dealing.settle,
    "forsake": dealing.settle,
    "abandon": dealing.abandon,
    "recruit": dealing.recruit,
    "dismiss": dealing.dismiss,
    "threaten": dealing.sway,
    "attack": dealing.attack,
    "gesture": _gesture,
    "try": _attempt,
    "": _no_verb,
}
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
    said = heard.sentence
    if aside := about_the_game(heard):
        return aside
    if not said.text and re.match(r"(?:please,? )?(?:don'?t|do not)\b", fold(line)) and heard.strangers:
        return talking.talk(heard).move
    if not said.text:
        instead = f"Not that, then. What do you do instead? {what_remains(heard)}"
        return other_road(heard) or Unclear(question=instead.strip())
    impossible = beyond_reach(heard)
    if game.state.fight:
        return impossible or in_a_fight(heard) or _beside_the_fight(heard)
    heard = with_its_sort(heard)
    said = heard.sentence
    plain = question(heard) if said.asks else READERS[said.verb](heard)
    if impossible:
        plain = Reading(impossible, SURE + 0.1)
    return weighed(heard, plain or _no_verb(heard), offered)


def texts_to_prepare(game: Game) -> list[str]:
    """What the embedding will be asked about any line here."""
    listed = choices(game)
    ways = [text for choice in listed for text in texts_of(game, choice, listed)]
    topics = [talking.topics(each) for person in present(game) for each in person.knows]
    return [*ways, *topics, *every_example()]


def _beside_the_fight(heard: Heard) -> Move:
    said = heard.sentence
    if said.asks or said.quoted or said.verb in _IN_A_FIGHT_TOO:
        reading = question(heard) if said.asks else READERS[said.verb](heard)
        if reading:
            return reading.move
    return Unclear(question=NOT_AN_ACTION)
