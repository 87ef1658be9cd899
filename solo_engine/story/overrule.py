"""A check that the player sets or corrects. It alone may pass the bounds of `vet`."""

from collections.abc import Sequence
from dataclasses import replace

from solo_engine.names import Refused, pick
from solo_engine.story.bets import approach_for, doer
from solo_engine.story.commands import Aim, Attempt, Command, Improvise, Roll, Stake
from solo_engine.story.ruleset import make_roll, read_roll
from solo_engine.story.state import State
from solo_engine.story.vet import ONLY_LISTED, possible_aim
from solo_engine.story.world import World


def own_check(world: World, state: State, intent: str, words: Sequence[str]) -> Improvise:
    """A check that the player sets for themselves, at the obstacle's difficulty unless they name one."""
    obstacle = world.scene(state).obstacle
    roll = Roll(("",) * len(world.rules.trait_slots), obstacle.difficulty if obstacle else world.rules.difficulties[1])
    return _corrected(
        world, state, Improvise(intent, roll, possible_aim(world, state, Aim.OBSTACLE), Stake.DOOM), words
    )


def overrule(world: World, state: State, offer: Command | None, intent: str, words: Sequence[str]) -> Improvise:
    """The player's correction of a bet, which alone may pass the bounds."""
    if not offer or not words:
        example = " ".join([*(slot[0] for slot in world.rules.trait_slots.values()), "easy"])
        raise Refused(
            f"{'' if offer else 'First say what you do. '}Name what should change, as in: /overrule {example}"
        )
    if isinstance(offer, Attempt) and (line := approach_for(world, state, offer).roll):
        roll = read_roll(world.rules, line)
        return own_check(world, state, intent, [*roll.traits, roll.difficulty, *words])
    return (
        _corrected(world, state, offer, words)
        if isinstance(offer, Improvise)
        else own_check(world, state, intent, words)
    )


def _corrected(world: World, state: State, check: Improvise, words: Sequence[str]) -> Improvise:
    if not state.in_scene:
        raise Refused(ONLY_LISTED)
    rules = world.rules
    slots = {trait: place for place, slot in enumerate(rules.trait_slots.values()) for trait in slot}
    known = [*slots, *rules.difficulties, *(aim.value for aim in Aim), *(stake.value for stake in Stake)]
    traits, difficulty = list(check.roll.traits), check.roll.difficulty
    for word in (pick(word, known, "trait, difficulty, aim or stake") for word in words):
        if word in slots:
            traits[slots[word]] = word
        elif word in rules.difficulties:
            difficulty = word
        elif word in list(Aim):
            check = replace(check, aim=possible_aim(world, state, Aim(word)))
        else:
            check = replace(check, stake=Stake(word))
    roll = make_roll(rules, [trait for trait in traits if trait], difficulty, magic=check.roll.magic)
    actor = doer(world, state, roll, check.intent) if roll.traits != check.roll.traits else check.actor
    return replace(check, roll=roll, actor=actor, reason="", cites="", outright=False, overruled=True)
