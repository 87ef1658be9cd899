"""The one gate for what a Dunemaster proposes. Models give in to pleading; this does not."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from solo_engine.names import Refused, fold, pick
from solo_engine.story.attempts import approach_for, best_bet, own_rollers, require_turn, rollers
from solo_engine.story.choices import choices
from solo_engine.story.commands import Aim, Attempt, Command, Improvise, Newcomer, Roll, Stake
from solo_engine.story.ruleset import make_roll, read_roll
from solo_engine.story.state import State
from solo_engine.story.world import World

SECRET = "the secret"
ONLY_LISTED = "Only a listed choice can be taken now."


@dataclass(frozen=True, kw_only=True)
class Proposal:
    """A listed choice by its number, or else a check."""

    intent: str
    choice: int = 0
    traits: tuple[str, ...] = ()
    difficulty: str = ""
    aim: Aim = Aim.OBSTACLE
    stake: Stake = Stake.DOOM
    reason: str = ""
    magic: bool = False
    cites: str = ""
    outright: bool = False
    idea: bool = False
    foe: Newcomer = field(default_factory=Newcomer)


def citable(state: State, facts: Sequence[str] = ()) -> list[str]:
    held = [item.name for member in state.party for item in member.items]
    known = [SECRET] if state.site.revealed else []
    return [name for name in (*held, *known, *facts) if _citation(state, name) not in state.cited]


def _citation(state: State, name: str) -> str:
    return f"the secret of {state.scene}" if name == SECRET else name


def vet(
    world: World, state: State, proposal: Proposal, facts: Sequence[str] = (), quoted: Mapping[str, str] | None = None
) -> Command:
    """`facts` are the subjects established so far; `quoted` the difficulties already named this turn."""
    if proposal.choice:
        listed = choices(world, state)
        if not 1 <= proposal.choice <= len(listed):
            raise Refused(f"There is no choice {proposal.choice}. They run from 1 to {len(listed)}.")
        return listed[proposal.choice - 1].command
    if state.fight or state.ending or state.pending:
        raise Refused(ONLY_LISTED)

    roll = make_roll(world.rules, proposal.traits, proposal.difficulty, magic=proposal.magic)
    aim = _aim(world, state, proposal.aim)
    # A first failure may cost anything on the list. After that, cheap stakes would buy endless tries.
    stake = Stake.DOOM if state.site.failures else proposal.stake
    actor = best_bet(world, state, roll)[0] if proposal.idea else _doer(world, state, roll, proposal.intent)
    check = Improvise(proposal.intent, roll, aim, stake, actor, proposal.reason)
    if stake is Stake.FIGHT:
        check = replace(check, foe=world.rules.newcomer(state, proposal.foe))
    if check.method in state.site.spent:
        tried = check.method.title() if roll.traits else "That"
        raise Refused(f"{tried} has been tried here, and failed. Find a different way.")

    ladder, obstacle = world.rules.difficulties, world.scene(state).obstacle
    asked = ladder.index(roll.difficulty)
    level = max(ladder.index((quoted or {}).get(check.method, roll.difficulty)), _floor(world, state, roll, aim))
    if aim is Aim.OBSTACLE and obstacle and proposal.cites and (asked < level or proposal.outright):
        cites = _citation(state, pick(proposal.cites, citable(state, facts), "unused item or fact"))
        outright = proposal.outright and not (obstacle.major or obstacle.final or state.outright_used)
        check, level = replace(check, cites=cites, outright=outright), max(0, level - 1)
    return replace(check, roll=replace(roll, difficulty=ladder[level]))


def _aim(world: World, state: State, aim: Aim) -> Aim:
    possible = {Aim.OBSTACLE: world.obstacle_stands(state), Aim.SECRET: world.secret_hidden(state)}
    return aim if possible.get(aim) else Aim.ADVANTAGE


def _floor(world: World, state: State, roll: Roll, aim: Aim) -> int:
    """A new way past is as hard as the obstacle, and an authored approach in other words keeps its TN."""
    scene, ladder = world.scene(state), world.rules.difficulties
    if aim is not Aim.OBSTACLE or not scene.obstacle:
        return int(aim is Aim.SECRET)
    authored = [read_roll(world.rules, each.roll) for each in scene.approaches if each.roll and roll.traits]
    same = [each.difficulty for each in authored if each.traits == roll.traits]
    return max(ladder.index(fold(difficulty)) for difficulty in (scene.obstacle.difficulty, *same))


def own_check(world: World, state: State, intent: str, words: Sequence[str]) -> Improvise:
    """A check that the player sets for themselves, at the obstacle's difficulty unless they name one."""
    obstacle = world.scene(state).obstacle
    roll = Roll(("",) * len(world.rules.trait_slots), obstacle.difficulty if obstacle else world.rules.difficulties[1])
    return _corrected(world, state, Improvise(intent, roll, _aim(world, state, Aim.OBSTACLE), Stake.DOOM), words)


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
    if state.fight or state.ending or state.pending:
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
            check = replace(check, aim=_aim(world, state, Aim(word)))
        else:
            check = replace(check, stake=Stake(word))
    roll = make_roll(rules, [trait for trait in traits if trait], difficulty, magic=check.roll.magic)
    actor = _doer(world, state, roll, check.intent) if roll.traits != check.roll.traits else check.actor
    return replace(check, roll=roll, actor=actor, reason="", cites="", outright=False, overruled=True)


def with_roller(world: World, state: State, command: Command, name: str) -> Command:
    """The same roll, taken by the member that the player names."""
    names = [member.name for member in state.party]
    actor = names.index(pick(name, names, "hero"))
    if isinstance(command, Improvise):
        require_turn(state, actor, rollers(state) + own_rollers(world, state))
    elif isinstance(command, Attempt):
        require_turn(state, actor, rollers(state, approach_for(world, state, command).by))
    else:
        raise Refused("That takes no roll of anyone's. Type just its number.")
    return replace(command, actor=actor)


def _doer(world: World, state: State, roll: Roll, intent: str) -> int:
    """Whoever the sentence opens with or sends, if they may roll; or else the best of the player's own heroes."""
    opening = " ".join(fold(intent).replace(",", " ").split()[:4])
    named = [
        n
        for n in rollers(state)
        if re.match(
            rf"(?:(?:i )?(?:have|let|send|get|ask) )?(?:the )?{re.escape(fold(state.party[n].name))}\b", opening
        )
    ]
    return best_bet(world, state, roll, actors=named or own_rollers(world, state))[0]
