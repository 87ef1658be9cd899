"""Foes as authors describe them: rank, traits (7.5), and ★ numbers that scale to the party (7.6)."""

from collections.abc import Iterable, Sequence
from enum import auto
from functools import cache
from string import ascii_uppercase

from solo_engine.core.errors import Refused
from solo_engine.core.names import Word, pick
from solo_engine.core.values import Value, replace

HIGHEST_DANGER = 7
MOST_HITS = 50
MOST_FOES = 20
HIVE_PLACES = 3


class Row(Word):
    FRONT = auto()
    BACK = auto()


class Rank(Word):
    MINION = auto()
    ELITE = auto()
    BOSS = auto()
    EPIC = auto()


class Special(Word):
    SWEEP = auto()
    VOLLEY = auto()
    ROAR = auto()
    RALLY = auto()
    CRUSH = auto()
    MEND = auto()


class FoeTrait(Value):
    text: str
    places: int = 1
    both_rows: bool = False
    targets: int = 1
    regrows: bool = False
    immune: bool = False
    unless_supported: bool = False
    ended_by_impose: bool = False
    field_penalty: bool = False
    breakable: bool = False
    mortal_at_last: bool = False


FOE_TRAITS = {
    "twice": FoeTrait("attacks twice", targets=2),
    "thrice": FoeTrait("attacks three times", targets=3),
    "large": FoeTrait("fills two places, strikes two targets", places=2, targets=2),
    "huge": FoeTrait("fills four places, strikes two targets", places=2, both_rows=True, targets=2),
    "hive": FoeTrait("regrows a Hit on its turn unless hurt since its last", places=HIVE_PLACES, regrows=True),
    "barrier": FoeTrait("immune until its barrier is broken", immune=True, ended_by_impose=True, breakable=True),
    "ghost": FoeTrait("ignores any attack without Support", immune=True, unless_supported=True, breakable=True),
    "horror": FoeTrait(
        "until its last Hit, only star-metal, powers and stunts harm it", immune=True, mortal_at_last=True
    ),
    "dread": FoeTrait("everyone else rolls at −1 while it stands", field_penalty=True, breakable=True),
}


@cache
def shape(traits: tuple[str, ...]) -> FoeTrait:
    """The room that a foe takes and how it acts, with its traits combined."""
    each = [FoeTrait(""), *(FOE_TRAITS[name] for name in traits)]
    return FoeTrait(
        "",
        places=max(trait.places for trait in each),
        both_rows=any(trait.both_rows for trait in each),
        targets=max(trait.targets for trait in each),
        regrows=any(trait.regrows for trait in each),
        field_penalty=any(trait.field_penalty for trait in each),
    )


class Move(Value, kw_only=True):
    name: str
    does: Special
    tell: str = ""
    sudden: bool = False
    """A first move that is sudden opens the fight, with no warning (7.7)."""

    def __post_init__(self) -> None:
        if self.sudden and self.does is Special.CRUSH:
            raise Refused("A crush cannot be sudden: its target must have a turn to avoid it.")


class Foe(Value, kw_only=True):
    name: str
    rank: Rank = Rank.MINION
    hits: int | None = None
    danger: int | None = None
    count: int | None = None
    tough: int = 0
    mighty: bool = False
    row: Row = Row.FRONT
    traits: tuple[str, ...] = ()
    moves: tuple[Move, ...] = ()
    tags: tuple[str, ...] = ()
    arrives: int = 1

    def __post_init__(self) -> None:
        object.__setattr__(self, "traits", tuple(pick(name, FOE_TRAITS, "foe trait") for name in self.traits))
        if shape(self.traits).regrows and self.hits not in (None, HIVE_PLACES):
            raise Refused(f"A hive has one Hit for each place in its row, so its hits must be {HIVE_PLACES}.")
        for key, value, lowest, highest in (
            ("hits", self.hits, 1, MOST_HITS),
            ("danger", self.danger, 0, HIGHEST_DANGER),
            ("tough", self.tough, 0, 5),
            ("count", self.count, 0, MOST_FOES),
        ):
            if value is not None and not lowest <= value <= highest:
                raise Refused(f"A foe's {key} cannot be {value}. Give a number from {lowest} to {highest}.")


DANGER_OVER_PROMINENCE = {Rank.MINION: -1, Rank.ELITE: 0, Rank.BOSS: 1, Rank.EPIC: 2}


class Opposition(Value):
    leader_hits: int
    leader_danger: int
    leader_traits: tuple[str, ...]
    minions: int
    minions_unled: int
    mighty_hits: int
    """The extra Hits that keep a mighty leader a match for a party with this many tokens and powers."""
    mighty_traits: tuple[str, ...] = ()


OPPOSITION = {
    1: Opposition(2, 0, (), 0, 2, 0),
    2: Opposition(3, 0, (), 1, 4, 1),
    3: Opposition(4, 0, (), 3, 6, 2, ("twice",)),
    4: Opposition(4, 0, ("twice",), 3, 8, 3, ("thrice",)),
    5: Opposition(5, 1, ("twice",), 2, 10, 4, ("thrice",)),
    6: Opposition(5, 1, ("twice",), 5, 12, 6, ("thrice",)),
}


def scale(foes: Sequence[Foe], party_size: int, prominence: int) -> list[Foe]:
    """One Foe for each body on the field, with every number that the author left open filled in."""
    table = OPPOSITION[party_size]
    leader = next((foe for foe in foes if foe.rank is not Rank.MINION), None)
    fillers = [foe for foe in foes if foe.rank is Rank.MINION and foe.count is None]
    wanted = table.minions if leader else table.minions_unled
    scaled: list[Foe] = []
    for foe in foes:
        danger = prominence + DANGER_OVER_PROMINENCE[foe.rank]
        hits, traits = (1 if foe.rank is Rank.MINION else 2), foe.traits
        if foe is leader and foe.hits is None:
            hits, danger = table.leader_hits + foe.tough * (party_size // 2), danger + table.leader_danger
            hits += table.mighty_hits if foe.mighty else 0
            added = table.mighty_traits if foe.mighty else table.leader_traits
            traits = tuple(dict.fromkeys(traits + added))
        count = 1 if foe.count is None else foe.count
        if foe in fillers:
            count = len(range(fillers.index(foe), wanted, len(fillers)))
        sized = replace(
            foe,
            hits=HIVE_PLACES if shape(traits).regrows else foe.hits or hits,
            danger=min(HIGHEST_DANGER, danger) if foe.danger is None else foe.danger,
            traits=traits,
        )
        scaled += [sized] * count
    return list(_lettered(scaled))


def _lettered(foes: Sequence[Foe]) -> Iterable[Foe]:
    names = [foe.name for foe in foes]
    for place, foe in enumerate(foes):
        lap, letter = divmod(names[:place].count(foe.name), len(ascii_uppercase))
        twin = names.count(foe.name) > 1
        yield replace(foe, name=f"{foe.name} {ascii_uppercase[letter] * (lap + 1)}") if twin else foe
