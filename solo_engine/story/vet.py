"""The one gate for what a Dunemaster proposes. Models give in to pleading; this does not."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field, replace

from solo_engine.names import Refused, fold, pick
from solo_engine.story.attempts import aim_of, approach_for, best_bet, own_rollers, require_turn, rollers
from solo_engine.story.choices import choices
from solo_engine.story.commands import Aim, Attempt, Command, Improvise, Newcomer, Roll, Stake
from solo_engine.story.methods import alike, method, method_of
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
    if state.fight or state.ending or state.pending:
        raise Refused(ONLY_LISTED)

    roll = make_roll(world.rules, proposal.traits, proposal.difficulty, magic=proposal.magic)
    aim = _aim(world, state, proposal.aim)
    if aim is Aim.ADVANTAGE and state.site.advantage_won:
        raise Refused("There is no further edge to be won here, so that needs no roll.")
    # A first failure may cost anything on the list. After that, cheap stakes would buy endless tries.
    stake = Stake.DOOM if state.site.failures else proposal.stake
    actor = best_bet(world, state, roll)[0] if proposal.idea else _doer(world, state, roll, proposal.intent)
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


def _aim(world: World, state: State, aim: Aim) -> Aim:
    possible = {Aim.OBSTACLE: world.obstacle_stands(state), Aim.SECRET: world.secret_hidden(state)}
    return aim if possible.get(aim) else Aim.ADVANTAGE


def _floors(world: World, state: State, check: Improvise) -> Iterator[str]:
    """A new way past is as hard as the obstacle, and an authored roll in other words keeps its TN."""
    scene = world.scene(state)
    if check.aim is Aim.SECRET:
        yield world.rules.difficulties[1]
    elif check.aim is Aim.OBSTACLE and scene.obstacle:
        yield scene.obstacle.difficulty
    for group, _, approach in scene.listed():
        if approach.roll and aim_of(group, approach) is check.aim:
            roll = read_roll(world.rules, approach.roll)
            if alike(method_of(check), [method(check.aim, roll, approach.label)]):
                yield roll.difficulty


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
