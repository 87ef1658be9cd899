"""The Dunemaster with no model: it matches words, and writes no prose."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from functools import cache, lru_cache

from snowballstemmer.english_stemmer import EnglishStemmer

from solo_engine.dunemaster import lexicon
from solo_engine.dunemaster.protocol import Brief, Ruling
from solo_engine.names import fold
from solo_engine.storage.ledger import COMMON_WORDS
from solo_engine.story.choices import choices
from solo_engine.story.commands import Aim, Roll, Stake
from solo_engine.story.methods import alike, method
from solo_engine.story.ruleset import Choice
from solo_engine.story.vet import Proposal

MATCH = 2
NO_ANSWER = (
    "Nothing more is written about that. /look shows the scene, and /ask puts a yes-or-no question to the oracle."
)
NO_RISK = "Nothing is at stake in that, so there is no roll. /look shows the scene."
NOT_LISTED = "With no model, that cannot be matched to a choice here. Pick a number, or use some of a choice's words."

_stem = lru_cache(4096)(EnglishStemmer().stemWord)


def _stems(text: str) -> list[str]:
    return [_stem(word) for word in re.findall(r"\w+", fold(text))]


@cache
def _vocabulary(text: str) -> frozenset[str]:
    return frozenset(_stems(text))


def _telling(text: str) -> list[str]:
    return _stems(" ".join(word for word in re.findall(r"\w+", fold(text)) if word not in COMMON_WORDS))


def _traits(words: Sequence[str]) -> tuple[str, ...]:
    """The first word that suggests a pair of traits decides, since a sentence leads with its verb."""
    pairs = (traits for word in words for traits, known in lexicon.TRAIT_WORDS.items() if word in _vocabulary(known))
    return next(pairs, ())


def _understood(move: str, listed: Sequence[Choice]) -> list[str]:
    """The move's stems, less whatever it says that it does not do, and with slips of one letter mended."""
    known = {word for words in lexicon.TRAIT_WORDS.values() for word in _vocabulary(words)}
    known |= {word for choice in listed for word in _stems(" ".join((choice.label, *choice.words)))}
    said = _stems(re.sub(lexicon.NEGATION, " ", fold(move)))[:60]

    def mended(word: str) -> str:
        similar = sorted(each for each in known if each[0] == word[0] and abs(len(each) - len(word)) <= 1)
        close = get_close_matches(word, similar, 1, 0.8) if len(word) > 3 and word not in known else []
        return close[0] if close else word

    return [mended(word) for word in said]


def _likeness(said: Sequence[str], choice: Choice) -> int:
    words, label = set(said), _telling(choice.label)
    score = (
        len(words & set(label)) + bool(words & set(label[:1])) + 2 * len(words & {*_telling(" ".join(choice.words))})
    )
    meant, listed = _traits(said), choice.bet.traits if choice.bet and choice.bet.tn else _traits(_stems(choice.label))
    if score and meant and listed:
        score += 1 if meant[-1] == listed[-1] else -1
    return score


def _fitness_in_fight(said: Sequence[str], choice: Choice) -> float:
    words = {lexicon.ORDINALS.get(word, word) for word in said if word != "a"}
    named = len(words & {*_telling(choice.label), *_stems(choice.label)[-1:]})
    if choice.verb in ("manoeuvre", "objective", "reach") and named:
        return 1.6 * named
    verbs = _vocabulary(lexicon.ACTION_WORDS.get(choice.verb, "")) | set(_telling(" ".join(choice.words)))
    meant = len(words & verbs) * (1 if choice.verb == "attack" else 1.2)
    return 2 * meant + 0.3 * named + 0.1 * (choice.verb == "impose") if meant or named else 0


class OfflineDunemaster:
    def rule(self, brief: Brief, move: str, refusal: str = "") -> Ruling:
        world, state = brief.world, brief.state
        if fold(move).partition(" ")[0].partition("'")[0] in lexicon.QUESTION_WORDS and move.endswith("?"):
            return Ruling(answer=NO_ANSWER)
        listed = choices(world, state)
        said = _understood(move, listed)
        scores = [(_fitness_in_fight if state.fight else _likeness)(said, choice) for choice in listed]
        best = [number for number, score in enumerate(scores, 1) if score == max(scores)]
        searching = _traits(said)[1:] in [(skill,) for skill in lexicon.SEARCHING] and world.secret_hidden(state)
        may_improvise = not state.fight and (world.obstacle_stands(state) or searching)
        if max(scores) >= (MATCH if may_improvise else 0.1):
            if len(best) > 1 and not state.fight:
                return Ruling(answer=f"That could be {' or '.join(map(str, best))}. Pick one.")
            return Ruling(Proposal(intent=move, choice=best[0]))
        idle = set(said) & _vocabulary(lexicon.IDLE) and _traits([word for word in said if word != "look"]) == ()
        if not state.fight and (idle or set(said) <= {"i", "do"}):
            return Ruling(answer=NO_RISK)
        return (
            Ruling(self._check(brief, move, said, searching=searching)) if may_improvise else Ruling(answer=NOT_LISTED)
        )

    def _check(self, brief: Brief, move: str, said: Sequence[str], *, searching: bool) -> Proposal:
        world, state = brief.world, brief.state
        violent = bool(set(said) & _vocabulary(lexicon.VIOLENCE))
        traits = ("brawn", "athletics") if violent else _traits(said) or _traits(["say"] * ('"' in move or "“" in move))
        untried = (t for t in lexicon.TRAIT_WORDS if not alike(method(Aim.OBSTACLE, Roll(t, ""), ""), state.site.spent))
        obstacle = None if searching else world.scene(state).obstacle
        return Proposal(
            intent=move,
            traits=(traits or next(untried, ("brains", "lore"))) if world.rules.trait_slots else (),
            difficulty=obstacle.difficulty if obstacle else world.rules.difficulties[1],
            aim=Aim.OBSTACLE if obstacle else Aim.SECRET,
            stake=Stake.FIGHT if violent else Stake.DOOM,
            reason="" if traits or not world.rules.trait_slots else "The traits are a guess.",
        )
