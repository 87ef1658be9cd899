"""The Dunemaster with no model: it matches words, and writes no prose."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from snowballstemmer.english_stemmer import EnglishStemmer

from solo_engine.dunemaster import lexicon
from solo_engine.dunemaster.protocol import Brief, Ruling
from solo_engine.names import fold
from solo_engine.storage.ledger import COMMON_WORDS
from solo_engine.story.choices import choices
from solo_engine.story.commands import Aim, Stake
from solo_engine.story.ruleset import Choice
from solo_engine.story.vet import Proposal

MATCH = 2
NO_ANSWER = (
    "Nothing more is written about that. /look shows the scene, and /ask puts a yes-or-no question to the oracle."
)
NO_RISK = "Nothing is at stake in that, so there is no roll."

_stem = lru_cache(4096)(EnglishStemmer().stemWord)


def _stems(text: str) -> list[str]:
    return [_stem(word) for word in re.findall(r"\w+", fold(text))]


@cache
def _vocabulary(text: str) -> frozenset[str]:
    return frozenset(_stems(text))


def _telling(text: str) -> list[str]:
    return _stems(" ".join(word for word in re.findall(r"\w+", fold(text)) if word not in COMMON_WORDS))


def _traits(move: str) -> tuple[str, ...]:
    """The first word that suggests a pair of traits decides, since a sentence leads with its verb."""
    for word in _stems(move):
        for traits, words in lexicon.TRAIT_WORDS.items():
            if word in _vocabulary(words):
                return traits
    return ("swagger", "suggestion") if re.search(r"[\"“]", move) else ()


def _likeness(move: str, choice: Choice) -> int:
    said, label = set(_stems(move)), _telling(choice.label)
    score = len(said & set(label)) + bool(said & set(label[:1])) + 2 * len(said & set(_telling(" ".join(choice.words))))
    meant = _traits(move)
    listed = choice.bet.traits if choice.bet and choice.bet.tn else _traits(choice.label)
    if score and meant and listed:
        score += 1 if meant[-1] == listed[-1] else -1
    return score


def _in_fight(move: str, listed: Sequence[Choice]) -> Choice:
    said = set(_stems(move))

    def score(choice: Choice) -> float:
        named = len(said & {*_telling(choice.label), *_stems(choice.label)[-1:]})
        if choice.verb in ("manoeuvre", "objective", "reach") and named:
            return 1.6 * named
        verbs = _vocabulary(lexicon.ACTION_WORDS.get(choice.verb, "")) | set(_telling(" ".join(choice.words)))
        meant = len(said & verbs) * (1 if choice.verb == "attack" else 1.2)
        return 2 * meant + 0.3 * named + 0.1 * (choice.verb == "impose") if meant or named else 0

    return max(listed, key=score)


class OfflineDunemaster:
    def rule(self, brief: Brief, move: str, refusal: str = "") -> Ruling:
        world, state = brief.world, brief.state
        listed, traits, said = choices(world, state), _traits(move), set(_stems(move))
        if fold(move).partition(" ")[0].partition("'")[0] in lexicon.QUESTION_WORDS and move.endswith("?"):
            return Ruling(answer=NO_ANSWER)
        best = _in_fight(move, listed) if state.fight else max(listed, key=lambda choice: _likeness(move, choice))
        if state.fight or _likeness(move, best) >= MATCH:
            return Ruling(Proposal(intent=move, choice=listed.index(best) + 1))
        violent = bool(said & _vocabulary(lexicon.VIOLENCE))
        if not traits and not violent and said & _vocabulary(lexicon.IDLE):
            return Ruling(answer=NO_RISK)

        reason = "" if traits or violent or not world.rules.trait_slots else "The traits are a guess."
        traits = ("brawn", "athletics") if violent else traits or ("brains", "survival")
        obstacle = world.scene(state).obstacle
        aim = Aim.SECRET if traits[1] in lexicon.SEARCHING and not reason else Aim.OBSTACLE
        at_obstacle = obstacle and aim is Aim.OBSTACLE and world.obstacle_stands(state)
        proposal = Proposal(
            intent=move,
            traits=traits if world.rules.trait_slots else (),
            difficulty=obstacle.difficulty if obstacle and at_obstacle else world.rules.difficulties[1],
            aim=aim,
            stake=Stake.FIGHT if violent else Stake.DOOM,
            reason=reason,
        )
        return Ruling(proposal)
