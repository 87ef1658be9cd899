"""What a Dunemaster makes of a line. With a model or without, it is one of these."""

from typing import Literal

from solo_engine.core.values import Value
from solo_engine.story.changes import Changes
from solo_engine.story.commands import Aim, Manner, Newcomer, Stake

Topic = Literal[
    "inventory", "sheet", "where", "map", "who", "goal", "recap", "options", "hint", "rules", "lore", "command"
]


class AsideMove(Value):
    """A question about the game, answered from its own data. It costs no turn."""

    topic: Topic
    about: str = ""


class FreeMove(Value):
    """Looking, talking, taking, going, promising, resting: whatever needs no roll.

    With no changes and no prose, its `manner` and the id of what it is `about` are all that there is to tell.
    One that is `doubted` may not be what the player meant, so it waits for a yes.
    """

    intent: str
    changes: Changes = ()
    prose: str = ""
    manner: Manner = ""
    about: str = ""
    doubted: bool = False


class ChoiceMove(Value):
    """A listed choice by its place in the list, from 1. The hero takes it, unless the `intent` sends someone else."""

    number: int
    intent: str = ""
    doubted: bool = False


class CheckMove(Value, kw_only=True):
    """A roll. It wins its `aim` and the changes in `win`; it loses the changes in `lose`, or else its `stake`.

    `about` is the person whom it deals with. An `idea` is the narrator's, so whoever is best at it rolls.
    """

    intent: str
    traits: tuple[str, ...] = ()
    difficulty: str = ""
    aim: Aim = Aim.OBSTACLE
    stake: Stake = Stake.DOOM
    win: Changes = ()
    lose: Changes = ()
    about: str = ""
    who: str = ""
    reason: str = ""
    magic: bool = False
    daring: bool = False
    cites: str = ""
    outright: bool = False
    idea: bool = False
    foe: Newcomer = Newcomer()


class AttackMove(Value):
    """A fight with people who are here, by id or name, the leader first."""

    intent: str
    foes: tuple[str, ...]
    rank: str = ""


class StuntMove(Value, kw_only=True):
    """An idea in a fight. With no `target` it takes the likeliest, and with no `actor` whoever is up."""

    intent: str
    effect: str
    target: str = ""
    using: str = ""
    actor: str = ""
    clever: bool = False


class AbandonMove(Value):
    """Giving up this adventure, or with `retire`, the whole story."""

    retire: bool = False


class Cannot(Value):
    """Why it cannot be done, in the story's terms, and the nearest thing that can."""

    reason: str


class Unclear(Value):
    """The line could mean several things. With `numbers`, it is one of those listed choices."""

    numbers: tuple[int, ...] = ()
    question: str = ""


Playable = FreeMove | ChoiceMove | CheckMove | AttackMove | StuntMove | AbandonMove
Move = Playable | AsideMove | Cannot | Unclear
