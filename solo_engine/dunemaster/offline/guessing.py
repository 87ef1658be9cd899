"""What else a line may mean, going by the sort that it seems to be and not by its verb."""

import re
from collections.abc import Callable, Iterator, Mapping

from solo_engine.core.values import replace
from solo_engine.dunemaster.offline import going, handling, signs, talking
from solo_engine.dunemaster.offline.hearing import DOUBTFUL, Heard, Reading
from solo_engine.dunemaster.offline.lexicon import SMALL_THINGS, WARES, has_any, tokens
from solo_engine.dunemaster.offline.limits import absent_person, out_of_reach
from solo_engine.dunemaster.offline.questions import likeliest_topic, what_is_seen
from solo_engine.dunemaster.offline.readers import NOT_UNDERSTOOD, READERS, attempt, gesture, likeliest_manner
from solo_engine.dunemaster.offline.trying import new_way
from solo_engine.dunemaster.offline.verbs import Verb
from solo_engine.dunemaster.offline.weighing import Candidate
from solo_engine.story.changes import Change, Lose, Open, Transfer
from solo_engine.story.moves import Cannot, CheckMove, FreeMove, Move, Unclear
from solo_engine.story.presence import HERO_ID


def _past_the_obstacle(heard: Heard) -> Reading:
    """A line that is plainly a try is rolled, even if its grammar makes it mere talk."""
    found = attempt(heard)
    if isinstance(found.move, FreeMove) and heard.sorts.plainly() == "try" and heard.game.obstacle_stands:
        return Reading(new_way(heard, likeliest_manner(heard)), DOUBTFUL)
    return found


def _as(verb: Verb) -> Callable[[Heard], Reading | None]:
    return lambda heard: READERS[verb](replace(heard, sentence=replace(heard.sentence, verb=verb)))


def _by_its_kind(heading: str, verbs: Mapping[str, Verb]) -> Callable[[Heard], Reading | None]:
    return lambda heard: _as(verbs[heard.sorts.likeliest(heading)])(heard)


def _deal(heard: Heard) -> Reading | None:
    """With a thing of the hero's in it and nothing asked in return, it is a gift."""
    said = heard.sentence
    in_return = said.verb in ("buy", "trade") or has_any(said.text.partition(" for ")[2], f"{WARES} {SMALL_THINGS}")
    if handling.given_up(heard) and not in_return:
        return _as("give")(heard)
    return _by_its_kind("give", {"gift": "give", "buy": "buy", "trade": "trade"})(heard)


def _unless_aimed(heard: Heard) -> Reading | None:
    """What is thrown at something in the scene, or put under it, is not just dropped."""
    aim = re.search(r" (?:under|at|between|in front of) (the .+)", heard.sentence.text)
    is_a_try = aim and heard.game.obstacle_stands and not has_any(heard.sentence.text, "down leave lay set")
    return attempt(heard) if is_a_try else _as("drop")(heard)


def _only_a_gesture(heard: Heard) -> Reading | None:
    """Words alone cannot tell a gesture from a deed that has the verb of a try, and is done to "the" something."""
    is_a_deed = heard.sentence.verb == "try" and "the" in tokens(heard.sentence.rest)
    return gesture(heard) if heard.embedding or not is_a_deed else None


GUESSES: dict[str, Callable[[Heard], Reading | None]] = {
    "aside": likeliest_topic,
    "look": what_is_seen,
    "talk": talking.talk,
    "gesture": _only_a_gesture,
    "take": _as("take"),
    "give": _deal,
    "promise": _by_its_kind("promise", {"someone": "promise", "vow": "vow"}),
    "eat": _as("eat"),
    "abandon": _as("abandon"),
    "drop": _unless_aimed,
    "rest": going.rest,
    "go": lambda heard: going.back(heard) if heard.sorts.likeliest("go") == "back" else _as("go")(heard),
    "attack": _as("attack"),
    "try": _past_the_obstacle,
    "cannot": lambda heard: Reading(out_of_reach(heard)),
    "unclear": lambda _: Reading(Unclear(question=NOT_UNDERSTOOD)),
}
"""How to read a line of each sort, whatever its verb."""
WORTH_A_GUESS, WORTH_A_REFUSAL = 0.08, 0.4
"""The least chance at which a sort is tried, and at which the player is told that it cannot be done."""
HARDER_TO_GUESS = {"aside": 0.3, "gesture": 0.3, "abandon": 0.6, "eat": 0.5, "unclear": 0.4}
"""These are costly or curt if they are wrong."""
_GUESSED_IN_A_FIGHT = ("aside", "look", "talk", "gesture", "promise", "cannot", "abandon")
_DO_MORE = ("dismiss", "threaten", "steal", "recruit")
"""Verbs whose readers do more than any guess would."""


def is_worth_guessing(heard: Heard, plain: Move) -> bool:
    """Not where only the grammar can act, nor where the line needs a thing or a person that is not here."""
    said, sort = heard.sentence, heard.sorts.plainly()
    is_a_scrap = not (said.verb or said.asks or sort) and len(tokens(said.text)) < 3
    if is_a_scrap or (said.verb in ("keep", "forsake", "abandon") and sort != "aside"):
        return False
    if sort in ("aside", "promise", "talk", "look", "go"):
        return True
    if isinstance(plain, Cannot):
        return not (said.verb == "use" or absent_person(heard, said.text))
    searches = said.verb == "search" and isinstance(plain, CheckMove)
    return isinstance(plain, Unclear) or not (said.verb in _DO_MORE or sort == "recruit" or searches)


def _binds(change: Change) -> bool:
    return isinstance(change, Open | Lose) or (isinstance(change, Transfer) and change.to != HERO_ID)


def _doubted(move: Move) -> Move:
    """On a guess, the hero gives neither their word nor their things without a yes."""
    return replace(move, doubted=True) if isinstance(move, FreeMove) and any(map(_binds, move.changes)) else move


def guesses(heard: Heard, plain: Reading) -> Iterator[Candidate]:
    """The grammar's own sort is guessed at too, if the grammar could make nothing of it."""
    besides = "" if isinstance(plain.move, Cannot | Unclear) else signs.sort_of(heard, plain)
    for sort in _GUESSED_IN_A_FIGHT if heard.game.state.fight else GUESSES:
        chance = heard.sorts.chance(sort)
        if sort == besides or chance < HARDER_TO_GUESS.get(sort, WORTH_A_GUESS):
            continue
        reading = GUESSES[sort](heard)
        if not reading or reading.move == plain.move:
            continue
        if chance >= WORTH_A_REFUSAL or not isinstance(reading.move, Cannot):
            yield Candidate(_doubted(reading.move), signs.of_a_reading(heard, reading, sort))
