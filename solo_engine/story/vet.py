"""The one gate for what a Dunemaster proposes. Models give in to pleading; this does not."""

from collections.abc import Iterator, Sequence

from solo_engine.core.errors import Refused
from solo_engine.core.names import fold
from solo_engine.core.values import Value, replace
from solo_engine.story.bets import best_bet, doer
from solo_engine.story.choices import choices
from solo_engine.story.commands import THE_SECRET, Aim, Command, Improvise, Newcomer, Stake
from solo_engine.story.fights import newcomer
from solo_engine.story.game import Game
from solo_engine.story.methods import alike, has_failed, method_of, same_ways
from solo_engine.story.party_order import as_spoken
from solo_engine.story.state import Method, State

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
    foe: Newcomer = Newcomer()


class Quote(Value):
    """A difficulty that the player has been given for a method, which rephrasing cannot lower."""

    method: Method
    difficulty: str


def vet(game: Game, proposal: Proposal, facts: Sequence[str] = (), quotes: Sequence[Quote] = ()) -> Command:
    """The command that a proposal comes to. `facts` are the subjects established so far."""
    if proposal.choice:
        return as_spoken(game, _listed(game, proposal.choice), proposal.intent)
    if not game.state.in_scene:
        raise Refused(ONLY_LISTED)
    check = _check(game, proposal)
    _require_untried(game, check)
    ladder = game.rules.difficulties
    level = max(ladder.index(fold(floor)) for floor in _floors(game, check, quotes))
    if proposal.cites and (proposal.outright or ladder.index(check.roll.difficulty) < level):
        check = _citing(game, check, proposal, facts)
    level = max(0, level - 1) if check.cites else level
    return replace(check, roll=replace(check.roll, difficulty=ladder[level]))


def _listed(game: Game, number: int) -> Command:
    listed = choices(game)
    if not 1 <= number <= len(listed):
        raise Refused(f"There is no choice {number}. They run from 1 to {len(listed)}.")
    return listed[number - 1].command


def _check(game: Game, proposal: Proposal) -> Improvise:
    """A first failure may cost anything on the list. After that it is Doom, or cheap stakes would buy endless tries."""
    roll = game.rules.make_roll(proposal.traits, proposal.difficulty, magic=proposal.magic)
    stake = Stake.DOOM if game.state.site.failures else proposal.stake
    actor = best_bet(game, roll)[0] if proposal.idea else doer(game, roll, proposal.intent)
    foe = newcomer(game, proposal.foe) if stake is Stake.FIGHT else Newcomer()
    return Improvise(proposal.intent, roll, possible_aim(game, proposal.aim), stake, actor, proposal.reason, foe=foe)


def possible_aim(game: Game, aim: Aim) -> Aim:
    possible = {Aim.OBSTACLE: game.obstacle_stands, Aim.SECRET: game.secret_hidden}
    return aim if possible.get(aim) else Aim.ADVANTAGE


def _require_untried(game: Game, check: Improvise) -> None:
    if check.aim is Aim.ADVANTAGE and game.state.site.advantage_won:
        raise Refused("There is no further edge to be won here, so that needs no roll.")
    if has_failed(game, method_of(check)):
        tried = " + ".join(check.roll.traits).title() or "That"
        raise Refused(f"{tried} has been tried here, and failed. Find a different way.")


def _floors(game: Game, check: Improvise, quotes: Sequence[Quote]) -> Iterator[str]:
    """A new way past is as hard as the obstacle, and a quoted or authored roll in other words keeps its TN."""
    quoted = [quote.difficulty for quote in quotes if alike(method_of(check), quote.method)]
    yield from quoted or [check.roll.difficulty]
    if check.aim is Aim.SECRET:
        yield game.rules.difficulties[1]
    elif check.aim is Aim.OBSTACLE and game.scene.obstacle:
        yield game.scene.obstacle.difficulty
    yield from (game.rules.read_roll(approach.roll).difficulty for approach in same_ways(game, check).values())


def citable(state: State, facts: Sequence[str] = ()) -> list[str]:
    """Held items, a revealed secret, and facts about anyone but the party. Each serves once."""
    held = [item.name for member in state.party for item in member.items]
    secret = [THE_SECRET] if state.site.revealed and not state.site.secret_cited else []
    names = {fold(name): name for name in (*(name for name in facts if name != THE_SECRET), *secret, *held)}
    used = {fold(name) for name in (*state.cited, *(member.name for member in state.party))}
    return [name for folded, name in names.items() if folded not in used]


def _citing(game: Game, check: Improvise, proposal: Proposal, facts: Sequence[str]) -> Improvise:
    obstacle = game.scene.obstacle
    if check.aim is not Aim.OBSTACLE or not obstacle:
        return check
    names = [name for name in citable(game.state, facts) if fold(name) == fold(proposal.cites)]
    if not names:
        raise Refused(f"There is no unused item or fact called '{proposal.cites}'. Cite another, or nothing.")
    outright = proposal.outright and not (obstacle.major or obstacle.final or game.state.outright_used)
    return replace(check, cites=names[0], outright=outright)
