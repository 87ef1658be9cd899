"""A check that the player sets or corrects. It alone may pass the bounds of `vet`."""

from collections.abc import Sequence

from solo_engine.core.errors import Refused
from solo_engine.core.names import pick
from solo_engine.core.values import replace
from solo_engine.story.bets import approach_for, doer
from solo_engine.story.commands import Aim, Attempt, Command, Improvise, Roll, Stake
from solo_engine.story.game import Game
from solo_engine.story.vet import ONLY_LISTED
from solo_engine.story.vet_checks import possible_aim


def own_check(game: Game, intent: str, words: Sequence[str]) -> Improvise:
    """A check that the player sets for themselves, at the obstacle's difficulty unless they name one."""
    obstacle, rules = game.scene.obstacle, game.rules
    roll = Roll(tuple("" for _ in rules.trait_slots), obstacle.difficulty if obstacle else rules.difficulties[1])
    return _corrected(game, Improvise(intent, roll, possible_aim(game, Aim.OBSTACLE), Stake.DOOM), words)


def example_words(game: Game, difficulty: int) -> str:
    return " ".join([*(slot[0] for slot in game.rules.trait_slots.values()), game.rules.difficulties[difficulty]])


def overrule(game: Game, offer: Command | None, intent: str, words: Sequence[str]) -> Improvise:
    """The player's correction of a bet."""
    if not offer or not words:
        first = "" if offer else "First say what you do. "
        raise Refused(f"{first}Name what should change, as in: /overrule {example_words(game, 0)}")
    if isinstance(offer, Attempt) and (line := approach_for(game, offer).roll):
        roll = game.rules.read_roll(line)
        return own_check(game, intent, [*roll.traits, roll.difficulty, *words])
    return _corrected(game, offer, words) if isinstance(offer, Improvise) else own_check(game, intent, words)


def _corrected(game: Game, check: Improvise, words: Sequence[str]) -> Improvise:
    if not game.state.in_scene:
        raise Refused(ONLY_LISTED)
    rules = game.rules
    slots = {trait: place for place, slot in enumerate(rules.trait_slots.values()) for trait in slot}
    known = [
        *slots,
        *rules.difficulties,
        *(each.value for each in (*Aim, *Stake) if each not in (Aim.CHANGE, Stake.NAMED)),
    ]
    traits, difficulty = list(check.roll.traits), check.roll.difficulty
    for word in (pick(word, known, "trait, difficulty, aim or stake") for word in words):
        if word in slots:
            traits[slots[word]] = word
        elif word in rules.difficulties:
            difficulty = word
        elif word in list(Aim):
            check = replace(check, aim=possible_aim(game, Aim(word)))
        else:
            check = replace(check, stake=Stake(word), lose=())
    roll = rules.make_roll([trait for trait in traits if trait], difficulty, magic=check.roll.magic)
    actor = doer(game, roll, check.intent) if roll.traits != check.roll.traits else check.actor
    return replace(check, roll=roll, actor=actor, reason="", cites="", daring=False, outright=False, overruled=True)
