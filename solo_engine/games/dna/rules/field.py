"""The battlefield: who stands, who acts next, and harm."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, TypedDict, Unpack

from solo_engine.core.table import Table
from solo_engine.core.values import replace
from solo_engine.games.dna.rules.battle import Battle, Beat, Ground, Harmed, Payoff, Piece
from solo_engine.games.dna.rules.units import Unit

LAST_BEAT = 200
End = Literal["won", "lost", "fled", "yielded", "deal"]


class PieceChanges(TypedDict, total=False):
    unit: Unit
    ground: Ground | None
    arrives: int
    stunned: bool
    stuck: bool
    exposed: bool
    unseen: bool
    disarmed: bool


class Field:
    """A working copy of a Battle. `tick` is told when the enemy advances a clock.

    `edges` are the names and values of what each of the party brings from the story.
    """

    def __init__(self, battle: Battle, table: Table) -> None:
        self.battle = battle
        self.table = table
        self.tick: Callable[[str], None] = lambda clock: None
        self.edges: Mapping[int, Sequence[tuple[str, int]]] = {}
        self.again = False
        self.left: End | None = None

    @property
    def pieces(self) -> Sequence[Piece]:
        return self.battle.pieces

    @property
    def actor(self) -> int:
        return self.battle.queue[0]

    def change(self, index: int, **changes: Unpack[PieceChanges]) -> None:
        pieces = list(self.pieces)
        pieces[index] = replace(pieces[index], **changes)
        self.battle = replace(self.battle, pieces=tuple(pieces))

    def set_split(self, index: int, *, split: bool) -> None:
        self.change(index, unit=replace(self.pieces[index].unit, split=split))

    def tell(self, what: str, who: int | None = None, target: int | None = None, text: str = "") -> None:
        names = [self.pieces[index].unit.name if index is not None else "" for index in (who, target)]
        self.table.log(Beat(what, names[0], names[1], text))

    def side(self, party: bool) -> list[int]:
        here = [(i, p) for i, p in enumerate(self.pieces) if p.unit.left and p.arrives <= self.battle.beat]
        return [index for index, piece in here if piece.party == party]

    def enemies_of(self, index: int) -> list[int]:
        return self.side(not self.pieces[index].party)

    def harm(self, index: int, amount: int) -> None:
        unit = self.pieces[index].unit.harmed(amount)
        self.change(index, unit=unit)
        self.table.log(Harmed(unit.name, unit.left, unit.strength, unit.squad))

    def strike(self, target: int, amount: int) -> None:
        """★ Spare harm passes to the next foe of the same tier."""
        struck = self.pieces[target]
        alike = [i for i in self.side(struck.party) if i != target and self.pieces[i].unit.tier is struck.unit.tier]
        for index in (target, *alike):
            if taken := min(amount, self.pieces[index].unit.left):
                self.harm(index, taken)
                amount -= taken

    def carrier(self, gear: str) -> int | None:
        return next((i for i in self.side(party=True) for it in self.pieces[i].unit.items if it.name == gear), None)

    def lose_gear(self, index: int, name: str) -> None:
        unit = self.pieces[index].unit
        self.change(index, unit=replace(unit, items=tuple(item for item in unit.items if item.name != name)))
        self.tell("gear_lost", index, text=name)

    def weakness(self) -> int:
        """How many quarters of its strength the enemy has lost, reserves included."""
        enemy = [piece.unit for piece in self.pieces if not piece.party]
        return 4 * sum(unit.harm for unit in enemy) // sum(unit.endurance for unit in enemy)

    def result(self) -> End | None:
        battle = self.battle
        if self.left or battle.withdrawn:
            return self.left or "fled"
        goals = [(n, goal) for n, goal in enumerate(battle.objectives) if goal.does is Payoff.WIN]
        if any(battle.steps.get(number, 0) >= goal.steps for number, goal in goals):
            return "won"
        if not self.side(party=True) or battle.beat > LAST_BEAT:
            return "lost"
        beaten = not any(piece.unit.left for piece in self.pieces if not piece.party)
        return "won" if beaten or 0 < battle.hold < battle.beat else None

    def next_actor(self) -> None:
        self.battle = replace(
            self.battle, queue=self.battle.queue[0 if self.again else 1 :], moved=self.again, encore=self.again
        )
        self.again = False
        self.settle()

    def settle(self) -> None:
        """★ Sides alternate beats: each of the party's units acts, then each of the enemy's."""
        while not self.result():
            self.battle = replace(
                self.battle, queue=tuple(index for index in self.battle.queue if self.pieces[index].unit.left)
            )
            if not self.side(party=False):
                self._call_reserves()
            elif not self.battle.queue:
                self._new_beat()
            elif self.pieces[self.actor].stunned:
                self.change(self.actor, stunned=False)
                self.tell("loses_beat", self.actor)
                self.battle = replace(self.battle, queue=self.battle.queue[1:])
            else:
                return

    def _call_reserves(self) -> None:
        """An empty field brings the next wave on early."""
        waiting = [index for index, piece in enumerate(self.pieces) if piece.unit.left and not piece.party]
        soonest = min(self.pieces[index].arrives for index in waiting)
        for index in waiting:
            if self.pieces[index].arrives == soonest:
                self.change(index, arrives=self.battle.beat)
                self.tell("arrives", index)

    def _new_beat(self) -> None:
        self.battle = replace(self.battle, beat=self.battle.beat + 1)
        if not self.result():
            self.tell("beat", text=str(self.battle.beat))
            for index in self.side(party=False):
                if self.pieces[index].arrives == self.battle.beat:
                    self.tell("arrives", index)
            self.battle = replace(self.battle, queue=(*self.side(party=True), *self.side(party=False)))


def begin(table: Table, battle: Battle, surprised: str = "") -> Field:
    """★ An ambushed party loses the first beat, and so does an ambushed enemy."""
    field = Field(battle, table)
    party, enemy = field.side(party=True), field.side(party=False)
    field.battle = replace(field.battle, queue=tuple({"party": enemy, "foes": party}.get(surprised, party + enemy)))
    field.settle()
    return field
