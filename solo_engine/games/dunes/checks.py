"""A check in a scene: its modifiers, its bet, and the price of magic and curses."""

from collections.abc import Sequence

from solo_engine.core.values import replace
from solo_engine.games.dunes.rules import magic
from solo_engine.games.dunes.rules.checks import TARGET_NUMBERS, Margin, Modifiers, chance
from solo_engine.games.dunes.rules.items import helping
from solo_engine.games.dunes.rules.spending import make_check
from solo_engine.games.dunes.state import DunesGame, DunesTurn, PartyChanged
from solo_engine.story.commands import Roll, Stake
from solo_engine.story.ruleset import Bet, Degree, Verdict
from solo_engine.story.scenario import Outcome
from solo_engine.story.state import Circumstance


def _is_magic(roll: Roll) -> bool:
    return magic.is_magic(roll.traits, declared=roll.magic)


def _modifiers(game: DunesGame, actor: int, roll: Roll, edges: Sequence[Circumstance]) -> Modifiers:
    hero = game.state.party[actor]
    overuse = (magic.OVERUSE,) if game.state.site.magic_used and _is_magic(roll) else ()
    return Modifiers(
        tuple((trait, hero.rating(trait)) for trait in roll.traits),
        helping(hero.items, roll.traits, game.scene.tags),
        tuple(edge.name for edge in edges if edge.value > 0),
        tuple(edge.name for edge in edges if edge.value < 0) + overuse,
    )


def bet(game: DunesGame, actor: int, roll: Roll, edges: Sequence[Circumstance]) -> Bet:
    hero, modifiers, tn = game.state.party[actor], _modifiers(game, actor, roll, edges), TARGET_NUMBERS[roll.difficulty]
    sources = [f"{name} +1" for name in (*modifiers.items[:1], *modifiers.bonuses)]
    risks = [item.curse for item in hero.items if item.curse]
    if _is_magic(roll):
        risks.append("exhaustion")
    return Bet(
        chance=chance(modifiers, tn),
        traits=roll.traits,
        difficulty=roll.difficulty,
        tn=tn,
        modifier=modifiers.total,
        sources=(*sources, *(f"{name} −1" for name in modifiers.penalties)),
        with_token=chance(modifiers.with_token(), tn) if hero.tokens else None,
        risks=tuple(risks),
    )


def resolve(turn: DunesTurn, roll: Roll, edges: Sequence[Circumstance], *, twisted: bool, safe: bool) -> Verdict:
    modifiers, tags = _modifiers(turn.game, turn.actor, roll, edges), turn.game.scene.tags
    hero, check = make_check(turn.table, turn.state.party[turn.actor], modifiers, TARGET_NUMBERS[roll.difficulty], tags)
    margin, outcomes, stakes = check.margin, [], []
    if _is_magic(roll):
        turn.site = replace(turn.site, magic_used=True)
        if magic.exhausts(margin):
            outcomes.append(Outcome(condition=magic.EXHAUSTION))
        elif magic.draws_attention(margin):
            outcomes.append(Outcome(text="Something far off notices the spell, and turns its head."))
            stakes.append(Stake.DOOM)
        elif magic.grants_reroll(margin) and magic.REWARD not in hero.rerolls:
            hero = replace(hero, rerolls=(*hero.rerolls, magic.REWARD))
            turn.log(PartyChanged("reroll", hero.name, magic.REWARD))
    if margin in (Margin.FAILURE, Margin.CRITICAL_FAILURE):
        outcomes += [Outcome(condition=item.curse) for item in hero.items if item.curse]
    if check.critical:
        outcomes.append(Outcome(token=True) if check.success else Outcome(condition="rattled"))
    turn.set_member(turn.actor, hero)
    return Verdict(Degree(margin), tuple(outcomes), tuple(stakes))


def affect(turn: DunesTurn, outcome: Outcome) -> None:
    hero = turn.state.party[turn.actor]
    if outcome.token and (hero := hero.with_bonus_token()) is not turn.state.party[turn.actor]:
        turn.log(PartyChanged("token", hero.name))
    if outcome.hurt and hero.hits > 1:
        hero = replace(hero, hits=hero.hits - 1)
        turn.log(PartyChanged("hurt", hero.name))
    turn.set_member(turn.actor, hero)
    if outcome.heal and any(each.hits < each.max_hits for each in turn.state.party):
        turn.state = replace(turn.state, party=tuple(replace(each, hits=each.max_hits) for each in turn.state.party))
        turn.log(PartyChanged("healed"))
