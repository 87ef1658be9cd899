"""The one gate for what a Dunemaster proposes. Models give in to pleading; this does not."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field, replace

from solo_engine.names import Refused, fold
from solo_engine.story.bets import best_bet, doer, same_ways
from solo_engine.story.choices import choices
from solo_engine.story.commands import Aim, Command, Improvise, Newcomer, Stake
from solo_engine.story.methods import alike, method_of
from solo_engine.story.ruleset import make_roll, read_roll
from solo_engine.story.state import State
from solo_engine.story.world import World, spoken
from solo_engine.values import Value

SECRET = "the secret"
ONLY_LISTED = "Only a listed choice can be taken now."


class Proposal(Value, kw_only=True):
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
    """Held items, a revealed secret, and facts about anyone but the party. Each serves once."""
    held = [item.name for member in state.party for item in member.items]
    names = {fold(name): name for name in (*facts, *[SECRET] * state.site.revealed, *held)}
    used = {fold(name) for name in (*state.cited, *(member.name for member in state.party))}
    return [name for name in names.values() if fold(_citation(state, name)) not in used]


def _citation(state: State, name: str) -> str:
    return f"the secret of {spoken(state.scene)}" if name == SECRET else name


def vet(
    world: World, state: State, proposal: Proposal, facts: Sequence[str] = (), quoted: Mapping[str, str] | None = None
) -> Command:
    """`facts` are the subjects established so far; `quoted` the difficulties already named for each method."""
    if proposal.choice:
        listed = choices(world, state)
        if not 1 <= proposal.choice <= len(listed):
            raise Refused(f"There is no choice {proposal.choice}. They run from 1 to {len(listed)}.")
        return listed[proposal.choice - 1].command
    if not state.in_scene:
        raise Refused(ONLY_LISTED)

    roll = make_roll(world.rules, proposal.traits, proposal.difficulty, magic=proposal.magic)
    aim = possible_aim(world, state, proposal.aim)
    if aim is Aim.ADVANTAGE and state.site.advantage_won:
        raise Refused("There is no further edge to be won here, so that needs no roll.")
    # A first failure may cost anything on the list. After that, cheap stakes would buy endless tries.
    stake = Stake.DOOM if state.site.failures else proposal.stake
    actor = best_bet(world, state, roll)[0] if proposal.idea else doer(world, state, roll, proposal.intent)
    check = Improvise(proposal.intent, roll, aim, stake, actor, proposal.reason)
    if stake is Stake.FIGHT:
        check = replace(check, foe=world.rules.newcomer(state, proposal.foe))
    if alike(method_of(check), state.site.spent):
        tried = " + ".join(roll.traits).title() or "That"
        raise Refused(f"{tried} has been tried here, and failed. Find a different way.")

    ladder, obstacle, quoted = world.rules.difficulties, world.scene(state).obstacle, quoted or {}
    said = [quoted[each] for each in alike(method_of(check), quoted)] or [roll.difficulty]
    level = max(ladder.index(fold(difficulty)) for difficulty in (*said, *_floors(world, state, check)))
    eases = ladder.index(roll.difficulty) < level or proposal.outright
    if aim is Aim.OBSTACLE and obstacle and proposal.cites and eases:
        names = [name for name in citable(state, facts) if fold(name) == fold(proposal.cites)]
        if not names:
            raise Refused(f"There is no unused item or fact called '{proposal.cites}'. Cite another, or nothing.")
        cites = _citation(state, names[0])
        outright = proposal.outright and not (obstacle.major or obstacle.final or state.outright_used)
        check, level = replace(check, cites=cites, outright=outright), max(0, level - 1)
    return replace(check, roll=replace(roll, difficulty=ladder[level]))


def possible_aim(world: World, state: State, aim: Aim) -> Aim:
    possible = {Aim.OBSTACLE: world.obstacle_stands(state), Aim.SECRET: world.secret_hidden(state)}
    return aim if possible.get(aim) else Aim.ADVANTAGE


def _floors(world: World, state: State, check: Improvise) -> Iterator[str]:
    """A new way past is as hard as the obstacle, and an authored roll in other words keeps its TN."""
    scene = world.scene(state)
    if check.aim is Aim.SECRET:
        yield world.rules.difficulties[1]
    elif check.aim is Aim.OBSTACLE and scene.obstacle:
        yield scene.obstacle.difficulty
    yield from (read_roll(world.rules, approach.roll).difficulty for _, approach in same_ways(world, state, check))
