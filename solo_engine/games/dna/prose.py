"""A beat in a line or two: the hero's action, the strongest foe's, and any critical or stunt of the party's.

A unit's name may be singular or plural, so none is ever the subject of a verb.
"""

from collections.abc import Sequence

from solo_engine.core.stunts import Stunt
from solo_engine.core.table import Event
from solo_engine.games.dna.rules.battle import Beat, Harmed, Order
from solo_engine.games.dna.rules.field import Field
from solo_engine.games.dna.rules.ladder import PASSES, TIER_BONUS, ActionRoll
from solo_engine.games.dna.rules.tasks import ATTACKS
from solo_engine.games.dna.state import DnaTurn
from solo_engine.story.events import Told
from solo_engine.story.fight_prose import tell_moment
from solo_engine.story.stunts import written_for

MOMENTS = {
    "hit": (
        "{Your} attack goes home, and takes a yard of ground from {foe}.",
        "There is a gap in {foes} guard for half a second. It is long enough.",
        "{Your} blow lands with a sound that everyone hears. The next from {foe} will be more careful.",
        "The first try is only to make room. The second gets through to {foe}.",
        "It is close, clumsy work, and the worst of it goes to {foe}.",
    ),
    "fell": (
        "One hard moment, and there is nothing more to fear from {foe}.",
        "{Your} attack goes through {foe} and out the other side. That part of the field is quiet.",
        "It is over for {foe} before the noise of it comes back.",
        "{Your} blow finds {foe} between one step and the next. There is no next.",
    ),
    "miss": (
        "{Your} attack spends itself on nothing. There is practice in the way of {foe}: always a step to the left.",
        "It comes near enough to show {you} the wear on {foe}, and no nearer.",
        "{Your} blow glances off. No answer comes from {foe} yet, and that is patience, not fear.",
    ),
    "struck": (
        "The answer from {foe} comes at once, and rocks {you} where it lands.",
        "Something from {foe} gets through. The pain will reach {you} in a moment.",
        "There is no room to get out of {foes} way, and it costs {you}.",
        "{Foes} attack comes from the side that {your} eye has just left.",
        "A blow from {foe} fills {your} head with white noise.",
    ),
    "dodged": (
        "{Foes} attack goes by {you}, close enough to smell.",
        "It all comes at once from {foe}, and none of it tells.",
        "{Foes} best effort leaves a mark on the ground beside {you}.",
        "A rush from {foe} breaks on {you}, and draws back.",
    ),
    "downed": ("One more from {foe} is too many, and takes {you} out of the battle.",),
    "work": (
        "Behind the fighting there is steady work from {foe}, and it is getting somewhere.",
        "Nobody is stopping {foe}, and every second of that counts.",
        "Not a glance comes from {foe}. The job is nearly everything now.",
    ),
    "objective": (
        "It shifts under {your} effort, a little, with {foe} very close.",
        "{Your} back is to {foe} for three long breaths, and they are well spent.",
        "It sticks, and sticks, and gives {you} another inch.",
    ),
    "stunt": ("It is the last thing that anyone expects of {you}, and it works.", "Nobody has trained for that."),
    "botch": ("It nearly works, and leaves {you} in plain sight of {foe}.", "The moment goes by {you}, unused."),
    "parley": ("{Your} terms are heard. Nothing comes back from {foe} but the noise of making ready.",),
    "Catastrophic": ("Something that has never failed {you} fails now, with a small, final sound.",),
    "Panic": ("It is all suddenly too near and too loud, and {your} ground is empty before the choice is made.",),
    "Entangled": ("Something has hold of {you}, and every pull draws it tighter.",),
    "Exposed": ("One step too far puts {you} in the open, with nothing between there and {foe}.",),
    "Reversal": ("It is just what was wanted by {foe}. The whole battle tips the other way.",),
    "Clean": ("Exactly as meant, and no trace left.", "It is done so neatly that nobody sees who did it."),
    "Terrifying": (
        "It is a terrible thing to watch, and all the fight goes out of {foe} for a moment.",
        "The noise of it stops the enemy like a hand on the chest.",
    ),
    "Tactical": (
        "The same movement carries {you} to a place from which the whole field is plain.",
        "When the dust clears, the best ground is under {you}.",
    ),
    "Collateral": (
        "It works, and then something behind it comes down too, on someone else.",
        "What misses the one finds another. Nobody would believe that it was not meant.",
    ),
    "Unstoppable": (
        "It is over so quickly that the enemy is still turning to look. There is time for another.",
        "Nothing slows {you}. The first action runs straight into a second.",
    ),
}


def tell_beat(turn: DnaTurn, before: Field, order: Order | Stunt, events: Sequence[Event]) -> None:
    """`before` is the battle as the unit's action began."""
    roll = next((event for event in events if isinstance(event, ActionRoll)), None)
    if not roll:
        return
    if isinstance(order, Stunt) and roll.result in PASSES and (written := written_for(turn.game, order)):
        turn.log(Told(turn.game.fill(written)))
    elif lines := MOMENTS.get(_moment(before, order, roll, events)):
        tell_moment(turn, lines, before.battle.beat + before.actor, *_between(before, order))


def _strongest(field: Field) -> int:
    return max(field.side(party=False), key=lambda foe: TIER_BONUS[field.pieces[foe].unit.tier])


def _moment(before: Field, order: Order | Stunt, roll: ActionRoll, events: Sequence[Event]) -> str:
    if roll.by_party and roll.chart:
        return roll.chart
    if isinstance(order, Stunt):
        return "stunt" if roll.result in PASSES else "botch"
    if before.actor not in (before.side(party=True)[0], _strongest(before)):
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
