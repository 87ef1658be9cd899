"""Rolls that the player thinks of: a new way past the obstacle, a search, or a change that someone resists."""

import re

from solo_engine.core.errors import Refused
from solo_engine.core.names import fold
from solo_engine.dunemaster.offline.hearing import Heard, noun_in
from solo_engine.dunemaster.offline.lexicon import MANNERS, has_any, manner_of, tokens
from solo_engine.dunemaster.offline.limits import what_remains
from solo_engine.dunemaster.offline.ways import ranked
from solo_engine.story import changes as c
from solo_engine.story.bounds import bounded
from solo_engine.story.commands import Aim, Proceed, Stake
from solo_engine.story.entities import Person
from solo_engine.story.moves import Cannot, CheckMove, FreeMove, Move
from solo_engine.story.ruleset import Choice

RESEMBLES, OF_THIS_SCENE = 0.25, 0.2
_ANYWHERE = "wall ground floor roof door window way side edge top bottom back air dark shadow gap other rest thing"


def _check(heard: Heard, manner: str, aim: Aim, difficulty: str = "", **terms: object) -> CheckMove:
    return CheckMove(
        intent=heard.deed,
        traits=heard.words.traits.get(manner, ()),
        difficulty=difficulty or heard.game.rules.difficulties[1],
        aim=aim,
        who=heard.sentence.actor,
        magic=manner == "magic" and heard.game.rules.has_magic,
        **terms,  # type: ignore[arg-type]
    )


def not_here(heard: Heard) -> Cannot | None:
    """A try that speaks of "the" this and "the" that, when the scene has none of them and is about something else."""
    text = heard.sentence.text
    nouns = [noun_in(each) for each in re.split(r"\bthe ", text)[1:]]
    if (
        heard.named(text)
        or not nouns
        or any(has_any(noun, f"{_ANYWHERE} {' '.join(tokens(heard.scenery))}") for noun in nouns)
    ):
        return None
    scene = heard.game.fill(f"{heard.game.scene.obstacle.goal if heard.game.scene.obstacle else ''}. {heard.scenery}")
    strange = len(nouns) > 1 and not (heard.embedding and heard.embedding.nearness(text, [scene])[0] >= OF_THIS_SCENE)
    return Cannot(f"You see no {nouns[0]} here. {what_remains(heard)}".strip()) if strange else None


def new_way(heard: Heard, manner: str, cites: str = "") -> CheckMove:
    """It is as hard as the obstacle, and as the written way that it most resembles."""
    game = heard.game
    assert game.scene.obstacle
    rolled = [each for each in game.scene.approaches if each.roll]
    ways = [Choice(command=Proceed("onward"), label=each.label, words=each.words) for each in rolled]
    like = [rolled[each.number - 1] for each in ranked(heard, heard.sentence.text, ways)[:1] if each.score > RESEMBLES]
    floors = [fold(game.scene.obstacle.difficulty), *(game.rules.read_roll(each.roll).difficulty for each in like)]
    person = heard.first(Person, heard.sentence.text) if MANNERS[manner].family in ("talking", "reading") else None
    difficulty = max(floors, key=game.rules.difficulties.index)
    return _check(heard, manner, Aim.OBSTACLE, difficulty, about=person.id if person else "", cites=cites)


def search(heard: Heard) -> CheckMove:
    manner = manner_of(heard.sentence.clause)
    return _check(heard, manner if manner in ("watching", "knowledge") else "search", Aim.SECRET)


def contest(heard: Heard, manner: str, person: Person, *win: c.Change) -> Move:
    """A roll against someone, who thinks the worse of the hero if it fails."""
    try:
        bounded(heard.game, win, "won")
    except Refused as refusal:
        return Cannot(str(refusal))
    return _check(heard, manner, Aim.CHANGE, win=win, about=person.id, stake=Stake.ATTITUDE)


def freely(heard: Heard, *changes: c.Change, against: Person | None = None) -> Move:
    """Changes with no roll if the world allows it, or else a roll to talk round whoever is `against` them."""
    try:
        bounded(heard.game, changes, "free")
    except Refused as refusal:
        return contest(heard, "persuasion", against, *changes) if against else Cannot(str(refusal))
    return FreeMove(heard.typed, changes)
