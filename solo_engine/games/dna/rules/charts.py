"""★ What each of the ten chart entries does in a battle."""

from collections.abc import Callable

from solo_engine.core.dice import draw
from solo_engine.core.values import replace
from solo_engine.games.dna.rules.battle import Footing, Ground
from solo_engine.games.dna.rules.field import Field

BETTER_SPOT = Ground(name="a better spot", gives=Footing.VANTAGE)


def _catastrophic(field: Field, actor: int, _: int | None) -> None:
    """Gear breaks; with none, a squad loses a third of its number and a lesser unit is lost."""
    if gear := field.pieces[actor].unit.items:
        field.lose_gear(actor, gear[-1].name)
    else:
        field.harm(actor, 1)


def _panic(field: Field, actor: int, _: int | None) -> None:
    field.change(actor, stunned=True, ground=None)
    field.tell("flees", actor)


def _entangled(field: Field, actor: int, _: int | None) -> None:
    field.change(actor, stuck=True)
    field.tell("stuck", actor)


def _exposed(field: Field, actor: int, _: int | None) -> None:
    if field.pieces[actor].has(Footing.COVER):
        field.change(actor, ground=None, exposed=True)
        field.tell("exposed", actor)
    else:
        field.harm(actor, 1)


def _reversal(field: Field, actor: int, _: int | None) -> None:
    """The other side takes a beat at once, and then its own."""
    field.battle = replace(field.battle, queue=(actor, *field.enemies_of(actor), *field.battle.queue[1:]))
    field.tell("reversal", actor)


def _clean(field: Field, actor: int, _: int | None) -> None:
    """The unit is unseen until it next acts. An action with a cost has that waived instead."""
    field.change(actor, unseen=True)
    field.tell("unseen", actor)


def _terrifying(field: Field, actor: int, target: int | None) -> None:
    if enemies := field.enemies_of(actor):
        shaken = target if target is not None and target in enemies else enemies[0]
        field.change(shaken, stunned=True)
        field.tell("stunned", shaken)


def _tactical(field: Field, actor: int, _: int | None) -> None:
    field.change(actor, ground=BETTER_SPOT)
    field.tell("takes", actor, text=BETTER_SPOT.name)


def _collateral(field: Field, actor: int, target: int | None) -> None:
    if enemies := field.enemies_of(actor):
        unlucky = draw(field.table.dice, [enemy for enemy in enemies if enemy != target] or enemies)
        field.tell("collateral", actor, unlucky)
        field.harm(unlucky, 1)


def _unstoppable(field: Field, actor: int, _: int | None) -> None:
    """The extra action cannot earn another."""
    if not field.battle.encore and not field.result():
        field.again = True
        field.tell("again", actor)


CHART_EFFECTS: dict[str, Callable[[Field, int, int | None], None]] = {
    "Catastrophic": _catastrophic,
    "Panic": _panic,
    "Entangled": _entangled,
    "Exposed": _exposed,
    "Reversal": _reversal,
    "Clean": _clean,
    "Terrifying": _terrifying,
    "Tactical": _tactical,
    "Collateral": _collateral,
    "Unstoppable": _unstoppable,
}
