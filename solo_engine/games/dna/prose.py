"""A beat in a line or two: each action of the party's, and the strongest foe's."""

from collections.abc import Sequence

from solo_engine.core.stunts import Stunt
from solo_engine.core.table import Event
from solo_engine.games.dna.rules.battle import Beat, Harmed, Order
from solo_engine.games.dna.rules.field import Field
from solo_engine.games.dna.rules.ladder import PASSES, TIER_BONUS, ActionRoll
from solo_engine.games.dna.rules.tasks import ATTACKS
from solo_engine.games.dna.state import DnaTurn
from solo_engine.story.events import Told
from solo_engine.story.fight_prose import cue_moment
from solo_engine.story.marks import leave_marks
from solo_engine.story.stunts import written_for


def tell_beat(turn: DnaTurn, before: Field, order: Order | Stunt, events: Sequence[Event]) -> None:
    """`before` is the battle as the unit's action began."""
    roll = next((event for event in events if isinstance(event, ActionRoll)), None)
    if not roll:
        return
    if roll.by_party and roll.chart:
        leave_marks(turn, won=roll.result in PASSES)
    if isinstance(order, Stunt) and roll.result in PASSES and (written := written_for(turn.game, order)):
        turn.log(Told(turn.game.fill(written)))
    elif moment := _moment(before, order, roll, events):
        cue_moment(turn, (f"battle.{moment}",), *_between(before, order))


def _strongest(field: Field) -> int:
    return max(field.side(party=False), key=lambda foe: TIER_BONUS[field.pieces[foe].unit.tier])


def _moment(before: Field, order: Order | Stunt, roll: ActionRoll, events: Sequence[Event]) -> str:
    if roll.by_party and roll.chart:
        return roll.chart
    if isinstance(order, Stunt):
        return "stunt" if roll.result in PASSES else "botch"
    if not roll.by_party and before.actor != _strongest(before):
        return ""
    if order.verb in ATTACKS:
        target = before.pieces[order.target].unit.name
        harmed = next((event for event in events if isinstance(event, Harmed) and event.who == target), None)
        miss, hit, fell = ("miss", "hit", "fell") if roll.by_party else ("dodged", "struck", "downed")
        return miss if not harmed else hit if harmed.left else fell
    if roll.result not in PASSES:
        return "botch" if roll.by_party else ""
    told = {event.what for event in events if isinstance(event, Beat)}
    return "" if "achieved" in told or (order.verb == "parley" and "unmoved" not in told) else order.verb


def _between(before: Field, order: Order | Stunt) -> tuple[str, str]:
    """The member of the party and the foe that an action was about."""
    ours = before.pieces[before.actor].party
    other = _strongest(before) if ours else before.side(party=True)[0]
    if isinstance(order, Order) and order.verb in ATTACKS:
        other = order.target
    actor, target = (before.pieces[index].unit.name for index in (before.actor, other))
    return (actor, target) if ours else (target, actor)
