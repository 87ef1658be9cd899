"""The words for a moment of a fight."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from solo_engine.core.table import Event
from solo_engine.story.entities import Person
from solo_engine.story.events import Cue, Told
from solo_engine.story.game import Game
from solo_engine.story.phrases import filled, in_passing, owning, plain_name, sentence, uncapitalised
from solo_engine.story.turn import Turn


def _names(turn: Turn, member: str, foe: str) -> dict[str, str]:
    """In a fight's lines, {you} and {your} are `member`."""
    is_hero, is_authors = member == turn.game.party_names[0], bool(turn.game.scenario.party)
    member = _with_article(turn.game, member) if is_authors else member
    you, your = ("you", "your") if is_hero else (in_passing(member), owning(member))
    foe = _with_article(turn.game, foe)
    return {"you": you, "your": your, "foe": foe, "foes": owning(foe)}


def _with_article(game: Game, name: str) -> str:
    """A name in mid-sentence. A kind of thing gets its article: the salt louse, the ropeman."""
    name, one_of_several = re.subn(r" [A-Z]$", "", name)
    if name.startswith(("The ", "A ", "An ", "His ", "Her ", "Its ")):
        return uncapitalised(name)
    people = (each for each in game.world.called(name) if isinstance(each, Person) and not each.in_party)
    if person := next(people, None):
        return in_passing(person.name) if person.name.startswith("The ") else name
    return f"the {plain_name(name)}" if one_of_several or _is_a_kind(game, name) else name


def _is_a_kind(game: Game, name: str) -> bool:
    """Whether it reads as a common noun, or the adventure uses it as one."""
    first, *rest = name.split()
    if rest:
        return (rest[0].islower() or rest[-1].islower()) and not re.search(r"['’]s\b", name)
    told = " ".join(each.text for scene in (game.scene, *game.adventure.scenes.values()) for each in scene.text)
    forms = {first.lower(), first.lower().removesuffix("s"), f"{first.lower()}s", first.lower().replace("man", "men")}
    return first.endswith("ers") or not forms.isdisjoint(re.findall(r"[\w-]+", told))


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
