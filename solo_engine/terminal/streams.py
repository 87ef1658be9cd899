"""Standard input and output, for any console."""

import codecs
import io
import signal
import sys
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from solo_engine.core.names import LONGEST_LINE

_STAND_INS = str.maketrans("●○■□◆−–—·×’‘“”▶│─━±", "*o#-*---|x''\"\">|-=~")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = unicodedata.normalize("NFKD", error.object[error.start : error.end].translate(_STAND_INS))
    return "".join(c if c.isascii() else "?" for c in text if not unicodedata.combining(c)), error.end


def prepare_streams() -> None:
    """Output never fails on a character that the console lacks, and input never on a bad byte."""
    codecs.register_error("stand_in", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="stand_in")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding=None if sys.stdin.isatty() else "utf-8-sig", errors="replace", newline=None)


def showable(text: str) -> str:
    return text.encode(sys.stdout.encoding, "stand_in").decode(sys.stdout.encoding)


def interactive() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


@contextmanager
def on_ctrl_c(react: Callable[[], None]) -> Iterator[None]:
    usual = signal.signal(signal.SIGINT, lambda *_: react())
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def read_line() -> str:
    """Of an over-long line only enough is kept to refuse it."""
    line = rest = sys.stdin.readline(LONGEST_LINE + 2)
    if not line:
        raise EOFError
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(65_536)
    return line.removesuffix("\n")
