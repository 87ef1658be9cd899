"""What a game's folder supplies beside its Ruleset and its Voice."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from solo_engine.core.dice import Dice
from solo_engine.core.errors import Refused
from solo_engine.core.names import fold
from solo_engine.core.table import LARGEST_PARTY
from solo_engine.core.values import Value, replace
from solo_engine.view.asker import Asker

if TYPE_CHECKING:
    from solo_engine.story.entities import Character


class Words(Value, kw_only=True):
    """How everyday words map on to a game: traits by the manner of a try, and words for each action of a fight."""

    traits: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    actions: Mapping[str, str] = field(default_factory=dict)
    named_actions: tuple[str, ...] = ()
    """The actions that are known by their own labels."""
    trick: str = ""
    """The action that anything else done to a foe comes to."""


class HeroFiles(Protocol):
    """The heroes that a player has kept."""

    def paths(self) -> list[Path]: ...

    def read(self, path: Path) -> Any: ...

    def keep(self, hero: Any) -> Path: ...


class PartyRequest(Value, kw_only=True):
    """Whom the player has named. With an `asker`, the rest may be asked for; `other` is a way out of the question."""

    own: Sequence[Any] = ()
    """The scenario's own party."""
    heroes: Sequence[str] = ()
    companions: Sequence[str] = ()
    alone: bool = False
    dice: Dice
    kept: HeroFiles
    asker: Asker | None = None
    other: Mapping[str, str] = field(default_factory=dict)
    guest: Callable[[str], "Character | None"] | None = None
    """For a name, that person in the game's packs. Only their words may go on a sheet."""


class HeroFormat(Value):
    """How a game's heroes go to and from files. `record` is the class that a file is read into."""

    record: Any
    to_hero: Callable[[Any], Any]
    to_data: Callable[[Any], dict[str, Any]]
    built_in: Sequence[str] = ()
    """Names that no file may take."""


class Roster(Value):
    gather: Callable[[PartyRequest], Sequence[Any]]
    """The party, which is empty if the player took one of the request's `other` options."""
    hero_format: Callable[[], HeroFormat] | None = None
    sample: Callable[[int, Sequence[int]], tuple[Sequence[Any], str]] | None = None
    """For a playtest's seed, a party of one of these sizes and what kind of hero leads it."""
    without_files: str = "This game's heroes are not kept in files."


def distinct(party: Sequence[Any]) -> list[Any]:
    """A party of a playable size, with a numeral after any name that repeats."""
    if len(party) > LARGEST_PARTY:
        raise Refused(f"A party has at most {LARGEST_PARTY} members, and this has {len(party)}. Leave some out.")
    names = [fold(member.name) for member in party]
    repeats = [names[:place].count(name) for place, name in enumerate(names)]
    return [
        replace(member, name=f"{member.name} {'I' * (n + 1)}") if n else member
        for member, n in zip(party, repeats, strict=True)
    ]
