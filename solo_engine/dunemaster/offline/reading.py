"""From a line to a move: what its grammar and its wording suggest, weighed against the listed choices."""

import re
from collections.abc import Callable, Iterator, Sequence

from solo_engine.core.names import fold
from solo_engine.core.values import replace
from solo_engine.dunemaster.embedding import Embedding
from solo_engine.dunemaster.offline import dealing, going, handling, looking, signs, talking
from solo_engine.dunemaster.offline.fighting import in_a_fight
from solo_engine.dunemaster.offline.hearing import DOUBTFUL, LIKELY, Heard, Reading, hear, scenery
from solo_engine.dunemaster.offline.lexicon import MANNERS, key_stems, manner_of, tokens
from solo_engine.dunemaster.offline.limits import absent_person, beyond_reach, out_of_reach, what_remains
from solo_engine.dunemaster.offline.questions import about_the_game, likeliest_topic, question, what_is_seen
from solo_engine.dunemaster.offline.trying import new_way, not_here
from solo_engine.dunemaster.offline.verbs import Verb
from solo_engine.dunemaster.offline.ways import texts_of
from solo_engine.dunemaster.offline.weighing import Candidate, makes_sense, other_road, weighed, with_the_choices
from solo_engine.story.choices import choices
from solo_engine.story.commands import Command
from solo_engine.story.entities import Person
from solo_engine.story.game import Game
from solo_engine.story.moves import AsideMove, Cannot, FreeMove, Move, Unclear
from solo_engine.story.presence import present

NOT_UNDERSTOOD = "What do you do? Try a plain verb, such as look, ask, take, give or go, or pick a number."
NOT_AN_ACTION = "What do you do in this fight? Name a foe to attack or a thing to use, or pick a number."


def _gesture(heard: Heard) -> Reading:
    person = heard.first(Person)
    return Reading(FreeMove(heard.typed, manner="gesture", about=person.id if person else ""), LIKELY)


def _attempt(heard: Heard) -> Reading:
    guess = heard.sorts.likeliest("try")
    manner = manner_of(heard.sentence.clause) or (guess if guess in MANNERS else "force")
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


def _as(verb: Verb) -> Callable[[Heard], Reading | None]:
    return lambda heard: READERS[verb](replace(heard, sentence=replace(heard.sentence, verb=verb)))


GUESSES: dict[str, Callable[[Heard], Reading | None]] = {
    "aside": likeliest_topic,
    "look": what_is_seen,
    "talk": talking.talk,
    "gesture": _gesture,
    "take": _as("take"),
    "give": _as("give"),
    "drop": _as("drop"),
    "rest": _as("wait"),
    "go": _as("go"),
    "attack": _as("attack"),
    "try": _as("try"),
    "cannot": lambda heard: Reading(out_of_reach(heard)),
    "unclear": lambda _: Reading(Unclear(question=NOT_UNDERSTOOD)),
}
"""How to read a line of each sort, whatever its verb."""
WORTH_A_GUESS = {"cannot": 0.5, "aside": 0.4, "gesture": 0.3}
"""The least chance at which these are tried. They brush the player off if they are wrong, so it is higher."""
_GUESSED_IN_A_FIGHT = ("aside", "look", "talk", "gesture")
_UNMISTAKABLE = ("promise", "vow", "keep", "forsake", "abandon", "recruit", "steal", "trade", "buy", "threaten")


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
    if settled := _beyond_doubt(heard, aside):
        return [Candidate(settled, {})]
    if not (aside or makes_sense(heard)):
        return [Candidate(_no_verb(heard).move, {})]
    if impossible := beyond_reach(heard):
        found = [Candidate(impossible, {"impossible": 1})]
    else:
        plain = Reading(aside) if aside else _beside_the_fight(heard) if fighting else _by_grammar(heard)
        found = [Candidate(plain.move, signs.of_a_reading(heard, plain))]
        found += _guesses(heard, signs.sort_of(heard, plain)) if _worth_guessing(heard, plain.move) else ()
    return found if fighting else with_the_choices(heard, found, offered)


def _beyond_doubt(heard: Heard, aside: Move | None) -> Move | None:
    if isinstance(aside, AsideMove) and aside.topic in ("command", "lore"):
        return aside
    if talking.unknown_listener(heard) and len(key_stems(heard.sentence.rest)) < 3 and heard.sentence.verb == "say":
        return talking.talk(heard).move
    if heard.sentence.text:
        return (beyond_reach(heard) or in_a_fight(heard)) if heard.game.state.fight and not aside else None
    if not aside and re.match(r"(?:please,? )?(?:don'?t|do not)\b", fold(heard.typed)) and heard.strangers:
        return talking.talk(heard).move
    instead = f"Not that, then. What do you do instead? {what_remains(heard)}"
    return aside or other_road(heard) or Unclear(question=instead.strip())


def _by_grammar(heard: Heard) -> Reading:
    said = heard.sentence
    return (question(heard) if said.asks else READERS[said.verb](heard)) or _no_verb(heard)


def _worth_guessing(heard: Heard, plain: Move) -> bool:
    """Not for a clear verb, an order, a line that needs what is not here, or a word or two with no "I"."""
    said = heard.sentence
    missing = isinstance(plain, Cannot) and (said.verb == "use" or absent_person(heard, said.text) or not_here(heard))
    scrap = not (said.verb or said.asks) and len(tokens(said.text)) < 3 and "i" not in tokens(heard.typed)
    return not (missing or scrap or (said.actor and said.verb) or said.verb in _UNMISTAKABLE)


def _guesses(heard: Heard, besides: str) -> Iterator[Candidate]:
    for sort in _GUESSED_IN_A_FIGHT if heard.game.state.fight else GUESSES:
        if (
            sort != besides
            and heard.sorts.chance(sort) >= WORTH_A_GUESS.get(sort, 0.12)
            and (reading := GUESSES[sort](heard))
        ):
            if sort == "take" and handling.ours(heard):
                continue
            yield Candidate(reading.move, signs.of_a_reading(heard, reading, sort))


def texts_to_prepare(game: Game) -> list[str]:
    """What the embedding will be asked about any line here."""
    listed = choices(game)
    ways = [text for choice in listed for text in texts_of(game, choice, listed)]
    topics = [talking.topics(each) for person in present(game) for each in person.knows]
    return [*ways, *map(signs.as_a_line, listed), scenery(game), *topics]


def _beside_the_fight(heard: Heard) -> Reading:
    said = heard.sentence
    harmless = said.asks or said.quoted or said.verb in _IN_A_FIGHT_TOO
    return _by_grammar(heard) if harmless else Reading(Unclear(question=NOT_AN_ACTION), DOUBTFUL)
