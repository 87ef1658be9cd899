"""The words for a moment of a fight."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from solo_engine.core.table import Event
from solo_engine.story.events import Cue, Told
from solo_engine.story.game import Game
from solo_engine.story.phrases import filled, in_passing, owning, plain_name, sentence
from solo_engine.story.turn import Turn


def _names(turn: Turn, member: str, foe: str) -> dict[str, str]:
    """In a fight's lines, {you} and {your} are `member`."""
    you, your = ("you", "your") if member == turn.game.party_names[0] else (in_passing(member), owning(member))
    foe = _with_article(turn.game, foe)
    return {"you": you, "your": your, "foe": foe, "foes": owning(foe)}


def _with_article(game: Game, name: str) -> str:
    """A foe's name in mid-sentence: the salt louse, or the ropeman in a scene that speaks of ropemen."""
    name, one_of_several = re.subn(r" [A-Z]$", "", name)
    first, *rest = name.split()
    if first in ("The", "A", "An", "His", "Her", "Its"):
        return name[0].lower() + name[1:]
    told = " ".join(each.text for each in game.scene.text)
    in_lower_case = len(first) > 3 and re.search(rf"\b{re.escape(first[:-2].lower())}", told)
    common = one_of_several or (rest[-1].islower() if rest else in_lower_case and not game.world.called(name))
    return f"the {plain_name(name)}" if common and not first.endswith(("'s", "’s")) else name


def cue_moment(turn: Turn, tables: tuple[str, ...], member: str, foe: str) -> None:
    turn.log(Cue(tables, _names(turn, member, foe)))


def cue_brawl(turn: Turn, foe: str) -> None:
    """The start of a fight that no author has written."""
    turn.log(Cue(("brawl",), {"foe": _with_article(turn.game, foe)} if foe else {}))


def tell_moment(turn: Turn, line: str, member: str, foe: str) -> None:
    """Tell an author's line."""
    turn.log(Told(sentence(filled(line, turn.game.placeholders | _names(turn, member, foe)))))


@contextmanager
def ahead_of(turn: Turn, since: int, is_next: Callable[[Event], bool]) -> Iterator[None]:
    """Put what is logged inside ahead of the next round, if one has begun in the events `since` that many."""
    events = turn.table.events
    cut = next((place for place in range(since, len(events)) if is_next(events[place])), len(events))
    later, events[cut:] = events[cut:], []
    yield
    events += later
