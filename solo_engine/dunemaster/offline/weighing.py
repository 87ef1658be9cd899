"""Which reading of a line wins: a listed choice, what its grammar suggests, or what its wording does."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from solo_engine.core.mentions import COMMON_WORDS
from solo_engine.core.names import fold
from solo_engine.core.values import replace
from solo_engine.dunemaster.offline import fitted
from solo_engine.dunemaster.offline.hearing import DOUBTFUL, SURE, Heard
from solo_engine.dunemaster.offline.lexicon import has_any, key_stems, tokens
from solo_engine.dunemaster.offline.limits import beyond_reach
from solo_engine.dunemaster.offline.signs import of_the_choices
from solo_engine.dunemaster.offline.trying import not_here
from solo_engine.dunemaster.offline.verbs import verb_of
from solo_engine.dunemaster.offline.ways import SAME_WORDS, Match, has_every_word, heading, ranked
from solo_engine.story.changes import Open, Tell
from solo_engine.story.commands import Attempt, Command, Do
from solo_engine.story.entities import Person
from solo_engine.story.moves import (
    AbandonMove,
    AsideMove,
    AttackMove,
    Cannot,
    CheckMove,
    ChoiceMove,
    FreeMove,
    Move,
    Unclear,
)
from solo_engine.story.ruleset import Choice

FOR_A_CHOICE, FOR_A_TAUGHT_CHOICE, AGAINST_A_ROLL = 0.8, 0.3, 0.4
"""A listed choice has its author's prose, so it is favoured. A wrong roll is worse than a question, so it is not."""
CLEAR_OF_HARMLESS, AGREED = 2.7, 0.6
"""How many times likelier than a harmless move a roll must be, and the chance at which wording confirms grammar."""
LEAST_LIKENESS = 0.25
"""How like a choice a line with none of its words must be, if it is short or there is no embedding."""
WORTH_ASKING, TOO_CLOSE = 0.15, 0.95
"""The least chance at which a choice is suggested, and the share of the best one's at which the player must pick."""
_IDLE = ("look", "listen", "ask", "say", "gesture", "promise", "vow", "give", "drop", "buy", "wait", "sleep")
_KEEPING = r"(?:keep|(?:hold|hang) on ?to|save) (?:the|my|our|it)\b"
_PARTING = "give pour sell pass hand pay spend drop"
_REFUSING = r"\b(?:no|not|never|nope|nah|can'?t|won'?t|refuse|your own|yourself)\b"
_OBJECTING = r"(?:no|nope|not that|i said|i meant?)\b"


class Candidate(NamedTuple):
    move: Move
    signs: fitted.Signs


def _only_names_something(heard: Heard) -> bool:
    """As in "talk to Tunk" or "x ladle", which ask for no roll however like one they sound."""
    names = " ".join(name for each in heard.named() for name in (each.name, *each.aka))
    return bool(names) and set(key_stems(heard.sentence.rest)) <= set(key_stems(names))


def _goes_unnamed(heard: Heard, choice: Choice) -> bool:
    """A region's roads and errands take no roll, and often no yes, so a likeness is not enough: they must be named."""
    if not (heard.game.region and isinstance(choice.command, Do)):
        return False
    if isinstance(choice.command.changes[0], Tell):
        return False
    people = key_stems(" ".join(each.name for each in heard.strangers))
    own = set(key_stems(" ".join((choice.label.partition(" ")[2], *choice.words)))).difference(people)
    of_its_sort = heard.sentence.verb == verb_of(fold(choice.label)) != "go"
    return not of_its_sort and own.isdisjoint(key_stems(heard.spelt_out))


def _is_a_promise(choice: Choice) -> bool:
    return isinstance(choice.command, Do) and isinstance(choice.command.changes[0], Open)


def _may_be(heard: Heard, plain: Move, match: Match, offered: Command | None) -> bool:
    """What no likeness can outweigh. A line that opens with "no" is never the choice that was just `offered`."""
    said, choice = heard.sentence, match.choice
    keeps, unshared = re.match(_KEEPING, said.text), not match.shares_words
    objects = re.match(_OBJECTING, fold(heard.typed))
    names_it = key_stems(choice.label)[:1] == key_stems(said.clause)[:1]
    ruled_out = (
        offered and objects and _way(choice.command) == _way(offered),
        offered and objects and isinstance(plain, CheckMove) and not names_it,
        keeps and has_any(choice.label, _PARTING),
        _goes_unnamed(heard, choice),
        _is_a_promise(choice) and re.search(_REFUSING, fold(heard.typed)),
        match.score < SURE and (isinstance(plain, AbandonMove) or beyond_reach(heard)),
        heading(heard.spelt_out) * heading(fold(choice.label)) < 0,
    )
    far_fetched = (
        said.asks and isinstance(plain, AsideMove) and plain.topic != "who",
        choice.bet and said.verb in _IDLE and _only_names_something(heard),
        unshared and len(tokens(said.text)) < (2 if said.verb else 3),
        match.score < SURE and said.verb == "vow" and not has_any(choice.label, "swear vow"),
        unshared and len(tokens(said.text)) < 5 and match.score < LEAST_LIKENESS,
        unshared and isinstance(plain, CheckMove) and not heard.embedding and match.score < LEAST_LIKENESS,
        unshared and keeps and not has_any(choice.label, "keep"),
        unshared and isinstance(plain, Cannot) and not_here(heard),
    )
    return not any(ruled_out) and (match.score >= SAME_WORDS or heard.is_surely(choice) or not any(far_fetched))


def with_the_choices(heard: Heard, readings: Sequence[Candidate], offered: Command | None) -> list[Candidate]:
    """A choice's own label is that choice. A line that is plainly a look can be a listed look, but no other deed."""
    every = ranked(heard, heard.spelt_out, heard.listed)
    matches = [each for each in every if _may_be(heard, readings[0].move, each, offered)]
    if matches and matches[0].score >= SAME_WORDS and not heard.sentence.asks:
        matches, readings = [each for each in matches if each.score >= SAME_WORDS], ()
    if len(named := [each for each in matches if has_every_word(heard.spelt_out, each.choice)]) == 1:
        matches = named
    signs = dict(zip((each.number for each in every), of_the_choices(heard, every), strict=True))
    found = [Candidate(_as_a_move(heard, each), signs[each.number]) for each in matches]
    if any(_is_harmless(each.move) and each.signs.get("grammar chance", 0) >= AGREED for each in readings):
        found = [each for each in found if each.signs["same verb"] or each.signs.get("chance", 0) >= WORTH_ASKING]
    return [*readings, *found]


def _as_a_move(heard: Heard, match: Match) -> ChoiceMove:
    doubted = heard.sentence.verb != "promise" and _is_a_promise(match.choice)
    return ChoiceMove(match.number, _intent(heard), doubted)


def _is_harmless(move: Move) -> bool:
    return isinstance(move, FreeMove | AsideMove)


def _rolls(heard: Heard, move: Move) -> bool:
    listed = isinstance(move, ChoiceMove) and heard.listed[move.number - 1].bet
    return bool(listed) or isinstance(move, CheckMove | AttackMove)


def _leaning(heard: Heard, candidate: Candidate) -> float:
    favoured = isinstance(candidate.move, ChoiceMove) and not candidate.signs.get("brings its own thing")
    favour = FOR_A_TAUGHT_CHOICE if "choice, if taught" in candidate.signs else FOR_A_CHOICE
    return favour * favoured - AGAINST_A_ROLL * _rolls(heard, candidate.move)


def _is_the_look_meant(heard: Heard, choice: Candidate) -> bool:
    """A listed way of listening is what "listen" asks for, though it takes a roll."""
    return heard.sentence.verb in ("listen", "search") and bool(choice.signs.get("same verb"))


def weighed(heard: Heard, candidates: Sequence[Candidate]) -> Move:
    worth = fitted.of_readings(embedded=bool(heard.embedding))
    scores = [fitted.total(each.signs, worth) + _leaning(heard, each) for each in candidates]
    order = sorted(zip(fitted.chances(scores), candidates, strict=True), key=lambda each: -each[0])
    best = order[0][1].move
    if _rolls(heard, best) and not _is_the_look_meant(heard, order[0][1]):
        close = (each.move for chance, each in order if chance * CLEAR_OF_HARMLESS > order[0][0])
        best = next(filter(_is_harmless, close), best)
    listed = [(chance, each.move.number) for chance, each in order if isinstance(each.move, ChoiceMove)]
    rivals = {heard.listed[n - 1].number or n for chance, n in listed if chance >= TOO_CLOSE * listed[0][0]}
    if isinstance(best, ChoiceMove):
        return Unclear(tuple(sorted(rivals))) if len(rivals) > 1 else best
    if isinstance(best, Unclear | Cannot) and (road := other_road(heard)):
        return road
    if isinstance(best, Unclear) and not best.numbers and listed and listed[0][0] >= WORTH_ASKING:
        return replace(best, numbers=tuple(sorted(rivals)))
    return best


def other_road(heard: Heard) -> Move | None:
    """Turning down one of two roads is taking the other."""
    ways = ranked(heard, heard.sentence.shunned, heard.listed) if heard.sentence.shunned else []
    roads = [each for each in ways if getattr(each.choice.command, "group", "") == "approaches"]
    if len(roads) == 2 and roads[0].score >= DOUBTFUL and not any(each.choice.bet for each in roads):
        return ChoiceMove(roads[1].number, heard.typed)
    return None


def makes_sense(heard: Heard) -> bool:
    """The embedding finds a likeness even in nonsense."""
    said, embedding = heard.sentence, heard.embedding
    words = [word for word in tokens(said.text) if word not in COMMON_WORDS]
    known = (word for word in words if not embedding or embedding.is_a_word(word) or has_any(heard.scenery, word))
    is_a_label = key_stems(said.text) in (key_stems(each.label) for each in heard.listed)
    return bool(
        said.verb
        or any(known)
        or is_a_label
        or heard.sorts.plainly() not in ("", "unclear")
        or any(map(heard.is_surely, heard.listed))
    )


def _way(command: Command) -> object:
    return command.way if isinstance(command, Attempt) else command


def _intent(heard: Heard) -> str:
    """The words that settle who rolls."""
    actor = heard.first(Person, heard.sentence.actor) if heard.sentence.actor else None
    return f"{actor.name}, {heard.typed}" if actor else heard.typed
