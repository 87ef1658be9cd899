"""How companions, `/auto` and simulations choose an action."""

from collections.abc import Callable, Iterable

from solo_engine.core.stunts import Effect, Stunt
from solo_engine.games.dunes.rules.actions import available, odds_of, orders
from solo_engine.games.dunes.rules.blows import hit_chance, immunity, shield_of
from solo_engine.games.dunes.rules.checks import chance
from solo_engine.games.dunes.rules.combat import Combat
from solo_engine.games.dunes.rules.deeds import breakable, feat_against, sealed
from solo_engine.games.dunes.rules.fight import Action, Side
from solo_engine.games.dunes.rules.foe_turns import MENDED_HITS, crush_hits, crushed
from solo_engine.games.dunes.rules.foes import FOE_TRAITS, Row, Special, shape
from solo_engine.games.dunes.rules.powers import PEAK_PROMINENCE, Feat
from solo_engine.games.dunes.rules.stunts import opponent, provokes, stunt_modifiers, stunt_tn, target_of

Tactics = Callable[[Combat], Action | Stunt]
Things = Callable[[Combat], Iterable[Stunt]]
THE_PLAYERS_CALL = ("power", "order", "parley", "flee", "way_out", "yield")


def always_attack(combat: Combat) -> Action:
    return Action("attack", min(combat.in_reach(combat.actor), key=lambda foe: combat.fighters[foe].hits))


def best(combat: Combat) -> Action:
    """Score each action by the Hits that it should spare the party. It never flees, and spends no power."""
    judge = _Judge(combat)
    actions = [action for action in available(combat) if action.verb not in THE_PLAYERS_CALL]
    return max(actions, key=judge.worth)


def with_things(things: Things) -> Tactics:
    """The best action, unless a stunt with one of the fight's things is worth more."""

    def choose(combat: Combat) -> Action | Stunt:
        judge, action = _Judge(combat), best(combat)
        stunt = max(things(combat), key=judge.worth_of_stunt, default=None)
        return stunt if stunt and judge.worth_of_stunt(stunt) > judge.worth(action) else action

    return choose


def with_powers(tactics: Tactics) -> Tactics:
    """Spend a power on the leader when it fits, and on anything once the leader is out of its reach."""

    def choose(combat: Combat) -> Action | Stunt:
        leader = combat.leader()
        feat = feat_against(combat, leader)
        peak = combat.heroes[combat.actor].prominence >= PEAK_PROMINENCE
        pressed = crushed(combat, leader) == combat.actor and feat is not Feat.BREAK and not peak
        if feat and not combat.fighters[leader].minion and not pressed:
            return Action("power", leader)
        if not combat.heroes[combat.actor].companion:
            for order in orders(combat):
                if not combat.fighters[order.target].minion or combat.fighters[order.ally].hits == 1:
                    return order
        routable = [foe for foe in combat.standing(Side.FOES) if feat_against(combat, foe) is Feat.ROUT]
        hurt = combat.fighters[combat.actor].hits < combat.fighters[combat.actor].max_hits
        return Action("power", routable[0]) if routable and hurt else tactics(combat)

    return choose


class _Judge:
    def __init__(self, combat: Combat) -> None:
        self.combat = combat
        self.me = combat.actor
        self.foes = combat.standing(Side.FOES)
        self.heroes = combat.able_heroes()
        self.threat = {foe: self._threat(foe) for foe in self.foes}
        # The rounds that one Hit of progress takes off the fight.
        self.pace = 1 / (0.42 * len(self.heroes))
        self.rounds_left = combat.terms.hold - combat.round + 1 if combat.terms.hold else 99
        self.lasts = max(1, min(self.rounds_left, sum(combat.fighters[foe].hits for foe in self.foes) * self.pace))

    def _threat(self, foe: int) -> float:
        fighter = self.combat.fighters[foe]
        blows = shape(fighter.traits).targets * float(hit_chance(self.combat, foe, self.heroes[0]))
        return blows * (1.4 if fighter.moves else 1) + 0.3 * shape(fighter.traits).field_penalty

    def hit(self, foe: int) -> float:
        """What taking one Hit from this foe is worth."""
        hits = self.combat.fighters[foe].hits
        if hits * self.pace > self.rounds_left + 1:
            return 0.05
        return self.threat[foe] * self.lasts / hits

    def intent(self, foe: int) -> float:
        """What stopping this foe's announced move is worth."""
        combat, fighter = self.combat, self.combat.fighters[foe]
        match fighter.intent.does if fighter.intent else None:
            case None:
                return 0
            case Special.CRUSH:
                return crush_hits(fighter) if crushed(combat, foe) is not None else 0.4
            case Special.MEND:
                return min(MENDED_HITS, fighter.max_hits - fighter.hits) * self.hit(foe)
            case Special.SWEEP | Special.VOLLEY:
                return len(combat.standing(Side.PARTY, Row.FRONT)) * float(hit_chance(combat, foe, self.me))
        return 0.3

    def acts_before(self, ally: int, foe: int) -> bool:
        order = self.combat.order()
        ahead = order[order.index(self.me) + 1 :] + order[: order.index(self.me)]
        return ally in ahead and ahead.index(ally) < ahead.index(foe)

    def exposure(self, ally: int) -> float:
        """The Hits that ordinary attacks should deal this ally in a round."""
        reaches = {foe: self.combat.in_reach(foe) for foe in self.foes}
        return sum(self.threat[foe] / len(reach) for foe, reach in reaches.items() if ally in reach)

    def guarding(self, ally: int) -> float:
        """What bracing for a crush on this ally is worth."""
        crushers = [foe for foe in self.foes if crushed(self.combat, foe) == ally and not self.acts_before(ally, foe)]
        return sum(crush_hits(self.combat.fighters[foe]) - 0.5 for foe in crushers)

    def blocked(self, foe: int, by: str) -> bool:
        trait = immunity(self.combat, self.me, foe)
        return trait is not None and getattr(FOE_TRAITS[trait], by)

    def worth(self, action: Action) -> float:
        odds = odds_of(self.combat, action)
        return self._prize(action) * (1 if odds is None else float(odds))

    def _prize(self, action: Action) -> float:
        combat, target = self.combat, action.target
        match action.verb:
            case "attack":
                return self.hit(target) + (self.intent(target) if combat.fighters[target].hits == 1 else 0)
            case "impose":
                opens = self.blocked(target, "ended_by_impose") and not sealed(combat.manoeuvres)
                return self.intent(target) + 0.1 * self.threat[target] + 1.5 * opens * self.hit(target)
            case "support" if not combat.fighters[target].supported:
                ghosts = [self.hit(foe) for foe in self.foes if self.blocked(foe, "unless_supported")]
                return 0.45 * max(ghosts, default=0.05)
            case "defend":
                return self.guarding(self.me) + 0.15 * self.exposure(self.me)
            case "shield" if shield_of(combat, target) == target:
                ally, me = combat.fighters[target], combat.fighters[self.me]
                frail = 3 if ally.ward else 0.5 * (ally.hits == 1 < me.hits)
                return self.guarding(target) * (3 if ally.ward else 0.9) + frail * self.exposure(target) / ally.hits
            case "move" if combat.fighters[self.me].row is Row.FRONT:
                return 1.3 * self.guarding(self.me)
            case "reach" if combat.terms.reach:
                return sum(self.threat.values()) * self.lasts / (combat.terms.reach.steps - combat.steps)
            case "manoeuvre":
                return self._effect(combat.manoeuvres[target].does, combat.leader())
        return 0

    def worth_of_stunt(self, stunt: Stunt) -> float:
        combat = self.combat
        odds = float(chance(stunt_modifiers(combat, stunt), stunt_tn(combat, stunt)))
        loss = float(hit_chance(combat, opponent(combat, stunt), self.me)) if provokes(stunt) else 0.1
        return odds * self._effect(stunt.effect, target_of(combat, stunt)) - (1 - odds) * loss

    def _unguarding(self, foe: int) -> float:
        """What breaking this foe's trait is worth. Dread costs a share of every Hit that is still to be taken."""
        if not shape(self.combat.fighters[foe].traits).field_penalty:
            return 1.5 * self.hit(foe)
        return 0.3 * sum(self.hit(each) * self.combat.fighters[each].hits for each in self.foes)

    def _effect(self, effect: Effect, target: int) -> float:
        match effect:
            case Effect.WOUND:
                return self.hit(target)
            case Effect.SCATTER:
                return sum(self.hit(foe) for foe in self.foes if self.combat.fighters[foe].minion)
            case Effect.STUN:
                return self.intent(target)
            case Effect.BREAK:
                return sum(self._unguarding(foe) for foe in self.foes if breakable(self.combat, foe))
            case Effect.DISARM:
                return 0.2 * self.threat[target] * self.lasts
            case Effect.SHIELD:
                return max(self.guarding(target), min(1, self.exposure(target) * self.lasts))
        return 0
