"""The field: rows, initiative, Hits and whose turn it is (7.2, 7.3, 7.6)."""

from collections.abc import Mapping, Sequence
from typing import TypedDict, Unpack

from solo_engine.core.table import Table
from solo_engine.games.dunes.rules.fight import Deed, Fight, Fighter, Manoeuvre, Result, Side, Terms, Wounded
from solo_engine.games.dunes.rules.foes import Foe, Move, Rank, Row, shape
from solo_engine.games.dunes.rules.heroes import Hero

ROW_PLACES = 3
LAST_ROUND = 200


def other(row: Row | None) -> Row:
    return Row.BACK if row is Row.FRONT else Row.FRONT


class FighterChanges(TypedDict, total=False):
    hits: int
    row: Row
    initiative: int
    supported: bool
    imposed: bool
    defending: bool
    shielding: int | None
    traits: tuple[str, ...]
    moves_made: int
    intent: Move | None
    intent_target: int | None
    stunned: bool
    hurt: bool
    wary: bool
    disarmed: bool
    covered: bool
    acted_early: bool


class Combat:
    """A working copy of a Fight. `freeze` turns it back into state.

    `edges` are the names and values of what each hero brings from the story.
    """

    def __init__(self, fight: Fight, heroes: Sequence[Hero], table: Table, *, guard_all: bool = False) -> None:
        self.table = table
        self.terms = fight.terms
        self.heroes = list(heroes)
        self.fighters = list(fight.fighters)
        self.manoeuvres = list(fight.manoeuvres)
        self.round = fight.round
        self.actor = fight.actor
        self.acted = list(fight.acted)
        self.steps = fight.steps
        self.manoeuvred = fight.manoeuvred
        self.stunts = fight.stunts
        self.parley_from = fight.parley_from
        self.edges: Mapping[int, Sequence[tuple[str, int]]] = {}
        self.guard_all = guard_all
        self.left: Result | None = None

    def freeze(self) -> Fight:
        return Fight(
            terms=self.terms,
            fighters=tuple(self.fighters),
            manoeuvres=tuple(self.manoeuvres),
            round=self.round,
            actor=self.actor,
            acted=tuple(self.acted),
            steps=self.steps,
            manoeuvred=self.manoeuvred,
            stunts=self.stunts,
            parley_from=self.parley_from,
        )

    def change(self, index: int, **changes: Unpack[FighterChanges]) -> None:
        self.fighters[index] = self.fighters[index]._replace(**changes)

    def tell(self, what: str, who: int | None = None, target: int | None = None, text: str = "") -> None:
        names = [self.fighters[index].name if index is not None else "" for index in (who, target)]
        self.table.log(Deed(what, names[0], names[1], text))

    def hero(self, index: int) -> Hero | None:
        return self.heroes[index] if index < len(self.heroes) else None

    def standing(self, side: Side, row: Row | None = None) -> list[int]:
        return [
            index
            for index, fighter in enumerate(self.fighters)
            if fighter.hits and fighter.side is side and fighter.row and (row is None or fighter.row is row)
        ]

    def able_heroes(self) -> list[int]:
        return [index for index in range(len(self.heroes)) if self.fighters[index].hits]

    def leader(self) -> int:
        return max(self.standing(Side.FOES), key=lambda i: (not self.fighters[i].minion, self.fighters[i].max_hits))

    def in_reach(self, index: int) -> list[int]:
        """Front reaches only front; back reaches either row."""
        fighter = self.fighters[index]
        enemy = Side.FOES if fighter.side is Side.PARTY else Side.PARTY
        return self.standing(enemy, Row.FRONT if fighter.row is Row.FRONT else None)

    def places_taken(self, side: Side, row: Row) -> int:
        bodies = [(fighter, shape(fighter.traits)) for fighter in self.fighters if fighter.side is side]
        return sum(b.places for f, b in bodies if f.standing and not f.ward and (f.row is row or b.both_rows))

    def has_room(self, index: int, row: Row) -> bool:
        fighter = self.fighters[index]
        body = shape(fighter.traits)
        rows = list(Row) if body.both_rows else [row]
        return all(self.places_taken(fighter.side, each) + body.places <= ROW_PLACES for each in rows)

    def wound(self, index: int, hits: int = 1) -> None:
        fighter = self.fighters[index]
        if fighter.covered:
            self.change(index, covered=False)
            self.tell("turned_aside", index)
            return
        left = max(0, fighter.hits - hits)
        self.change(index, hits=left, hurt=True, wary=True)
        self.table.log(Wounded(fighter.name, left, fighter.side, fighter.side is Side.FOES and not fighter.minion))

    def spare_hits(self, foe: int) -> int:
        """The Hits that a stunt or a power may take. ★ Only an attack takes a leader's last."""
        fighter = self.fighters[foe]
        return fighter.hits if fighter.minion else fighter.hits - 1

    def close_ranks(self, side: Side) -> None:
        """★ When a front row is empty, the back row steps up at no cost."""
        if all(self.fighters[index].ward for index in self.standing(side, Row.FRONT)):
            for index in self.standing(side, Row.BACK):
                self.change(index, row=Row.FRONT)
                self.tell("steps_up", index)

    def deploy(self, *, quietly: bool = False) -> None:
        """Bring on whoever is due and has room. An empty field calls the next wave early."""
        waiting = [index for index, fighter in enumerate(self.fighters) if fighter.row is None]
        if not waiting:
            return
        due = self.round
        if not self.standing(Side.FOES):
            due = max(due, min((self.fighters[i].arrives for i in waiting if not self.hero(i)), default=due))
        for index in waiting:
            fighter = self.fighters[index]
            rows = [Row.FRONT] if shape(fighter.traits).both_rows else [fighter.prefers, other(fighter.prefers)]
            row = next((row for row in rows if self.has_room(index, row)), None)
            if row and fighter.arrives <= due:
                self.change(index, row=row, initiative=self._initiative())
                if not quietly:
                    self.tell("arrives", index)

    def _initiative(self) -> int:
        """Two d9 read as two digits. ★ Ties roll again."""
        taken = {fighter.initiative for fighter in self.fighters if fighter.hits}
        while (rolled := self.table.dice(9) * 10 + self.table.dice(9)) in taken:
            pass
        return rolled

    def order(self) -> list[int]:
        able = [index for index, fighter in enumerate(self.fighters) if fighter.standing and not fighter.ward]
        return sorted(able, key=lambda index: -self.fighters[index].initiative)

    def result(self) -> Result | None:
        if self.left:
            return self.left
        if not self.able_heroes() or any(fighter.ward and not fighter.hits for fighter in self.fighters):
            return Result.LOST
        reached = self.terms.reach and self.steps >= self.terms.reach.steps
        held = 0 < self.terms.hold < self.round
        if reached or held or not any(f.hits for f in self.fighters if f.side is Side.FOES):
            return Result.WON
        return Result.LOST if self.round > LAST_ROUND else None

    def next_turn(self) -> None:
        if self.result():
            return
        if not self.standing(Side.FOES):
            self.deploy()
        if all(index in self.acted for index in self.order()):
            self.round += 1
            self.acted = []
            if self.result():
                return
            self.tell("round", text=str(self.round))
            self.deploy()
        for side in Side:
            self.close_ranks(side)
        self.actor = next(index for index in self.order() if index not in self.acted)
        self.acted.append(self.actor)
        if self.fighters[self.actor].defending or self.fighters[self.actor].shielding is not None:
            self.change(self.actor, defending=False, shielding=None)
        if self.fighters[self.actor].acted_early:
            self.change(self.actor, acted_early=False)
            self.next_turn()

    def end_action(self) -> None:
        """Support and Impose end with their target's next action."""
        fighter = self.fighters[self.actor]
        if fighter.supported or fighter.imposed or not fighter.wary:
            self.change(self.actor, supported=False, imposed=False, wary=True)


def begin(
    table: Table,
    heroes: Sequence[Hero],
    foes: Sequence[Foe],
    terms: Terms,
    *,
    ward: str = "",
    manoeuvres: Sequence[Manoeuvre] = (),
) -> Combat:
    """Heroes take the row that they prefer, while it has room. `foes` have been through `scale`."""
    fighters = [Fighter(h.name, Side.PARTY, h.hits, h.max_hits, h.prominence, prefers=h.row) for h in heroes]
    if ward:
        fighters.append(Fighter(ward, Side.PARTY, 2, 2, 0, Row.FRONT, ward=True))
    fighters += [
        Fighter(
            foe.name,
            Side.FOES,
            foe.hits or 1,
            foe.hits or 1,
            foe.danger or 0,
            minion=foe.rank is Rank.MINION,
            traits=foe.traits,
            tags=foe.tags,
            moves=foe.moves,
            prefers=foe.row,
            arrives=foe.arrives,
        )
        for foe in foes
    ]
    combat = Combat(Fight(terms=terms, fighters=tuple(fighters), manoeuvres=tuple(manoeuvres)), heroes, table)
    combat.deploy(quietly=True)
    combat.next_turn()
    return combat
