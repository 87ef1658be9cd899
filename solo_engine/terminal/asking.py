"""Questions before play. They need no library beyond click, so the first screen is quick."""

import shutil
import textwrap
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from getpass import getpass
from typing import TypeVar

import click

from solo_engine.core.errors import Refused
from solo_engine.core.names import clean, fold, pick, tidy_line
from solo_engine.terminal.streams import interactive, read_line

T = TypeVar("T")


def say(text: str, *, bold: bool = False, indent: int = 0) -> None:
    width = min(100, shutil.get_terminal_size().columns - 1)
    for line in clean(text).split("\n"):
        wide = sum(unicodedata.east_asian_width(letter) in "WF" for letter in line)
        room = max(width // 2, width - wide)
        click.secho(textwrap.fill(line, room, subsequent_indent=" " * min(indent, room // 2)), bold=bold or None)


def ask(question: str, read: Callable[[str], T]) -> T:
    """Ask until `read` accepts the answer."""
    while True:
        click.echo(f"{clean(question)} > ".lstrip(), nl=False)
        try:
            return read(tidy_line(read_line()))
        except Refused as refusal:
            say(f"! {refusal}")


def ask_text(question: str, default: str = "", longest: int = 200) -> str:
    def read(answer: str) -> str:
        if len(answer) > longest:
            raise Refused(f"Keep it to {longest} characters.")
        return answer or default

    return ask(f"{question} [{default}]" if default else question, read)


def _meant(word: str, names: Sequence[str]) -> str:
    if word.isdecimal():
        if not 1 <= int(word) <= len(names):
            raise Refused(f"Pick a number from 1 to {len(names)}.")
        return names[int(word) - 1]
    begun = [name for name in names if fold(name).startswith(fold(word))]
    return begun[0] if len(begun) == 1 else pick(word, names, "choice")


def choose_some(title: str, options: Mapping[str, str], fewest: int, most: int, hint: str = "") -> list[str]:
    """Options by number or by name. Enter alone takes the first, or the first few."""
    names = list(options)
    say(f"\n{title}", bold=True)
    width = min(28, max(map(len, names)))
    for number, (name, about) in enumerate(options.items(), 1):
        say(f"{number:>2}  {name:<{width}}  {about}".rstrip(), indent=width + 6)

    def read(answer: str) -> list[str]:
        whole = most == 1 or any(fold(answer) == fold(name) for name in names)
        words = [answer] if whole and answer else answer.replace(",", " ").split()
        picked = list(dict.fromkeys(_meant(word, names) for word in words)) or names[:fewest]
        if not fewest <= len(picked) <= most:
            raise Refused(f"Pick {fewest if fewest == most else f'up to {most}'} different ones, with spaces between.")
        return picked

    return ask(hint or ("Enter for 1" if most == 1 else f"Pick {most}"), read)


def choose(title: str, options: Mapping[str, str]) -> str:
    return choose_some(title, options, 1, 1)[0]


def ask_secret(question: str) -> str:
    say("" if interactive() else question)
    return (getpass(f"{question} > ") if interactive() else read_line()).strip()
