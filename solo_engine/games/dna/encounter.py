"""A battle as a scenario writes it, and as it is made from a setting's fight."""

from string import ascii_uppercase

from solo_engine.core.values import replace
from solo_engine.games.dna.rules.battle import Footing, Ground, Objective, Payoff
from solo_engine.games.dna.rules.ladder import Tier
from solo_engine.games.dna.rules.units import Unit
from solo_engine.story.entities import Conditional
from solo_engine.story.game import Game
from solo_engine.story.scenario import Encounter
from solo_engine.story.setting import Gambit, Skirmish

PAYOFFS = {"wins": Payoff.WIN, "harms": Payoff.BLAST, "delays": Payoff.STUN}
ANY_GAMBIT = Gambit(label="Work your way round them", text="You are behind them now, and they know when to stop.")
STEPS_TO_WIN = 3
STEPS_FOR_A_HELPER = 2
BEATS_TO_HOLD = 3


class Enemy(Unit, Conditional, kw_only=True):
    ticks: str = ""
    arrives: int = 1
    cover: str = ""


class ListedObjective(Objective, Conditional, kw_only=True):
    pass


class DnaEncounter(Encounter, kw_only=True):
    foes: tuple[Enemy, ...]
    ground: tuple[Ground, ...] = ()
    objectives: tuple[ListedObjective, ...] = ()
    hold: int = 0


def stage(game: Game, skirmish: Skirmish, terms: Encounter) -> Encounter:
    """★ The gambit shapes the battle. Each shape has a better answer than trading blows with the leader."""
    gambit, hero = skirmish.gambit or ANY_GAMBIT, game.state.party[0].tier
    payoff, runner = PAYOFFS[gambit.does], skirmish.runner if terms.escape else ""
    helpers = len(game.state.party) - 1
    alone = not (skirmish.follower or runner)
    equal = alone or not terms.escape or skirmish.rank == 3 or payoff is Payoff.STUN
    beats = _arrivals(payoff, equal=equal, late=bool(runner)) if skirmish.follower else []
    if not terms.escape and payoff is Payoff.WIN:
        beats = [3, 3, 3]  # a rival always has more people coming
    leader = Enemy(
        name=skirmish.leader,
        tier=hero if equal else _below(hero, 1),
        leader=True,
        arrives=2 if payoff is Payoff.STUN and 1 in beats else 1,
        cover="" if payoff is Payoff.BLAST and beats else "a good position",
    )
    runners = [Enemy(name=runner, tier=_below(hero, 2), ticks=game.adventure.doom)] if runner else []
    beats += [1 + number % 2 for number in range(helpers)]
    followers = _followers(skirmish.follower or "Hireling", _below(hero, 1), sorted(beats))
    vantage = [Ground(name="higher ground", gives=Footing.VANTAGE)] if equal and leader.cover else []
    steps = STEPS_TO_WIN + STEPS_FOR_A_HELPER * helpers if payoff is Payoff.WIN else 1
    return DnaEncounter(
        **vars(terms),
        foes=(leader, *runners, *followers),
        ground=(Ground(name=skirmish.cover, gives=Footing.COVER), *vantage),
        objectives=(ListedObjective(name=gambit.label, does=payoff, steps=steps, text=gambit.text),),
        hold=BEATS_TO_HOLD + leader.arrives - 1 if payoff is Payoff.STUN else 0,
    )


def _below(tier: Tier, steps: int) -> Tier:
    tiers = list(Tier)
    return tiers[max(0, tiers.index(tier) - steps)]


def _arrivals(payoff: Payoff, *, equal: bool, late: bool) -> list[int]:
    """The beat on which each follower joins a battle against one hero. A leader who is the hero's `equal` has fewer."""
    if late:
        return [3]
    if payoff is Payoff.WIN:
        return [3] if equal else [1, 2]
    if payoff is Payoff.BLAST:
        return [1, 1] if equal else [1, 1, 2]
    return [1]


def _followers(name: str, tier: Tier, beats: list[int]) -> list[Enemy]:
    followers = [Enemy(name=name, tier=tier, arrives=beat) for beat in beats]
    lettered = zip(followers, ascii_uppercase, strict=False)
    return [replace(each, name=f"{name} {letter}") for each, letter in lettered] if beats[1:] else followers
