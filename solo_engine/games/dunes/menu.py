"""A fight's choices, each with a number that it keeps from round to round."""

from collections.abc import Iterator

from solo_engine.core.dice import NO_DICE
from solo_engine.core.stunts import Effect, Stunt, StuntField
from solo_engine.core.table import unattended
from solo_engine.core.values import replace
from solo_engine.games.dunes.rules import stunts
from solo_engine.games.dunes.rules.actions import available, odds_of, target_number
from solo_engine.games.dunes.rules.blows import immunity
from solo_engine.games.dunes.rules.checks import TARGET_NUMBERS, chance
from solo_engine.games.dunes.rules.combat import Combat
from solo_engine.games.dunes.rules.deeds import breakable, feat_against, power_hits
from solo_engine.games.dunes.rules.fight import Action, Side
from solo_engine.games.dunes.rules.foes import shape
from solo_engine.games.dunes.rules.powers import Feat
from solo_engine.games.dunes.state import DunesGame, DunesState
from solo_engine.story.commands import Act
from solo_engine.story.fight_edges import party_edges
from solo_engine.story.fights import price_of
from solo_engine.story.ruleset import Bet, Choice
from solo_engine.story.stunts import things_to_use

WINS = {
    Effect.WOUND: "1 Hit to {}",
    Effect.SCATTER: "the minions scatter",
    Effect.STUN: "{} loses a turn",
    Effect.DISARM: "{} attacks at −1 from now on",
    Effect.BREAK: "breaks {}'s defence",
    Effect.MOVE: "{} changes rows",
    Effect.SHIELD: "the next Hit on {} is turned aside",
}


def looking_at(state: DunesState) -> Combat:
    assert state.fight
    return Combat(state.fight, state.party, unattended(NO_DICE))


def with_edges(game: DunesGame) -> Combat:
    combat = looking_at(game.state)
    combat.edges = party_edges(game)
    return combat


def _places(combat: Combat, things: int) -> list[Action]:
    """Every action that this hero could ever have in this fight, in the menu's order."""
    foes = [index for index, fighter in enumerate(combat.fighters) if fighter.side is Side.FOES]
    others = [index for index in range(foes[0]) if index != combat.actor]
    allies = [index for index in others if combat.hero(index)]
    places = [Action("attack", foe) for foe in foes] + ([Action("reach")] if combat.terms.reach else [])
    places += [Action("manoeuvre", number) for number in range(len(combat.manoeuvres))]
    places += [Action("stunt", number) for number in range(things)]
    places += [Action("impose", foe) for foe in foes]
    places += [Action("support", ally) for ally in allies or [combat.actor]]
    places += [Action("defend"), *(Action("shield", ally) for ally in others)]
    places += [Action("move"), *(Action("swap", ally) for ally in allies)] if others else []
    places += [Action("power", foe) for foe in foes]
    orders = (Action("order", foe, ally) for ally in allies if combat.heroes[ally].companion for foe in foes)
    places += dict.fromkeys(_place(combat, order) for order in orders)
    places += [Action("parley"), Action("flee"), Action("yield"), Action("move"), Action("support", combat.actor)]
    return list(dict.fromkeys(places))


def _place(combat: Combat, action: Action) -> Action:
    """The way out takes the place of fleeing, and one place serves an order against any minion."""
    if action.verb == "order" and combat.fighters[action.target].minion:
        return action._replace(target=-1)
    return Action("flee") if action.verb == "way_out" else action


def _wins(combat: Combat, effect: Effect, target: str) -> str:
    dreaded = any(each.name == target and shape(each.traits).field_penalty for each in combat.fighters)
    return f"ends the dread of {target}" if effect is Effect.BREAK and dreaded else WINS[effect].format(target)


def _feat(combat: Combat, foe: int, user: int) -> str:
    feat = feat_against(combat, foe, user)
    if feat is Feat.WOUND:
        return "1 Hit" if power_hits(combat, foe, user) == 1 else "2 Hits"
    if feat is Feat.BREAK:
        return "breaks its defence" if breakable(combat, foe) else "cancels its move"
    return "removes it"


def _choice(game: DunesGame, combat: Combat, action: Action) -> Choice:
    (verb, target, ally), odds = action, odds_of(combat, action)
    choice = Choice(
        command=Act(*action),
        label="",
        verb=verb,
        bet=None if odds is None else Bet(chance=odds, tn=target_number(combat, action), sources=_edges(combat)),
        costs=price_of(game, verb),
    )
    if verb == "manoeuvre":
        manoeuvre, leader = combat.manoeuvres[target], combat.fighters[combat.leader()].name
        return replace(choice, label=manoeuvre.name, note=_wins(combat, manoeuvre.does, leader), words=manoeuvre.words)
    if verb == "reach" and combat.terms.reach:
        return replace(choice, label=combat.terms.reach.name, words=combat.terms.reach.words)
    choice = replace(choice, label=combat.fighters[target].name if target >= 0 else "")
    if verb in ("power", "order"):
        user = ally if verb == "order" else combat.actor
        hero = combat.heroes[user]
        return replace(choice, note=_feat(combat, target, user), who=hero.name, words=(hero.power.name,))
    return replace(choice, note=immunity(combat, combat.actor, target) or "") if verb == "attack" else choice


def _edges(combat: Combat) -> tuple[str, ...]:
    return tuple(f"{name} {'+1' if value > 0 else '−1'}" for name, value in combat.edges[combat.actor])


def choices(game: DunesGame) -> Iterator[Choice]:
    combat, things = with_edges(game), list(things_to_use(game))
    listed = {_place(combat, action): _choice(game, combat, action) for action in available(combat)}
    listed |= {Action("stunt", number): choice for number, choice in enumerate(things) if choice}
    places = enumerate(_places(combat, len(things)), 1)
    return (replace(listed[place], number=number) for number, place in places if place in listed)


def stunt_field(state: DunesState) -> StuntField:
    combat = looking_at(state)
    names = [fighter.name for fighter in combat.fighters]
    return StuntField(
        actor=combat.actor,
        targets={
            effect: () if effect is Effect.SCATTER else tuple(names[index] for index in each)
            for effect, each in stunts.targets(combat).items()
        },
        present=tuple(fighter.name for fighter in combat.fighters if fighter.standing),
        on_last_hit=tuple(names[foe] for foe in combat.standing(Side.FOES) if not combat.spare_hits(foe)),
        record=combat.stunts,
    )


def stunt_choice(game: DunesGame, stunt: Stunt) -> Choice:
    combat = with_edges(game)
    modifiers, tn = stunts.stunt_modifiers(combat, stunt), stunts.stunt_tn(combat, stunt)
    foe = combat.fighters[stunts.opponent(combat, stunt)].name
    bet = Bet(
        chance=chance(modifiers, tn),
        traits=("prominence",),
        difficulty=next(name for name, number in TARGET_NUMBERS.items() if number == tn),
        tn=tn,
        modifier=modifiers.total,
        sources=(*_edges(combat), *([f"{stunt.using}: a step easier"] if stunt.using else [])),
    )
    return Choice(
        command=stunt,
        label=stunt.intent,
        verb="stunt",
        who=combat.heroes[stunt.actor].name,
        bet=bet,
        note=_wins(combat, stunt.effect, stunt.target),
        risk=f"{foe} strikes back at once" if stunts.provokes(stunt) else f"{foe} has +1 on their next action",
    )
