"""D.N.A. outside a battle: the Action Roll, its twists, and the charts where there is no enemy."""

from collections.abc import Sequence

from solo_engine.core.dice import draw
from solo_engine.core.values import replace
from solo_engine.games.dna.menu import bet_on
from solo_engine.games.dna.rules.ladder import ActionRoll, Result, Task, action_roll, eased
from solo_engine.games.dna.rules.units import Unit
from solo_engine.games.dna.state import DnaGame, DnaTurn, PartyChanged
from solo_engine.story.commands import Roll, Stake
from solo_engine.story.effects import apply
from solo_engine.story.ruleset import Bet, Degree, Verdict
from solo_engine.story.scenario import Outcome
from solo_engine.story.state import Circumstance

DEGREES = {
    Result.CRITICAL_PASS: Degree.CRITICAL_SUCCESS,
    Result.SUCCESS: Degree.SUCCESS,
    Result.PARTIAL_SUCCESS: Degree.PARTIAL,
    Result.FAILURE: Degree.FAILURE,
    Result.CRITICAL_FAIL: Degree.CRITICAL_FAILURE,
}

TWISTS = (
    Verdict(Degree.PARTIAL, stakes=(Stake.DOOM,), entry="twist.slow"),
    Verdict(Degree.PARTIAL, stakes=(Stake.DOOM,), entry="twist.noise"),
    Verdict(Degree.PARTIAL, (Outcome(debt=True),), entry="twist.mark"),
)
OF_THE_BODY = (
    Verdict(Degree.PARTIAL, (Outcome(hurt=True),), entry="twist.hurt"),
    Verdict(Degree.PARTIAL, (Outcome(condition="limping"),), entry="twist.limping"),
    Verdict(Degree.PARTIAL, (Outcome(condition="winded"),), entry="twist.winded"),
)
OF_THE_NERVES = tuple(
    Verdict(Degree.PARTIAL, (Outcome(condition=name),), entry=f"twist.{name}")
    for name in ("shaken", "flustered", "weary")
)


def _edges(unit: Unit, edges: Sequence[Circumstance]) -> list[Circumstance]:
    hindrances = {"split": unit.split, "battered": unit.battered}
    return [*edges, *(Circumstance(name, -1, "scene") for name, holds in hindrances.items() if holds)]


def _task(unit: Unit, roll: Roll, edges: Sequence[Circumstance]) -> Task:
    return eased(Task(roll.difficulty), sum(edge.value for edge in _edges(unit, edges)))


def _without_enemy(turn: DnaTurn, roll: ActionRoll) -> Verdict:
    """★ Each chart entry has an effect even where there is nobody to fight."""
    degree, unit = DEGREES[roll.result], turn.state.party[turn.actor]
    effects = {
        "Catastrophic": Verdict(degree, stakes=(Stake.ITEM,)) if unit.items else Verdict(degree, (Outcome(hurt=True),)),
        "Panic": Verdict(degree, stakes=(Stake.ROUTE,)),
        "Entangled": Verdict(degree, (Outcome(condition="entangled"),)),
        "Exposed": Verdict(degree, (Outcome(hurt=True, ambushed="party"),)),
        "Reversal": Verdict(degree, stakes=(Stake.DOOM,)),
        "Clean": Verdict(degree, (Outcome(bonus="unseen"),), waives=True),
        "Terrifying": Verdict(degree, (Outcome(ambushed="foes"),)),
        "Tactical": Verdict(degree, (Outcome(bonus="a better position"),)),
        "Collateral": Verdict(degree, (Outcome(untick=(turn.game.adventure.doom,)),)),
        "Unstoppable": Verdict(degree, encore=True),
    }
    if roll.chart in ("Terrifying", "Exposed"):
        turn.log(PartyChanged("forewarned" if roll.chart == "Exposed" else "feared"))
    return replace(effects[str(roll.chart)], entry=str(roll.chart))


def bet(game: DnaGame, actor: int, roll: Roll, edges: Sequence[Circumstance]) -> Bet:
    unit = game.state.party[actor]
    sources = (f"{edge.name}: {'easier' if edge.value > 0 else 'harder'}" for edge in _edges(unit, edges))
    return replace(bet_on(unit.tier, _task(unit, roll, edges)), sources=tuple(sources))


def resolve(turn: DnaTurn, roll: Roll, edges: Sequence[Circumstance], *, twisted: bool, safe: bool) -> Verdict:
    unit = turn.state.party[turn.actor]
    rolled = action_roll(turn.table.player_dice, unit.tier, _task(unit, roll, edges), unit.name)
    turn.log(rolled)
    degree = DEGREES[rolled.result]
    if unit.squad and degree.passes and unit.split != (degree is Degree.PARTIAL):
        turn.set_member(turn.actor, replace(unit, split=not unit.split))
        turn.log(PartyChanged("regrouped" if unit.split else "split", unit.name))
        twisted = True
    if rolled.chart:
        return _without_enemy(turn, rolled)
    if degree is Degree.PARTIAL and not twisted:
        return draw(turn.dice_from("tables"), TWISTS + (OF_THE_NERVES if safe else OF_THE_BODY))
    return Verdict(degree)


def affect(turn: DnaTurn, outcome: Outcome) -> None:
    """Outside a battle, harm stops short of the last point, and the rest is paid as a condition."""
    unit = turn.state.party[turn.actor]
    if outcome.hurt and unit.left > 1:
        turn.set_member(turn.actor, unit.harmed(1))
        turn.log(PartyChanged("harmed", unit.name))
    elif outcome.hurt:
        apply(turn, [Outcome(condition="barely standing")])
    if outcome.heal and any(each.harm for each in turn.state.party):
        turn.state = replace(turn.state, party=tuple(each.harmed(-1) for each in turn.state.party))
        turn.log(PartyChanged("patched"))
