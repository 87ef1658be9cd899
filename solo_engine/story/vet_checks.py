"""Holding a proposed check within bounds: what it may win and lose, and how hard it is at least."""

from collections.abc import Iterator, Sequence

from solo_engine.core.errors import Refused
from solo_engine.core.names import fold
from solo_engine.core.values import Value, replace
from solo_engine.story import changes as c
from solo_engine.story.bets import best_bet, doer
from solo_engine.story.bounds import HARD, bounded, here
from solo_engine.story.commands import THE_SECRET, Aim, Improvise, Newcomer, Stake
from solo_engine.story.doing import foreseen
from solo_engine.story.entities import Person, Status, Thing
from solo_engine.story.events import Altered
from solo_engine.story.fights import newcomer
from solo_engine.story.game import Game
from solo_engine.story.methods import alike, has_failed, method_of, same_ways
from solo_engine.story.moves import CheckMove
from solo_engine.story.presence import bars_the_way, carried, look_up, member_index, present
from solo_engine.story.state import Method

MOST_FREE_CITATIONS = 2
MOST_FOES = 5


class Quote(Value):
    """A difficulty that the player has been given for a method, which rephrasing cannot lower."""

    method: Method
    difficulty: str


def vet_check(game: Game, move: CheckMove, facts: Sequence[str], quotes: Sequence[Quote]) -> Improvise:
    roll = game.rules.make_roll(move.traits, move.difficulty, magic=move.magic)
    win, least = bounded(game, _staying(move.win), "won")
    check = Improvise(move.intent, roll, _aim(game, move.aim, win), Stake.DOOM, reason=move.reason, win=win)
    check = replace(check, about=_dealing_with(game, move, win), actor=_actor(game, move, check))
    check = _with_stake(game, move, check)
    _require_untried(game, check)
    ladder = game.rules.difficulties
    level = max(least, *(ladder.index(fold(floor)) for floor in _floors(game, check, quotes)))
    if move.cites and (move.outright or ladder.index(roll.difficulty) < level):
        check = _citing(game, check, move, facts)
    level = max(0, level - 1) if check.cites else level
    daring = move.daring and game.rules.rewards_daring and level >= HARD and not game.state.site.daring_won
    return replace(check, roll=replace(roll, difficulty=ladder[level]), daring=daring and not check.outright)


def _staying(changes: c.Changes) -> list[c.Change]:
    """No roll moves the hero, whichever way it goes."""
    return [each for each in changes if not isinstance(each, c.Go)]


def possible_aim(game: Game, aim: Aim) -> Aim:
    possible = {Aim.OBSTACLE: game.obstacle_stands, Aim.SECRET: game.secret_hidden}
    return aim if possible.get(aim) else Aim.ADVANTAGE


def _aim(game: Game, aim: Aim, win: c.Changes) -> Aim:
    """Removing whoever the obstacle names is passing it. A check for anything else must name what it wins."""
    removed = (each for each in win if isinstance(each, c.Accompany | c.SetStatus))
    for change in removed:
        person = look_up(game, Person, change.who)
        stays = isinstance(change, c.SetStatus) and change.status in (Status.WELL, Status.HURT)
        if person and not stays and bars_the_way(game, person):
            return Aim.OBSTACLE
    if aim is Aim.ADVANTAGE or possible_aim(game, aim) is aim:
        return aim
    if not win:
        lack = {Aim.OBSTACLE: "no obstacle stands", Aim.SECRET: "nothing is hidden here"}.get(aim, "it names no change")
        raise Refused(f"That roll would win nothing, since {lack}.")
    return Aim.CHANGE


def _dealing_with(game: Game, move: CheckMove, win: c.Changes) -> str:
    things = (look_up(game, Thing, each.thing) for each in win if isinstance(each, c.Transfer | c.Lose))
    names = (*(getattr(each, "who", "") for each in win), *(thing.holder for thing in things if thing), move.about)
    people = (look_up(game, Person, name) for name in names if name)
    return next((person.id for person in people if person and person in present(game) and not person.in_party), "")


def _actor(game: Game, move: CheckMove, check: Improvise) -> int:
    told = look_up(game, Person, move.who) if move.who else None
    if told and (index := member_index(game, told)) is not None:
        return index
    return best_bet(game, check.roll)[0] if move.idea else doer(game, check.roll, move.intent)


def _with_stake(game: Game, move: CheckMove, check: Improvise) -> Improvise:
    """A scene's first failure may cost anything. Then it is Doom, or cheap stakes would buy endless tries."""
    if game.state.site.failures and check.aim is not Aim.CHANGE:
        return check
    if move.stake is Stake.FIGHT and game.rules.fights:
        named = [move.foe.name or check.about] if move.foe.name or check.about else []
        return replace(check, stake=Stake.FIGHT, foe=foes_here(game, named, move.foe) if named else _anyone(game, move))
    attitude = [c.Shift(check.about, -1)] if move.stake is Stake.ATTITUDE and check.about else []
    lose = bounded(game, _staying(move.lose) or attitude, "lost")[0]
    if any(isinstance(event, Altered) and event.what != "met" for event in foreseen(game, lose)[0]):
        return replace(check, stake=Stake.NAMED, lose=lose)
    return check if move.stake is Stake.NAMED else replace(check, stake=move.stake)


def _anyone(game: Game, move: CheckMove) -> Newcomer:
    return newcomer(game, Newcomer(rank=move.foe.rank))


def foes_here(game: Game, names: Sequence[str], foe: Newcomer) -> Newcomer:
    """A fight's foes are people who are here. A name that is new is someone who was here unnamed."""
    known = [(name.strip(), look_up(game, Person, name)) for name in dict.fromkeys(names) if name.strip()][:MOST_FOES]
    if not known:
        raise Refused("Say whom you attack.")
    for name, person in known:
        if not person:
            bounded(game, [c.Meet(name)], "free")
        elif here(game, person.id).in_party:
            raise Refused(f"{person.name} is on your side. To part ways, say so.")
    leader, *helpers = dict.fromkeys(person.name if person else name for name, person in known)
    return newcomer(game, Newcomer(leader, foe.rank, tuple(helpers)))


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


def citable(game: Game, facts: Sequence[str] = ()) -> dict[str, bool]:
    """What may ease a check, once each, and whether it came for nothing. Only two of those serve in an adventure."""
    state = game.state
    found = {name: True for name in facts if name != THE_SECRET} | {thing.name: thing.free for thing in carried(game)}
    if state.site.revealed and not state.site.secret_cited:
        found[THE_SECRET] = False
    used = {fold(name) for name in (*state.cited, *game.party_names)}
    spare = state.free_citations < MOST_FREE_CITATIONS
    return {name: free for name, free in found.items() if fold(name) not in used and (spare or not free)}


def _citing(game: Game, check: Improvise, move: CheckMove, facts: Sequence[str]) -> Improvise:
    if check.aim not in (Aim.OBSTACLE, Aim.CHANGE):
        return check
    usable, wanted = citable(game, facts), fold(game.world.name_of(move.cites) or move.cites)
    name = next((name for name in usable if fold(name) == wanted), None)
    if not name:
        raise Refused(f"There is no unused item or fact called '{move.cites}'. Cite another, or nothing.")
    obstacle = game.scene.obstacle
    minor = obstacle is not None and check.aim is Aim.OBSTACLE and not (obstacle.major or obstacle.final or check.win)
    outright = move.outright and minor and not game.state.outright_used
    return replace(check, cites=name, cites_freely=usable[name], outright=outright)
