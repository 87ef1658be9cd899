"""Powers and items in a scene, where they answer an obstacle with no roll."""

from collections.abc import Iterator

from solo_engine.core.names import fold
from solo_engine.core.values import replace
from solo_engine.games.dunes.rules.heroes import Hero
from solo_engine.games.dunes.rules.powers import POWERS, STEPS_EASED, Branch, clears
from solo_engine.games.dunes.state import DunesGame, DunesTurn, PartyChanged
from solo_engine.story.commands import Act
from solo_engine.story.effects import apply, move_on, overcome, reveal
from solo_engine.story.events import Attempted, Cue
from solo_engine.story.ruleset import Choice
from solo_engine.story.scenario import Obstacle, Outcome, Scene

LEFT_BEHIND = {
    Branch.BARD: Outcome(bonus="the song is on every lip"),
    Branch.SMUGGLER: Outcome(bonus="smuggled goods"),
    Branch.SCOUT: Outcome(token=True),
}


def leave_behind(turn: DunesTurn) -> None:
    """What the actor's power leaves (4): the Bard a sentiment, the Smuggler a secret or goods, the Scout a resource."""
    branch = turn.state.party[turn.actor].branch
    if branch is Branch.SMUGGLER and turn.game.secret_hidden:
        reveal(turn)
    elif branch in LEFT_BEHIND:
        apply(turn, [LEFT_BEHIND[branch]])


def _kinds(scene: Scene) -> list[str]:
    return [fold(kind) for kind in scene.obstacle.kinds] if scene.obstacle else []


def openings(scene: Scene) -> Iterator[str]:
    kinds = _kinds(scene)
    return (branch for branch, power in POWERS.items() if power.fits(kinds))


def _use_of_power(game: DunesGame, hero: Hero, obstacle: Obstacle | None) -> str:
    if obstacle and hero.power.fits(_kinds(game.scene)):
        outright = clears(hero.prominence, major=obstacle.major, final=obstacle.final)
        return "clears" if outright else "" if game.state.site.eased else "eases"
    return "reveals" if hero.power.reveals and game.secret_hidden else ""


def _debt(hero: Hero, obstacle: Obstacle | None) -> tuple[Outcome, ...]:
    return (Outcome(debt=True),) if obstacle and obstacle.major and hero.power.leaves_debt else ()


def choices(game: DunesGame) -> Iterator[Choice]:
    scene, party = game.scene, game.state.party
    obstacle = scene.obstacle if game.obstacle_stands else None
    for actor, hero in enumerate(party):
        who = hero.name if len(party) > 1 else ""
        if hero.power_ready and (verb := _use_of_power(game, hero, obstacle)):
            act, words = Act(verb, -1, actor), ("power", hero.branch)
            yield Choice(
                command=act, label=hero.power.name, verb=verb, who=who, words=words, costs=_debt(hero, obstacle)
            )
        for number, item in enumerate(hero.items):
            fits = item.works(scene.tags) and any(kind in _kinds(scene) for kind in item.answers)
            if obstacle and fits and not (obstacle.major or obstacle.final):
                yield Choice(command=Act("item", number, actor), label=item.name, verb="item", who=who)


def use(turn: DunesTurn, act: Act) -> None:
    hero, obstacle = turn.state.party[act.actor], turn.game.scene.obstacle
    if act.verb == "item":
        item = hero.items[act.target]
        turn.log(Attempted(hero.name, f"Use {item.name}"))
        turn.set_member(act.actor, hero.using(item))
        apply(turn, [Outcome(text=item.text)])
    else:
        turn.log(Attempted(hero.name, f"Use {hero.power.name}"))
        turn.set_member(act.actor, replace(hero, power_ready=False))
        authored = obstacle.powers.get(hero.branch) if obstacle and act.verb != "reveals" else None
        if authored:
            apply(turn, authored)
        else:
            turn.log(Cue((f"power.{hero.branch}",), own=(hero.power.line,), news=True))
        if hero.power.reveals:
            reveal(turn)
        leave_behind(turn)
        apply(turn, _debt(hero, obstacle))
    if act.verb == "eases":
        turn.destination = turn.destination if turn.overtaken else None
        turn.site = replace(turn.site, eased=STEPS_EASED)
        turn.log(PartyChanged("eased"))
    elif act.verb != "reveals":
        turn.state = replace(turn.state, extra_successes=turn.state.extra_successes + (turn.site.needed > 1))
        overcome(turn)
        move_on(turn)
