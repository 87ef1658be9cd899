"""The Dunemaster with no model: it matches words, and writes no prose."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from functools import cache, lru_cache
from threading import Event

from snowballstemmer.english_stemmer import EnglishStemmer

from solo_engine import games
from solo_engine.core.mentions import COMMON_WORDS
from solo_engine.core.names import fold
from solo_engine.dunemaster import lexicon
from solo_engine.dunemaster.protocol import Brief, Ruling
from solo_engine.games.parts import Words
from solo_engine.story.choices import choices
from solo_engine.story.commands import Aim, Roll, Stake
from solo_engine.story.game import Game
from solo_engine.story.methods import has_failed, method
from solo_engine.story.moves import Cannot, CheckMove, ChoiceMove, Unclear
from solo_engine.story.ruleset import Choice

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


def _manner(words: Sequence[str]) -> str:
    """The first word that suggests a manner decides, since a sentence leads with its verb."""
    found = (name for word in words for name, each in lexicon.MANNERS.items() if word in _vocabulary(each.words))
    return next(found, "")


def _family(manner: str) -> str:
    return lexicon.MANNERS[manner].family if manner else ""


def _understood(move: str, listed: Sequence[Choice]) -> list[str]:
    """The move's stems, less whatever it says that it does not do, and with slips of one letter mended."""
    known = {word for each in lexicon.MANNERS.values() for word in _vocabulary(each.words)}
    known |= {word for choice in listed for word in _stems(" ".join((choice.label, *choice.words)))}
    said = _stems(re.sub(lexicon.NEGATION, " ", fold(move)))[:60]

    def mended(word: str) -> str:
        similar = sorted(each for each in known if each[0] == word[0] and abs(len(each) - len(word)) <= 1)
        close = get_close_matches(word, similar, 1, 0.8) if len(word) > 3 and word not in known else []
        return close[0] if close else word

    return [mended(word) for word in said]


def _likeness(said: Sequence[str], choice: Choice, own: Words) -> float:
    words, label = set(said), _telling(choice.label)
    score = (
        len(words & set(label)) + bool(words & set(label[:1])) + 2 * len(words & {*_telling(" ".join(choice.words))})
    )
    traits = choice.bet.traits if choice.bet else ()
    by_trait = next((manner for manner, each in own.traits.items() if each[-1:] == traits[-1:]), "")
    meant, listed = _family(_manner(said)), _family(by_trait or _manner(_stems(choice.label)))
    if score and meant and listed:
        score += 1 if meant == listed else -1
    return score


def _fitness_in_fight(said: Sequence[str], choice: Choice, own: Words) -> float:
    words = {lexicon.ORDINALS.get(word, word) for word in said if word != "a"}
    named = len(words & {*_telling(choice.label), *_stems(choice.label)[-1:]})
    if choice.verb in own.named_actions and named:
        return 1.6 * named
    usual = lexicon.ATTACKS if choice.verb == "attack" else own.actions.get(choice.verb, "")
    meant = len(words & (_vocabulary(usual) | set(_telling(" ".join(choice.words)))))
    weight = 2 if choice.verb == "attack" else 2.4
    return weight * meant + 0.3 * named + (0.1 if choice.verb == own.trick and (meant or named) else 0)


class OfflineDunemaster:
    def rule(self, brief: Brief, move: str, stop: Event, refusal: str = "") -> Ruling:
        game, state, own = brief.game, brief.game.state, games.words(brief.game.rules.id)
        if fold(move).partition(" ")[0].partition("'")[0] in lexicon.QUESTION_WORDS and move.endswith("?"):
            return Ruling(Cannot(NO_ANSWER))
        listed = choices(game)
        said = _understood(move, listed)
        scores = [(_fitness_in_fight if state.fight else _likeness)(said, choice, own) for choice in listed]
        best = [number for number, score in enumerate(scores, 1) if score == max(scores)]
        searching = _family(_manner(said)) in lexicon.SEARCHING and game.secret_hidden
        may_improvise = not state.fight and (game.obstacle_stands or searching)
        if max(scores) >= (MATCH if may_improvise else 0.1):
            if len(best) > 1 and not state.fight:
                return Ruling(Unclear(tuple(best)))
            return Ruling(ChoiceMove(best[0], move))
        idle = set(said) & _vocabulary(lexicon.IDLE) and not _manner([word for word in said if word != "look"])
        if not state.fight and (idle or set(said) <= {"i", "do"}):
            return Ruling(Cannot(NO_RISK))
        return Ruling(_check(game, move, said, searching=searching)) if may_improvise else Ruling(Cannot(NOT_LISTED))


def _check(game: Game, move: str, said: Sequence[str], *, searching: bool) -> CheckMove:
    violent, own = bool(set(said) & _vocabulary(lexicon.VIOLENCE)), games.words(game.rules.id).traits
    manner = "force" if violent else _manner(said) or ("persuasion" if '"' in move or "“" in move else "")
    untried = (traits for traits in own.values() if not has_failed(game, method(Aim.OBSTACLE, Roll(traits, ""), "")))
    obstacle = None if searching else game.scene.obstacle
    return CheckMove(
        intent=move,
        traits=own.get(manner) or next(untried, own.get("knowledge", ())),
        difficulty=obstacle.difficulty if obstacle else game.rules.difficulties[1],
        aim=Aim.OBSTACLE if obstacle else Aim.SECRET,
        stake=Stake.FIGHT if violent else Stake.DOOM,
        reason="The traits are a guess." if own and not manner else "",
    )
