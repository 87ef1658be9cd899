"""Choosing a written line for a cue: one that fits, and that the player has not read lately."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from zlib import crc32

from solo_engine.core.dice import face
from solo_engine.core.names import fold
from solo_engine.core.table import Event
from solo_engine.core.values import Value
from solo_engine.story.events import Cue, Written
from solo_engine.story.phrases import PLACEHOLDER, filled, sentence

ANY_ACTION = "effort"


class Action(Value):
    """A kind of try, its `family` of like kinds, and the everyday `words` that suggest it."""

    family: str
    words: frozenset[str]


class Tables(Value):
    """A game's written `lines` by table. `by_traits` lists the actions that a roll may be, the likeliest first."""

    lines: Mapping[str, Sequence[str]]
    actions: Mapping[str, Action]
    by_traits: Mapping[str, Sequence[str]]
    gestures: Mapping[str, frozenset[str]]

    def action_of(self, cue: Cue) -> str:
        keys = (" ".join(cue.traits), *reversed(cue.traits))
        possible = next((self.by_traits[key] for key in keys if key in self.by_traits), ())
        words = _forms(cue.words)
        named = (name for word in words for name in possible or self.actions if word in self.actions[name].words)
        return next(named, possible[0] if possible else ANY_ACTION)

    def fitting(self, cue: Cue) -> Iterator[list[str]]:
        """The lines of each of the cue's tables that use no name which it lacks."""
        action = self.action_of(cue)
        gesture = next((name for word in _forms(cue.words) for name, its in self.gestures.items() if word in its), "")
        kinds = {"action": action, "family": self.actions[action].family, "gesture": gesture}
        for table in cue.tables:
            lines = self.lines.get(filled(table, kinds), ())
            yield [line for line in lines if all(name.lower() in cue.names for name in PLACEHOLDER.findall(line))]


def _forms(text: str) -> Iterator[str]:
    """Each word, and what it may be without its ending."""
    for word in re.findall(r"\w+", fold(text)):
        yield word
        if (root := re.sub(r"(?<=\w{3})(?:ing|ed|es|s)$", "", word)) != word:
            yield from (root, f"{root}e", re.sub(r"(\w)\1$", r"\1", root))


def line_id(line: str) -> int:
    return crc32(line.encode())


def written(tables: Tables, events: Iterable[Event], seed: int, lately: Sequence[int]) -> list[Event]:
    """The events, with words in place of each cue. `lately` holds the ids of the lines already read, oldest first."""
    read, told = list(lately), list[Event]()
    for event in events:
        if not isinstance(event, Cue):
            told.append(event)
        elif line := _choose([event.own, *tables.fitting(event)], seed, read):
            read.append(line_id(line))
            text, ids = sentence(filled(line, event.names)), (line_id(line),)
            if event.runs_on and told and isinstance(last := told[-1], Written):
                told[-1] = Written(f"{last.text} {text}", (*last.lines, *ids))
            else:
                told.append(Written(text, ids, event.news))
    return told


def _choose(pools: Sequence[Sequence[str]], seed: int, read: Sequence[int]) -> str:
    """An unread line from the first table that has one, or else the line that was read longest ago."""
    when = {each: place for place, each in enumerate(read)}
    for pool in pools:
        if fresh := [line for line in pool if line_id(line) not in when]:
            fresh += [line for line in fresh if PLACEHOLDER.search(line)]  # a line with a name in it is likelier
            return fresh[face(seed, ["prose", *read[-1:]], len(read), len(fresh)) - 1]
    return min((line for pool in pools for line in pool), key=lambda line: when[line_id(line)], default="")
