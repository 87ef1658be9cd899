"""The table of slash commands, and finding the one that a line means."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from solo_engine.core.errors import Refused
from solo_engine.core.names import did_you_mean, fold, pick
from solo_engine.core.values import Value
from solo_engine.session.menu import names_a_member
from solo_engine.session.play import Play
from solo_engine.view.board import Completion
from solo_engine.view.updates import Redraw, Update

Updates = Iterable[Update | Redraw]
Run = TypeVar("Run", bound=Callable[[Play, str], Updates])
Completer = Callable[[Play], Sequence[str]]
ALIASES = {"exit": "quit", "q": "quit", "?": "help", "h": "help", "i": "inventory"}
SLASH = ("/", "\\", "／")


class Slash(Value):
    """`words` may follow the command. One that is `bare` also works as a lone word with no slash."""

    run: Callable[[Play, str], Updates]
    usage: str
    about: str
    words: Sequence[str] | Completer
    bare: bool


SLASHES: dict[str, Slash] = {}


def slash(usage: str, about: str, words: Sequence[str] | Completer = (), *, bare: bool = False) -> Callable[[Run], Run]:
    def register(run: Run) -> Run:
        SLASHES[usage.split()[0].removeprefix("/")] = Slash(run, usage, about, words, bare)
        return run

    return register


def _name(word: str) -> str:
    return ALIASES.get(fold(word), fold(word))


def is_command(play: Play, line: str) -> bool:
    """A lone word that is a hero's name is the hero."""
    command = SLASHES.get(_name(line))
    return line.startswith(SLASH) or bool(command and command.bare and not names_a_member(play.game, line))


def run(play: Play, line: str) -> Updates:
    word, _, rest = line[1:].lstrip().partition(" ") if line.startswith(SLASH) else (line, "", "")
    if command := SLASHES.get(_name(word)):
        return command.run(play, rest)
    guess = did_you_mean(f"/{word}", (f"/{name}" for name in SLASHES))
    raise Refused(f"There is no command /{word[:40]}. {guess or '/help lists them.'}")


def completions(play: Play) -> dict[str, Completion]:
    return {
        name: Completion(each.about, each.words(play) if callable(each.words) else each.words)
        for name, each in SLASHES.items()
    }


def switch(word: str, on: str, off: str) -> bool:
    if not word:
        raise Refused(f"Say which: {on} or {off}.")
    return pick(word, (on, off), "setting") == on
